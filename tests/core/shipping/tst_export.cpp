#include "core/safety/transaction.h"
#include "core/shipping/export.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace itomaki;
using namespace itomaki::testing;

namespace {

Status exportTo(const Snapshot &mod, const QString &folder, const Progress &progress = {})
{
    const Result<Delivery> plan = planExport(itemOf(mod), folder);
    return plan ? deliver(*plan, progress) : plan.error();
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void writesWhatIsUsedAndNothingElse()
    {
        const Folder disk;
        const QString file = disk.writeTemplate("example", "work");
        const Contents used = disk.contents("work");
        disk.write("work/silk/art/sketch.png", "unused");
        disk.write("work/silk/draft.ito", "[event]\nname=\"unfinished");

        const CliRun run = cli({"export", file, "--to", disk.path("out")});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QCOMPARE(disk.contents("out/mystery"), used);
        QCOMPARE(everythingIn(disk.path("out/mystery")).filter(".itomaki"), QStringList());
    }

    void writesEachFileOfALoopOnce()
    {
        const Folder disk;
        const auto eventTo = [](const QByteArray &path) {
            return QByteArray("[event]\nwinprizea=\"trigger_event\"\nwinnumbera=\"" + path + "\"\n");
        };
        const Snapshot mod = modOf({{"m.ito", "[mystery]\n[progress]\none_frc=\"mystery\\m\\a.ito\"\n"},
                                    {"m/a.ito", eventTo("mystery\\m\\b.ito")},
                                    {"m/b.ito", eventTo("MYSTERY/M/A.ito")}});
        QCOMPARE(planExport(itemOf(mod), disk.path())->writes.size(), 3);
        QVERIFY(exportTo(mod, disk.path()));
        QCOMPARE(disk.contents("mystery").keys(), QStringList({"m.ito", "m/a.ito", "m/b.ito"}));
    }

    void includesUnsavedEdits()
    {
        const Folder disk;
        Snapshot mod = opened(disk.writeTemplate("short", "work"));
        mod.setValue({"short.ito", "mystery", "name"}, "UNSAVED");
        QVERIFY(exportTo(mod, disk.path("out")));
        QCOMPARE(disk.read("out/mystery/short.ito"), itemOf(mod).document().bytes());
        QVERIFY(!disk.read("work/short.ito").contains("UNSAVED"));
    }

    void namesOnlyDifferentFilesAsReplaced()
    {
        const Folder disk;
        const Snapshot mod = modOf({{"m.ito", mysteryText("M", "m\\icon.png")}, {"m/icon.png", "new"}});
        disk.write("mystery/m.ito", *mod.file("m.ito")->bytes());
        disk.write("mystery/M/Icon.png", "old");
        QCOMPARE(planExport(itemOf(mod), disk.path())->replaced, QStringList{"M/Icon.png"});
        QVERIFY(exportTo(mod, disk.path()));
        QCOMPARE(everythingIn(disk.path("mystery")), QStringList({"M", "M/Icon.png", "m.ito"}));
        QCOMPARE(disk.read("mystery/M/Icon.png"), "new");
    }

    void errorsBlockUnlessForced()
    {
        const Folder disk;
        const QString file = disk.writeTemplate("short", "work");
        QVERIFY(QFile::remove(disk.path("work/short/art/intro.png")));
        const CliRun blocked = cli({"export", file, "--to", disk.path("out")});
        QCOMPARE(blocked.exitCode, 1);
        QVERIFY(blocked.err.contains("intro.png"));
        QVERIFY(!QFileInfo::exists(disk.path("out")));
        QCOMPARE(cli({"export", file, "--to", disk.path("out"), "--force"}).exitCode, 0);
        QCOMPARE(disk.contents("out/mystery"), disk.contents("work"));
    }

    void neverWritesOntoTheSource()
    {
        const Folder disk;
        Snapshot mod = opened(disk.writeTemplate("short", "mystery"));
        const Contents before = disk.contents();
        mod.setValue({"short.ito", "mystery", "name"}, "UNSAVED");
        VERIFY_REFUSED(exportTo(mod, disk.path()), "itself is kept there");
        VERIFY_REFUSED(exportTo(mod, disk.path("mystery/short")), "itself is kept there");
        VERIFY_REFUSED(exportZip(itemOf(mod), disk.path("mystery/short/art/icon.png")), "itself is kept there");
        QCOMPARE(disk.contents(), before);
    }

    void refusesWhatTheGameWouldNotLoadByItself()
    {
        const Folder disk;
        VERIFY_REFUSED(exportTo(modOf({{"door.ito", "[door]\n"}}), disk.path()), "not a mystery");
        VERIFY_REFUSED(exportTo(modOf({{"door.ito", "[event]\nimage=\"mystery\\m\\a.png\""}}), disk.path()),
                       "a part of another mod");
    }

    void cancellingLeavesNothing()
    {
        const Folder disk;
        const Progress halfway = [](qint64 done, qint64 total) { return done <= total / 2; };
        VERIFY_REFUSED(exportTo(templateMod(), disk.path("new/out"), halfway), "Cancelled");
        VERIFY_REFUSED(exportZip(itemOf(templateMod()), disk.path("out.zip"), halfway), "Cancelled");
        QCOMPARE(everythingIn(disk.path()), QStringList());
    }

    void aFailureMidwayPutsEverythingBack()
    {
        const Folder disk;
        disk.write("kept", "old");
        disk.write("old/stale", "old");
        disk.write("blocked/inside", "old");
        const QStringList before = everythingIn(disk.path());
        {
            Transaction transaction(disk.path());
            transaction.remove("old/stale");
            QVERIFY(transaction.write("kept", "new") && transaction.write("a/b/c", "new")
                    && transaction.write("blocked", "new"));
            VERIFY_REFUSED(transaction.commit(), "in the way");
        }
        QCOMPARE(everythingIn(disk.path()), before);
        QCOMPARE(disk.read("kept"), "old");
    }

#ifdef Q_OS_UNIX
    void neverWritesThroughALink_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("target");
        QTest::newRow("mystery folder") << "mystery" << "elsewhere";
        QTest::newRow("own folder") << "mystery/short" << "elsewhere";
        QTest::newRow("file") << "mystery/short.ito" << "elsewhere/precious";
        QTest::newRow("broken") << "mystery/short.ito" << "elsewhere/absent";
    }

    void neverWritesThroughALink()
    {
        QFETCH(const QString, link);
        QFETCH(const QString, target);
        const Folder disk;
        disk.write("elsewhere/precious", "mine");
        QDir().mkpath(QFileInfo(disk.path("out/" + link)).path());
        QVERIFY(QFile::link(disk.path(target), disk.path("out/" + link)));
        VERIFY_REFUSED(exportTo(templateMod("short"), disk.path("out")), "a link");
        QCOMPARE(disk.contents("elsewhere"), Contents({{"precious", "mine"}}));
    }

    void aFullDiskKeepsTheOldExport()
    {
        const Folder disk;
        disk.write("mystery/silk.ito", "old");
        disk.write("silk.zip", "old");
        const Contents before = disk.contents();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const Status folder = exportTo(templateMod(), disk.path());
        const Result<qsizetype> zip = exportZip(itemOf(templateMod()), disk.path("silk.zip"));
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_REFUSED(folder, "Cannot write");
        VERIFY_REFUSED(zip, "Cannot write");
        QCOMPARE(disk.contents(), before);
    }
#endif
};

ITOMAKI_TEST(ExportTest)
#include "tst_export.moc"
