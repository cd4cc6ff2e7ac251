#include "core/disk/loading.h"
#include "core/images/picture.h"
#include "core/mod/diskpaths.h"
#include "core/mod/references.h"
#include "core/page/page.h"
#include "core/safety/saving.h"
#include "core/screens/storyboard.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// The short cuts that large mods need give the same answers as the long way.
class RememberingTest : public QObject
{
    Q_OBJECT

    static QStringList described(const ReferenceIndex &index, const Snapshot &mod)
    {
        QStringList lines = index.documents();
        for (const File &file : mod.files()) {
            for (const Reference &use : index.in(file.path()) + index.to(file.path()))
                lines.append(QStringList{file.path(), use.address.file, use.address.key, use.target.file,
                                         use.target.wanted, QString::number(int(use.target.base)),
                                         QString::number(use.target.wrongCase)}
                                 .join(' '));
        }
        return lines;
    }

private slots:
    void anIndexAndAStoryboardThatFollowEditsEqualNewOnes()
    {
        // Few names, so that files come to hide one another and differ only in letter case.
        const QStringList paths{"a.png", "A.png", "m/a.png", "m/m/a.png", "m/e.ito", "m/E.ito", "e.ito", "m/f.ito"};
        const QStringList spellings{"a.png",    "m\\a.png",          "mystery\\m\\a.png", "e.ito",
                                    "m\\e.ito", "mystery\\m\\e.ito", "mystery\\m\\f.ito", ""};
        QRandomGenerator random(7);
        const auto pick = [&random](const QStringList &from) { return from[random.bounded(from.size())]; };
        Snapshot mod = modOf({{"m.ito", "[mystery]\n[progress]\none_loc=\"school\"\n"}});
        Storyboard board(Item(mod, "m.ito"));
        for (int round = 0; round < 1500; ++round) {
            const Snapshot before = mod;
            const QString path = pick(paths);
            const int action = random.bounded(5);
            if (action == 0)
                mod.remove(path);
            else if (action == 1)
                mod.put(File::fromBytes(path, "[event]\noptions=\"1\"\noptiona=\"x\"\nwinprizea=\"trigger_event\"\n"));
            else if (action == 2)
                mod.setValue({"m.ito", "progress", pick({"one_frc", "background"})}, pick(spellings));
            else if (mod.file(path) && mod.file(path)->isIto())
                mod.setValue({path, "event", pick({"image", "winnumbera", "unknown"})}, pick(spellings));

            QStringList changed;
            for (const Change &change : changesBetween(before, mod))
                changed.append(change.path());
            board.update({mod, "m.ito"}, changed);
            QCOMPARE(board.screens(), Storyboard({mod, "m.ito"}).screens());
            if (random.bounded(2) == 0)
                QCOMPARE(described(referencesOf(mod), mod), described(ReferenceIndex(mod), mod));
        }
    }

    void aLargePictureOfSixteenBitsIsDecodedOnceAndExactly_data()
    {
        QTest::addColumn<QImage::Format>("format");
        QTest::newRow("with alpha") << QImage::Format_RGBA64;
        QTest::newRow("opaque") << QImage::Format_RGBX64;
        QTest::newRow("grey") << QImage::Format_Grayscale16;
    }

    void aLargePictureOfSixteenBitsIsDecodedOnceAndExactly()
    {
        QFETCH(const QImage::Format, format);
        QImage expected(1301, 1000, QImage::Format_ARGB32);
        expected.fill(Qt::black);
        for (int y = 0; y < expected.height(); ++y)
            expected.setPixel(1300 - y, y, 0xFFFFFFFF);
        const QByteArray png = encodePng(expected.convertToFormat(format));
        QCOMPARE(*decodePicture(png), expected);
        QVERIFY(decodePicture(png.first(png.size() / 2)).message().contains("damaged"));

        const File file = File::fromBytes("large.png", png);
        const qint64 decoded = decodedPictureCount();
        QVERIFY(file.isSlowToShow());
        QCOMPARE(file.picture().width(), limits::canvasSide);
        QVERIFY(!file.isSlowToShow() && !file.picture().isNull());
        QCOMPARE(decodedPictureCount(), decoded + 1);
    }

    void aPageKeepsNoEventsPicture()
    {
        const Snapshot mod = templateMod();
        QVERIFY(pageOfMod(itemOf(mod), {.plays = false}));
        const qint64 before = decodedPictureCount();
        QVERIFY(!linkedFile(mod, {"silk/classroom.ito", "event", "image"})->picture().isNull());
        QCOMPARE(decodedPictureCount(), before + 1);
    }

    void onlyAsciiWithoutCapitalsIsItsOwnKey()
    {
        for (char16_t code = 0; code < 0x200; ++code) {
            const bool expected = code < 0x80 && !QChar(code).isUpper();
            for (const int at : {0, 7, 8, 18})
                QCOMPARE(isLowerAscii(QString(19, 'a').replace(at, 1, QChar(code))), expected);
        }
    }

    void aSaveThatIsCancelledAtAnyPointIsWholeOrNothing()
    {
        int undone = 0;
        for (int steps = 0, reports = 1; steps <= reports; ++steps) {
            const Folder folder;
            const Snapshot saved = *loadSnapshot(folder.writeTemplate("boss"));
            const QMap<QString, QByteArray> before = folder.contents();
            Snapshot edited = saved;
            edited.setValue({"boss.ito", "mystery", "name"}, "NEW");
            edited.put(File::fromBytes("boss/new/one.png", "1"));
            edited.remove("boss/art/icon.png");

            reports = 0;
            const bool written =
                bool(saveChanges(saved, edited, {}, [&](qint64, qint64) { return ++reports <= steps; }));
            QCOMPARE(folder.contents(), written ? bytesOf(edited) : before);
            undone += !written;
        }
        QVERIFY(undone >= 9);
    }
};

ITOMAKI_TEST(RememberingTest)
#include "tst_remembering.moc"
