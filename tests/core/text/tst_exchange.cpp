#include "core/base/limits.h"
#include "core/disk/loading.h"
#include "core/ito/writing.h"
#include "core/sidecar/po.h"
#include "core/text/csv.h"
#include "core/text/exchange.h"
#include "core/text/merging.h"
#include "core/text/revision.h"
#include "core/text/script.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QString awkwardText(QRandomGenerator &random)
{
    static const QStringList pieces{"+1", "=A1",  "-", "@",  "'",  "#",  " ",   ",",   ";",    "\\", "\\n",
                                    "\t", "word", "é", "糸", "😀", "%s", "<b>", "1/2", "TRUE", "007"};
    QString text;
    for (int count = 1 + random.bounded(5); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text;
}

TextTable awkwardTable(quint32 seed, int rows)
{
    QRandomGenerator random(seed);
    TextTable table{{}, "fr"};
    while (table.rows.size() < rows)
        table.rows.append({QString("a.ito:event/%1").arg(table.rows.size()), awkwardText(random), awkwardText(random),
                           awkwardText(random)});
    return table;
}

QStringList textsOf(const TextTable &table)
{
    QStringList texts;
    for (const TextRow &row : table.rows)
        texts << row.id << row.source << row.target;
    return texts;
}

QByteArray inUtf16(const QString &text)
{
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text);
}

} // namespace

class TestExchange : public QObject
{
    Q_OBJECT

private slots:
    void anyTextComesBackAsItWent()
    {
        for (quint32 seed = 0; seed < 50; ++seed) {
            const TextTable table = awkwardTable(seed, 20);
            QCOMPARE(textsOf(*readCsv(writeCsv(table))), textsOf(table));
            QCOMPARE(textsOf(PoFile::read(PoFile::create("A \"title\"\n", table).bytes())->table()), textsOf(table));
        }
    }

    void noCellIsAFormulaOrANumber_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("guarded");
        for (const char *text : {"+1 LUCK", "=1+1", "-2", "@home", "1/2", "007", "TRUE", "3 May", "'+1"})
            QTest::newRow(text) << text << true;
        for (const char *text : {"A word", "'Hello,' she says.", "Class 2-B is empty"})
            QTest::newRow(text) << text << false;
    }

    void noCellIsAFormulaOrANumber()
    {
        QFETCH(QString, text);
        QFETCH(bool, guarded);
        QVERIFY(writeCsv({{{"id", "where", text}}}).contains(",\"" + QByteArray(guarded, '\'') + text.toUtf8() + '"'));
    }

    void msgfmtAcceptsOurPo()
    {
        const QString msgfmt = QStandardPaths::findExecutable("msgfmt");
        if (msgfmt.isEmpty())
            QSKIP("gettext is not installed.");
        const Folder folder;
        folder.write("awkward.po", PoFile::create("T", awkwardTable(1, 500)).bytes());
        QCOMPARE(cli({"extract", folder.writeTemplate(), "--to", folder.path("silk.po")}).exitCode, 0);
        for (const char *name : {"awkward.po", "silk.po"})
            QCOMPARE(
                QProcess::execute(msgfmt, {"--check", "-o", folder.path("out.mo"), folder.path(QLatin1String(name))}),
                0);
    }

    void readsWhatPeopleSave_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) { QTest::newRow(name) << bytes; };
        row("semicolons", "id;where;source;target\r\nk;w;'+1 a, b;\"'+1 é\nx\"\r\n");
        row("Excel's hint", "sep=;\nid;where;source;target\nk;w;'+1 a, b;\"'+1 é\nx\"");
        row("guard dropped", "id,where,source,target\nk,w,\"+1 a, b\",\"+1 é\r\nx\"\n");
        row("Windows-1252", "id;source;target\r\nk;+1 a, b;\"+1 \xE9\nx\"\r\n");
        row("Unicode text", inUtf16("id\twhere\tsource\ttarget\r\nk\tw\t\"+1 a, b\"\t\"+1 é\nx\"\r\n"));
        row("title and empty rows",
            "\xEF\xBB\xBFMy translation,,,\n,,,\nID,Where, Source ,Target\n,,,\nk,w,\"+1 a, b\",+1 é#x\n,,,\n");
        row("other columns", "target,comment,id,source\n+1 é#x,hm,k,\"+1 a, b\"\n");
        const QString po = "msgid \"\"\nmsgstr \"\"\n\"Language: fr_FR\\n\"\n\n# mine\n#, no-c-format\n#| msgid "
                           "\"old\"\nmsgctxt \"k\"\n"
                           "msgid \"\"\n\"+1 a, \"\n\"b\"\nmsgstr \"+1 é\\n\"\n\"x\"\n\n#, fuzzy\n#~ msgid "
                           "\"gone\"\n#~ msgstr \"parti\"\n";
        row("Poedit", po.toUtf8());
        row("a PO from Notepad", inUtf16(QString(po).replace('\n', "\r\n")));
    }

    void readsWhatPeopleSave()
    {
        QFETCH(QByteArray, bytes);
        const Folder folder;
        const Result<TextTable> table = readTextTable(folder.write("back.txt", bytes), {.language = "fr"});
        QVERIFY2(table, qPrintable(table.message()));
        QCOMPARE(textsOf(*table), (QStringList{"k", "+1 a, b", "+1 é#x"}));
        QVERIFY(table->rows.first().fault.isEmpty() && !table->rows.first().needsWork);
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *cause, const QByteArray &bytes) { QTest::newRow(cause) << bytes << cause; };
        row("workbook", "PK\3\4...");
        row(".mo file", "\xDE\x12\x04\x95");
        row("No row names the columns", "a,b,c\n1,2,3\n");
        row("column named target", "id,where,source\nk,w,s\n");
        row("In row 2, a quote", "id,source,target\nk,s,\"t\nl,s,t\n");
        row("no text", "id,source,target\n");
        row("Line 3", "msgctxt \"k\"\nmsgid \"s\"\nmsgstr \"a \"quote\"\"\n");
        row("middle of an entry", "msgctxt \"k\"\nmsgid \"s\"\n");
        row("for a formula", "id,source,target\nk,s,#NAME?\n");
        row("question marks", "id,source,target\nk,s,?????\n");
        row("more cells", "id,source,target\nk,s,one, two\n");
        row("which code page", "id,source,target\nk,s,\xE9\n");
        row("neither Unicode nor GBK", "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=GBK\"\n\xFF");
        row("are damaged", "\xEF\xBB\xBFid,source,target\nk,s,\xE9\n");
        row("16 MiB", QByteArray(limits::textFileBytes + 1, ' '));
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Folder folder;
        const Result<TextTable> table = readTextTable(folder.write("back.txt", bytes));
        const QString said = table ? table->rows.first().fault : table.message();
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void changingAnEntryKeepsTheRestOfThePo()
    {
        const QByteArray head = "# By me\nmsgid \"\"\nmsgstr \"X-Poedit: 1\\n\"\n\n# tricky\n";
        const QByteArray tail = "\n#~ msgid \"gone\"\n#~ msgstr \"parti\"\n";
        PoFile file = *PoFile::read(head + "#, fuzzy\nmsgctxt \"k\"\nmsgid \"s\"\nmsgstr \"t\"\n" + tail);
        file.setRow(0, {.id = "k", .source = "s", .target = "u", .comments = file.rows().first().comments});
        QCOMPARE(file.bytes(), head + "msgctxt \"k\"\nmsgid \"s\"\nmsgstr \"u\"\n" + tail);
    }

    void mergingTakesOnlyWhatStillMatches()
    {
        const Folder folder;
        const QString file = folder.writeTemplate();
        TextTable table = extractText(*loadItem(file));
        const auto row = [&table](const QString &id) -> TextRow & {
            return *std::ranges::find(table.rows, id, &TextRow::id);
        };
        row("card_b/name").target = "TOKEN";
        row("intro/text_one").target = "Stale";
        row("xray.ito:event/flavor").target = "He said \"no\".\n";
        table.rows.append({"gone.ito:event/name", {}, "s", "t"});
        std::ranges::reverse(table.rows);
        const QString csv = folder.write("back.csv", writeCsv(table));
        QCOMPARE(cli({"set", file, "intro", "text_one", "Newer"}).exitCode, 0);
        const QByteArray untouched = folder.read("silk/mill.ito");

        const CliRun run = cli({"merge", file, csv, "--into", "own"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.err.contains("intro/text_one. The source no longer matches")
                && run.err.contains("back.csv:2: Skipped gone.ito"));
        const Snapshot mod = *loadSnapshot(file);
        QCOMPARE(mod.value({"silk.ito", "intro", "text_one"}), "Newer");
        QCOMPARE(mod.value({"silk/xray.ito", "event", "flavor"}), "He said 'no'.");
        QCOMPARE(mod.value({"silk/spinner.ito", "event", "b_required"}), "TOKEN");
        QCOMPARE(folder.read("silk/mill.ito"), untouched);
    }

    void tellsWhichTargetsLoseASign()
    {
        const Folder folder;
        const Item mod = itemOf(templateMod());
        const QString csv = folder.write("back.csv",
                                         "id,source,target\ncard_a/name,RED THREAD,THREAD #4\n"
                                         "card_a/name,A#B,C#D\ncard_a/name,A,\"\"\"B\"\"\"\n");
        const TextTable table = *readTextTable(csv);
        QVERIFY(table.rows[0].isAltered && !table.rows[1].isAltered && table.rows[2].isAltered);
        QCOMPARE(planMerge(mod, table).altered, QSet<Address>({{"silk.ito", "card_a", "name"}}));
    }

    void theCommandLineSaysWhatAMergeHasCost()
    {
        const Folder folder;
        const QString csv = folder.write("silk-fr.csv", "id,source,target\ncard_a/name,RED THREAD,FIL #4\n");
        const CliRun run = cli({"merge", folder.writeTemplate(), csv});
        QCOMPARE(run.exitCode, 0);
        QVERIFY2(run.err.contains("cannot show"), qPrintable(run.err));
    }

    void aCsvsNameTellsItsLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("silk-fr.csv") << "fr";
        QTest::newRow("silk-ja (2).csv") << "ja";
        QTest::newRow("silk-new.csv") << "";
        QTest::newRow("fr.csv") << "";
        QTest::newRow("open-it.csv") << "";
        QTest::newRow("open-it-de.csv") << "de";
    }

    void aCsvsNameTellsItsLanguage()
    {
        const Item mod = itemOf(modOf({{"open-it.ito", "[mystery]\n"}}));
        QTEST(languageOfTargets(mod, {}, QLatin1String(QTest::currentDataTag())).value_or("?"), "language");
    }

    void tellsATranslationFromCorrections_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("isTranslation");
        QTest::newRow("corrected") << "The door of the old mill stands open, and nobody is inside it now." << false;
        QTest::newRow("Spanish") << "La puerta del viejo molino está abierta, y ya no hay nadie dentro." << true;
        QTest::newRow("Japanese") << "古い製糸場の扉は開いていて、中には誰もいない。" << true;
        QTest::newRow("short") << "Nadie." << true;
        QTest::newRow("cut") << "The old mill is open." << false;
        QTest::newRow("added to")
            << "The dor of the old mill is open, and nobody is in it now. Wind moves a thousand "
               "loose threads, white as hair, across every rusted loom between here plus yonder dark wall."
            << false;
    }

    void tellsATranslationFromCorrections()
    {
        QFETCH(const QString, target);
        const TextRow row{"a", {}, "The dor of the old mill is open, and nobody is in it now.", target};
        const TextRow copied{"b", {}, row.source, row.source};
        QTEST(!languageOfTargets(itemOf(templateMod()), {{row, copied, {"c", {}, "Not filled in."}}}, "back.csv"),
              "isTranslation");
    }

    void aStandInGoesOutMarked()
    {
        const auto marked = [](const QString &name) {
            return std::ranges::count_if(extractText(itemOf(templateMod(name))).rows,
                                         [](const TextRow &row) { return row.where.contains("a stand-in"); });
        };
        QVERIFY(marked("short") > 0);
        QCOMPARE(marked("example"), 0);
    }

    void namingABlankCardLocksNothing()
    {
        Snapshot mod = templateMod();
        const Address name{"silk.ito", "card_a", "name"};
        mod.setValue(name, {});
        applyRevisions(mod, {{name, {}, "KEY"}});
        QCOMPARE(mod.value({"silk/xray.ito", "event", "a_required"}), "");
    }

    void aCopyOfEverySourceChangesNoByte()
    {
        const Folder folder;
        const QString file = folder.writeTemplate("example", "mod");
        QCOMPARE(cli({"set", file, "card_a", "flavor", "+1 LUCK#=)"}).exitCode, 0);
        const QMap<QString, QByteArray> before = folder.contents("mod");
        TextTable table = extractText(*loadItem(file));
        for (TextRow &row : table.rows)
            row.target = row.source;
        for (const QString &back :
             {folder.write("a.csv", writeCsv(table)), folder.write("a.po", PoFile::create("T", table).bytes())})
            QCOMPARE(cli({"merge", file, back}).exitCode, 0);
        QCOMPARE(folder.contents("mod"), before);
    }

    void mergingIntoAnExportLeavesTheModAlone()
    {
        const Folder folder;
        const QString file = folder.writeTemplate("example", "mod");
        const QMap<QString, QByteArray> before = folder.contents("mod");
        folder.write("game/language/engLanguage/woh_small.jn", "SCALPEL|メス\n");
        const QString csv = folder.write("ja.csv", "id,source,target\ncard_a/name,RED THREAD,赤い糸\n");
        QCOMPARE(cli({"merge", file, csv, "--language", "xx"}).exitCode, 2);
        const CliRun run =
            cli({"merge", file, csv, "--out", folder.path("out"), "--language", "jap", "--game", folder.path("game")});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QCOMPARE(folder.contents("mod"), before);
        const Snapshot shipped = *loadSnapshot(folder.path("out/mystery/silk.ito"));
        QCOMPARE(shipped.value({"silk.ito", "card_a", "name"}), "赤い糸");
        QCOMPARE(shipped.value({"silk/xray.ito", "event", "winnumberb"}), "メス");
    }

    void thePageToReadIsOneFileAndKeepsTextAsText()
    {
        const Folder folder;
        const QString file = folder.writeTemplate();
        QCOMPARE(cli({"set", file, "mystery", "name", "<script>&"}).exitCode, 0);
        QCOMPARE(cli({"extract", file, "--to", folder.path("proof.doc")}).exitCode, 2);
        QCOMPARE(cli({"extract", file, "--to", folder.path("proof.html")}).exitCode, 0);
        const QString page = QString::fromUtf8(folder.read("proof.html"));
        const Item item = *loadItem(file);
        QVERIFY(!page.contains("<script"));
        QCOMPARE(page.count("src="), Storyboard(item).screens().size());
        QCOMPARE(page.count("src=\"data:image/png"), page.count("src="));
        for (const Address &field : scriptOf(item))
            QVERIFY2(page.contains(shownValue(item.snapshot().value(field)).toHtmlEscaped()), qPrintable(field.key));
    }

    void showsWhichWordsDiffer()
    {
        const ChangedWords changed = changedWords("a red thread", "a blue thread!");
        QCOMPARE(changed.before, (QList<Span>{{2, 5}}));
        QCOMPARE(changed.after, (QList<Span>{{2, 6}, {13, 14}}));
    }
};

ITOMAKI_TEST(TestExchange)
#include "tst_exchange.moc"
