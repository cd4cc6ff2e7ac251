#include "core/disk/loading.h"
#include "core/edits/moving.h"
#include "core/edits/sequence.h"
#include "core/mod/mystery.h"
#include "core/mod/paths.h"
#include "core/safety/saving.h"
#include "core/shipping/export.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/po.h"
#include "core/sidecar/translation.h"
#include "core/text/csv.h"
#include "core/text/exchange.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// From a handout to the game and on to the author's next version, on the command line.
class TestTranslatorsJob : public QObject
{
    Q_OBJECT

    const Address m_button{"silk/xray.ito", "event", "optiona"};
    std::optional<Folder> m_folder;
    QString m_mod;

    Item item() const { return *loadItem(m_mod); }
    Translation spanish() const { return *Translation::read(item(), "es"); }
    QString game() const { return m_folder->path("game"); }

    void typeSpanish(const Address &field, const QString &text) const
    {
        const Snapshot saved = item().snapshot();
        Snapshot edited = saved;
        QVERIFY(spanish().revise(edited, "silk.ito", {{field, {}, text}}) && saveChanges(saved, edited));
    }

    CliRun mergeWithButton(TextTable table, const QString &target, const QString &name,
                           const QStringList &options = {}) const
    {
        std::ranges::find(table.rows, QString("xray.ito:event/optiona"), &TextRow::id)->target = target;
        const QByteArray bytes = name.endsWith(".po") ? PoFile::create("", table).bytes() : writeCsv(table);
        return cli(QStringList{"merge", m_mod, m_folder->write(name, bytes)} + options);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_mod = m_folder->writeTemplate("example", "mod");
        m_folder->write("game/worldofhorror.exe", "MZ");
        typeSpanish(m_button, "leer");
    }

    void aCorrectionIsNotRevertedByAnOlderHandout_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("PO") << "silk-es.po";
        QTest::newRow("CSV") << "silk-es.csv";
    }

    void aCorrectionIsNotRevertedByAnOlderHandout()
    {
        QFETCH(const QString, name);
        const Translation before = spanish();
        const TextTable handout = extractText(item(), &before);
        // The translator may send their file again and again.
        for (const QString &target : QStringList{"mirar", "mirar bien"}) {
            QCOMPARE(mergeWithButton(handout, target, name).exitCode, 0);
            QCOMPARE(spanish().text(m_button), target);
        }
        QCOMPARE(mergeWithButton(handout, "leer", name).exitCode, 1);
        typeSpanish(m_button, "estudiar");
        for (const QString &target : QStringList{"leer", "mirar bien", "ver"}) {
            QVERIFY(mergeWithButton(handout, target, name).err.contains("changed here"));
            QCOMPARE(spanish().text(m_button), "estudiar");
        }
        QCOMPARE(mergeWithButton(handout, "ver", name, {"--force"}).exitCode, 0);
        QCOMPARE(spanish().text(m_button), "ver");
    }

    void nothingInASheetIsDroppedUnsaid()
    {
        const Address text = m_button.withKey("flavor");
        const QString prose = item().snapshot().value(text);
        const QString sheet =
            m_folder->write("back.csv",
                            "id,source,target,Comments,Length\n"
                            "xray.ito:event/optiona,study the film,study the film now,which film?,15\n"
                            "card_a/name,RED THREADS,,,0\n"
                            "xray.ito:event/flavor,\""
                                + prose.toUtf8() + "\",too short!,,10\n");
        for (const QStringList &options : {QStringList(), QStringList(), QStringList{"--into", "own"}}) {
            const CliRun run = cli(QStringList{"merge", m_mod, sheet} + options);
            QCOMPARE(run.exitCode, 1);
            QVERIFY2(run.err.contains("card_a/name") && run.err.contains("reads like a remark"), qPrintable(run.err));
            QCOMPARE(item().snapshot().value(m_button), "study the film now");
            QCOMPARE(item().snapshot().value(text), prose);
            QCOMPARE(noteText(item(), text), "Option A: which film?");
        }
    }

    void aNewVersionKeepsTranslationsAndNotes_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::newRow("its file") << "new/silk_v2.ito";
        QTest::newRow("its folder") << "new";
        QTest::newRow("a zip") << "new.zip";
    }

    void aNewVersionKeepsTranslationsAndNotes()
    {
        QFETCH(const QString, chosen);
        const auto step = [this](int index) { return Mystery(item().snapshot(), "silk.ito").step(index).textAddress; };
        typeSpanish(step(0), "primero");
        Snapshot noted = item().snapshot();
        QVERIFY(setNote(noted, "silk.ito", step(0), "pun") && saveChanges(item().snapshot(), noted));
        m_folder->write("mod/silk/glossary.txt", "thread = hilo");

        Snapshot newer = templateMod();
        Sequence::steps("silk.ito").move(newer, 0, 2);
        QVERIFY(moveFile(newer, "silk/xray.ito", "silk/doctor.ito", newer)
                && moveFile(newer, "silk.ito", "silk_v2.ito", newer));
        m_folder->writeMod(newer, "new");
        m_folder->writeTemplate("short", "new");
        QVERIFY(exportZip(itemOf(newer), m_folder->path("new.zip")));

        const CliRun run = cli({"update", m_mod, m_folder->path(chosen)});
        QVERIFY2(run.out.contains("moved xray.ito:event/optiona -> doctor.ito:event/optiona"), qPrintable(run.err));
        QCOMPARE(spanish().text(m_button.inFile("silk/doctor.ito")), "leer");
        QCOMPARE(spanish().text(step(2)), "primero");
        QCOMPARE(noteText(item(), step(2)), "pun");
        QVERIFY(!item().snapshot().file(m_button.file) && item().snapshot().file("silk/glossary.txt"));
        QVERIFY(blockingProblems(item()).isEmpty());
        QCOMPARE(cli({"update", m_mod, m_folder->path(chosen)}).out, "");
    }

    void aNewVersionOfOneFileKeepsTheOthers()
    {
        QMap<QString, QByteArray> expected = m_folder->contents("mod");
        const QString sent = m_folder->write("new/silk.ito", expected["silk.ito"].replace("July", "May"));
        const CliRun run = cli({"update", m_mod, sent});
        QVERIFY2(run.out.startsWith("changed") && !run.out.contains("removed"), qPrintable(run.out + run.err));
        QCOMPARE(m_folder->contents("mod"), expected);
    }

    void notesThatCannotFollowStopAnUpdate()
    {
        m_folder->write("mod/silk/.itomaki/notes.json", "{},");
        const CliRun run = cli({"update", m_mod, m_folder->writeTemplate("example", "new")});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains("notes.json"), qPrintable(run.err));
    }

    void aPartThatIsNamedByItselfHasTheSidecarOfItsMod()
    {
        const QString event = m_folder->path("mod/silk/xray.ito");
        const QMap<QString, QByteArray> before = m_folder->contents("mod");
        const QString sheet = m_folder->write("es.csv", "id,source,target\nevent/optiona,study the film,mirar\n");
        const CliRun run = cli({"merge", event, sheet, "--into", "es"});
        QVERIFY2(run.exitCode == 2 && run.err.contains("silk.ito"), qPrintable(run.err));
        QCOMPARE(m_folder->contents("mod"), before);

        Snapshot pack = samplePack();
        QVERIFY(Translation::read(wholeOf(pack), "es")
                    ->revise(pack, packFile, {{{"custom/door.ito", "event", "flavor"}, {}, "Una puerta."}}));
        const QString door = m_folder->writeMod(pack, "pack") + "/custom/door.ito";
        QCOMPARE(cli({"rename", door, door, folderOf(door) + "/gate.ito"}).err, "");
        QVERIFY(m_folder->read("pack/.itomaki/es.po").contains("gate.ito:event/flavor"));
    }

    void whatIsNoVersionChangesNothing()
    {
        const QMap<QString, QByteArray> before = m_folder->contents("mod");
        for (const QString &other : {m_folder->writeTemplate("short", "other"), m_folder->write("cut.zip", "PK\3\4"),
                                     m_folder->path("mod/silk/xray.ito"), m_folder->path("none")}) {
            const CliRun run = cli({"update", m_mod, other});
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains(QFileInfo(other).fileName()), qPrintable(run.err));
        }
        QCOMPARE(m_folder->contents("mod"), before);
    }

    void aPackIsUpdatedFromItsZip()
    {
        const Address flavor{"custom/door.ito", "event", "flavor"};
        Snapshot pack = samplePack();
        Snapshot newer = pack;
        QVERIFY(Translation::read(wholeOf(pack), "es")->revise(pack, packFile, {{flavor, {}, "Una puerta."}}));
        QVERIFY(moveFile(newer, flavor.file, "custom/gate.ito", newer)
                && exportZip(wholeOf(newer), m_folder->path("new.zip")));
        m_mod = m_folder->writeMod(pack, "pack");
        QCOMPARE(cli({"update", m_mod, m_folder->path("new.zip")}).err, "");
        QCOMPARE(spanish().text(flavor.inFile("custom/gate.ito")), "Una puerta.");
    }

    void theCreditIsANameAndNoAddress()
    {
        const QString po =
            m_folder->write("back.po",
                            "msgid \"\"\nmsgstr \"Last-Translator: Ana <ana@example.org>\\nLanguage: es\\n\"\n\n"
                            "msgctxt \"card_a/name\"\nmsgid \"RED THREAD\"\nmsgstr \"HILO\"\n");
        QCOMPARE(cli({"merge", m_mod, po}).exitCode, 0);
        QCOMPARE(spanish().text(m_button), "leer");
        QCOMPARE(cli({"export", m_mod, "--to", m_folder->path("out"), "--language", "es"}).exitCode, 0);
        const QByteArray shipped = m_folder->read("out/mystery/silk.ito");
        QVERIFY(shipped.contains("ES: Ana") && !shipped.contains("example.org"));
    }

    void aTranslationStandsBesideItsOriginal_data()
    {
        QTest::addColumn<bool>("isPack");
        QTest::newRow("a mystery") << false;
        QTest::newRow("a pack") << true;
    }

    void aTranslationStandsBesideItsOriginal()
    {
        QFETCH(const bool, isPack);
        if (isPack) {
            Snapshot pack = samplePack();
            QVERIFY(Translation::read(wholeOf(pack), "es")
                        ->revise(pack, packFile, {{{"custom/door.ito", "event", "flavor"}, {}, "Una puerta."}}));
            m_mod = m_folder->writeMod(pack, "pack");
        }
        m_folder->write("game/wohgame/custom/keep.txt", "");
        const auto run = [this](const QString &command, const QStringList &options = {}) {
            return cli(QStringList{command, m_mod, "--game", game(), "--data", game() + "/wohgame"} + options).exitCode;
        };
        QCOMPARE(run("install"), 0);
        const QMap<QString, QByteArray> original = m_folder->contents("game");
        QCOMPARE(run("install", {"--language", "es", "--beside", "--translator", "Ana"}), 0);
        const QMap<QString, QByteArray> both = m_folder->contents("game");
        QCOMPARE(both.size(), 2 * original.size() - 2);
        for (const QString &path : both.keys().filter("-es.ito"))
            QVERIFY2(blockingProblems(*loadItem(game() + '/' + path)).isEmpty(), qPrintable(path));
        QCOMPARE(run("install"), 0);
        QCOMPARE(m_folder->contents("game"), both);
        QCOMPARE(run("uninstall", {"--language", "es"}), 0);
        QCOMPARE(m_folder->contents("game"), original);
    }

    void uninstallingOffersBackWhatWasReplaced()
    {
        m_folder->writeTemplate("example", "game/mystery");
        const QMap<QString, QByteArray> original = m_folder->contents("game");
        QCOMPARE(
            cli({"install", m_mod, "--game", game(), "--language", "es", "--translator", "Ana", "--replace"}).exitCode,
            0);
        const QString offer = cli({"uninstall", m_mod, "--game", game()}).out;
        QVERIFY2(offer.contains("It had replaced"), qPrintable(offer));
        const QString kept = offer.section("install ", -1).trimmed();
        QCOMPARE(cli({"install", kept, "--game", game()}).exitCode, 0);
        QCOMPARE(m_folder->contents("game"), original);
        QVERIFY(!QFileInfo::exists(kept));
    }
};

ITOMAKI_TEST(TestTranslatorsJob)
#include "tst_translatorsjob.moc"
