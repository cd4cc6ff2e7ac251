#include "core/checks/check.h"
#include "core/edits/moving.h"
#include "core/edits/newparts.h"
#include "core/edits/sequence.h"
#include "core/mod/mystery.h"
#include "core/mod/parts.h"
#include "core/sidecar/translation.h"
#include "core/text/counting.h"
#include "core/text/script.h"
#include "core/text/speller.h"
#include "core/text/translateditem.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QStringList headingsOf(const Snapshot &mod, const QList<Screen> &screens)
{
    QStringList headings;
    for (const ScriptRow &row : scriptRows(mod, screens)) {
        if (row.isHeading)
            headings.append(partTitle(mod, row.part));
    }
    return headings;
}

/// Each text becomes its own source in brackets.
Translation translateAll(Snapshot &mod)
{
    Translation translation = *Translation::read(itemOf(mod), "de");
    for (const Address &field : scriptOf(itemOf(mod)))
        translation.setText(itemOf(mod), field, '(' + mod.value(field) + ')');
    std::ignore = translation.store(mod, "silk.ito");
    return translation;
}

} // namespace

class TestScript : public QObject
{
    Q_OBJECT

    std::shared_ptr<const Dictionary> m_english;

private slots:
    void initTestCase()
    {
        QStandardPaths::setTestModeEnabled(true);
        const auto loaded = Dictionary::load("en_US");
        QVERIFY2(loaded, qPrintable(loaded.message()));
        m_english = *loaded;
    }

    void theScriptHasAllThatPlayersReadInStoryOrder()
    {
        Snapshot mod = templateMod();
        const QString draft = createPart(mod, {"silk.ito"}, Kind::Event, "DRAFT");
        const QStringList headings = headingsOf(mod, Storyboard(itemOf(mod)).screens());
        QCOMPARE(headings.mid(3, 4), (QStringList{"Intro", "Step 1: School", "AFTER CLASS", "Step 2: Hospital"}));
        QCOMPARE(headings.count("Step 6: Final location"), 1);
        QVERIFY(headings.contains("DRAFT"));

        QSet<Address> written;
        for (const QString &file : itemOf(mod).usedDocuments()) {
            for (const SectionSpec &section : sectionSpecs(mod.document(file).kind())) {
                for (const Field &field : section.fields) {
                    if (const Address address{file, section.name, field.key}; field.isInScript() && mod.has(address))
                        written.insert(address);
                }
            }
        }
        const QList<Address> script = scriptOf(itemOf(mod));
        QCOMPARE(script.size(), written.size());
        QCOMPARE(QSet<Address>(script.begin(), script.end()), written);
    }

    void aRouteHasOnlyWhatIsMetOnIt()
    {
        Snapshot mod = templateMod();
        const QList<Screen> screens = *screensToEnding(itemOf(mod), 1);
        const QStringList headings = headingsOf(mod, screens);
        QCOMPARE(headings.last(), "Ending B: THE END OF THE SHIFT");
        QVERIFY(!headings.contains("THE SILK MOTH"));
        const QList<Address> fields = scriptOf(mod, screens);
        QVERIFY(fields.contains(Address{"silk/spinner.ito", "event", "successb"}));
        QVERIFY(!fields.contains(Address{"silk/spinner.ito", "event", "optionc"}));

        mod.setValue({"silk/spinner.ito", "event", "extra_winnumberb"}, "0");
        QCOMPARE(screensToEnding(itemOf(mod), 1).message(), "No route leads to ending B.");
    }

    void counting_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("words");
        QTest::addColumn<int>("characters");
        QTest::newRow("breaks") << "One##two#three four" << 4 << 0;
        QTest::newRow("marks alone") << "Wait - it's ... class 2-B" << 4 << 0;
        QTest::newRow("Japanese") << "赤い糸が、ルーム7へ。" << 1 << 8;
        QTest::newRow("Korean") << "붉은 실" << 2 << 0;
        QTest::newRow("nothing") << "# #" << 0 << 0;
    }

    void counting()
    {
        QFETCH(QString, text);
        QTEST(countText(text).words, "words");
        QTEST(countText(text).characters, "characters");
    }

    void statsCountsWhatTheScriptHas()
    {
        const Folder folder;
        const QString file = folder.writeTemplate();
        const auto stats = [&file] {
            return QJsonDocument::fromJson(cli({"stats", file, "--json"}).out.toUtf8()).object();
        };
        const QJsonObject before = stats();
        QCOMPARE(cli({"set", file, "mystery", "name", "SINISTER STORY OF THE SILKEN STRAND AGAIN"}).exitCode, 0);
        QCOMPARE(cli({"set", file, "mystery", "author", "Many more words than before"}).exitCode, 0);
        QCOMPARE(stats()["words"].toInt(), before["words"].toInt() + 1);
        QCOMPARE(before["screens"].toInt(), Storyboard(itemOf(templateMod())).screens().size());
        QCOMPARE(qRound(before["minutes"].toDouble()), qRound(before["words"].toDouble() / 240));
    }

    void spelling_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wrong");
        QTest::newRow("typo") << "She recieved it.#Teh end" << "recieved Teh";
        QTest::newRow("capitals") << "THE OLD HOUSE ON MONDAY, AND A HUOSE" << "HUOSE";
        QTest::newRow("quotes") << "'It's Chiyo's,' she said, ‘isn’t it’" << "";
        QTest::newRow("the game's names") << "Kirie and Haru's friend left Shiokawa" << "";
        QTest::newRow("numbers") << "+1 DOOM in class 2B" << "";
        QTest::newRow("stammer") << "Wh-what is th-that" << "";
        QTest::newRow("Japanese") << "赤い糸wrnog" << "wrnog";
    }

    void spelling()
    {
        QFETCH(QString, text);
        QStringList found;
        for (const Span span : Speller(m_english, itemOf(templateMod())).misspellingsIn(text))
            found.append(span.in(text).toString());
        QTEST(found.join(' '), "wrong");
    }

    void suggestionsKeepTheCapitals()
    {
        const Speller speller(m_english, itemOf(templateMod()));
        QCOMPARE(speller.suggestions("Teh").first(), "The");
        QCOMPARE(speller.suggestions("HUOSE").first(), "HOUSE");
        QVERIFY(speller.suggestions("definately").contains("definitely"));
    }

    void aModHasItsOwnWords()
    {
        const Folder folder;
        const QString file = folder.writeTemplate();
        QCOMPARE(cli({"check", "--spelling", file}).out, "");
        QCOMPARE(cli({"set", file, "intro", "text_one", "The Zorblat waits."}).exitCode, 0);
        QCOMPARE(cli({"check", file}).out, "");
        const CliRun run = cli({"check", "--strict", "--spelling", file});
        QVERIFY(run.out.contains("“Zorblat” is not in the dictionary. [spelling]"));
        QCOMPARE(run.exitCode, 0);
        // As Notepad would save it.
        folder.write("silk/.itomaki/words.txt", "\xEF\xBB\xBFzorblat\r\n");
        QCOMPARE(cli({"check", "--spelling", file}).out, "");
    }

    void aMissingDictionarySaysHowToGetOne()
    {
        const Folder folder;
        const CliRun run = cli({"check", "--spelling", "--dictionary", "xx_YY", folder.writeTemplate()});
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.err.contains("xx_YY") && run.err.contains(".dic and an .aff"));
    }

    void anAuthorsDictionaryMayBeInAnOldEncoding()
    {
        const Folder folder;
        const QString words = folder.write("糸 é/xq_XQ.dic", "1\ncaf\xE9\n");
        QVERIFY(addDictionary(words).message().contains("xq_XQ.aff"));
        folder.write("糸 é/xq_XQ.aff", "SET ISO8859-1\nTRY \xE9\n");
        QCOMPARE(*addDictionary(words), "xq_XQ");
        const std::shared_ptr<const Dictionary> dictionary = *Dictionary::load("xq");
        QVERIFY(dictionary->knows("café") && !dictionary->knows("糸"));
        QCOMPARE(dictionary->suggestions("cafe"), QStringList{"café"});
        QVERIFY(QDir(ownDictionaryFolder()).removeRecursively());
    }

    void aCorrectionLeavesWhatHasMovedAlone()
    {
        const Address field{"silk.ito", "intro", "text_one"};
        const QList<Misspelling> found{{field, {0, 3}, "teh"}, {field, {4, 7}, "teh"}, {field, {9, 12}, "teh"}};
        QCOMPARE(correctionsOf(found, "those", [](const Address &) { return QString("teh teh teh"); }).first().after,
                 "those those teh");
    }

    void aTranslationFollowsItsTexts()
    {
        Snapshot mod = templateMod();
        translateAll(mod);
        Sequence::steps("silk.ito").move(mod, 0, 3);
        Sequence::options("silk/keeper.ito").move(mod, 0, 2);
        QVERIFY(moveFile(mod, "silk/xray.ito", "silk/film.ito", mod));
        const Address revised = Mystery(mod, "silk.ito").step(3).textAddress;
        const QString old = mod.value(revised);
        mod.setValue(revised, old + " Hurry.");

        const Translation translation = *Translation::read(itemOf(mod), "de");
        for (const Address &field : scriptOf(itemOf(mod))) {
            QCOMPARE(translation.text(field), '(' + (field == revised ? old : mod.value(field)) + ')');
            QCOMPARE(translation.state(field, mod.value(field)),
                     field == revised ? Translation::State::Outdated : Translation::State::Done);
        }
        QCOMPARE(translateItem(itemOf(mod), translation, {}).unfinished, QList{revised});
    }

    void aTranslationIsCheckedForFitAndGlyphs()
    {
        const Item item = itemOf(templateMod());
        Translation translation = *Translation::read(item, "de");
        translation.setText(item, {"silk/xray.ito", "event", "optiona"}, QString("lang ").repeated(20));
        translation.setText(item, {"silk.ito", "intro", "text_one"}, "Ja – nein");
        const Problems problems = checkTranslation(item, translation);
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[0].code, "missing-glyph");
        QCOMPARE(problems[1].code, "text-overflow");
        QVERIFY(problems[0].fixes.isEmpty());
    }

    void cardsFollowAndTheGamesNamesAreRespelt()
    {
        const Folder game;
        game.write("language/engLanguage/woh_small.jn", "TORCH|たいまつ\nSCALPEL|メス\n");
        game.write("language/gerLanguage/woh_small.jn", "FACKEL|\nSKALPELL|\n");
        Snapshot mod = templateMod();
        const Address unknown{"silk/keeper.ito", "event", "c_required"};
        mod.setValue(unknown, "CROWBAR");
        const Translation translation = translateAll(mod);

        const TranslatedItem german = translateItem(itemOf(mod), translation, GameText::read(game.path()));
        const Snapshot &shipped = german.item.snapshot();
        QCOMPARE(shipped.value({"silk/spinner.ito", "event", "b_required"}), "(WOODEN TALLY)");
        QCOMPARE(shipped.value({"silk/xray.ito", "event", "winnumberb"}), "SKALPELL");
        QCOMPARE(shipped.value({"silk/causeway.ito", "event", "a_required"}), "LIGHTSOURCE");
        QCOMPARE(german.unspelt, (QList{unknown, Address{"silk/moth.ito", "enemy", "prize_name"}}));
        QVERIFY(translateItem(itemOf(mod), translation, {}).unspeltAdvice.startsWith("No game"));
    }
};

ITOMAKI_TEST(TestScript)
#include "tst_script.moc"
