#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/checks/codes.h"
#include "core/checks/fixes.h"
#include "core/edits/templates.h"
#include "core/sidecar/originals.h"
#include "core/sound/audioformat.h"
#include "tests/core/checks/mistakes.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class ChecksTest : public QObject
{
    Q_OBJECT

    static QString found(const Snapshot &mod) { return described(checkItem(itemOf(mod))).join("; "); }
    /// What a fix adds is still to be written and drawn.
    static QString foundBeyondNewParts(const Snapshot &mod)
    {
        QList<Problem> problems = checkItem(itemOf(mod));
        problems.removeIf([](const Problem &problem) {
            return problem.isToDo() || problem.address == Address{"m.ito", "card_b", "art"};
        });
        return described(problems).join("; ");
    }
    static QByteArray resource(const QString &name) { return *readFile(testData(name), limits::mebibyte); }

private slots:
    void templatesAreClean()
    {
        QCOMPARE(found(cleanMod()), QString());
        QCOMPARE(found(templateMod("example")), QString());
        for (const Template &shipped : templates())
            QVERIFY(std::ranges::all_of(checkItem(itemOf(templateMod(shipped.name))), &Problem::isToDo));
    }

    void mistakeGivesOneProblemWhichItsFixClears_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < mistakes().size(); ++index)
            QTest::addRow("%d %s", index, qPrintable(mistakes()[index].problem)) << index;
    }

    void mistakeGivesOneProblemWhichItsFixClears()
    {
        QFETCH(int, index);
        const Mistake &mistake = mistakes()[index];
        Snapshot mod = cleanMod();
        mistake.planting(mod);
        QCOMPARE(found(mod), mistake.problem);

        const Problem problem = checkItem(itemOf(mod)).first();
        QCOMPARE(problem.fixes.isEmpty(), mistake.remedy == Remedy::None);
        Snapshot unasked = mod;
        QCOMPARE(fixSafely(unasked).size(), int(mistake.remedy == Remedy::Safe));
        QCOMPARE(found(unasked), mistake.remedy == Remedy::Safe ? QString() : mistake.problem);
        if (problem.fixes.isEmpty())
            return;

        const Problems again = checkItem(itemOf(mod));
        for (const Fix &fix : problem.fixes) {
            const Fix *same = findFixAgain(again, problem, fix.id);
            QVERIFY2(!fix.id.isEmpty() && same && same->title == fix.title, qPrintable(fix.title));
        }
        const File icon = *mod.file("m/icon.png");
        QVERIFY(problem.fixes.first().apply(mod));
        if (problem.code.startsWith("image-"))
            QCOMPARE(originalOf(itemOf(mod), icon.path())->value().bytes, *icon.bytes());
        else
            QVERIFY(mod.file(icon.path())->sharesContent(icon));
        QCOMPARE(problem.code.startsWith("undefined-") ? foundBeyondNewParts(mod) : found(mod), QString());
    }

    void everyCodeIsPlanted()
    {
        for (const CodeSpec &spec : codeSpecs()) {
            QCOMPARE(&codeSpec(spec.code), &spec);
            const auto plants = [&spec](const Mistake &mistake) {
                return mistake.problem.section(' ', 1, 1) == spec.name;
            };
            // Spelling is checked only when asked for. The others need a character or a pack, and are planted with
            // those.
            const QList<Code> elsewhere{Code::Spelling, Code::KeyColour, Code::WrongFolder, Code::PersonalEvent};
            QVERIFY2(elsewhere.contains(spec.code) || std::ranges::any_of(mistakes(), plants), qPrintable(spec.name));
        }
    }

    void harmlessHabitsRaiseNothing_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char *name, const QByteArray &from, const QByteArray &to) {
            QTest::newRow(name) << from << to;
        };
        row("title", "[mystery]", "The Well [v2]\r\n; by me\r\n[mystery]");
        row("BOM", "[mystery]", "\xEF\xBB\xBF[mystery]");
        row("comment", "[intro]", "; note\r\n[intro] ; note");
        row("comment above a gap", "[intro]", "; note\n\n[intro]");
        row("rule", "[intro]", "=====\r\n[intro]");
        row("last words", "\"Wet.\"", "\"Wet.\"\r\nthe end");
        row("spaces", "name=", "\tname = ");
        row("single quotes", "\"It rains.\"", "'It rains.'");
        row("slashes", "mystery\\m\\door", "mystery/m/door");
        row("blank blocks", "[big_ending]",
            "[card_b]\r\nname=\" \"\r\na_value=\r\n[ending_c]\r\nend_title=\"\"\r\n[big_ending]");
        row("other scripts", "It rains.", "Дождь. 雨です。");
    }

    void harmlessHabitsRaiseNothing()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        Snapshot mod = cleanMod();
        plant(mod, "m.ito", from, to);
        QCOMPARE(found(mod), QString());
    }

    void whatTheGameDoesNotUseOrMindRaisesNothing()
    {
        for (const char *lines :
             {"big=2\r\ndraw_ui=1\r\ny2=300\r\nx1=\"left\"", "wavy_art=1\r\nwavy_speed=3", "wavy_speed=\"fast\""}) {
            Snapshot mod = cleanMod();
            plant(mod, "m/bath.ito", "optiona", lines + QByteArray("\r\noptiona"));
            QCOMPARE(found(mod), QString());
        }
    }

    void namesOfLaterVersionsAndOfTheGuideAreKnown()
    {
        for (const QString &item : QStringList{"ICE AXE", "STEEL PIPE", "CHAINSAW (NO FUEL)", "CHAINSAW [NO FUEL]"}) {
            Snapshot mod = cleanMod();
            mod.setValue({"m/door.ito", "event", "failnumberb"}, item);
            QCOMPARE(found(mod), QString());
        }
        QVERIFY(!gameNames(NameList::Items).contains("CHAINSAW [NO FUEL]"));
    }

    void aStandAloneEventHasRulesOfItsOwn_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char *lines, const QString &problems) {
            QTest::newRow(lines) << QByteArray(lines) << problems;
        };
        row("location='linked'", {});
        row("about='A'", "W never-appears e.ito:1 event/location");
        row("location='global'", "W never-appears e.ito:8 event/location");
        row("location='school'|ending=1", "W needs-mystery e.ito:9 event/ending");
        row("location='school'|winprizea='card_add'|winnumbera='CARD_AAA'", "W needs-mystery e.ito:9 event/winprizea");
        row("location='school'|winprizea='item'|winnumbera='ROSARY'", "W harmful-item e.ito:10 event/winnumbera");
        row("location='school'|winprizea='item'|winnumbera='ROSARY'|character='yashiro'", {});
        row("location='school'|winprizeb='item'|winnumberb='ROSARY'|winprizec='ending_trigger'|winnumberc=1", {});
    }

    void aStandAloneEventHasRulesOfItsOwn()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, problems);
        lines.prepend("[event]|name='E'|flavor='F'|options=1|optiona='go'|testa='story'|successa='S'|");
        QCOMPARE(found(modOf({{"e.ito", lines.replace('|', "\r\n")}})), problems);
    }

    void aStandAloneEnemyEndsNoMystery()
    {
        const QString problems = found(modOf({{"e.ito", "[enemy]\r\nname='E'\r\nending=1\r\ncan_run=1"}}));
        QVERIFY2(problems.contains("needs-mystery") && !problems.contains("fleeable-boss"), qPrintable(problems));
    }

    void adviceNamesWhatWasMeant_data()
    {
        QTest::addColumn<Planting>("planting");
        QTest::addColumn<QString>("advice");
        QTest::newRow("thousands") << typed("m/boss.ito", "exp=", "health=\"1,000\"\r\nexp=") << "Did you mean 1000?";
        QTest::newRow("a picture among its namesakes")
            << both(both(stored("m/icon.psd", "x"), stored("m/icon.wav", "x")),
                    both(stored("m/icon.webp", "x"), typed("m.ito", "icon.png", "icon")))
            << "Did you mean m\\icon.png?";
        QTest::newRow("two keys in capitals")
            << typed("m/bath.ito", "flavor=", "Flavor=\"Old.\"\r\nFlavor=") << "uses the one on line 4";
    }

    void adviceNamesWhatWasMeant()
    {
        QFETCH(const Planting, planting);
        QFETCH(QString, advice);
        Snapshot mod = cleanMod();
        planting(mod);
        QStringList messages;
        for (const Problem &problem : checkItem(itemOf(mod)))
            messages.append(problem.message);
        QVERIFY2(messages.filter(advice).size() == 1, qPrintable(messages.join('\n')));
    }

    void aLabelOfOursIsNoValue()
    {
        // Labels are translated, so a verdict that drew on them would depend on the language.
        Snapshot mod = cleanMod();
        mod.setValue({"m.ito", "progress", "one_loc"}, "Final location");
        QCOMPARE(found(mod), "W unknown-value m.ito:20 progress/one_loc");
    }

    void misspeltKeyHidesNothingInItsValue()
    {
        Snapshot mod = cleanMod();
        plant(mod, "m.ito", "thr_loc=\"ending\"", "three_loc=\"Ending\"");
        QCOMPARE(found(mod), "W unknown-key m.ito:23 progress/three_loc; E wrong-case m.ito:23 progress/thr_loc");
        fixSafely(mod);
        QCOMPARE(itemOf(mod).document().text(), itemOf(cleanMod()).document().text());
    }

    void messagesSayWhatThePlayerSees()
    {
        Snapshot mod = cleanMod();
        plant(mod, "m.ito", "It rains.", "He said %1 \"no\"");
        plant(mod, "m.ito", "school", "shcool");
        const Problems problems = checkItem(itemOf(mod));
        QCOMPARE(problems[0].message,
                 "The game stops reading at the second quotation mark, so the player sees only: He said %1");
        QVERIFY(problems[1].message.endsWith("Did you mean school?"));
        QCOMPARE(problems[1].span.in(itemOf(mod).document().text()).toString(), "\"shcool\"");
    }

    void staleFixChangesNothing()
    {
        Snapshot mod = cleanMod();
        plant(mod, "m.ito", "[intro]", "[Intro]");
        const Fix fix = checkItem(itemOf(mod)).first().fixes.first();
        plant(mod, "m.ito", "THE WELL", "A LONGER TITLE");
        const QString typedSince = itemOf(mod).document().text();
        QVERIFY(fix.apply(mod));
        QCOMPARE(itemOf(mod).document().text(), typedSince);
    }

    void authorPicksTheCodePage()
    {
        Snapshot mod = cleanMod();
        plant(mod, "m.ito", "It rains.", "\xDF.");
        const QList<Fix> fixes = checkItem(itemOf(mod)).first().fixes;
        const auto cyrillic = std::ranges::find(fixes, QString("convert-from Windows-1251"), &Fix::id);
        QVERIFY(cyrillic != fixes.end() && cyrillic->apply(mod));
        QCOMPARE(itemOf(mod).document().value("intro", "text_one"), QString::fromUtf16(u"Я."));
        QCOMPARE(found(mod), QString());
    }

    void secondEndingKeepsTheFirstSummary()
    {
        Snapshot mod = cleanMod();
        mod.removeSection({"m.ito", "ending_b"});
        plant(mod, "m.ito", "end_txta=\"Dry.\"", "end_txt=\"Dry.\"");
        QVERIFY(checkItem(itemOf(mod)).first().fixes.first().apply(mod));
        QCOMPARE(foundBeyondNewParts(mod), QString());
        QCOMPARE(itemOf(mod).document().value("big_ending", "end_txta"), "Dry.");
    }

    void outsidePictureIsCopiedIn()
    {
        const Folder folder;
        Snapshot mod = cleanMod();
        mod.remove("m/icon.png");
        mod.setValue({"m.ito", "mystery", "art"}, folder.write("face.png", pngOf({31, 31})));
        QVERIFY(checkItem(itemOf(mod)).first().fixes.first().apply(mod));
        QCOMPARE(found(mod), QString());
        QVERIFY(mod.file("m/art/face.png"));
    }

    void outsideEventIsCopiedIn()
    {
        const Folder folder;
        Snapshot mod = cleanMod();
        mod.setValue({"m.ito", "progress", "two_frc"}, folder.write("pool.ito", *mod.file("m/bath.ito")->bytes()));
        QVERIFY(checkItem(itemOf(mod)).first().fixes.first().apply(mod));
        QCOMPARE(found(mod), QString());
    }

    void fileOpenedByItself()
    {
        const Folder folder;
        folder.write("m.ito", *cleanMod().file("m.ito")->bytes());
        QCOMPARE(found(*loadSnapshot(folder.write("m/bath.ito", *cleanMod().file("m/bath.ito")->bytes()))), QString());
        QVERIFY(found(modOf({{"c.ito", "[character]\r\nname=\"A\r\nluck=\"5\""}}))
                    .endsWith("E unclosed-quote c.ito:2 character/name"));
        QCOMPARE(found(modOf({{"empty.ito", ""}})), "E unknown-kind empty.ito");
    }

    void unchangedPicturesAreNotDecodedAgain()
    {
        checkItem(itemOf(cleanMod()));
        const qint64 before = decodedPictureCount();
        checkItem(itemOf(cleanMod()));
        QCOMPARE(decodedPictureCount(), before);
    }

    void soundsAreJudgedByContent()
    {
        const QByteArray ogg = resource("tone.ogg");
        QCOMPARE(audioFormat(ogg), AudioFormat::OggVorbis);
        QCOMPARE(audioFormat(ogg.left(200)), AudioFormat::OtherOgg);
        QCOMPARE(audioFormat(QByteArray(ogg).replace("\x01vorbis", "OpusHea")), AudioFormat::OtherOgg);
        const auto wavOf = [](const char *format) {
            return "RIFF....WAVEfmt " + QByteArray::fromHex(QByteArray("10000000") + format) + "data"
                + QByteArray::fromHex("02000000 0000");
        };
        const QByteArray wav = wavOf("0100 0100 44ac0000 88580100 0200 1000");
        QCOMPARE(audioFormat(wav.chopped(1)), AudioFormat::CutOff);
        QCOMPARE(audioFormat(wavOf("0100 0100 44ac0000 cc040200 0300 1800")), AudioFormat::OtherWav);
        QCOMPARE(audioFormat(wavOf("0100 0100 00770100 00ee0200 0200 1000")), AudioFormat::OtherWav);
        QCOMPARE(audioFormat(wavOf("0300 0100 44ac0000 88580100 0200 1000")), AudioFormat::OtherWav);
        const QByteArray tag = "ID3" + QByteArray::fromHex("03000000000102") + QByteArray(130, '\0');
        QCOMPARE(audioFormat(tag + ogg), AudioFormat::BehindTag);
        QCOMPARE(audioFormat(tag + "\xFF\xFB"), AudioFormat::Mp3);
        QCOMPARE(audioFormat(wav), AudioFormat::Wav);
        QCOMPARE(audioFormat(wav.left(30)), AudioFormat::Unknown);

        Snapshot mod = cleanMod();
        mod.put(File::fromBytes("m/a.ogg", ogg));
        mod.setValue({"m.ito", "mystery", "mystery_sound"}, "m\\a.ogg");
        mod.setValue({"m/bath.ito", "event", "load_sound"}, "mystery\\m\\a.ogg");
        QCOMPARE(found(mod), "W audio-format m/bath.ito:5 event/load_sound");
    }

    void damagedOggHeadersAreSurvived()
    {
        const QByteArray ogg = resource("tone.ogg");
        QRandomGenerator random(1);
        int refused = 0;
        for (int round = 0; round < 1000; ++round) {
            QByteArray damaged = ogg;
            for (int count = 0; count < 3; ++count)
                damaged[random.bounded(int(ogg.size()))] = char(random.bounded(256));
            refused += audioFormat(damaged) != AudioFormat::OggVorbis;
        }
        QVERIFY(refused > 500);
    }
};

ITOMAKI_TEST(ChecksTest)
#include "tst_checks.moc"
