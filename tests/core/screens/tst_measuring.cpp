#include "core/checks/check.h"
#include "core/edits/templates.h"
#include "core/screens/font.h"
#include "core/screens/measuring.h"
#include "core/screens/painting.h"
#include "core/screens/regions.h"
#include "core/screens/ruler.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPainter>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QDir settingsFolder()
{
    return QFileInfo(userLayoutsPath()).dir();
}

QByteArray settingsFile(const QString &name)
{
    QFile file(settingsFolder().filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeLayouts(const QByteArray &bytes)
{
    QFile file(userLayoutsPath());
    QVERIFY(settingsFolder().mkpath(".") && file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

LayoutFile withIntroAt(const QRect &rect)
{
    LayoutFile corrected = corrections();
    corrected.set(movedTo(region("intro.text"), rect, true));
    return corrected;
}

} // namespace

class TestMeasuring : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        QStandardPaths::setTestModeEnabled(true);
        QVERIFY(settingsFolder().removeRecursively());
        reloadCorrections();
    }

    void aFileOfTheFirstReleaseLoadsAsSaved_data()
    {
        const QByteArray json =
            "{\"intro.name\": {\"rect\": [1, 2, 3, 4], \"width\": 3},\r\n"
            "\"outcome.prizes\": {\"rect\": [222, 223, 285, 52], \"wrap\": 273, \"lines\": 4},\r\n"
            "\"ending.text\": {\"rect\": [246, 48, 252, 176], \"wrap\": 200, \"lines\": 14, \"mark\": \"measured\"}}";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << json;
        QTest::newRow("a mark") << "\xEF\xBB\xBF" + json;
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(QString::fromUtf8(json)));
    }

    void aFileOfTheFirstReleaseLoadsAsSaved()
    {
        QFETCH(QByteArray, bytes);
        writeLayouts(bytes);
        reloadCorrections();
        QCOMPARE(userLayoutsError(), QString());
        const Region ending = region("ending.text");
        QVERIFY(ending.width == 200 && ending.lines == 14 && !ending.estimated && ending.ground == "box");

        QVERIFY(saveCorrections(withIntroAt({1, 2, 251, 152})));
        reloadCorrections();
        QCOMPARE(corrections().names(), (QStringList{"ending.text", "intro.name", "intro.text", "outcome.prizes"}));
        QVERIFY(region("ending.text") == ending);
        QCOMPARE(region("intro.text").rect, QRect(1, 2, 251, 152));
    }

    void aFileThatWasNotReadIsNeverOverwritten()
    {
        writeLayouts("{\"intro.text\": {\"rect\": [1, 2");
        reloadCorrections();
        QVERIFY(userLayoutsError().contains("are ignored"));
        QVERIFY(saveCorrections(withIntroAt({1, 2, 251, 152})));
        QCOMPARE(settingsFile("layouts-earlier-1.json"), "{\"intro.text\": {\"rect\": [1, 2");
        QCOMPARE(userLayoutsError(), QString());

        writeLayouts("{\"mine\": {\"rect\": [1, 2, 3, 4]}}");
        QVERIFY(saveCorrections(withIntroAt({3, 4, 251, 152})));
        QVERIFY(settingsFile("layouts-earlier-2.json").contains("mine"));
    }

    void anyFiguresStillGiveAScreen()
    {
        const Item example = itemOf(templateMod());
        for (const QByteArray &figures : QByteArrayList{"[0, 0, 0, 0], \"wrap\": -5, \"lines\": -1",
                                                        "[9e9, 999, 999, 999], \"lines\": 2000000000"}) {
            QByteArrayList entries;
            for (const QString &name : regionNames())
                entries.append('"' + name.toUtf8() + "\": {\"rect\": " + figures + '}');
            writeLayouts('{' + entries.join(',') + '}');
            reloadCorrections();
            QCOMPARE(corrections().names().size(), regionNames().size());
            for (const auto &[name, screen] : namedScreens(example))
                QVERIFY2(paintLayout(layOut(example.snapshot(), screen)).size() == screenSize, qPrintable(name));
        }
    }

    void theRoomForTextFollowsTheBox()
    {
        const Region ours = region("intro.text");
        const Region dragged = movedTo(ours, ours.rect.adjusted(0, 0, -30, 24), true);
        QVERIFY(dragged.width == 210 && dragged.lines == 14 && !dragged.estimated);
        Region nudged = ours;
        for (int nudge = 0; nudge < 24; ++nudge)
            nudged = movedTo(nudged, nudged.rect.adjusted(0, 0, 0, 1), true);
        QCOMPARE(nudged.lines, 14);
        QCOMPARE(movedTo(region("event.title"), {0, 0, 100, 90}, true).lines, 1);
    }

    void aWholeWindowIsFoundHoweverItIsScaled_data()
    {
        QTest::addColumn<QSize>("screenshot");
        QTest::addColumn<QRect>("window");
        QTest::addColumn<std::optional<QRect>>("panel");
        using Panel = std::optional<QRect>;
        QTest::newRow("as it is") << QSize(666, 356) << QRect(0, 0, 666, 356) << Panel({-3, 20, 512, 288});
        QTest::newRow("stretched") << QSize(1920, 1080) << QRect(0, 0, 1920, 1080) << Panel({-9, 61, 1476, 873});
        QTest::newRow("with bars") << QSize(1998, 1200) << QRect(0, 66, 1998, 1068) << Panel({-9, 126, 1536, 864});
        QTest::newRow("in a frame") << QSize(1334, 744) << QRect(1, 31, 1332, 712) << Panel({-5, 71, 1024, 576});
        QTest::newRow("on a desktop") << QSize(1920, 1080) << QRect(200, 100, 1332, 712) << Panel();
    }

    void aWholeWindowIsFoundHoweverItIsScaled()
    {
        QFETCH(const QSize, screenshot);
        QFETCH(const QRect, window);
        QFETCH(const std::optional<QRect>, panel);
        QImage game(666, 356, QImage::Format_RGB32);
        game.fill(Qt::black);
        QPainter(&game).drawImage(-3, 20, paintLayout(layOut(templateMod(), {ScreenKind::Event, "silk/mill.ito"})));
        QImage image(screenshot, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter(&image).drawImage(window.topLeft(), game.scaled(window.size()));
        const std::optional<QRect> found = findPanel(image);
        QCOMPARE(found.has_value(), panel.has_value());
        const QRect rect = found.value_or(QRect());
        QVERIFY((rect.topLeft() - panel.value_or(QRect()).topLeft()).manhattanLength()
                    + (rect.bottomRight() - panel.value_or(QRect()).bottomRight()).manhattanLength()
                <= 2);
    }

    void aDragStaysInside()
    {
        QRandomGenerator random(5);
        const QRect whole(0, 0, 1366, 768);
        QRect box(20, 70, 251, 152);
        QRect frame = {100, 50, 1024, 576};
        for (int run = 0; run < 2000; ++run) {
            const auto gripOn = [&random](const QRect &rect) {
                return edgesAt(rect,
                               QPointF(rect.x() + rect.width() * random.bounded(3) / 2.0,
                                       rect.y() + rect.height() * random.bounded(3) / 2.0),
                               3);
            };
            const QPoint by(random.bounded(-900, 900), random.bounded(-900, 900));
            box = dragged(box, gripOn(box), by, whole.size());
            frame = draggedPanel(frame, gripOn(frame), by, whole.size());
            QVERIFY(box.isValid() && whole.contains(box) && frame.isValid()
                    && whole.adjusted(-30, 0, 0, 0).contains(frame));
        }
    }

    void thePanelsScaleIsGuessed_data()
    {
        QTest::addColumn<double>("scale");
        for (const double scale : {1.0, 2.0, 2.134, 2.5, 3.0, 4.0})
            QTest::addRow("%g", scale) << scale;
    }

    void thePanelsScaleIsGuessed()
    {
        QFETCH(double, scale);
        const QImage panel = paintLayout(layOut(templateMod(), {ScreenKind::Step, "silk.ito"}));
        QImage screenshot(QSize(640, 360) * scale, QImage::Format_RGB32);
        screenshot.fill(Qt::black);
        const QRect place(QPoint(40, 20), screenSize * scale);
        QPainter(&screenshot).drawImage(place, panel);
        const QRect guess = guessPanel(screenshot);
        QVERIFY2(std::abs(guess.width() - place.width()) <= (scale == int(scale) ? 0 : place.width() / 25),
                 qPrintable(QString::number(guess.width())));
        QVERIFY((guess.topLeft() - place.topLeft()).manhattanLength() <= 3 * scale);
    }

    void anOddScreenshotStillGetsAFrame()
    {
        for (const QSize size : {QSize(1, 1), QSize(3000, 2), QSize(2, 3000), QSize(300, 200)}) {
            QImage screenshot(size, QImage::Format_RGB32);
            screenshot.fill(Qt::white);
            QVERIFY(screenshot.rect().contains(guessPanel(screenshot)));
        }
    }

    void eachNumberOfTheRulerEndsAtItsColumn()
    {
        const QString ruler = columnRuler(420);
        for (int column = 50; column <= 400; column += 50) {
            const QString number = QString::number(column);
            const int end = font::width(ruler.first(ruler.indexOf(number) + number.size()));
            QVERIFY2(end <= column && end >= column - 2, qPrintable(number));
        }
    }

    void theRulerIsLegalAndShowsEveryBox()
    {
        const Item ruler = rulerMystery();
        QCOMPARE(checkItem(ruler).value(0).message, QString());
        const Address intro{ruler.file(), "intro", "text_one"};
        const QStringList lines = font::wrap(ruler.snapshot().value(intro), 200);
        QVERIFY(lines.first().endsWith("200") && lines.size() == 12 && lines.last() == "12");

        QStringList unseen = regionNames();
        // A character's screens are our own arrangement, so the ruler has none.
        for (const auto &[title, screen] : rulerScreens(ruler) + namedScreens(loadTemplate("character"))) {
            for (const Region &box : regionsOn(ruler.snapshot(), screen)) {
                unseen.removeOne(box.name);
                QVERIFY2(!regionLabel(box.name).isEmpty(), qPrintable(box.name));
            }
        }
        QCOMPARE(unseen, QStringList());

        tryCorrections(withIntroAt({0, 0, 100, 50}));
        QCOMPARE(rulerMystery().snapshot().value(intro), ruler.snapshot().value(intro));
    }
};

ITOMAKI_TEST(TestMeasuring)
#include "tst_measuring.moc"
