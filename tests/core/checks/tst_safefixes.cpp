#include "core/checks/check.h"
#include "core/ito/gamereading.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// `/` stands for a line end, and `|` for a slash.
QByteArray linesOf(QString text)
{
    return text.append('/').replace('/', "\r\n").replace('|', '/').toUtf8();
}

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression between("[^\\p{L}\\p{N}]+");
    return text.split(between, Qt::SkipEmptyParts);
}

QString withoutQuotes(QString text)
{
    static const QRegularExpression around(QString::fromUtf16(u"^[\\s\"“”]+|[\\s\"“”]+$"));
    return text.remove(around);
}

/// An event put together from lines as people get them wrong. Each word occurs once, so that it can be followed.
QByteArray carelessEvent(QRandomGenerator &random)
{
    static const QStringList lines{
        "KEY=\"W W\"",
        "KEY=\"W W\"",
        "KEY=\"W#W\"",
        "KEY=W W",
        "KEY=\"W W",
        "KEY=W W\"",
        "KEY=W; W",
        "KEY=W ; W",
        "KEY=W \"W\" W",
        "KEY=\"W \"W\" W\"",
        "KEY=\"W \\\"W\\\" W\"",
        "KEY=\"W\" KEY=\"W\"",
        "KEY=\"W\" // W: \"W\"",
        "KEY=\"W\" W",
        "KEY='W'",
        "KEY=",
        QString::fromUtf16(u"KEY=“W W”"),
        QString::fromUtf16(u"\u00A0KEY=\"W\""),
        "KEY: \"W\"",
        "W W.",
        "W W.\"",
        "W = W",
        "[W]",
        "; W",
        "#W W",
        "",
        "[Event]",
        "[ event ]",
        "(OPTIONAL) [event]",
    };
    static const QStringList names{"name",   "flavor",  "about",  "optiona", "successa",
                                   "author", "contact", "Flavor", "NAME"};
    const QString end = random.bounded(3) == 0 ? QString("\n") : QString("\r\n");
    QString text = "[event]" + end;
    int words = 0;
    for (int count = 2 + random.bounded(7); count > 0; --count) {
        QString line = lines[random.bounded(int(lines.size()))];
        for (qsizetype at = 0; (at = line.indexOf('W', at)) >= 0; ++at)
            line.insert(at + 1, QString::number(++words) + 'x');
        for (qsizetype at = 0; (at = line.indexOf("KEY")) >= 0;)
            line.replace(at, 3, names[random.bounded(int(names.size()))]);
        text += line + end;
    }
    return text.toUtf8();
}

} // namespace

class SafeFixesTest : public QObject
{
    Q_OBJECT

private slots:
    void inDoubtAFixIsOnlyOffered_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("afterFirstOffer");
        const auto row = [](const char *name, const QString &written, const QString &code, const QString &after) {
            QTest::newRow(name) << written << code << after;
        };
        row("second section", "[event]/flavor=\"GOOD\"/[Event]/name=\"old\"", "wrong-case",
            "[event]/flavor=\"GOOD\"/[event]/name=\"old\"");
        row("second key", "[event]/flavor=\"GOOD\"/Flavor=\"old draft\"", "wrong-case",
            "[event]/flavor=\"GOOD\"/flavor=\"old draft\"");
        row("second header", "[event]/flavor=\"GOOD\"/[ event ]/flavor=\"old\"", "bad-header",
            "[event]/flavor=\"GOOD\"/[event]/flavor=\"old\"");
        row("key behind a note", "[event]/flavor=\"GOOD\"/options=1/a note/flavor=\"old\"", "stray-line",
            "[event]/flavor=\"GOOD\"/options=1/; a note/flavor=\"old\"");
        row("never closed", "[event]/flavor=\"First./Second./options=1", "unclosed-quote",
            "[event]/flavor=\"First.#Second.\"/options=1");
        row("never closed, at the end", "[event]/flavor=\"First./Second.", "unclosed-quote",
            "[event]/flavor=\"First.#Second.\"");
        row("closed too early", "[event]/flavor=\"First.\"/Second./options=1", "stray-line",
            "[event]/flavor=\"First.#Second.\"/options=1");
        row("prose like a key", "[event]/flavor=\"On the wall:/DEATH = LIFE/You shiver.\"/options=1", "unclosed-quote",
            "[event]/flavor=\"On the wall:#DEATH = LIFE#You shiver.\"/options=1");
        row("prose like a header", "[event]/flavor=\"On the wall:/[CLOSED]/You shiver.\"/options=1", "unclosed-quote",
            "[event]/flavor=\"On the wall:#[CLOSED]#You shiver.\"/options=1");
        for (const QString &middle :
             QStringList{"DEATH=\"LIFE\"", "x=\"13\" and stops.", "location = unknown", "[ENEMY]", "[Intro]"})
            row(qPrintable(middle), QString("[event]/flavor=\"On the wall:/%1/You shiver.\"/options=1").arg(middle),
                "unclosed-quote",
                QString("[event]/flavor=\"On the wall:#%1#You shiver.\"/options=1")
                    .arg(QString(middle).replace('"', '\'')));
        row("a value below its key", "[event]/about=/\"The night shift.\"/options=1", "stray-line",
            "[event]/about=\"The night shift.\"/options=1");
        row("two lines below an empty value", "[event]/flavor=\"\"/\"One/two\"/options=1", "stray-line",
            "[event]/flavor=\"One#two\"/options=1");
        row("a colon", "[event]/options=1/flavor: some text/name=\"N\"", "stray-line",
            "[event]/options=1/; flavor: some text/name=\"N\"");
        row("two speakers", QString::fromUtf16(u"[event]/flavor=“Run!”#“Why?”"), "curly-quotes",
            QString::fromUtf16(u"[event]/flavor=\"“Run!”#“Why?”\""));
        row("speech in two parts", QString::fromUtf16(u"[event]/flavor=„Hallo“, sagt sie. „Tschüss“"), "curly-quotes",
            QString::fromUtf16(u"[event]/flavor=\"„Hallo“, sagt sie. „Tschüss“\""));
        row("a mark without a partner", "[event]/flavor=\"She says \"run\"", "quote-in-value",
            "[event]/flavor=\"She says 'run\"");
        row("a note inside a text", "[event]/flavor=\"One./; TODO/Two.\"", "multiline-value",
            "[event]/flavor=\"One.#; TODO#Two.\"");
        row("two keys on a line", "[event]/flavor=\"a\" about=\"b\"", "quote-in-value",
            "[event]/flavor=\"a\"/about=\"b\"");
        row("a programmer's comment", "[event]/flavor=\"Text\" || old: \"hi\"", "quote-in-value",
            "[event]/flavor=\"Text\" ; || old: \"hi\"");
        row("a comment after bare text", "[event]/name=THE WELL ; for now", "unquoted-value",
            "[event]/name=\"THE WELL\" ; for now");
        row("marks that the game shows", "[event]/name=THE \"WELL\" ITSELF", "unquoted-value",
            "[event]/name=\"THE 'WELL' ITSELF\"");
        row("a character's key", "[character]/LUK=\"5\"", "unknown-key", "[character]/luck=\"5\"");
    }

    void inDoubtAFixIsOnlyOffered()
    {
        QFETCH(QString, written);
        QFETCH(QString, code);
        QFETCH(QString, afterFirstOffer);
        Snapshot mod = modOf({{"e.ito", linesOf(written)}});
        fixSafely(mod);
        QCOMPARE(mod.document("e.ito").bytes(), linesOf(written));

        const Problems problems = checkItem(itemOf(mod));
        const auto problem = std::ranges::find(problems, code, &Problem::code);
        QVERIFY(problem != problems.end() && !problem->fixes.isEmpty());
        QVERIFY(problem->fixes.first().apply(mod));
        QCOMPARE(mod.document("e.ito").bytes(), linesOf(afterFirstOffer));
    }

    void speechInSingleMarksKeepsThemAll()
    {
        Snapshot mod = modOf({{"e.ito", linesOf(QString::fromUtf16(u"[event]/flavor=‘Run,’ she says. ‘Now.’"))}});
        fixSafely(mod);
        QCOMPARE(mod.value({"e.ito", "event", "flavor"}), QString::fromUtf16(u"‘Run,’ she says. ‘Now.’"));
    }

    void joiningAccentsTouchesNothingElse_data()
    {
        QTest::addColumn<QByteArray>("rest");
        QTest::newRow("a second key") << QByteArray("\" hint=\"second\"");
        QTest::newRow("a comment") << QByteArray("\" ; my note");
    }

    void joiningAccentsTouchesNothingElse()
    {
        QFETCH(const QByteArray, rest);
        const QByteArray start = "[event]\r\nflavor=\"Caf";
        Snapshot mod = modOf({{"e.ito", start + "e\u0301" + rest + "\r\n"}});
        Snapshot joined = modOf({{"e.ito", start + "\u00E9" + rest + "\r\n"}});
        QCOMPARE(fixSafely(mod).size(), fixSafely(joined).size() + 1);
        QCOMPARE(mod.document("e.ito").bytes(), joined.document("e.ito").bytes());
    }

    void aFixThatCannotBeMadeSaysWhy()
    {
        Snapshot mod = templateMod();
        const Address text{"silk/xray.ito", "event", "flavor"};
        mod.setValue(text, QString("A long sentence. ").repeated(40));
        const Problems problems = checkItem(itemOf(mod));
        const auto overflow = std::ranges::find(problems, QString("text-overflow"), &Problem::code);
        QVERIFY(overflow != problems.end() && !overflow->fixes.isEmpty());
        mod.setValue(text, "Short.");
        QVERIFY(overflow->fixes.first().apply(mod).message().contains("too short"));
    }

    void escapedMarksBecomePlainApostrophes_data()
    {
        QTest::addColumn<QString>("value");
        QTest::newRow("backslash") << "\"A voice says \\\"ring it\\\" twice.\"";
        QTest::newRow("doubled") << "\"A voice says \"\"ring it\"\" twice.\"";
    }

    void escapedMarksBecomePlainApostrophes()
    {
        QFETCH(QString, value);
        Snapshot mod = modOf({{"e.ito", linesOf("[event]/flavor = " + value)}});
        fixSafely(mod);
        QCOMPARE(mod.document("e.ito").bytes(), linesOf("[event]/flavor = \"A voice says 'ring it' twice.\""));
    }

    void aDisputedRuleChangesNothing()
    {
        const QByteArray event = linesOf("[event]/options=1/testa=\"story\"/"
                                         "extra_winprizea=\"card_add\"/extra_winnumbera=\"CARD_AAA\"");
        Snapshot mod = modOf({{"m.ito", linesOf("[progress]/one_frc=\"mystery\\m\\door.ito\"")},
                              {"m/door.ito", event},
                              {"m/door.png", pngOf({195, 164})}});
        fixSafely(mod);
        QCOMPARE(mod.document("m/door.ito").bytes(), event);
        const Problems problems = checkItem(itemOf(mod));
        QVERIFY(std::ranges::any_of(
            problems, [](const Problem &problem) { return problem.code == "prize-slot" && !problem.fixes.isEmpty(); }));
    }

    void noSafeFixChangesWhatWasMeant()
    {
        QRandomGenerator random(10);
        const int rounds = std::max(1500, qEnvironmentVariableIntValue("ITOMAKI_ROUNDS"));
        int changed = 0;
        for (int round = 0; round < rounds; ++round) {
            Snapshot mod = modOf({{"e.ito", carelessEvent(random)}});
            const Document before = mod.document("e.ito");
            fixSafely(mod);
            const Document after = mod.document("e.ito");
            changed += after != before;
            const QByteArray shown = '\n' + before.bytes() + "became\n" + after.bytes();

            const GameSection gameBefore = readAsGame(before).value("event");
            const GameSection gameAfter = readAsGame(after).value("event");
            for (const Field &field : sectionSpec("event")->fields) {
                const QString read = gameBefore.values.value(field.key).text;
                const QString now = gameAfter.values.value(field.key).text;
                const QString meant = before.value("event", field.key);
                for (const QString &word : wordsOf(read))
                    QVERIFY2(wordsOf(now).contains(word), shown.constData());
                QVERIFY2(isBlank(read) || read != meant || withoutQuotes(now) == withoutQuotes(read),
                         shown.constData());
                QVERIFY2(isBlank(meant) || wordsOf(after.value("event", field.key)) == wordsOf(meant),
                         shown.constData());
            }
            // Nor does a word leave the file, but for the guide's own.
            for (const QString &word : wordsOf(before.text()).filter(QRegularExpression("^W\\d")))
                QVERIFY2(after.text().contains(word), shown.constData());
        }
        QVERIFY(changed > rounds / 2);
    }
};

ITOMAKI_TEST(SafeFixesTest)
#include "tst_safefixes.moc"
