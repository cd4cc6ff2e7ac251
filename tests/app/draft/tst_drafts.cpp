#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/draft/building.h"
#include "core/draft/markdown.h"
#include "core/draft/reading.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/screens/textfit.h"
#include "core/sidecar/notes.h"
#include "core/story/story.h"
#include "core/text/script.h"
#include "tests/core/shipping/rawzip.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

BuiltDraft madeOf(const Result<Draft> &draft)
{
    if (!draft)
        qFatal("%s", qPrintable(draft.message()));
    const QString title = titleOfDraft(*draft);
    return buildDraft(*draft, title.isEmpty() ? QString("UNTITLED") : title);
}

QString prizesInBrief(const Snapshot &mod, const Event &event, int option, bool success)
{
    QStringList words;
    for (const Prize &prize : event.prizes(option, success)) {
        const File *linked = prize.spec->leadsOn() ? linkedFile(mod, prize.valueAddress) : nullptr;
        words.append(linked ? '>' + fileTitle(mod, linked->path()) : prize.code + '=' + prize.value);
    }
    return words.join('+');
}

/// A line for the steps, one for each event and enemy, and one for the endings.
QStringList storyInBrief(const BuiltDraft &built)
{
    const Snapshot &mod = built.mystery.snapshot();
    const Mystery mystery(mod, built.mystery.file());
    QStringList steps;
    for (const Step &step : mystery.steps()) {
        const File *event = linkedFile(mod, step.eventAddress);
        steps.append(step.place + (event ? '>' + fileTitle(mod, event->path()) : QString()));
    }
    QStringList lines{itemTitle(built.mystery) + ": " + steps.join(", ")};
    for (const QString &file : built.events) {
        const Event event(mod, file);
        QStringList options;
        for (int option = 0; option < event.optionCount(); ++option) {
            const keys::Option names = keys::option(option);
            options.append(QStringList{event.value(names.label), event.test(option), event.value(names.required),
                                       prizesInBrief(mod, event, option, true),
                                       prizesInBrief(mod, event, option, false)}
                               .join('/'));
        }
        lines.append(fileTitle(mod, file) + ": " + options.join(", "));
    }
    for (const QString &file : built.enemies) {
        QStringList figures;
        for (const QString &key : QStringList{"health", "power", "damagevalue", "damagetype", "ending"})
            figures.append(mod.value({file, "enemy", key}));
        lines.append(fileTitle(mod, file) + ": " + figures.join('/'));
    }
    QStringList names;
    for (const int card : mystery.cards())
        names.append(mystery.value(keys::cardSection(card), "name"));
    for (const int ending : mystery.endings())
        names.append(keys::capital(ending) + ' ' + mystery.value(keys::endingSection(ending), "end_title"));
    return lines << names.join(", ");
}

/// All that the mod says anywhere, with its notes and its steps' titles.
QString everythingIn(const BuiltDraft &built)
{
    QString text;
    for (const QByteArray &bytes : bytesOf(built.mystery.snapshot()))
        text += bytes.startsWith("\x89PNG") ? QString() : QString::fromUtf8(bytes).toLower();
    return text;
}

QByteArray wordParagraph(const QByteArray &properties, const QByteArray &runs)
{
    return "<w:p><w:pPr>" + properties + "</w:pPr>" + runs + "</w:p>";
}

QByteArray wordRun(const QByteArray &text, const QByteArray &properties = {})
{
    return "<w:r><w:rPr>" + properties + "</w:rPr><w:t xml:space=\"preserve\">" + text + "</w:t></w:r>";
}

QByteArray wordPart(const QByteArray &body)
{
    return "<w:document xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\">" + body
        + "</w:document>";
}

} // namespace

/// These are tests of the core, but Qt reads Markdown and HTML only in a program with a QGuiApplication.
class TestDrafts : public QObject
{
    Q_OBJECT

private slots:
    void init() { isolateUser(); }

    // NOLINTBEGIN(bugprone-suspicious-missing-comma): the long lines are broken.
    void eachWayOfWritingBecomesItsStory_data()
    {
        QTest::addColumn<QStringList>("story");
        QTest::newRow("bathhouse.md") << QStringList{
            "THE TEPID TALE OF THE TENTH BATHER: downtown>THE WET SHOES, school>THE CONTACT SHEET, hospital>THE "
            "STOKER, seaside>HAIR IN THE PIPE, downtown>LOCKER TEN, ending>THE ATTENDANT",
            "THE WET SHOES: Look inside/perception//experience=5/reason=-2, Promise her mother you'll bring Noriko "
            "home/story//reason=1/",
            "THE CONTACT SHEET: Study the photograph/knowledge//card_add=CARD_AAA/reason=-2, Turn on the "
            "light/story//doom=2/",
            "THE STOKER: Ask him gently/charisma//experience=5/stamina=-1, Steal his boiler "
            "key/dexterity//card_add=CARD_BBB/stamina=-2",
            "HAIR IN THE PIPE: Pull/strength//experience=5/stamina=-3, Run/story//reason=-1/",
            "LOCKER TEN: Use the locker tag/story/LOCKER TAG/experience=10/, Force it/strength//stamina=-1/stamina=-3, "
            "Leave it shut/story//doom=3/",
            "THE ATTENDANT: Pay/funds1//>THE TENTH BATHER/>THE TENTH BATHER, Slip past/luck//>THE TENTH BATHER/>THE "
            "TENTH BATHER+doom=4",
            "THE TENTH BATHER: 24/3/2/STA/1",
            "LOCKER TAG, BOILER KEY, A CALLED BY NAME, B DRAINED, C ELEVEN BASKETS"};
        QTest::newRow("notepad.txt") << QStringList{
            "THE BELL UNDER THE RESERVOIR: school>THE SCHOOL LIBRARY, forest>IN THE FOREST, ending>THE DROWNED TEMPLE",
            "THE SCHOOL LIBRARY: Read the margins/knowledge//card_add=CARD_AAA+experience=5/reason=-1, Ask the "
            "librarian/story///",
            "IN THE FOREST: Follow the prints/perception///stamina=-2, Trust the map/story/SURVEY MAP/experience=10/",
            "THE DROWNED TEMPLE: Cut the rope/story//ending_trigger=1/, Ring the bell yourself/story//doom=5/",
            "SURVEY MAP, A THE FORTIETH HOUSE, B STILL WATER"};
        QTest::newRow("gamebook.md") << QStringList{
            "NIGHT BUS 44: ending>THE BACK SEAT",
            "THE BACK SEAT: Sit down/story//>THE CONDUCTOR/, Stay by the doors/story//>THE TUNNEL/",
            "THE CONDUCTOR: Bluff/charisma//>THE TUNNEL/>THE DRIVER, Pay the fare/funds1//>THE TUNNEL/",
            "THE TUNNEL: Pull the cord/story//ending_trigger=1/, Ride on/story//doom=10/",
            "THE DRIVER: 18/2/1/REA/",
            "A THE TERMINUS, B HOME BY MORNING"};
        QTest::newRow("outline.html") << QStringList{
            "THE WARD WITHOUT A NUMBER: apartment>HER FLAT, downtown, ending>THE STAIRWELL",
            "HER FLAT: Search the desk/perception//card_add=CARD_AAA/stamina=-1, Water her plants/story///",
            "THE STAIRWELL: Show the badge/story/VISITOR BADGE/ending_trigger=1/, Knock/story///",
            "VISITOR BADGE, A BAD ENDING, B TRUE ENDING"};
        QTest::newRow("prose.txt") << QStringList{"UNTITLED: school, seaside, ending", "A THE ENDING"};
        QTest::newRow("spanish.md") << QStringList{
            "EL POZO DE LOS NOMBRES: school>LA ESCUELA, ending",
            "LA ESCUELA: Borrarlo/strength//experience=5/reason=-2, Dejarlo/story///", "A SED"};
    }

    // NOLINTEND(bugprone-suspicious-missing-comma)

    void eachWayOfWritingBecomesItsStory()
    {
        QFETCH(const QStringList, story);
        const BuiltDraft built = madeOf(readDraft(testData("drafts/" + QString::fromUtf8(QTest::currentDataTag()))));
        for (const Problem &problem : checkItem(built.mystery))
            QVERIFY2(problem.severity != Severity::Error, qPrintable(problem.message));
        QCOMPARE(storyInBrief(built), story);
    }

    void marksGoAndWordsStay()
    {
        const QString all = everythingIn(madeOf(readDraft(testData("drafts/bathhouse.md"))));
        QVERIFY(all.contains("still wrinkled like"));
        QVERIFY(all.contains("is still under the water."));
        QVERIFY(all.contains("\"something inside looks back.\""));
        QVERIFY(all.contains("needs the locker opened and the promise made"));
        QVERIFY(!all.contains('*'));
    }

    void oddSpacesChangeNothing()
    {
        for (const QString &name : QStringList{"notepad.txt", "gamebook.md"}) {
            const QString text = QString::fromUtf8(*readFile(testData("drafts/" + name), limits::draftBytes));
            QCOMPARE(*draftFromText(QString(text).replace(' ', QChar::Nbsp)), *draftFromText(text));
            QCOMPARE(*draftFromText(QString(text).replace("\r\n", "  \n")), *draftFromText(text));
        }
    }

    void unwrappedLinesAreNotJoined()
    {
        const QString text = "Salt\n" + QString("It snows. ").repeated(20)
            + "\nThe Pier\nPlanks.\n- Jump\n"
              "  - You are in the water for longer than you can count. +1 Reason\nThe Hut\nNets.\n- Leave";
        QCOMPARE(madeOf(draftFromText(text)).events.size(), 2);
    }

    void longTextFlowsOntoPagesAndTheRestIsANote()
    {
        QString intro;
        for (int sentence = 0; sentence < 150; ++sentence)
            intro += QString("The lamp number%1 goes out. ").arg(sentence);
        const BuiltDraft built = madeOf(draftFromText("# Lamps\n## Intro\n" + intro));
        const Sequence pages({built.mystery.file(), "intro"});
        QCOMPARE(pages.length(built.mystery.snapshot()), 4);
        for (int page = 0; page < 4; ++page) {
            QCOMPARE(textFit(built.mystery.snapshot(), pages.address(page))->extraLines(), 0);
            QVERIFY(built.mystery.snapshot().value(pages.address(page)).endsWith("goes out."));
        }
        QCOMPARE(built.leftOver.size(), 1);
        QVERIFY(everythingIn(built).contains("number149 goes out"));
    }

    void whatHasNoPlaceIsANoteAndAToDo()
    {
        QString text = "# Too Much\n## Intro\nIt begins.\n";
        for (int step = 1; step <= 11; ++step)
            text += QString("## Step %1\nWalk%1.\n").arg(step);
        text += "## Events\n### Fork\nA fork.\n- Left\n- Right\n- Up\n- Sideways\n  - Crabwise.\n";
        for (const QString &name : QStringList{"One", "Two", "Three", "Four"})
            text += QString("## Card: %1\nWet%1.\n## Ending: %1\nDry%1.\n").arg(name);
        const BuiltDraft built = madeOf(draftFromText(text));
        QCOMPARE(built.leftOver.size(), 5);
        for (const QString &word : QStringList{"walk11", "crabwise", "wetthree", "wetfour", "dryfour"})
            QVERIFY2(everythingIn(built).contains(word), qPrintable(word));
        QCOMPARE(notesAsToDos(built.mystery).size(), 4);
    }

    void noWordIsLostWhateverItIsTakenFor()
    {
        const QStringList shapes{"# %1",
                                 "## %1",
                                 "### %1 (%2)",
                                 "## Step 3: %1",
                                 "## Ending: %1",
                                 "## Boss: %1",
                                 "## Card: %1",
                                 "Event: %1 (step 1) %2",
                                 "%1 and %2.",
                                 "**%1** %2.",
                                 "- %1 (luck test)",
                                 "- %1: %2. -2 Reason",
                                 "  - %1, %2.",
                                 "Failure: %1.",
                                 "Success: %1",
                                 "- %1 (needs %2)",
                                 "Summary: %1",
                                 "Author: %1",
                                 "Note: %1",
                                 "%1. Gain card: %2",
                                 "## Events\n%1",
                                 "1. %1 -> %2",
                                 "%1 = \"%2\"",
                                 "Location: school\n%1",
                                 "---\n%1",
                                 "| %1 | %2 |\n|-|-|",
                                 "> %1 `%2`",
                                 "Subtitle: %1"};
        for (int seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            QString text;
            int words = 0;
            for (int line = random.bounded(60); line >= 0; --line) {
                QString shape = shapes[random.bounded(shapes.size())];
                while (shape.contains('%'))
                    shape = shape.arg(QString("w%1q").arg(words++));
                text += shape + QString(1 + random.bounded(2), '\n');
            }
            Result<Draft> draft = draftFromText(text);
            QVERIFY(draft);
            // As an author may, who shares the passages out.
            for (int change = seed % 3 * 4; change > 0; --change)
                (*draft)[random.bounded(draft->size())].role = DraftRole(random.bounded(int(DraftRole::Section)));
            const QString all = everythingIn(madeOf(draft));
            for (int word = 0; word < words; ++word)
                QVERIFY2(all.contains(QString("w%1q").arg(word)),
                         qPrintable(QString("Seed %1 loses w%2q of\n%3").arg(seed).arg(word).arg(text)));
        }
    }

    void whatAWriterSaysAsideIsKeptAndNeverShipped()
    {
        const Folder folder;
        const QByteArray body = wordParagraph({},
                                              wordRun("It ") + wordRun("secret1 ", "<w:strike/>") + wordRun("snows.")
                                                  + wordRun("secret2", "<w:vanish/>"));
        const QList<std::pair<Result<Draft>, int>> drafts{
            {readDraft(folder.write("a.docx", rawZip({{"word/document.xml", wordPart(body)}}))), 2},
            {draftFromHtml("<h1>Salt</h1><p>It <span style='color:red;display: none'>secret1</span> <b class=\"a\" "
                           "hidden>secret2</b> "
                           "<del>secret3</del> <STRIKE>secret4</STRIKE> <s>secret5</s> snows.</p>"),
             5},
            {draftFromText("# Salt\n\nIt [TODO secret1] (TODO: secret2) snows. TODO: secret3. And secret4\n"), 4},
            {draftFromMarkdown(
                 "# Salt\n\nIt <!-- secret1 --> ~~secret2~~ snows.\n\n<!-- secret3\n\nsecret4 -->\n\n## Step 1: "
                 "School\n\n"
                 "TODO: secret5.\nAnd secret6.\n\nA bell.\n\n### Event: The Pier (secret7)\n\n## Events\n\n### The "
                 "Pier\n\nPlanks.\n\n"
                 "- Jump\n- Stay\n\n[secret8]\n\n## Notes\n\nEnding: maybe secret9.\n\n## Ending: Dry\n\nRequires the "
                 "secret key.\n\nIt stops.\n"),
             9}};
        for (const auto &[draft, secrets] : drafts) {
            const BuiltDraft built = madeOf(draft);
            const Snapshot &mod = built.mystery.snapshot();
            QCOMPARE(mod.value({built.mystery.file(), "intro", "text_one"}), "It snows.");
            for (const QString &file : built.mystery.ownedDocuments())
                QVERIFY2(!mod.document(file).text().toLower().contains("secret"),
                         qPrintable(mod.document(file).text()));
            for (int secret = 1; secret <= secrets; ++secret)
                QVERIFY2(everythingIn(built).contains(QString("secret%1").arg(secret)),
                         qPrintable(QString::number(secret)));
            QCOMPARE(mod.value({built.mystery.file(), "ending_a", "end_txta"}) == "It stops.", secrets == 9);
        }
    }

    void aWordDocumentIsReadByItsStyles()
    {
        const auto item = [](const QByteArray &level) {
            return "<w:numPr><w:ilvl w:val=\"" + level + "\"/><w:numId w:val=\"1\"/></w:numPr>";
        };
        const QByteArray styles =
            wordPart("<w:style w:styleId=\"Titel\"><w:name w:val=\"Title\"/></w:style>"
                     "<w:style w:styleId=\"berschrift1\"><w:name w:val=\"heading 1\"/></w:style>");
        const QByteArray heading = "<w:pStyle w:val=\"berschrift1\"/>";
        const QByteArray body = wordParagraph("<w:pStyle w:val=\"Titel\"/>", wordRun("Salt"))
            + wordParagraph({},
                            wordRun("It ") + "<w:del><w:r><w:delText>rained</w:delText></w:r></w:del>" + "<w:ins>"
                                + wordRun("snows.") + "</w:ins>")
            + wordParagraph(heading + item("0"), wordRun("The Pier")) + wordParagraph({}, wordRun("Planks."))
            + wordParagraph(item("0") + "<w:pStyle w:val=\"Compact\"/>",
                            wordRun("Ju", "<w:b/>") + wordRun("mp", "<w:b/>") + wordRun(" (Luck test)"))
            + wordParagraph(item("1"),
                            wordRun("Failure: Cold. \xE2\x88\x92"
                                    "2 Stamina"));
        const Folder folder;
        const BuiltDraft built = madeOf(readDraft(
            folder.write("salt.docx",
                         rawZip({{"word/document.xml", wordPart(body)},
                                 {"word/styles.xml", styles},
                                 {"word/comments.xml", wordPart(wordParagraph({}, wordRun("Is this too bleak?")))}}))));
        QCOMPARE(storyInBrief(built).mid(0, 2),
                 (QStringList{"SALT: ending>THE PIER", "THE PIER: Jump/luck///stamina=-2"}));
        QCOMPARE(built.mystery.snapshot().value({built.mystery.file(), "intro", "text_one"}), "It snows.");
        QVERIFY(everythingIn(built).contains("is this too bleak?"));
    }

    void whatCannotBeReadIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray part = wordPart(wordParagraph({}, wordRun("Words.")));
        QTest::newRow("cut.docx") << rawZip({{"word/document.xml", part}}).chopped(30) << "damaged";
        QTest::newRow("tags.docx") << rawZip({{"word/document.xml", part.chopped(9)}}) << "damaged";
        QTest::newRow("other.docx") << rawZip({{"mystery/a.ito", "[mystery]"}}) << "no Word document";
        QTest::newRow("entities.docx") << rawZip({{"word/document.xml", "<!DOCTYPE a []>" + part}}) << "damaged";
        QTest::newRow("huge.docx") << rawZip({{"word/document.xml", QByteArray(limits::draftBytes + 1, ' ')}})
                                   << "limit of 8 MiB";
        QTest::newRow("old.doc") << QByteArray("\xD0\xCF") << "Save it as a .docx";
        QTest::newRow("picture.txt") << pngOf({4, 4}) << "is not text";
        QTest::newRow("empty.md") << QByteArray("\n  \n") << "no text";
        QTest::newRow("novel.txt") << QByteArray("Word. ").repeated(limits::draftCharacters / 5) << "limit of";
    }

    void whatCannotBeReadIsRefusedWithItsCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const Folder folder;
        const QString path = folder.write(QString::fromUtf8(QTest::currentDataTag()), bytes);
        const CliRun run = cli({"new", folder.path("mod"), "--from", path});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        QVERIFY(folder.contents("mod").isEmpty());
    }

    void aWrittenDraftComesBackAsTheSameStory()
    {
        QList<Item> mysteries{itemOf(templateMod()), itemOf(templateMod("short")), itemOf(templateMod("boss"))};
        for (const QFileInfo &file : QDir(testData("drafts")).entryInfoList(QDir::Files))
            mysteries.append(madeOf(readDraft(file.filePath())).mystery);
        for (const QString &text : QStringList{"- Step 2: *not* a list", "Success: 1. (-2 Reason)", "a##<b> `c` \\ _d_",
                                               " two  spaces ", "糸 & [x](y)"}) {
            Snapshot odd = templateMod();
            for (const Address &field : scriptOf(itemOf(odd)))
                odd.setValue(field, field.key == "name" ? odd.value(field) : field.takesLines() ? text : oneLine(text));
            mysteries.append(itemOf(odd));
        }
        for (const Item &mystery : std::as_const(mysteries)) {
            const Result<QString> text = draftOfMystery(mystery);
            QVERIFY2(text,
                     qPrintable(text.message() + mystery.snapshot().value({mystery.file(), "intro", "text_one"})));
            const Item again = madeOf(draftFromMarkdown(*text)).mystery;
            QCOMPARE(storyDifferences(mystery, again), QList<Address>());
            QCOMPARE(scriptOf(again).size(), scriptOf(mystery).size());
        }
    }

    void theRealCommandNeedsNoDisplay()
    {
        const Folder folder;
        const auto run = [](const QStringList &arguments) {
            QProcess process;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            for (const QString &name : QStringList{"QT_QPA_PLATFORM", "DISPLAY"})
                environment.remove(name);
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationDirPath() + "/../itomaki-cli", arguments);
            process.waitForFinished(3 * patience);
            return CliRun{process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()).trimmed(),
                          QString::fromUtf8(process.readAllStandardError())};
        };
        const CliRun made =
            run({"new", folder.path("mod"), "--from", testData("drafts/bathhouse.md"), "--name", "TEN"});
        QCOMPARE(made.exitCode, 0);
        QVERIFY2(made.err.contains("Kept as a note: Needs the locker opened"), qPrintable(made.err));
        QCOMPARE(itemTitle(itemOf(*loadSnapshot(made.out))), "TEN");

        const QString own = folder.write("own.md", "# My only copy");
        QCOMPARE(run({"extract", made.out, "--to", own}).exitCode, 2);
        QCOMPARE(folder.read("own.md"), "# My only copy");
        QCOMPARE(run({"extract", made.out, "--to", folder.path("ten.md")}).exitCode, 0);
        QVERIFY(folder.read("ten.md").contains("- **Look inside** (perception test)"));
    }
};

ITOMAKI_TEST(TestDrafts)
#include "tst_drafts.moc"
