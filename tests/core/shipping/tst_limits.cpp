#include "core/base/limits.h"
#include "core/edits/attaching.h"
#include "core/edits/moving.h"
#include "core/mod/references.h"
#include "core/safety/saving.h"
#include "core/shipping/export.h"
#include "core/shipping/library.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/looking.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtEndian>

using namespace itomaki;
using namespace itomaki::testing;

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { isolateUser(); }

    void anItoPastTheLimitIsRefused()
    {
        const Folder disk;
        const QByteArray largest = QByteArray("[event]\n;").leftJustified(limits::itoBytes, 'x');
        QVERIFY(loadSnapshot(disk.write("m/e.ito", largest)));
        VERIFY_REFUSED(loadSnapshot(disk.write("m/e.ito", largest + 'x')), "limit of 4 MiB");

        const QString file = disk.write("m.ito", "[mystery]\n[progress]\none_frc=\"mystery\\m\\e.ito\"\n");
        VERIFY_REFUSED(planExport(itemOf(opened(file)), disk.path("out")), "limit of 4 MiB");
    }

    void aPictureIsJudgedFromItsHeader()
    {
        QByteArray png = pngOf({1, 1});
        qToBigEndian<quint32>(8001, png.data() + 16);
        qToBigEndian<quint32>(8000, png.data() + 20);
        const qint64 decoded = decodedPictureCount();
        QVERIFY(inspectPicture(png).tooLarge);
        VERIFY_REFUSED(decodePicture(png), "64");
        QCOMPARE(decodedPictureCount(), decoded);
    }

    void aModPastTheFileLimitIsRefused()
    {
        const Folder disk;
        const QString file = disk.write("m.ito", "[mystery]\n");
        for (int number = 1; number < limits::filesInMod; ++number)
            disk.write("m/" + QString::number(number), {});
        QVERIFY(loadSnapshot(file));
        disk.write("m/one more", {});
        VERIFY_REFUSED(loadSnapshot(file), "limit of 5000 files");
    }

    void aChainOfThousandsOfEventsIsCheckedAndExported()
    {
        constexpr int length = 3000;
        const Folder disk;
        const QString file = disk.write("m.ito", "[mystery]\n[progress]\none_loc=school\none_frc=mystery/m/0.ito\n");
        for (int number = 0; number < length; ++number)
            disk.write(QString("m/%1.ito").arg(number),
                       "[event]\noptions=1\ntesta=story\nwinprizea=trigger_event\nwinnumbera=mystery/m/"
                           + QByteArray::number(number + 1) + ".ito\n");
        const Snapshot mod = opened(file);
        QVERIFY(!blockingProblems(itemOf(mod)).isEmpty());
        QCOMPARE(*exportZip(itemOf(mod), disk.path("m.zip")), length + 1);
    }

    void nothingOutsideIsTouched_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("target");
        for (const char *path : {"../secret/s.ito", "..\\secret\\s.ito", "m/../../secret/s.ito",
                                 "mystery\\..\\secret\\s.ito", "mystery/../../secret/s.ito", "ABSOLUTE"})
            QTest::newRow(path) << path << QString() << QString();
#ifdef Q_OS_UNIX
        QTest::newRow("linked file") << "m/s.ito" << "m/s.ito" << "secret/s.ito";
        QTest::newRow("linked folder") << "mystery/m/sub/s.ito" << "m/sub" << "secret";
        QTest::newRow("linked own folder") << "m/s.ito" << "m" << "secret";
        QTest::newRow("link in other case") << "M/SUB/S.ITO" << "m/sub" << "secret";
#endif
    }

    /// The mod lies in the game's folder, so that uninstalling gets its chance too.
    void nothingOutsideIsTouched()
    {
        QFETCH(QString, path);
        QFETCH(const QString, link);
        QFETCH(const QString, target);
        const Folder disk;
        path.replace("ABSOLUTE", disk.write("secret/s.ito", "[event]\nname=\"SECRET\"\n"));
        const Contents secret = disk.contents("secret");
        const QByteArray text = mysteryText("M", path.toUtf8(), "odd=\"PATH\"\n[progress]\none_frc=\"PATH\"\n")
                                    .replace("PATH", path.toUtf8());
        const QString file = disk.write("mystery/m.ito", text);
        if (!link.isEmpty()) {
            QDir().mkpath(QFileInfo(disk.path("mystery/" + link)).path());
            QVERIFY(QFile::link(disk.path(target), disk.path("mystery/" + link)));
        }

        const Snapshot mod = opened(file);
        QCOMPARE(mod.files().keys(), QStringList{"m.ito"});
        QCOMPARE(cli({"export", file, "--to", disk.path("out"), "--force"}).exitCode, 0);
        QCOMPARE(disk.contents("out").keys(), QStringList{"mystery/m.ito"});
        QCOMPARE(cli({"rename", file, disk.path("secret/s.ito"), disk.path("mystery/taken.ito")}).exitCode, 2);
        QCOMPARE(cli({"rename", file, disk.path("mystery/m/s.ito"), disk.path("mystery/taken.ito")}).exitCode, 2);
        QCOMPARE(cli({"rename", file, file, disk.path("secret/m.ito")}).exitCode, 2);

        Snapshot edited = mod;
        deleteFile(edited, path);
        QVERIFY(saveChanges(mod, edited));
        QCOMPARE(cli({"uninstall", disk.path("out/mystery/m.ito"), "--game", disk.path()}).exitCode, 0);
        QCOMPARE(disk.contents("secret"), secret);
    }

#ifdef Q_OS_UNIX
    void newFilesAreNotSavedThroughALink()
    {
        const Folder disk;
        disk.write("secret/s", {});
        const QString file = disk.write("mod/m.ito", "[mystery]\n");
        QVERIFY(QFile::link(disk.path("secret"), disk.path("mod/m")));
        const Snapshot mod = opened(file);
        Snapshot edited = mod;
        attachFile(edited, {"m.ito", "mystery", "art"}, "icon.png", "art");
        std::ignore = saveChanges(mod, edited);
        QCOMPARE(everythingIn(disk.path("secret")), QStringList{"s"});
    }

    void theLibraryFollowsNoWorkshopLink()
    {
        const Folder disk;
        const QString secret = disk.write("secret/s.ito", "[mystery]\n");
        QVERIFY(QDir().mkpath(disk.path("shop/1")));
        QVERIFY(QFile::link(secret, disk.path("shop/1/a.ito"))
                && QFile::link(disk.path("secret"), disk.path("shop/2")));
        QVERIFY(readLibrary({{}, {disk.path("shop")}}).entries().isEmpty());
    }
#endif
};

ITOMAKI_TEST(LimitsTest)
#include "tst_limits.moc"
