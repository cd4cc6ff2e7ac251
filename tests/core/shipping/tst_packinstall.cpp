#include "core/base/files.h"
#include "core/edits/templates.h"
#include "core/shipping/install.h"
#include "core/shipping/library.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/looking.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// Installing into the game's folder and its data folder together.
class PackInstallTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_disk;

    CliRun run(const QString &command, const QString &mod, const QStringList &more = {}) const
    {
        return cli(QStringList{command, m_disk->path(mod), "--game", m_disk->path("pc/game"), "--data",
                               m_disk->path("pc/data")}
                   + more);
    }
    GameFolders places() const { return {.game = m_disk->path("pc/game"), .data = m_disk->path("pc/data")}; }
    QStringList installed() const { return everythingIn(m_disk->path("pc")); }
    Item pack() const { return *loadItem(m_disk->path("pack")); }

private slots:
    void init()
    {
        isolateUser();
        m_disk.emplace().writeMod(samplePack(), "pack");
        m_disk->write("pc/game/worldofhorror.exe", {});
        m_disk->write("pc/data/settings.ini", {});
    }

    void cleanup() { injectDiskFaults({}); }

    void eachSystemGetsEachFileInItsFolder_data()
    {
        QTest::addColumn<System>("system");
        QTest::addColumn<QString>("steam");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("data");
        const QString support = "Library/Application Support/com.panstasz.wohgame";
        QTest::newRow("Windows") << System::Windows << "Steam" << "Steam/steamapps/common/WOH"
                                 << "AppData/Local/wohgame";
        QTest::newRow("Proton")
            << System::Linux << ".local/share/Steam" << ".local/share/Steam/steamapps/common/WOH"
            << ".local/share/Steam/steamapps/compatdata/913740/pfx/drive_c/users/steamuser/AppData/Local/wohgame";
        QTest::newRow("macOS") << System::MacOs << "Library/Application Support/Steam" << support << support;
    }

    void eachSystemGetsEachFileInItsFolder()
    {
        QFETCH(const System, system);
        QFETCH(const QString, steam);
        QFETCH(const QString, game);
        QFETCH(const QString, data);
        const Folder home;
        const Computer computer{system, home.path(), {home.path("Steam")}, home.path("AppData/Local")};
        VERIFY_REFUSED(planInstall(pack(), findGame(computer)), "not known");
        home.write(steam + "/steamapps/common/WOH/data.win", {});
        home.write(data + "/custom/theirs.ito", "[event]\n");
        const QStringList before = everythingIn(home.path());

        QVERIFY(carryOut(pack(), *planInstall(pack(), findGame(computer))));
        QCOMPARE(home.contents(game + "/mystery"), m_disk->contents("pack/mystery"));
        QCOMPARE(home.contents(data + "/character"), m_disk->contents("pack/character"));
        Contents custom = home.contents(data + "/custom");
        QCOMPARE(custom.take("theirs.ito"), "[event]\n");
        QCOMPARE(custom, m_disk->contents("pack/custom"));

        QVERIFY(carryOut(pack(), *planUninstall(pack(), findGame(computer))));
        QCOMPARE(everythingIn(home.path()), before);
    }

    void protonsFolderIsLookedForBesideTheGameFirst()
    {
        const Folder home;
        const Computer deck{System::Linux, home.path(), {home.path("old"), home.path("card")}};
        home.write("card/steamapps/common/WOH/data.win", {});
        QCOMPARE(findGame(deck).data, QString());
        for (const QString &library : QStringList{"old", "card"}) {
            home.write(library + "/steamapps/compatdata/913740/pfx/user.reg", {});
            QVERIFY(findGame(deck).data.contains('/' + library + "/steamapps/compatdata/"));
        }
        QCOMPARE(findGame(deck, {}, home.path("old")).data, home.path("old"));
    }

    void aLoneItemNeedsOnlyItsOwnFolder_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("folders");
        QTest::newRow("event") << "custom/door.ito" << QStringList{"custom"};
        QTest::newRow("enemy") << "custom/moth.ito" << QStringList{"custom"};
        QTest::newRow("character") << "character/ana.ito" << QStringList{"character", "custom"};
    }

    void aLoneItemNeedsOnlyItsOwnFolder()
    {
        QFETCH(const QString, file);
        const QStringList before = installed();
        const Item item = *loadItem(m_disk->path("pack/" + file));
        const GameFolders onlyData{.data = m_disk->path("pc/data")};
        QVERIFY(carryOut(item, *planInstall(item, onlyData)));
        QTEST(QDir(onlyData.data).entryList(QDir::Dirs | QDir::NoDotAndDotDot), "folders");
        QCOMPARE(m_disk->contents("pc/data").size(), item.usedFiles().size() + 1);
        QVERIFY(carryOut(item, *planUninstall(item, onlyData)));
        QCOMPARE(installed(), before);
    }

    void aFailureAnywhereLeavesBothFoldersAsTheyWere()
    {
        QCOMPARE(run("install", "pack").exitCode, 0);
        for (const QString &file : pack().usedDocuments())
            m_disk->write("pack/" + file, m_disk->read("pack/" + file) + "\r\n");
        const Contents before = m_disk->contents("pc");
        const QStringList listing = installed();
        for (const auto plan : {planInstall, planUninstall}) {
            const Installation planned = *plan(pack(), places(), {}, {});
            for (const QString &file : pack().usedDocuments()) {
                injectDiskFaults([&, failed = false](const QString &path) mutable {
                    const bool isTarget = path.startsWith(m_disk->path("pc")) && path.endsWith(file);
                    return isTarget && !std::exchange(failed, true) ? DiskFault::Broken : DiskFault::None;
                });
                QVERIFY2(!carryOut(pack(), planned), qPrintable(file));
                injectDiskFaults({});
                QCOMPARE(m_disk->contents("pc"), before);
                QCOMPARE(installed(), listing);
            }
        }
    }

    void aFirstInstallThatFailsLeavesNoFolders()
    {
        const QStringList before = installed();
        m_disk->write("pc/data/character", "a file in the way");
        QCOMPARE(run("install", "pack").exitCode, 2);
        QVERIFY(QFile::remove(m_disk->path("pc/data/character")));
        QCOMPARE(installed(), before);
    }

    void anUpdateTakesOutWhatThePackNoLongerHas()
    {
        const QStringList before = installed();
        QCOMPARE(run("install", "pack").exitCode, 0);
        for (const char *folder : {"pack/mystery", "pack/character", "pack/custom/ana"})
            QVERIFY(QDir(m_disk->path(QLatin1String(folder))).removeRecursively());
        QVERIFY(QFile::rename(m_disk->path("pack/custom/door.ito"), m_disk->path("pack/custom/gate.ito")));
        QCOMPARE(run("install", "pack").exitCode, 0);
        QCOMPARE(m_disk->contents("pc/data/custom"), m_disk->contents("pack/custom"));
        QCOMPARE(m_disk->contents("pc").size(), m_disk->contents("pack").size() + 2);
        QCOMPARE(run("uninstall", "pack").exitCode, 0);
        QCOMPARE(installed(), before);
    }

    void anotherModsItemIsNeitherReplacedNorRemovedUnasked()
    {
        const QByteArray theirs = "[enemy]\nname=\"THEIR MOTH\"\n";
        m_disk->write("pc/data/custom/moth.ito", theirs);
        const QStringList before = installed();
        QVERIFY(run("install", "pack").err.contains("THEIR MOTH"));
        QCOMPARE(run("uninstall", "pack").exitCode, 2);
        QCOMPARE(installed(), before);
        QCOMPARE(m_disk->read("pc/data/custom/moth.ito"), theirs);
        QCOMPARE(run("install", "pack", {"--replace"}).exitCode, 0);
    }

    void aFileThatAnotherKindUsesIsKept()
    {
        m_disk->write("pc/data/character/bea.ito",
                      "[character]\nname=\"BEA\"\n[linked_events]\nevent_a=\"ana\\letter.ito\"\n");
        m_disk->write("pc/data/custom/ana/letter.ito", "[event]\n");
        QVERIFY(run("install", "pack", {"--replace"}).err.contains("BEA"));

        m_disk->write("pc/data/custom/ana/letter.ito", m_disk->read("pack/custom/ana/letter.ito"));
        QCOMPARE(run("install", "pack").exitCode, 0);
        QCOMPARE(run("uninstall", "pack").exitCode, 0);
        QVERIFY(m_disk->contents("pc/data").contains("custom/ana/letter.ito"));
        QVERIFY(!m_disk->contents("pc/data").contains("character/ana.ito"));
    }

    void aFileChangedInTheDataFolderNeedsConsent()
    {
        QCOMPARE(run("install", "pack").exitCode, 0);
        m_disk->write("pc/data/custom/ana/letter.ito", "[event]\nname=\"EDITED THERE\"\n");
        QVERIFY(run("install", "pack").err.contains("letter.ito"));
        QVERIFY(run("uninstall", "pack").err.contains("letter.ito"));
        QVERIFY(m_disk->read("pc/data/custom/ana/letter.ito").contains("EDITED THERE"));
    }

    void theTwentyNinthCharacterIsWarnedOf()
    {
        for (int number = 10; number < 37; ++number)
            m_disk->write(QString("pc/data/character/Z%1.ito").arg(number), "[character]\n");
        QVERIFY(planInstall(pack(), places())->notLoaded.isEmpty());
        m_disk->write("pc/data/character/z99.ito", "[character]\nname=\"LAST\"\n");
        const CliRun install = run("install", "pack");
        QVERIFY2(install.exitCode == 0 && install.err.contains("z99.ito"), qPrintable(install.err));
        // An update pushes nobody out.
        QVERIFY(planInstall(pack(), places())->notLoaded.isEmpty());

        QStringList leftOut;
        const Library library = readLibrary(places());
        for (const LibraryEntry &entry : library.entries()) {
            if (entry.isLeftOut)
                leftOut.append(entry.title);
        }
        QCOMPARE(leftOut, QStringList{"LAST"});
    }

    void theLibraryListsEveryKindFromEverywhere()
    {
        QCOMPARE(run("install", "pack").exitCode, 0);
        m_disk->writeTemplate("character", "pc/game/extra content/characters");
        m_disk->writeMod(fromTemplate("event", "THEIR DOOR", "door").snapshot(), "shop/7/custom");
        m_disk->write("shop/8/broken.ito", "[enemy]\nname=\"BROKEN\"\nart01=\"gone.png\"\n");
        GameFolders all = places();
        all.workshops = QStringList{m_disk->path("shop")};

        QStringList lines;
        const Library library = readLibrary(all);
        for (const LibraryEntry &entry : library.entries())
            lines.append(QStringList{kindSpec(entry.kind).section, entry.title, QString::number(int(entry.source)),
                                     entry.errors > 0 ? QString("errors") : entry.collisions.value(0).otherTitle}
                             .join(' ')
                             .trimmed());
        lines.sort();
        QCOMPARE(lines,
                 QStringList({"character ANA 0", "character NO NAME YET 2", "enemy BROKEN 1 errors", "enemy MOTH 0",
                              "event DOOR 0 THEIR DOOR", "event THEIR DOOR 1 DOOR", "mystery TALE 0"}));
    }
};

ITOMAKI_TEST(PackInstallTest)
#include "tst_packinstall.moc"
