#include "core/base/limits.h"
#include "core/shipping/unpacking.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/core/shipping/rawzip.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtEndian>

using namespace itomaki;
using namespace itomaki::testing;

class ZipTest : public QObject
{
    Q_OBJECT

private slots:
    void anExportUnpacksToTheSameBytes()
    {
        const Folder disk;
        const QString file = disk.writeTemplate("example", "work");
        const QString name = QString::fromUtf16(u"糸巻き é");
        const QString zip = disk.path(name + '/' + name + ".zip");
        QCOMPARE(cli({"export", file, "--to", zip}).exitCode, 0);
        QVERIFY(disk.read(zip).contains("mystery/silk.ito"));

        QCOMPARE(*unpackZip(zip, disk.path("in")), QStringList{disk.path("in/" + name + "/silk.ito")});
        QCOMPARE(disk.contents("in/" + name), disk.contents("work"));
        QCOMPARE(*unpackZip(zip, disk.path("in")), QStringList{disk.path("in/" + name + " 2/silk.ito")});
    }

    void anyWrappingWillDo_data()
    {
        QTest::addColumn<QByteArray>("wrapper");
        QTest::addColumn<char>("slash");
        QTest::newRow("none") << QByteArray() << '/';
        QTest::newRow("dot") << QByteArray("./") << '/';
        QTest::newRow("deep") << QByteArray("My mod v1.2/WOH/mystery/") << '/';
        QTest::newRow("backslashes") << QByteArray("mod\\mystery\\") << '\\';
    }

    void anyWrappingWillDo()
    {
        QFETCH(const QByteArray, wrapper);
        QFETCH(const char, slash);
        const Folder disk;
        const QByteArray text = mysteryText("M", "m\\icon.png");
        const QString zip = disk.write("mod.zip",
                                       rawZip({{wrapper + "m" + slash},
                                               {wrapper + "m.ito", text},
                                               {wrapper + "m" + slash + "icon.png", "art"},
                                               {wrapper + "m" + slash + "empty"},
                                               {"__MACOSX/mod/._m.ito", "fork"},
                                               {".DS_Store", "view"}}));
        const Result<QStringList> found = unpackZip(zip, disk.path());
        QVERIFY2(found, qPrintable(found.message()));
        QCOMPARE(*found, QStringList{disk.path("mod/m.ito")});
        QCOMPARE(disk.contents("mod"), Contents({{"m.ito", text}, {"m/icon.png", "art"}, {"m/empty", {}}}));
    }

    void namesAreThoseThatTheModRefersTo_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("name");
        QTest::newRow("UTF-8") << QByteArray("\xC3\xA9") << QString::fromUtf16(u"é");
        QTest::newRow("437") << QByteArray("\xE0") << QString::fromUtf16(u"α");
        QTest::newRow("850") << QByteArray("\xE0") << QString::fromUtf16(u"Ó");
        QTest::newRow("866") << QByteArray("\xA4\xAE\xAC") << QString::fromUtf16(u"дом");
        QTest::newRow("932, with a backslash's byte") << QByteArray("\x95\\") << QString::fromUtf16(u"表");
        QTest::newRow("949") << QByteArray("\xB9\xAE") << QString::fromUtf16(u"문");
    }

    void namesAreThoseThatTheModRefersTo()
    {
        QFETCH(const QByteArray, written);
        QFETCH(const QString, name);
        const Folder disk;
        const QByteArray event = "[event]\nimage=\"art\\" + name.toUtf8() + ".png\"";
        const QString zip = disk.write("m.zip", rawZip({{"e.ito", event}, {"art/" + written + ".png", "art"}}));
        const CliRun run = cli({"unpack", zip, "--to", disk.path("in")});
        QCOMPARE(QDir::fromNativeSeparators(run.out), disk.path("in/m/e.ito") + '\n');
        QCOMPARE(disk.contents("in/m"), Contents({{"e.ito", event}, {"art/" + name + ".png", "art"}}));
    }

    void anOddNameOrFlagBesideTheModIsNoObstacle()
    {
        const Folder disk;
        const QByteArray zip = rawZip({{.name = "e.ito", .content = "[event]", .windowsAttributes = 0x400},
                                       {"Icon\r"},
                                       {"notes 12:30.txt", "note"},
                                       {"old./NUL.txt", "older"}});
        QVERIFY(unpackZip(disk.write("m.zip", zip), disk.path()));
        QCOMPARE(disk.contents("m"),
                 Contents({{"e.ito", "[event]"}, {"notes 12_30.txt", "note"}, {"old_/_NUL.txt", "older"}}));
    }

    void anotherArchiveHasToBeUnpackedFirst()
    {
        const Folder disk;
        for (const QString &name : QStringList{"m.rar", "m.7Z"}) {
            const CliRun run = cli({"check", disk.write(name, "packed")});
            QCOMPARE(run.exitCode, 2);
            QVERIFY2((run.out + run.err).contains("Unpack it first"), qPrintable(run.out + run.err));
        }
    }

    void findsEveryMysteryElseTheEvents()
    {
        const Folder disk;
        const RawEntry event{"a/door.ito", "[event]\n"};
        const QByteArray pack = rawZip({{"read me"}, {"b/b.ITO", "[mystery]\n"}, {"a.ito", "[mystery]\n"}, event});
        QCOMPARE(*unpackZip(disk.write("pack.zip", pack), disk.path()),
                 QStringList({disk.path("pack/a.ito"), disk.path("pack/b/b.ITO")}));
        QCOMPARE(*unpackZip(disk.write("one.zip", rawZip({event})), disk.path()),
                 QStringList{disk.path("one/door.ito")});
    }

    void refusesAndLeavesNothing_data()
    {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QString>("words");
        const RawEntry mystery{"m.ito", "[mystery]\n"};
        const auto row = [&](const char *name, QList<RawEntry> entries, const QString &words) {
            entries.prepend(mystery);
            QTest::newRow(name) << rawZip(entries) << words;
        };
        for (const char *name :
             {"../x", "a/../../x", "..\\x", "/x", "\\\\host\\x", "C:\\x", "a:stream", ".. /x", "../"})
            row(name, {{name}}, "outside");
        row("Deflate64", {{.name = "a", .content = "1", .method = 9}}, "Unpack it with another program");
        row("long name", {{QByteArray("a/").repeated(2000) + 'x'}}, "not a name");
        row("link", {{"m/art", "../..", 0120777}}, "a link");
        row("pipe", {{"m/art", {}, 0010644}}, "a link");
        row("twins", {{"M.ITO", "other"}}, "two files");
        row("file and folder", {{"a", "1"}, {"a/b", "2"}}, "Cannot write");
        row("password", {{.name = "a", .content = "1", .flags = 1}}, "password");
        const quint32 half = limits::unpackedZipBytes / 2;
        row("too large in all", {{"a", "1", 0, half}, {"b", "1", 0, half}}, "1024 MiB");
        row("too large an .ito", {{"a.ito", "1", 0, quint32(limits::itoBytes + 1)}}, "4 MiB");
        row("larger than it claims", {{"a", QByteArray(100'000, 'x'), 0, 10}}, "claims");

        QList<RawEntry> many;
        for (int number = 0; number < limits::filesInMod; ++number)
            many.append({QByteArray::number(number)});
        row("too many files", many, "5000 files");
        row("a list that would fill the memory", QList<RawEntry>(300, {QByteArray(60'000, 'a')}), "5000 files");

        const quint32 checksum = qToLittleEndian(crc32Of(mystery.content));
        const QByteArray spelt(reinterpret_cast<const char *>(&checksum), sizeof(checksum));
        QTest::newRow("wrong checksum") << rawZip({mystery}).replace(spelt, "oops") << "cannot be unpacked";
        QTest::newRow("cut off") << rawZip({mystery}).chopped(30) << "damaged";
        QTest::newRow("no zip") << QByteArray("<html>") << "not a zip";
        QTest::newRow("a RAR by another name") << QByteArray("Rar!\x1A\x07") << "Unpack it with another program";
        QTest::newRow("no .ito") << rawZip({{"a.png"}}) << "no mystery";
        QTest::newRow("no mod") << rawZip({{"save.ito", "[save]\n"}}) << "no mystery";
    }

    void refusesAndLeavesNothing()
    {
        QFETCH(const QByteArray, zip);
        QFETCH(const QString, words);
        const Folder disk;
        VERIFY_REFUSED(unpackZip(disk.write("bad.zip", zip), disk.path("deep/down")), words);
        QCOMPARE(everythingIn(disk.path()), QStringList{"bad.zip"});
    }

    void cancellingLeavesNothing()
    {
        const Folder disk;
        const QString zip = disk.write("m.zip", rawZip({{"m.ito", "[mystery]\n"}, {"b", "1"}}));
        VERIFY_REFUSED(unpackZip(zip, disk.path(), [](qint64 done, qint64 total) { return done < total; }),
                       "Cancelled");
        QCOMPARE(everythingIn(disk.path()), QStringList{"m.zip"});
    }
};

ITOMAKI_TEST(ZipTest)
#include "tst_zip.moc"
