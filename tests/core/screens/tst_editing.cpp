#include "core/edits/formedits.h"
#include "core/edits/newparts.h"
#include "core/images/scaling.h"
#include "core/screens/caret.h"
#include "core/screens/font.h"
#include "core/screens/hotspots.h"
#include "core/screens/painting.h"
#include "core/screens/storyboard.h"
#include "core/screens/textmap.h"
#include "core/screens/visits.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class TestEditing : public QObject
{
    Q_OBJECT

    static Box typedBox(const Snapshot &mod, const Address &field, QPoint scroll = {})
    {
        ScreenState state = editingState(field);
        state.typingIn = field;
        state.scroll = scroll;
        return layOut(mod, screenFor(mod, field), state).constLast();
    }

    static QString randomText(QRandomGenerator &random)
    {
        static const QStringList pieces =
            QString::fromUtf16(u"a|thread| | |  |#|##|.|糸を紡ぐ音が聞こえる。|🧠|e\u0301|WWWWWWWWWWWWWWWW").split('|');
        QString text;
        for (int count = random.bounded(60); count > 0; --count)
            text += pieces[random.bounded(int(pieces.size()))];
        return text;
    }

private slots:
    void aPictureFileShowsTheScreenThatUsesIt()
    {
        QCOMPARE(screenFor(templateMod(), {"silk/art/classroom.png"}),
                 Screen({ScreenKind::Event, "silk/classroom.ito"}));
    }
    void theCaretIsWhereTheGameDrawsTheCharacter()
    {
        QRandomGenerator random(12);
        Snapshot mod = templateMod();
        const QList<Address> fields{{"silk.ito", "intro", "text_one"},
                                    {"silk.ito", "progress", "one_txt"},
                                    {"silk.ito", "progress", "location"},
                                    {"silk/xray.ito", "event", "failurea"},
                                    {"silk/xray.ito", "event", "optionb"}};
        for (int round = 0; round < 150; ++round) {
            const Address &field = fields[round % fields.size()];
            const QString value = randomText(random);
            mod.setValue(field, value);
            const Box box = typedBox(mod, field);
            QCOMPARE(box.address, field);
            const TextMap map(box, value);
            QRect last(-9999, -9999, 1, 1);
            for (const Span character : charactersIn(value, {0, int(value.size())})) {
                const QRect caret = map.caretRect(character.begin);
                QVERIFY2(std::pair(caret.y(), caret.x()) > std::pair(last.y(), last.x()), qPrintable(value));
                last = caret;
                if (value[character.begin] == ' ' || value[character.begin] == '#')
                    continue;
                const int index = (caret.y() - box.lineOrigin(0, 0).y()) / font::lineHeight;
                const Span line = map.lineAround(character.begin);
                QCOMPARE(box.lines.value(index).mid(character.begin - line.begin, character.length()),
                         character.in(value));
                QCOMPARE(map.positionAt(caret.center() + QPoint(1, 0)), character.begin);
            }
            for (const int position : {0, int(value.size())}) {
                const TextMap scrolled(typedBox(mod, field, map.scrollShowing(position)), value);
                QVERIFY2(QRect({}, screenSize).contains(scrolled.caretRect(position)), qPrintable(value));
            }
        }
    }

    void theCaretMovesByCharactersAndWords()
    {
        const QString text = QString::fromUtf16(u"e\u0301🧠 it's#done.");
        QCOMPARE(positionAfter(text, 0, TextUnit::Character), 2);
        QCOMPARE(positionBefore(text, 4, TextUnit::Character), 2);
        QCOMPARE(positionAfter(text, 5, TextUnit::Word), 10);
        QCOMPARE(positionBefore(text, 10, TextUnit::Word), 5);
        QCOMPARE(positionAfter(text, 10, TextUnit::Word), text.size());
        QCOMPARE(wordAround(text, 6), (Span{5, 9}));
        QCOMPARE(wordAround({}, 0), Span());
    }

    void tabReachesEveryTextThatAScreenShows()
    {
        const Snapshot mod = templateMod();
        const Storyboard board(itemOf(mod));
        QList<Address> reached;
        Screen screen = board.screens().first();
        for (Address field; !(field = textBoxBeside(mod, board, screen, field, 1)).isNull();
             screen = screenFor(mod, field))
            reached.append(field);
        QCOMPARE(QSet(reached.begin(), reached.end()).size(), reached.size());
        for (const Screen &shown : board.screens()) {
            for (const Hotspot &spot : hotspotsOf(mod, shown, layOut(mod, shown, {.editing = true}))) {
                QVERIFY2(spot.kind != Hotspot::Kind::Text || reached.contains(spot.field), qPrintable(spot.field.key));
                QVERIFY(!spot.rect.isEmpty() && QRect({}, screenSize).contains(spot.rect));
            }
        }
        QVERIFY(reached.contains({"silk/moth.ito", "enemy", "hit03"})
                && reached.contains({"silk/spinner.ito", "event", keys::option(1).locked}));
        for (qsizetype index = 1; index < reached.size(); ++index)
            QCOMPARE(textBoxBeside(mod, board, screenFor(mod, reached[index]), reached[index], -1), reached[index - 1]);
    }

    void theStoryboardKeepsUpWithAnyEdit()
    {
        QRandomGenerator random(5);
        Snapshot mod = templateMod();
        Storyboard board(itemOf(mod));
        QCOMPARE(board.screens().size(), namedScreens(itemOf(mod)).size());
        QCOMPARE(board.beside({ScreenKind::Step, "silk.ito", 0}, 1), (Screen{ScreenKind::Event, "silk/classroom.ito"}));
        QCOMPARE(board.beside({ScreenKind::Intro, "silk.ito", 0, 3}, 1), (Screen{ScreenKind::Step, "silk.ito", 0}));
        const QList<std::function<void()>> edits{
            [&] { Sequence::steps("silk.ito").move(mod, random.bounded(6), random.bounded(6)); },
            [&] {
                mod.setValue({"silk.ito", "intro", keys::introPage(random.bounded(4))},
                             QString("x").left(random.bounded(2)));
            },
            [&] { mod.setValue({"silk/xray.ito", "event", "testa"}, QStringList{"luck", "story"}[random.bounded(2)]); },
            [&] { createLinked(mod, {"silk.ito", "progress", keys::step(random.bounded(6)).event}, "NEW"); },
            [&] { removeOption(mod, "silk/spinner.ito", 0); },
            [&] { mod.remove("silk/keeper.ito"); },
        };
        for (int round = 0; round < 60; ++round) {
            const Snapshot before = mod; // NOLINT(performance-unnecessary-copy-initialization): the edits change mod.
            edits[random.bounded(int(edits.size()))]();
            QStringList files;
            for (const Change &change : changesBetween(before, mod))
                files.append(change.path());
            board.update(itemOf(mod), files);
            QCOMPARE(board.screens(), Storyboard(itemOf(mod)).screens());
            QCOMPARE(board.branches(), branchesOf(itemOf(mod)));
        }
        mod.setValue({"silk/xray.ito", "event", "flavor"}, "Typed.");
        QVERIFY(!board.update(itemOf(mod), {"silk/xray.ito"}));
    }

    void onlyTheAuthorSeesGhosts()
    {
        for (const char *name : {"short", "example"}) {
            const Snapshot mod = templateMod(QLatin1String(name));
            const Screen intro{ScreenKind::Intro, itemOf(mod).file()};
            QCOMPARE(paintLayout(layOut(mod, intro)) == paintLayout(layOut(mod, intro, {.editing = true})),
                     mod.file("silk.ito") != nullptr);
        }
    }

    void backAndForwardGoByScreens()
    {
        Snapshot mod = templateMod();
        const Address event{"silk/xray.ito", "event", "flavor"};
        const Address page{"silk.ito", "intro", "text_one"};
        Visits visits;
        for (const Address &address :
             {page, event, event.withKey("name"), event.inFile("silk/mill.ito"), page.withKey("text_two")})
            visits.note(mod, address);
        mod.remove("silk/mill.ito");
        QCOMPARE(visits.go(mod, -1), event.withKey("name"));
        QCOMPARE(visits.go(mod, -1), page);
        QVERIFY(!visits.canGo(mod, -1) && visits.canGo(mod, 1));
        visits.note(mod, event.withKey("successa"));
        QVERIFY(!visits.canGo(mod, 1));
    }

    void scalingIsWholeWhereThatFitsAndEvenInBetween()
    {
        QCOMPARE(fittingScale(screenSize, {1180, 900}), 2.0);
        QCOMPARE(fittingScale(screenSize, {768, 900}), 1.5);
        QCOMPARE(fittingScale(screenSize, {2000, 144}), 0.5);

        // Each stripe keeps the same amount of light, and only a pixel that it ends in is grey.
        QImage stripes(40, 4, QImage::Format_RGB32);
        for (int x = 0; x < stripes.width() * stripes.height(); ++x)
            stripes.setPixel(x % 40, x / 40, x % 4 == 1 ? 0xFFFFFFFF : 0xFF000000);
        const QImage scaled = scaledSharply(stripes, {94, 9});
        for (int stripe = 0; stripe < 10; ++stripe) {
            QList<int> light;
            for (int x = stripe * 94 / 10; x < (stripe + 1) * 94 / 10; ++x)
                light.append(qGreen(scaled.pixel(x, 4)));
            QVERIFY(std::abs(std::accumulate(light.begin(), light.end(), 0) - 255 * 94 / 40) <= 4);
            QVERIFY(light.count(255) >= 1 && light.size() - light.count(0) <= 4);
        }
    }
};

ITOMAKI_TEST(TestEditing)
#include "tst_editing.moc"
