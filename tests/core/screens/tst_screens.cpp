#include "core/checks/check.h"
#include "core/checks/codes.h"
#include "core/edits/attaching.h"
#include "core/images/palette.h"
#include "core/mod/mystery.h"
#include "core/screens/flow.h"
#include "core/screens/font.h"
#include "core/screens/japanese.h"
#include "core/screens/painting.h"
#include "core/screens/textfit.h"
#include "tests/support/looking.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QImage painted(const Snapshot &mod, const Screen &screen, const ScreenState &state = {})
{
    return paintLayout(layOut(mod, screen, state), state.tick);
}

QString wordsOn(const Snapshot &mod, const Screen &screen, const ScreenState &state = {})
{
    QStringList lines;
    for (const Box &box : layOut(mod, screen, state))
        lines += box.lines;
    return lines.join('|');
}

qint64 foreignPixels(const QImage &image)
{
    return inspectPicture(encodePng(image)).offPalette(ArtSlot::Icon);
}

Problems overflowsOf(const Snapshot &mod)
{
    Problems problems = checkItem(itemOf(mod));
    problems.removeIf([](const Problem &problem) { return problem.code != "text-overflow"; });
    return problems;
}

} // namespace

class TestScreens : public QObject
{
    Q_OBJECT

private slots:
    void wrapsAsTheEngineDoes()
    {
        QFile file(itomaki::testing::testData("wrap-cases.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray cases = QJsonDocument::fromJson(file.readAll()).array();
        QCOMPARE(cases.size(), 12);
        for (const QJsonValue item : cases)
            QCOMPARE(font::wrap(item["text"].toString(), item["width"].toInt()),
                     item["lines"].toVariant().toStringList());
    }

    void knowsTheGamesGlyphs()
    {
        QCOMPARE(font::width(u"aaa bbb"), 41);
        QVERIFY(font::hasGlyph(U'恐'));
        for (char32_t character = ' '; character <= '~'; ++character)
            QVERIFY(font::hasGlyph(character));
        QVERIFY(!font::hasGlyph(U'–'));
    }

    void everyScreenOfTheExampleIsCleanAndItsOwn()
    {
        const Snapshot mod = templateMod();
        QStringList names;
        QSet<QByteArray> pictures;
        for (const auto &[name, screen] : namedScreens(itemOf(mod))) {
            const QImage image = painted(mod, screen);
            QCOMPARE(image.size(), QSize(512, 288));
            QVERIFY2(foreignPixels(image) == 0, qPrintable(name));
            QVERIFY2(screenFor(mod, mainFieldOf(mod, screen)) == screen, qPrintable(name));
            names.append(name);
            pictures.insert(encodePng(image));
        }
        QCOMPARE(pictures.size(), names.size());
        for (const char *name : {"list", "card-b", "intro-3", "step-6", "ending-b-2", "summary-c", "event-xray",
                                 "event-classroom-b-failure", "event-mill-a-success", "enemy-moth", "enemy-moth-intro"})
            QVERIFY2(names.contains(QLatin1String(name)), name);
    }

    void filesOfOneNameGetTwoScreenNames()
    {
        const Snapshot mod = modOf({{"m.ito", "[progress]\none_frc=mystery/a/e.ito\ntwo_frc=mystery/b/e.ito"},
                                    {"a/e.ito", "[event]"},
                                    {"b/e.ito", "[event]"}});
        const auto named = namedScreens(itemOf(mod));
        QCOMPARE(named[named.size() - 4].first, "event-e");
        QCOMPARE(named[named.size() - 2].first, "event-e-2");
    }

    void overflowIsMeasuredAndMarked()
    {
        Snapshot mod = templateMod();
        const Address page{"silk.ito", "intro", "text_one"};
        mod.setValue(page, QString("x#").repeated(12));
        QVERIFY(!textFit(mod, page)->overflows());
        QCOMPARE(foreignPixels(painted(mod, screenFor(mod, page))), 0);
        mod.setValue(page, QString("x#").repeated(14));
        QCOMPARE(textFit(mod, page)->extraLines(), 2);
        QVERIFY(foreignPixels(painted(mod, screenFor(mod, page))) > 0);
        mod.setValue(page, QString(50, 'a'));
        QCOMPARE(textFit(mod, page)->extraWidth(), 60);
        QVERIFY(!textFit(mod, {"silk.ito", "mystery", "description"}));
    }

    void eachFieldStandsWhereTheGameHasIt_data()
    {
        QTest::addColumn<QString>("screen");
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<QString>("key");
        QTest::newRow("intro art, right") << "intro-1" << QPoint(400, 100) << "art";
        QTest::newRow("intro text, left") << "intro-1" << QPoint(140, 140) << "text_one";
        QTest::newRow("intro has no name bar") << "intro-1" << QPoint(100, 18) << "";
        QTest::newRow("card art, left") << "card-a" << QPoint(140, 120) << "art";
        QTest::newRow("card name, below it") << "card-a" << QPoint(140, 192) << "name";
        QTest::newRow("card text, right") << "card-a" << QPoint(340, 83) << "flavor";
        QTest::newRow("subtitle") << "enemy-moth" << QPoint(290, 28) << "subtitle";
        QTest::newRow("log, across the screen") << "enemy-moth" << QPoint(256, 258) << "hit01";
    }

    void eachFieldStandsWhereTheGameHasIt()
    {
        QFETCH(QString, screen);
        QFETCH(QPoint, point);
        const Snapshot mod = templateMod();
        const auto named = namedScreens(itemOf(mod));
        const auto found = std::ranges::find(named, screen, &std::pair<QString, Screen>::first);
        QTEST(fieldAt(layOut(mod, found->second), point).key, "key");
    }

    void aBoxHoldsItsLines_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<int>("lines");
        QTest::addColumn<QString>("verdict");
        const QByteArray both = "[event]\noptions=1\ntesta=luck\nwinprizea=doom\nwinnumbera=1\nsuccessa=";
        const QByteArray link = "[event]\noptions=1\ntesta=story\nwinprizea=trigger_event\nwinnumbera=m.ito\nsuccessa=";
        QTest::newRow("summary") << QByteArray("[mystery]\n[big_ending]\nend_txt=") << 19 << "";
        QTest::newRow("summary, over") << QByteArray("[mystery]\n[big_ending]\nend_txt=") << 20 << "warning";
        QTest::newRow("step") << QByteArray("[mystery]\n[progress]\none_txt=") << 12 << "";
        QTest::newRow("step, over") << QByteArray("[mystery]\n[progress]\none_txt=") << 13 << "warning";
        QTest::newRow("outcome, 10") << both << 10 << "";
        QTest::newRow("outcome, 11") << both << 11 << "note";
        QTest::newRow("outcome, 12") << both << 12 << "note";
        QTest::newRow("outcome, 13") << both << 13 << "warning";
        QTest::newRow("outcome to which nothing is added") << link << 12 << "";
        QTest::newRow("log") << QByteArray("[enemy]\nhit01=") << 4 << "note";
    }

    void aBoxHoldsItsLines()
    {
        QFETCH(QByteArray, start);
        QFETCH(int, lines);
        QStringList verdicts;
        for (const Problem &problem :
             overflowsOf(modOf({{"m.ito", start + '"' + QByteArray("x#").repeated(lines) + '"'}})))
            verdicts.append(severityName(problem.severity));
        QTEST(verdicts.join(' '), "verdict");
    }

    void anOutcomeStandsBetweenItsTestAndItsPrize()
    {
        const Snapshot mod =
            modOf({{"e.ito", "[event]\noptions=1\ntesta=luck\nfailurea=Ouch.\nfailprizea=doom\nfailnumbera=2"}});
        QVERIFY(wordsOn(mod, {ScreenKind::Outcome, "e.ito", 0, 0, false})
                    .startsWith("(luck check: failure)|Ouch.|(+2 DOOM)|"));
    }

    void japaneseWrapsAndGetsANoteWithAFix()
    {
        Snapshot mod = templateMod();
        const Address page{"silk.ito", "intro", "text_one"};
        mod.setValue(page, QString::fromUtf16(u"夜の工場で、誰かが糸を巻いている。").repeated(5));
        const TextFit fit = *textFit(mod, page);
        QVERIFY(fit.lines.size() > 2 && !fit.overflows());
        const Problems problems = overflowsOf(mod);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems.first().severity, Severity::Note);
        QVERIFY(problems.first().fixes.first().apply(mod));
        QCOMPARE(font::wrap(mod.value(page), fit.maxWidth), fit.lines);
        QVERIFY(overflowsOf(mod).isEmpty());
    }

    void japaneseBreaksLoseNothingAndRespectPunctuation()
    {
        const QStringList pieces = QString::fromUtf16(u"糸|巻|き|を|誰か。|夜、|「声」|何！|ショー|OK| |#").split('|');
        QRandomGenerator random(11);
        for (int run = 0; run < 300; ++run) {
            QString text;
            for (int count = random.bounded(90); count > 0; --count)
                text += pieces[random.bounded(pieces.size() - (run % 2 == 0 ? 2 : 0))];
            const int width = 100 + random.bounded(200);
            const QString broken = withJapaneseBreaks(text, width);
            QCOMPARE(QString(broken).remove('#'), QString(text).remove('#'));
            QCOMPARE(withJapaneseBreaks(broken, width), broken);
            for (const QString &line : font::wrap(broken, width)) {
                QVERIFY2(font::width(line.trimmed()) <= width, qPrintable(line));
                QVERIFY2(line.isEmpty() || !QStringView(u"。、」！K").contains(line[0]), qPrintable(line));
            }
        }
    }

    void aStepShowsItsBackgroundThroughTheWindow()
    {
        Snapshot mod = templateMod();
        QImage ui(screenSize, QImage::Format_ARGB32);
        ui.fill(ink::dark);
        QPainter(&ui).fillRect(20, 20, 100, 100, QColor(0, 255, 0));
        attachFile(mod, {"silk.ito", "mystery", "custom_ui"}, "ui.png", encodePng(ui));
        attachFile(mod, {"silk.ito", "progress", "background"}, "bg.png", pngOf({512, 148}, ink::light));
        const QImage image = painted(mod, {ScreenKind::Step, "silk.ito", 0});
        QCOMPARE(image.pixel(50, 50), ink::light);
        QCOMPARE(image.pixel(200, 50), ink::dark);
    }

    void showsTheRightButtons()
    {
        const Snapshot mod = templateMod();
        QVERIFY(wordsOn(mod, {ScreenKind::Step, "silk.ito", 5}).contains("MANSION|(closed)"));
        QVERIFY(wordsOn(mod, {ScreenKind::Step, "silk.ito", 5}).endsWith("INVESTIGATE|THE SILK MILL"));
        QVERIFY(wordsOn(mod, {ScreenKind::Intro, "silk.ito", 0, 1}).contains("|>|"));
        QVERIFY(!wordsOn(mod, {ScreenKind::Intro, "silk.ito", 0, 2}).contains("|>|"));

        const Screen event{ScreenKind::Event, "silk/spinner.ito"};
        const QPoint middle(256, 250);
        QCOMPARE(buttonAt(layOut(mod, event), middle), 1);
        QCOMPARE(fieldAt(layOut(mod, event), middle).key, "optionb");
        QCOMPARE(buttonAt(layOut(mod, event, {.lockedOptions = {1}}), middle), -1);
        QVERIFY(wordsOn(mod, event, {.lockedOptions = {1}}).contains("has her tally."));
        QVERIFY(wordsOn(mod, {ScreenKind::Outcome, event.file, 2}).endsWith("|(-3 REASON)|CONTINUE"));
    }

    void anEventMayPlaceItsOwnTextBox()
    {
        const Snapshot mod = modOf({{"e.ito", "[event]\nbig=2\ndraw_ui=0\nx1=10\ny1=100\nx2=210\ny2=162\nflavor=x"}});
        QCOMPARE(fieldAt(layOut(mod, {ScreenKind::Event, "e.ito"}), {20, 110}).key, "flavor");
        QCOMPARE(fieldAt(layOut(mod, {ScreenKind::Event, "e.ito"}), {400, 110}).key, "image");
        QCOMPARE(textFit(mod, {"e.ito", "event", "flavor"})->maxLines, 5);
    }

    void enemiesAndWavyArtMove()
    {
        const Snapshot mod = templateMod();
        const int frame = mod.value({"silk/moth.ito", "enemy", "artfreq"}).toInt();
        const Screen still{ScreenKind::Event, "silk/xray.ito"};
        for (const Screen &screen :
             {Screen{ScreenKind::Fight, "silk/moth.ito"}, Screen{ScreenKind::Event, "silk/causeway.ito"}, still}) {
            QCOMPARE(isAnimated(mod, screen), screen != still);
            QCOMPARE(painted(mod, screen) != painted(mod, screen, {.tick = frame}), screen != still);
        }
    }

    void flowsAtSentenceEndsAndKeepsEveryWord()
    {
        Snapshot mod = templateMod("short");
        const Address first{"short.ito", "intro", "text_one"};
        const QString text = QString("The tide came in again, and brought her shoes. ").repeated(18).trimmed();
        mod.setValue(first, text);
        mod.setValue(first.withKey("text_two"), "Later.");
        QVERIFY(flowText(mod, first));
        QStringList pages;
        for (const int page : Mystery(mod, itemOf(mod).file()).introPages()) {
            const Address field = first.withKey(keys::introPage(page));
            QVERIFY(!textFit(mod, field)->overflows() && mod.value(field).endsWith('.'));
            pages.append(mod.value(field));
        }
        QCOMPARE(pages.join(' '), text + " Later.");

        mod.setValue(first, text.repeated(5));
        QVERIFY(!flowText(mod, first));
        QCOMPARE(mod.value(first), text.repeated(5));
    }
};

ITOMAKI_TEST(TestScreens)
#include "tst_screens.moc"
