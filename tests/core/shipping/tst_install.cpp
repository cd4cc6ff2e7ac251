#include "core/edits/moving.h"
#include "core/safety/versions.h"
#include "core/shipping/install.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace itomaki;
using namespace itomaki::testing;

class InstallTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_disk;

    /// Writes a mystery whose icon holds `content`, and returns its path.
    QString write(const QString &path, const QByteArray &title, const QByteArray &icon, const QByteArray &content)
    {
        m_disk->write(QFileInfo(path).path() + '/' + QString::fromUtf8(icon), content);
        return m_disk->write(path, mysteryText(title, icon));
    }
    CliRun install(const QString &file, const QStringList &more = {})
    {
        return cli(QStringList{"install", file, "--game", m_disk->path("game"), "--force"} + more);
    }
    CliRun uninstall(const QString &file) { return cli({"uninstall", file, "--game", m_disk->path("game")}); }
    QStringList shelf() const { return everythingIn(m_disk->path("game/mystery")); }

private slots:
    void init()
    {
        isolateUser();
        QVERIFY(QDir().mkpath(m_disk.emplace().path("game/mystery")));
    }

    void installsAndUninstallsWithoutATrace()
    {
        const QString file = m_disk->writeTemplate("example", "work");
        const Contents source = m_disk->contents("work");
        QCOMPARE(cli({"install", file, "--game", m_disk->path("game/mystery")}).exitCode, 0);
        QCOMPARE(m_disk->contents("game/mystery"), source);
        QVERIFY(QDir().mkpath(m_disk->path("game/mystery/silk/empty/too")));
        QCOMPARE(uninstall(file).exitCode, 0);
        QCOMPARE(everythingIn(m_disk->path("game")), QStringList{"mystery"});
        QCOMPARE(m_disk->contents("work"), source);
        QVERIFY(uninstall(file).err.contains("not installed"));
    }

    void anUpdateRemovesWhatIsStale()
    {
        QCOMPARE(install(write("work/m.ito", "M", "m/old/a.png", "1")).exitCode, 0);
        QCOMPARE(install(write("work/m.ito", "RETITLED", "m/b.png", "2")).exitCode, 0);
        QCOMPARE(shelf(), QStringList({"m", "m.ito", "m/b.png"}));
    }

    void uninstallGoesByTheInstalledVersion()
    {
        QCOMPARE(install(write("work/m.ito", "M", "m/a.png", "1")).exitCode, 0);
        QCOMPARE(uninstall(write("work/m.ito", "RETITLED", "m/b.png", "2")).exitCode, 0);
        QCOMPARE(shelf(), QStringList());
    }

    void neverOverwritesAFileThatAnotherUses()
    {
        write("game/mystery/other.ito", "OTHER", "Art/Icon.png", "theirs");
        const Contents before = m_disk->contents("game");
        const CliRun run = install(write("work/m.ito", "M", "art/icon.png", "mine"), {"--replace"});
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.err.contains("OTHER"));
        QCOMPARE(m_disk->contents("game"), before);
    }

    void neverRemovesAFileThatAnotherUses()
    {
        write("game/mystery/other.ito", "OTHER", "m/icon.png", "same");
        const Contents before = m_disk->contents("game");
        const QString file = write("work/m.ito", "M", "m/icon.png", "same");
        QCOMPARE(install(file).exitCode, 0);
        QVERIFY(uninstall(file).out.contains("another mod uses"));
        QCOMPARE(m_disk->contents("game"), before);

        QCOMPARE(install(file).exitCode, 0);
        QCOMPARE(install(write("work/m.ito", "M", "m/later.png", "2")).exitCode, 0);
        QCOMPARE(m_disk->read("game/mystery/m/icon.png"), "same");
    }

    void aNamesakeIsNotTakenForAnOldVersion()
    {
        write("game/mystery/m.ito", "SOMEONE ELSE'S", "m/theirs.png", "theirs");
        const Contents before = m_disk->contents("game");
        const QString file = write("work/m.ito", "M", "m/icon.png", "mine");
        QVERIFY(install(file).err.contains("SOMEONE ELSE'S"));
        QVERIFY(uninstall(file).err.contains("SOMEONE ELSE'S"));
        QCOMPARE(m_disk->contents("game"), before);
        QCOMPARE(install(file, {"--replace"}).exitCode, 0);
        QCOMPARE(m_disk->contents("game/mystery"), m_disk->contents("work"));
    }

    void aBlankAuthorMatchesNobody()
    {
        const QString theirs = write("game/mystery/m.ito", "THE WELL", "m/theirs.png", "theirs");
        const Contents before = m_disk->contents("game/mystery");
        const QString file = write("work/m.ito", "THE WELL", "m/icon.png", "mine");
        QCOMPARE(install(file).exitCode, 2);
        QCOMPARE(uninstall(file).exitCode, 2);
        QCOMPARE(m_disk->contents("game/mystery"), before);

        QVERIFY(install(file, {"--replace"}).out.contains("Earlier Versions"));
        for (const auto &[path, bytes] : before.asKeyValueRange())
            QCOMPARE(*versionsOf(folderOf(theirs), path).first().file.bytes(), bytes);
    }

    void aSignedCopyIsAVersion()
    {
        m_disk->write("game/mystery/m.ito", mysteryText("M", {}, "author=\"Ume\"\r\n; old"));
        QCOMPARE(install(m_disk->write("work/m.ito", mysteryText("M", {}, "author=\"ume\""))).exitCode, 0);
        QCOMPARE(m_disk->contents("game/mystery"), m_disk->contents("work"));
    }

    void whatTookAModsPlaceIsNotItsToUninstall()
    {
        const QString first = write("a/m.ito", "M", "m/icon.png", "same");
        const QString second = write("b/m.ito", "M", "m/icon.png", "same");
        QCOMPARE(install(first).exitCode, 0);
        QCOMPARE(install(second).exitCode, 2);
        QCOMPARE(install(second, {"--replace"}).exitCode, 0);
        QVERIFY(uninstall(first).err.contains(QDir::toNativeSeparators(second)));
        QCOMPARE(m_disk->contents("game/mystery"), m_disk->contents("b"));
        QCOMPARE(uninstall(second).exitCode, 0);
    }

    void aFileChangedInTheGameNeedsConsent_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("icon");
        QTest::newRow("replaced") << "install --force --replace" << "m/icon.png";
        QTest::newRow("no longer used") << "install --force --replace" << "m/other.png";
        QTest::newRow("uninstalled") << "uninstall --force" << "m/icon.png";
    }

    void aFileChangedInTheGameNeedsConsent()
    {
        QFETCH(QString, command);
        QFETCH(QString, icon);
        QCOMPARE(install(write("work/m.ito", "M", "m/icon.png", "1")).exitCode, 0);
        m_disk->write("game/mystery/m/icon.png", "retouched");
        QStringList words = command.split(' ');
        words.insert(1, "--game=" + m_disk->path("game"));
        words.insert(1, write("work/m.ito", "M", icon.toUtf8(), "2"));

        QVERIFY(cli(words.first(words.size() - 1)).err.contains(words.last()));
        QCOMPARE(m_disk->read("game/mystery/m/icon.png"), "retouched");
        QCOMPARE(cli(words).exitCode, 0);
        QCOMPARE(*versionsOf(m_disk->path("game/mystery"), "m/icon.png").first().file.bytes(), "retouched");
    }

    void theInstalledCopyFollowsARename()
    {
        const QString file = write("work/m.ito", "M", "m/icon.png", "1");
        QCOMPARE(install(file).exitCode, 0);

        Snapshot unsaved = opened(file);
        QVERIFY(moveFile(unsaved, "m.ito", "web.ito", {}));
        const Result<Installation> plan = planInstall(itemOf(unsaved), {m_disk->path("game")}, {}, "m.ito");
        QVERIFY(plan->isUpdate && !plan->needsConsent() && carryOut(itemOf(unsaved), *plan));
        QCOMPARE(shelf(), QStringList({"web", "web.ito", "web/icon.png"}));

        const QString renamed = m_disk->path("work/silk.ito");
        QCOMPARE(cli({"rename", file, file, renamed}).exitCode, 0);
        QCOMPARE(cli({"set", renamed, "mystery", "name", "RETITLED"}).exitCode, 0);
        QCOMPARE(install(renamed).exitCode, 0);
        QCOMPARE(m_disk->contents("game/mystery"), m_disk->contents("work"));
        QCOMPARE(uninstall(renamed).exitCode, 0);
        QCOMPARE(shelf(), QStringList());
    }

    void theInstalledCopyGoesWithItsNameIfTheOldOneComesBack()
    {
        const QString old = write("work/m.ito", "M", "m/icon.png", "1");
        Snapshot unsaved = opened(old);
        QVERIFY(moveFile(unsaved, "m.ito", "web.ito", {}));
        QVERIFY(carryOut(itemOf(unsaved), *planInstall(itemOf(unsaved), {m_disk->path("game")}, {}, "m.ito")));
        const QString renamed = write("work/web.ito", "M", "web/icon.png", "1");
        QCOMPARE(uninstall(old).exitCode, 2);
        QCOMPARE(uninstall(renamed).exitCode, 0);
        QCOMPARE(shelf(), QStringList());
    }

    void theNextRunSweepsUpAfterAKilledOne()
    {
        m_disk->write("game/mystery/.itomaki-saving-0123456789ab/new-0", "staged");
        m_disk->write("game/mystery/.itomaki-0123abcd/old-0", "only here");
        m_disk->write("game/mystery/.itomaki/notes", "no leftover");
        QVERIFY(uninstall(write("work/m.ito", "M", "m/icon.png", "1")).err.contains("not installed"));
        QCOMPARE(shelf(), QStringList({".itomaki", ".itomaki/notes"}));
        const QString folder = m_disk->path("game/mystery");
        QCOMPARE(*versionsOf(folder, filesWithVersions(folder).first()).first().file.bytes(), "only here");
    }

    void aFileOfNoMysteryNeedsConsent()
    {
        m_disk->write("game/mystery/art/icon.png", "the game's");
        const QString file = write("work/m.ito", "M", "art/icon.png", "mine");
        QVERIFY(install(file).err.contains("--replace"));
        QCOMPARE(m_disk->read("game/mystery/art/icon.png"), "the game's");
    }

    void theOnlyCopyIsNeverDeleted()
    {
        const QString file = write("game/mystery/m.ito", "M", "m/icon.png", "1");
        const Contents before = m_disk->contents("game");
        QVERIFY(install(file).out.contains("Nothing to copy"));
        const CliRun run = uninstall(file);
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.err.contains("only copy"));
        QCOMPARE(m_disk->contents("game"), before);
    }

    void anUnusedFileGoesOnlyIfTheAuthorHasIt()
    {
        const QString file = write("work/m.ito", "M", "m/icon.png", "1");
        QCOMPARE(install(file).exitCode, 0);
        m_disk->write("game/mystery/m/notes.txt", "only here");
        m_disk->write("game/mystery/m/sketch.png", "twice");
        m_disk->write("work/m/sketch.png", "twice");
        QVERIFY(uninstall(file).out.contains("notes.txt"));
        QCOMPARE(shelf(), QStringList({"m", "m/notes.txt"}));
    }

    void aFolderWithoutTheGameGivesAWarning()
    {
        const QString silk = m_disk->writeTemplate("example", "work");
        m_disk->write("WOH/WorldOfHorror.exe", {});
        m_disk->write("WOH/extra_content/mystery/readme.txt", {});
        QCOMPARE(cli({"install", silk, "--game", m_disk->path("WOH")}).err, QString());
        const CliRun run = cli({"install", silk, "--game", m_disk->path("WOH/extra_content")});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.err.contains("worldofhorror.exe"));
    }

    void aMissingGameFolderIsNotCreated()
    {
        const CliRun run = cli({"install", m_disk->writeTemplate("short"), "--game", m_disk->path("typo")});
        QCOMPARE(run.exitCode, 2);
        QVERIFY(!QFileInfo::exists(m_disk->path("typo")));
    }

    void aFileThatDidNotArriveIsReported()
    {
        const Snapshot mod = opened(write("work/m.ito", "M", "m/icon.png", "1"));
        const Result<Installation> plan = planInstall(itemOf(mod), {m_disk->path("game")});
        // Once all is staged, the original and the copy come to differ.
        const Progress tamper = [this](qint64 done, qint64 total) {
            if (2 * done == total)
                m_disk->write("work/m/icon.png", "2");
            return true;
        };
        VERIFY_REFUSED(carryOut(itemOf(mod), *plan, tamper), "did not arrive whole");
    }

#ifdef Q_OS_UNIX
    void aProtectedFolderIsExplained()
    {
        const Snapshot mod = templateMod("short");
        const Result<Installation> plan = planInstall(itemOf(mod), {m_disk->path("game")});
        QVERIFY(QFile::setPermissions(m_disk->path("game/mystery"), QFile::ReadOwner | QFile::ExeOwner));
        // No folder is protected from root.
        const uid_t user = geteuid();
        QVERIFY(user != 0 || seteuid(65534) == 0);
        const Status done = carryOut(itemOf(mod), *plan);
        QCOMPARE(seteuid(user), 0);
        VERIFY_REFUSED(done, "protected");
        QCOMPARE(shelf(), QStringList());
    }
#endif

#ifdef Q_OS_WIN
    void aFileThatTheGameHasOpenChangesNothing()
    {
        const QString file = write("work/m.ito", "M", "m/icon.png", "1");
        QCOMPARE(install(file).exitCode, 0);
        const Contents installed = m_disk->contents("game");
        write("work/m.ito", "M", "m/other.png", "2");
        QFile held(m_disk->path("game/mystery/m.ito"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        QVERIFY(install(file).err.contains("open in another program"));
        QCOMPARE(m_disk->contents("game"), installed);
        QVERIFY(uninstall(file).err.contains("open in another program"));
        QCOMPARE(m_disk->contents("game"), installed);
    }
#endif
};

ITOMAKI_TEST(InstallTest)
#include "tst_install.moc"
