#include "core/ito/editortext.h"
#include "core/ito/linediff.h"
#include "core/ito/misreading.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;

namespace {

QByteArray jumble(QRandomGenerator &random)
{
    static const QByteArrayList pieces{
        "\r\n", "\n", "\r", "a=\"b\"", "[intro]", "x", "y", "\xC2\xA0", "\xE2\x80\xA8", "\xE2\x80\xA9", "\xFF", "\x01",
    };
    QByteArray bytes;
    for (int count = random.bounded(30); count > 0; --count)
        bytes += pieces[random.bounded(pieces.size())];
    return bytes;
}

Document parsed(const QByteArray &bytes)
{
    return Document::fromBytes(bytes, Encoding::Utf8);
}

} // namespace

class EditorTextTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditChangesOnlyWhatWasTyped()
    {
        QRandomGenerator random(1);
        const QStringList typings{"", "z", "\n", "\nz", "z\n", "\n\n"};
        for (int round = 0; round < 5000; ++round) {
            const EditorText before(parsed(jumble(random)));
            const int begin = random.bounded(int(before.shown().size()) + 1);
            const Splice edit{{begin, random.bounded(begin, int(before.shown().size()) + 1)},
                              typings[random.bounded(typings.size())]};
            QCOMPARE(before.toShown(before.toDocument(begin)), begin);

            const Splice splice = before.toDocument(edit);
            const EditorText after(before.document().spliced({splice}));
            QCOMPARE(after.shown(), QString(before.shown()).replace(begin, edit.span.length(), edit.text));
            const QStringView old = before.document().text();
            const QByteArray bytes = after.document().bytes();
            QVERIFY(bytes.startsWith(*encode(old.first(splice.span.begin), Encoding::Utf8)));
            QVERIFY(bytes.endsWith(*encode(old.sliced(splice.span.end), Encoding::Utf8)));
            QCOMPARE(QString(splice.text).remove('\r').remove('\n'), QString(edit.text).remove('\n'));
        }
    }

    void splicesLeadFromOneTextToTheOther()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 3000; ++round) {
            QString text = EditorText(parsed(jumble(random))).shown();
            const QString wanted = EditorText(parsed(jumble(random))).shown();
            const QList<Splice> splices = splicesBetween(text, wanted);
            for (auto splice = splices.rbegin(); splice != splices.rend(); ++splice)
                text.replace(splice->span.begin, splice->span.length(), splice->text);
            QCOMPARE(text, wanted);
        }
    }

    void narrowingKeepsCharactersWhole()
    {
        const QString text = QStringLiteral("a😀b");
        QCOMPARE(narrowed({{0, 4}, QStringLiteral("a😁b")}, text).span, (Span{1, 3}));
        QCOMPARE(narrowed({{0, 4}, QStringLiteral("a🨀b")}, text).span, (Span{1, 3}));
    }

    void aDifferenceIsOnlyTheLinesThatDiffer()
    {
        QCOMPARE(diffLines(parsed("a\nb\n"), parsed("a\r\nb")), QList<Hunk>());
        QCOMPARE(diffLines(parsed("a\nb\nc\nd\ne\n"), parsed("x\na\nc\nD\ne\n")),
                 (QList<Hunk>{{{0, 0}, {0, 1}}, {{1, 2}, {2, 2}}, {{3, 4}, {3, 4}}}));
        QCOMPARE(diffLines(parsed("a\nb\nc\n"), parsed("b\nc\na\n")),
                 (QList<Hunk>{{{0, 1}, {0, 0}}, {{3, 3}, {2, 3}}}));
        QCOMPARE(lineEndNames(parsed("a\nb\nc\r\n")), QStringList({"LF", "CRLF"}));
    }

    void misreadings_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("marked");
        const auto row = [](const char *name, const QByteArray &bytes, const QStringList &marked) {
            QTest::newRow(name) << bytes << marked;
        };
        row("clean", "Title\r\n[intro]\r\n; note\r\na=\"x#y\" ; note\r\nb=\r\nc=1", {});
        row("inner quote", "[intro]\na=\"He said \"no\" twice\"", {"\"no\" twice"});
        row("bare", "[intro]\na=one#two", {"#two"});
        row("two lines", "[intro]\na=\"one\ntwo\"", {"\ntwo"});
        row("curly", "[intro]\na=“x”", {QStringLiteral("“x” as “x”")});
        row("key's case", "[intro]\nArt=\"x\"", {"Art=\"x\""});
        row("header's case", "[Intro]\na=1", {"[Intro]", "a=1"});
        row("twice", "[intro]\na=1\na=2", {"a=1"});
        row("hidden section", "[intro]\na=1\n[intro]\nb=2", {"[intro]", "a=1"});
        row("stray", "[intro]\nwords\na=1\nb=2", {"a=1", "words"});
        row("comment", "[intro]\n; note\nab=1\n", {"ab=1"});
    }

    void misreadings()
    {
        QFETCH(QByteArray, bytes);
        const Document document = parsed(bytes);
        QStringList marked;
        for (const auto &[span, readAs] : itomaki::misreadings(document))
            marked.append(span.in(document.text()).toString() + (readAs ? " as " + *readAs : QString()));
        QTEST(marked, "marked");
    }
};

ITOMAKI_TEST(EditorTextTest)
#include "tst_editortext.moc"
