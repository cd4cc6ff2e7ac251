#include "core/story/storymap.h"
#include "tests/core/story/stories.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QStringList labelBetween(const StoryMap &map, const QString &from, const QString &to)
{
    QStringList lines;
    for (const MapEdge &edge : map.edges) {
        for (const LabelLine &line : edge.label) {
            if (map.nodes[edge.from].title == from && map.nodes[edge.to].title == to)
                lines.append(line.text);
        }
    }
    return lines;
}

QStringList linksBetween(const StoryMap &map, const QString &from, const QString &to)
{
    QStringList keys;
    for (const MapEdge &edge : map.edges) {
        if (map.nodes[edge.from].title == from && map.nodes[edge.to].title == to)
            keys.append(edge.link.key);
    }
    return keys;
}

QStringList titlesWith(const StoryMap &map, MapNode::Fault fault)
{
    QStringList titles;
    for (const MapNode &node : map.nodes) {
        if (node.fault == fault)
            titles.append(node.title);
    }
    return titles;
}

} // namespace

class StoryMapTest : public QObject
{
    Q_OBJECT

private slots:
    void mapsTheExample()
    {
        const StoryMap map = buildMap(itemOf(templateMod()));
        QCOMPARE(map.nodes.size(), 1 + 6 + 6 + 1 + 3);
        QVERIFY(std::ranges::all_of(
            map.nodes, [](const MapNode &node) { return node.picture && node.fault == MapNode::Fault::None; }));
        QCOMPARE(linksBetween(map, "THE LAST GIRL", "THE END OF THE SHIFT"), QStringList{"extra_winnumberb"});
        QCOMPARE(linksBetween(map, "THE LAST GIRL", "DROPPED STITCHES"), QStringList{"extra_winnumbera"});
        QCOMPARE(linksBetween(map, "AFTER CLASS", "Hospital"), QStringList(4));
        const MapNode &girl = *std::ranges::find(map.nodes, QString("THE LAST GIRL"), &MapNode::title);
        QCOMPARE(girl.options[1].needs, "WOODEN TALLY");
        const MapOption won = std::ranges::find(map.nodes, QString("THE SILKWORM KEEPER"), &MapNode::title)->options[0];
        QCOMPARE(won.test, "Charisma");
        QCOMPARE(won.outcomes[0].prizes, (QStringList{"Grant card: WOODEN TALLY", "Experience +5"}));
        QVERIFY(won.outcomes[0].winsCard && !won.outcomes[1].winsCard);
        QCOMPARE(labelBetween(map, "THE SILK MOTH", "DROPPED STITCHES"), QStringList{"Beaten"});
        QCOMPARE(labelBetween(map, "Downtown", "Village"), QStringList{"Random encounter"});
    }

    void marksFaults()
    {
        using enum MapNode::Fault;
        const StoryMap map = buildMap(itemOf(storyOf(
            {mysteryForcing("x"), "stray [event] name=STRAY", "y [event] name=Y winprizea=trigger_event winnumbera=@y",
             "x [event] name=X optiona=try testa=luck winprizea=trigger_event winnumbera=@y failprizea=trigger_enemy "
             "failnumbera=@gone"})));
        QCOMPARE(titlesWith(map, BrokenLink), QStringList{"gone.ito"});
        QCOMPARE(titlesWith(map, EndlessLoop), QStringList{"Y"});
        QCOMPARE(titlesWith(map, Unreachable), (QStringList{"STRAY", "", ""}));
        QCOMPARE(linksBetween(map, "X", "Y"), QStringList{"winnumbera"});
        QCOMPARE(linksBetween(map, "X", "gone.ito"), QStringList{"failnumbera"});
        QCOMPARE(labelBetween(map, "Y", "Y"), QStringList{"Option A"});
        QCOMPARE(std::ranges::count(map.edges, true, &MapEdge::closesLoop), 1);
    }

    void cardsUseTheRoom()
    {
        const Item item = itemOf(templateMod());
        QVERIFY(buildMap(item, {}, 1200).diagram.boxes[7].width()
                > 1.5 * buildMap(item, {}, 300).diagram.boxes[7].width());
        QVERIFY(buildMap(item, {}, 1200).diagram.bounds.width() <= 1200);
    }

    void typingMovesNothing()
    {
        Snapshot mod = templateMod();
        const Diagram before = buildMap(itemOf(mod)).diagram;
        mod.setValue({"silk/keeper.ito", "event", "name"}, "A FAR LONGER TITLE THAN ANY CARD COULD HOLD");
        mod.setValue({"silk/keeper.ito", "event", "optionb"}, "");
        QVERIFY(buildMap(itemOf(mod)).diagram == before);
    }

    void nothingOverlaps()
    {
        for (quint32 seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            const StoryMap map = buildMap(itemOf(randomStory(random, 4, 10, seed % 2 == 0)), {}, seed * 50);
            const Diagram &diagram = map.diagram;
            const QList<QRectF> rects = diagram.boxes + diagram.labels;
            for (qsizetype a = 0; a < rects.size(); ++a) {
                QVERIFY(rects[a].isEmpty() || diagram.bounds.contains(rects[a]));
                for (qsizetype b = 0; b < a; ++b)
                    QVERIFY(!rects[a].intersects(rects[b]));
            }
            for (const QPolygonF &line : diagram.lines) {
                for (qsizetype point = 1; point < line.size(); ++point) {
                    const QRectF stretch = QRectF(line[point - 1], line[point]).normalized().adjusted(-1, 0, 1, 0);
                    QVERIFY(std::ranges::none_of(diagram.boxes,
                                                 [&](const QRectF &box) { return box.intersects(stretch); }));
                }
            }
        }
    }

    void untanglingRemovesNeedlessCrossings()
    {
        // The two outer branches meet again, so the middle one has to move aside.
        Layering layering =
            layerGraph(QList<QSizeF>(6, QSizeF(196, 52)), {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {2, 5}, {3, 4}});
        QCOMPARE(countCrossings(layering), 1);
        untangle(layering);
        QCOMPARE(countCrossings(layering), 0);
    }

    void longArrowsShareATrunk()
    {
        constexpr int count = 300;
        QList<Arrow> arrows;
        for (int box = 0; box + 1 < count; ++box)
            arrows += {{box, box + 1}, {box, count - 1}};
        QVERIFY(layerGraph(QList<QSizeF>(count, QSizeF(196, 52)), arrows).cells.size() < size_t(6) * count);
    }

    void aLongChainWithExitsStaysNarrow()
    {
        constexpr int count = 100;
        QList<Arrow> arrows;
        for (int box = 0; box + 2 < count; ++box)
            arrows += {{box, box + 1, {150, 30}}, {box, count - 1, {150, 30}}};
        const double width = layOutDiagram(QList<QSizeF>(count, QSizeF(196, 52)), arrows).bounds.width();
        QVERIFY2(width < 700, qPrintable(QString::number(width)));
    }

    void aChainOfThousandsNeedsNoStack() { QCOMPARE(buildMap(itemOf(chainStory(3000))).nodes.size(), 3005); }
};

ITOMAKI_TEST(StoryMapTest)
#include "tst_storymap.moc"
