#include "core/images/palette.h"
#include "core/project/fileedits.h"
#include "core/project/mystery.h"
#include "core/screens/flow.h"
#include "core/screens/font.h"
#include "core/screens/painting.h"
#include "core/screens/textfit.h"
#include "tests/support/mods.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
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

} // namespace

class TestScreens : public QObject
{
    Q_OBJECT

private slots:
    void wrapsAsTheEngineDoes()
    {
        QFile file(":/testdata/wrap-cases.json");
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
        mod.setValue(page, QString("x#").repeated(14));
        QVERIFY(!textFit(mod, page)->overflows());
        QCOMPARE(foreignPixels(painted(mod, screenFor(mod, page))), 0);
        mod.setValue(page, QString("x#").repeated(16));
        QCOMPARE(textFit(mod, page)->extraLines(), 2);
        QVERIFY(foreignPixels(painted(mod, screenFor(mod, page))) > 0);
        mod.setValue(page, QString(50, 'a'));
        QCOMPARE(textFit(mod, page)->extraWidth(), 60);
        QVERIFY(!textFit(mod, {"silk.ito", "mystery", "description"}));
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
        QVERIFY(wordsOn(mod, {ScreenKind::Intro, "silk.ito", 0, 1}).endsWith("|>"));
        QVERIFY(!wordsOn(mod, {ScreenKind::Intro, "silk.ito", 0, 2}).endsWith("|>"));

        const Screen event{ScreenKind::Event, "silk/spinner.ito"};
        const QPoint middle(256, 250);
        QCOMPARE(buttonAt(layOut(mod, event), middle), 1);
        QCOMPARE(fieldAt(layOut(mod, event), middle).key, "optionb");
        QCOMPARE(buttonAt(layOut(mod, event, {.lockedOptions = {1}}), middle), -1);
        QVERIFY(wordsOn(mod, event, {.lockedOptions = {1}}).contains("has her tally."));
        QVERIFY(wordsOn(mod, {ScreenKind::Outcome, event.file, 2}).contains("Reason -3|Ending C: MADE TO MEASURE"));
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

QTEST_GUILESS_MAIN(TestScreens)
#include "tst_screens.moc"
