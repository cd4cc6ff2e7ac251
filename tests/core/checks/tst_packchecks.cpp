#include "core/checks/check.h"
#include "core/images/palette.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

using Planting = std::function<void(Snapshot &)>;
constexpr QLatin1String ana("character/ana.ito");

Planting setting(const Address &field, const QString &value)
{
    return [=](Snapshot &pack) { pack.setValue(field, value); };
}

Planting bonus(const QString &type, const QString &value)
{
    return [=](Snapshot &pack) {
        pack.setValue({ana, "starting_bonus", "type_a"}, type);
        pack.setValue({ana, "starting_bonus", "name_a"}, value);
    };
}

/// Paints over one of Ana's pictures, which is made if she lacks it.
Planting painting(const QString &name, const std::function<void(QImage &)> &paint)
{
    return [=](Snapshot &pack) {
        const QString path = "character/ana/art/" + name + ".png";
        QImage image = pack.file(path) ? pack.file(path)->picture() : QImage();
        paint(image);
        pack.put(File::fromBytes(path, encodePng(image)));
        if (name == "hunger")
            pack.setValue({ana, "status", name}, "ana\\art\\hunger.png");
    };
}

Planting inking(const QString &name, QPoint pixel)
{
    return painting(name, [pixel](QImage &image) { image.setPixel(pixel, ink::black); });
}

Planting filling(const QString &name, QSize size, QRgb colour)
{
    return painting(name, [=](QImage &image) {
        image = QImage(size, QImage::Format_ARGB32);
        image.fill(colour);
    });
}

} // namespace

/// What can go wrong only with a character or in a pack.
class PackChecksTest : public QObject
{
    Q_OBJECT

    static Problems faultsOf(const Snapshot &pack)
    {
        Problems problems = checkItem(wholeOf(pack));
        problems.removeIf([](const Problem &problem) { return problem.isToDo() || problem.code == "unused-file"; });
        return problems;
    }
    static QString described(const Snapshot &pack)
    {
        QStringList lines;
        for (const Problem &problem : faultsOf(pack))
            lines.append(QString("%1 %2 %3")
                             .arg(QString("EWN")[int(problem.severity)], problem.code, problem.address.key)
                             .trimmed());
        return lines.join("; ");
    }

private slots:
    void mistakeGivesOneProblemWhichItsFixClears_data()
    {
        QTest::addColumn<Planting>("planting");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<bool>("hasFix");
        const auto row = [](const char *name, const Planting &planting, const QString &problem, bool hasFix = true) {
            QTest::newRow(name) << planting << problem << hasFix;
        };
        const Address character{ana, "character"};
        row("no second portrait", setting(character.withKey("portrait_b"), {}), "E missing-value portrait_b");
        row("no brackets", setting(character.withKey("perkpack_a"), "LONE WOLF"), "E unknown-value perkpack_a");
        row("half of them", setting(character.withKey("perkpack_a"), "[LONE WOLF"), "E unknown-value perkpack_a");
        row("a misspelt pack", setting(character.withKey("perkpack_b"), "[LONE WOLFF]"), "E unknown-value perkpack_b");
        row("a stat in words", setting(character.withKey("luck"), "six"), "E not-a-number luck", false);
        row("a misspelt bonus", bonus("itme", "STEAK KNIFE"), "E unknown-value type_a");
        row("a misspelt item", bonus("item", "STEAK KNIEF"), "W unknown-name name_a");
        row("a misspelt perk", bonus("status", "FAST HANDZ"), "W unknown-name name_a");
        row("funds in words", bonus("funds", "many"), "E not-a-number name_a", false);
        row("the icon's size", filling("icon", {31, 31}, ink::black), "E image-size sprite_icon");
        row("a portrait's size", filling("portrait_a", {164, 195}, ink::window), "E image-size portrait_a");
        row("a layer's size", filling("hunger", {100, 100}, ink::window), "E image-size hunger");
        row("the left edge", inking("back", {0, 100}), "W key-colour sprite_back");
        row("the top", inking("house", {80, 0}), "W key-colour sprite_house");
        row("a lower corner", inking("portrait_a", {194, 163}), "W key-colour portrait_a");
        row("the chibi's feet", inking("chibi", {50, 56}), "W key-colour sprite_chibi");
        row("transparency", filling("hunger", {195, 164}, ink::clear), "W key-colour hunger");
        row("another green", filling("portrait_b", {195, 164}, 0xFF00FF00), "W key-colour portrait_b");
        row("a personal event with a place", setting({"custom/ana/letter.ito", "event", "location"}, "school"),
            "W personal-event location");
        row("nothing links to it", setting({"custom/door.ito", "event", "location"}, "linked"),
            "W never-appears location", false);
        row(
            "in the wrong folder",
            [](Snapshot &pack) {
                for (const File &file : pack.filesBelow("custom/moth") + QList{*pack.file("custom/moth.ito")}) {
                    pack.remove(file.path());
                    pack.put(file.movedTo("mystery/" + file.path().section('/', 1)));
                }
            },
            "W wrong-folder");
    }

    void mistakeGivesOneProblemWhichItsFixClears()
    {
        QFETCH(const Planting, planting);
        QFETCH(const bool, hasFix);
        Snapshot pack = samplePack();
        planting(pack);
        QTEST(described(pack), "problem");
        if (!hasFix)
            return;
        const QList<Fix> fixes = faultsOf(pack).first().fixes;
        QVERIFY(!fixes.isEmpty());
        QVERIFY(fixes.first().apply(pack));
        QCOMPARE(described(pack), QString());
    }

    void whatTheGameAllowsRaisesNothing_data()
    {
        QTest::addColumn<Planting>("planting");
        QTest::newRow("standing on the bottom edge") << inking("back", {128, 287});
        QTest::newRow("no chibi") << setting({ana, "character", "sprite_chibi"}, {});
        QTest::newRow("a stat far above the usual") << setting({ana, "character", "luck"}, "20");
        QTest::newRow("an empty layer") << filling("hunger", {195, 164}, ink::window);
        QTest::newRow("an item") << bonus("item", "STEAK KNIFE");
        QTest::newRow("a perk") << bonus("status", "FAST HANDS");
        QTest::newRow("bullets") << bonus("bullets", "3");
    }

    void whatTheGameAllowsRaisesNothing()
    {
        QFETCH(const Planting, planting);
        Snapshot pack = samplePack();
        planting(pack);
        QCOMPARE(described(pack), QString());
    }

    void allFourSectionsAreKnownAlsoWhenEmpty()
    {
        Snapshot mod = templateMod("character");
        mod.put(
            File::fromBytes("figure.ito",
                            *mod.file("figure.ito")->bytes()
                                + "[status]\r\nlow_stamina=\"\"\r\n[starting_bonus]\r\ntype_a=\"\"\r\nname_a=\"\"\r\n"
                                  "[linked_events]\r\nevent_a=\"\"\r\nlocation_a=\"\"\r\n"));
        QVERIFY(std::ranges::all_of(checkItem(itemOf(mod)), &Problem::isToDo));
    }

    void bracketsAndLetterCaseAreMendedUnasked()
    {
        Snapshot pack = samplePack();
        const QByteArray right = *pack.file(ana)->bytes();
        pack.put(File::fromBytes(
            ana, QByteArray(right).replace("[INNER STRENGTH]", "INNER STRENGTH").replace("luck=", "Luck=")));
        QCOMPARE(*applySafeFixes(wholeOf(pack)).fixed.file(ana)->bytes(), right);
    }

    void eachMysteryOfAPackIsJudgedByItself()
    {
        Snapshot pack = samplePack();
        pack.setValue({"mystery/tale.ito", "ending_b", "end_title"}, "NEVER");
        pack.setValue({"mystery/tale.ito", "ending_b", "end_txta"}, "Nobody gets here.");
        const QString alone = described(pack);
        QVERIFY2(alone.contains("unreachable"), qPrintable(alone));
        const Snapshot example = templateMod("example");
        for (const File &file : example.files())
            pack.put(file.movedTo("mystery/" + file.path()));
        QCOMPARE(described(pack), alone);
    }
};

ITOMAKI_TEST(PackChecksTest)
#include "tst_packchecks.moc"
