#include "core/edits/newparts.h"
#include "core/mod/labels.h"
#include "core/packs/members.h"
#include "core/safety/recovery.h"
#include "core/safety/saving.h"
#include "core/shipping/export.h"
#include "core/shipping/unpacking.h"
#include "core/text/exchange.h"
#include "core/text/merging.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/core/shipping/rawzip.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// Packs and lone items of every kind on disk, in zips and on the command line.
class PackFilesTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_disk;

    QString writePack() const { return m_disk->writeMod(samplePack(), "pack"); }

private slots:
    void init()
    {
        isolateUser();
        m_disk.emplace();
    }

    void newMakesEveryKindWithoutAFault_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("printed");
        QTest::addColumn<QStringList>("folders");
        QTest::newRow("event") << "event" << "ash.ito" << QStringList{"custom"};
        QTest::newRow("enemy") << "enemy" << "ash.ito" << QStringList{"custom"};
        QTest::newRow("character") << "character" << "ash.ito" << QStringList{"character"};
        QTest::newRow("pack") << "pack" << "ash" << QStringList{"character", "custom"};
    }

    void newMakesEveryKindWithoutAFault()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, printed);
        const QStringList create{"new", m_disk->path("work"), "--name", "Ash", "--template", name};
        const QString path = QDir::fromNativeSeparators(cli(create).out.trimmed());
        QCOMPARE(path, m_disk->path("work/" + printed));
        QCOMPARE(cli(create).exitCode, 2);
        const CliRun check = cli({"check", path, "--strict"});
        QVERIFY2(check.exitCode == 0 && check.out.contains("[stand-in]"), qPrintable(check.out));
        QCOMPARE(cli({"export", path, "--to", m_disk->path("out")}).exitCode, 0);
        QTEST(QDir(m_disk->path("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), "folders");
    }

    void aFolderOpensWithAllThatIsInTheGamesFolders()
    {
        const QString folder = writePack();
        m_disk->write("pack/custom/drafts/idea.txt", "kept");
        m_disk->write("pack/readme.txt", "left alone");
        Contents expected = m_disk->contents("pack");
        expected.remove("readme.txt");
        QCOMPARE(bytesOf(opened(folder)), expected);
        VERIFY_REFUSED(loadItem(m_disk->path("pack/custom")), "not a pack");
    }

    void theGamesFoldersAreKnownInAnyLetterCase()
    {
        m_disk->writeTemplate("event", "pack/Custom");
        Snapshot pack = opened(m_disk->path("pack"));
        QCOMPARE(*addNewItem(pack, "enemy", "MOTH"), "Custom/moth.ito");
        QCOMPARE(cli({"export", m_disk->path("pack"), "--to", m_disk->path("out")}).exitCode, 0);
        QCOMPARE(m_disk->contents("out").keys(), QStringList({"custom/event.ito", "custom/event/art/scene.png"}));
    }

    void aCharacterOpenedByHerselfFindsHerEvents()
    {
        const Item character = *loadItem(writePack() + "/character/ana.ito");
        QVERIFY(!character.isPack());
        QCOMPARE(character.usedDocuments(), QStringList({"character/ana.ito", "custom/ana/letter.ito"}));
        QVERIFY(!character.snapshot().file("custom/door.ito"));
    }

    void aLooseCharacterIsExportedIntoBothFolders()
    {
        Snapshot mod = templateMod("character");
        QCOMPARE(*addPersonalEvent(mod, "figure.ito", "LETTER"), "figure/letter.ito");
        m_disk->writeMod(mod, "work");
        QCOMPARE(cli({"export", m_disk->path("work/figure.ito"), "--to", m_disk->path("out")}).exitCode, 0);
        QCOMPARE(m_disk->read("out/custom/figure/letter.ito"), m_disk->read("work/figure/letter.ito"));
        QCOMPARE(m_disk->read("out/character/figure.ito"), m_disk->read("work/figure.ito"));
        QCOMPARE(cli({"check", m_disk->path("out"), "--strict"}).exitCode, 0);
    }

    void savingTouchesOnlyWhatChanged()
    {
        const Snapshot saved = opened(writePack());
        Snapshot pack = saved;
        QVERIFY(moveEvent(pack, "custom/door.ito", "mystery/tale.ito"));
        QVERIFY(saveChanges(saved, pack));
        QCOMPARE(m_disk->contents("pack"), bytesOf(pack));
        QVERIFY(!QFileInfo::exists(m_disk->path("pack/custom/door")));
    }

    void unsavedWorkOnAPackIsRecovered()
    {
        Project project;
        project.open(*loadItem(writePack()));
        project.edit({}, {}, [](Snapshot &pack) { QVERIFY(duplicateItem(pack, "character/ana.ito")); });
        RecoveryCopy copy;
        QVERIFY(copy.write(project.savedItem(), project.item()));

        Project next;
        restore(next, *copy.read(), copy.read()->loadMod());
        QVERIFY(next.item().isPack() && next.isModified());
        QCOMPARE(bytesOf(next.snapshot()), bytesOf(project.snapshot()));

        QVERIFY(QDir(m_disk->path("pack")).removeRecursively());
        restore(next, *copy.read(), copy.read()->loadMod());
        QVERIFY(next.item().isPack() && next.item().topFiles().contains("character/ana_2.ito"));
        copy.remove();
    }

    void aZipOpensAsThePackThatItWasMadeOf()
    {
        QCOMPARE(cli({"export", writePack(), "--to", m_disk->path("shift.zip")}).exitCode, 0);
        const Result<QStringList> items = unpackZip(m_disk->path("shift.zip"), m_disk->path());
        QCOMPARE(items->size(), 4);
        QCOMPARE(packHolding(*items), m_disk->path("shift"));
        QCOMPARE(m_disk->contents("shift"), m_disk->contents("pack"));
    }

    void aZipLosesItsWrappingButNotTheGamesFolders()
    {
        const QString zip = m_disk->write("z.zip", rawZip({{"My Pack/v2/custom/a.ito", "[event]"}}));
        QCOMPARE(cli({"unpack", zip, "--to", m_disk->path("out")}).exitCode, 0);
        QCOMPARE(m_disk->contents("out").keys(), QStringList{"z/custom/a.ito"});
    }

    void textThatWasHandedOutBeforeMergesIntoThePack()
    {
        const Item alone = itemOf(templateMod());
        TextTable table = extractText(alone);
        for (TextRow &row : table.rows)
            row.target = row.source + '!';
        Snapshot pack = samplePack();
        QVERIFY(importItem(pack, alone));

        const MergePlan plan = planMerge(wholeOf(pack), table);
        QCOMPARE(plan.skipped.size(), 0);
        QCOMPARE(plan.revisions.size(), table.rows.size());
        for (const Revision &revision : plan.revisions)
            QVERIFY2(revision.field.file.startsWith("mystery/silk"), qPrintable(revision.field.file));
    }

    void everyCommandTakesAPack()
    {
        const QString pack = writePack();
        QCOMPARE(cli({"render", pack, "--out", m_disk->path("screens")}).exitCode, 0);
        for (const char *name : {"character-ana", "character-ana-outfits", "character-ana-sprites", "event-letter",
                                 "event-door-a-success", "enemy-moth", "mystery-tale-intro-1"})
            QVERIFY2(m_disk->contents("screens").contains(QLatin1String(name) + ".png"), name);
        QCOMPARE(QJsonDocument::fromJson(cli({"stats", pack, "--json"}).out.toUtf8())["screens"].toInt(),
                 m_disk->contents("screens").size());
        QVERIFY(cli({"routes", pack}).out.contains("100"));
        QCOMPARE(cli({"fight", pack}).out, cli({"fight", pack + "/custom/moth.ito"}).out);
        QCOMPARE(cli({"kit", pack, "--out", m_disk->path("kit")}).exitCode, 0);
        QVERIFY(m_disk->read("kit/description.txt").contains("wohgame"));

        QCOMPARE(cli({"extract", pack, "--to", m_disk->path("t.csv")}).exitCode, 0);
        const QString table =
            m_disk->write("t.csv", m_disk->read("t.csv").replace(",\"LETTER\",\"\"", ",LETTER,CARTA"));
        QCOMPARE(cli({"merge", pack, table, "--into", "own"}).exitCode, 0);
        QCOMPARE(fileTitle(opened(pack), "custom/ana/letter.ito"), "CARTA");
    }
};

ITOMAKI_TEST(PackFilesTest)
#include "tst_packfiles.moc"
