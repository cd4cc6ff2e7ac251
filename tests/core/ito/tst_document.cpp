#include "core/ito/gamereading.h"
#include "core/mod/dump.h"
#include "core/schema/schema.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;

namespace {

const QList<Encoding> allEncodings{
    Encoding::Utf8,     Encoding::Utf16LE,     Encoding::Utf16BE, Encoding::Windows1252, Encoding::Windows1251,
    Encoding::ShiftJis, Encoding::Windows1250, Encoding::Gbk,     Encoding::Big5,        Encoding::Korean};

QByteArray inEncoding(const QString &text, Encoding encoding)
{
    return encode(text, encoding).value_or("cannot be encoded");
}

template <typename T>
T pickPiece(QRandomGenerator &random, const QList<T> &items)
{
    return items[random.bounded(int(items.size()))];
}

/// A file as untidy as people make them.
QString untidyText(QRandomGenerator &random)
{
    const QStringList lines{"[mystery]",
                            "[Intro]",
                            "(OPTIONAL) [card_a] & [card_b]",
                            "[ progress ]",
                            "[unknown]",
                            "name=\"A\"",
                            "  Name = \"B\"  ",
                            "art=bare text",
                            "text_one=\"say \"no\" twice\"",
                            "text_two=\"open",
                            "closed here\"",
                            "a_value=-1 ; why",
                            "flavor='single'",
                            "author=",
                            "tags=\"x\" junk",
                            "my key=x\"y",
                            "; a comment",
                            "# another",
                            "-----",
                            "",
                            QString::fromUtf16(u"one_txt=“curly”")};
    QString text;
    for (int count = random.bounded(25); count > 0; --count)
        text += pickPiece(random, lines) + pickPiece<QString>(random, {"\r\n", "\r\n", "\n", "\r"});
    return random.bounded(2) ? text : text.trimmed();
}

} // namespace

class TestDocument : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatTheAuthorMeant_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("value");
        const auto row = [](const char *name, const QByteArray &lines, const QString &value) {
            QTest::newRow(name) << lines << value;
        };
        row("plain", "a=\"x\"", "x");
        row("spaces and case", "  A \t=  \" x \"  ", " x ");
        row("no-break space",
            "\xC2\xA0"
            "a=\"x\"",
            "x");
        row("bare", "a=x #y; z", "x #y; z");
        row("bare number with comment", "a=-1 ; why", "-1");
        row("only a comment", "a= ; why", "");
        row("comment after quote", "a=\"x\" # was \"y\"", "x");
        row("words after quote", "a=\"x\" (optional)", "x");
        row("inner quotes", "a=\"say \"no\" twice\"", "say \"no\" twice");
        row("inner quote before a break", "a=\"say \"no\"#twice\"", "say \"no\"#twice");
        row("inch mark", "a=\"5\" tall\"", "5\" tall");
        row("single quotes", "a='say \"hi\"'", "say \"hi\"");
        row("apostrophes", "a='Tis Bob's", "'Tis Bob's");
        row("curly", "a=\xE2\x80\x9Cx#y\xE2\x80\x9D", "x#y");
        row("curly closer", "a=\"x\xE2\x80\x9D", "x");
        row("unclosed", "a=\"one\r\nb=\"2\"", "one");
        row("unclosed before a header", "a=\"one\r\n[t]\r\ntwo\"", "one");
        row("unclosed and empty", "a=\"\r\nb=\"\"", "");
        row("several lines", "a=\"one\r\n\r\ntwo\"\r\nb=\"2\"", "one##two");
        row("break typed twice", "a=\"one#\r\ntwo\"", "one#two");
        row("closing quote alone", "a=\"one\r\n\"", "one");
        row("tag in an open value", "a=\"one\r\n[STATUS] two\"", "one#[STATUS] two");
        row("last key wins", "a=1\r\na=2", "2");
        row("last section hides the first", "a=1\r\n[S]\r\nb=2", "");
        row("brackets in a stray line", "see [this] note\r\na=1", "1");
    }

    void readsWhatTheAuthorMeant()
    {
        QFETCH(QByteArray, lines);
        QTEST(Document::fromBytes("[s]\r\n" + lines).value("s", "a"), "value");
    }

    void findsDamagedHeaders()
    {
        for (const QByteArray header :
             {"(OPTIONAL) [card_a] & [card_b]", "[card_a] note", "[ card_a ]", "[card_a", "[CARD_A]"}) {
            const Document document = Document::fromBytes("My title\n" + header + "\nname=\"x\"");
            QCOMPARE(document.value("card_a", "name"), "x");
            QCOMPARE(document.kind(), Kind::Mystery);
        }
    }

    void oneEditGivesExactlyThisText_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QStringList>("edit");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QStringList &edit,
                            const QByteArray &after) { QTest::newRow(name) << before << edit << after; };
        row("new file", "", {"mystery", "name", "A"}, "[mystery]\r\nname=\"A\"\r\n");
        row("spacing and comment", "[mystery]\n Name = \"A\" ; c\n", {"mystery", "name", "B"},
            "[mystery]\n Name = \"B\" ; c\n");
        row("quote and break", "[intro]\ntext_one=\"\"", {"intro", "text_one", "a \"b\"\r\nc"},
            "[intro]\ntext_one=\"a 'b'#c\"");
        row("bare stays bare", "[event]\nname=A\n", {"event", "name", "B c"}, "[event]\nname=B c\n");
        row("bare would be cut", "[event]\nname=A\n", {"event", "name", "B;c"}, "[event]\nname=\"B;c\"\n");
        row("bare before a comment", "[event]\noptions=1 ; c\n", {"event", "options", "x"},
            "[event]\noptions=\"x\" ; c\n");
        row("empty gets quotes", "[event]\nname=\n", {"event", "name", "B"}, "[event]\nname=\"B\"\n");
        row("single to double", "[event]\nname='A'\n", {"event", "name", "it's"}, "[event]\nname=\"it's\"\n");
        row("unclosed gets closed", "[event]\nname=\"A\nabout=\"b\"", {"event", "name", "B"},
            "[event]\nname=\"B\"\nabout=\"b\"");
        row("lines become one", "[event]\nname=\"A\nb\"\nx=1", {"event", "name", "C"}, "[event]\nname=\"C\"\nx=1");
        row("last duplicate", "[event]\nname=\"A\"\nname=\"B\"\n", {"event", "name", "C"},
            "[event]\nname=\"A\"\nname=\"C\"\n");
        row("key in order and style", "[mystery]\n\tname = \"A\"\n\tart = \"x\"\n", {"Mystery", "AUTHOR", "B"},
            "[mystery]\n\tname = \"A\"\n\tauthor = \"B\"\n\tart = \"x\"\n");
        row("first key", "[mystery]\rart=\"x\"\r", {"mystery", "name", "A"}, "[mystery]\rname=\"A\"\rart=\"x\"\r");
        row("no final line end", "[mystery]\nname=\"A\"", {"mystery", "zzz", "B"}, "[mystery]\nname=\"A\"\nzzz=\"B\"");
        row("bare number", "[card_a]\nname=\"A\"\n", {"card_a", "a_value", "-1"}, "[card_a]\nname=\"A\"\na_value=-1\n");
        row("section in order", "[mystery]\nname=\"A\"\n\n; pages\n[intro]\n", {"restricted_locations", "forest", "0"},
            "[mystery]\nname=\"A\"\n\n[restricted_locations]\nforest=0\n\n; pages\n[intro]\n");
        row("section first", "Title\n[intro]\n", {"mystery", "name", "A"}, "Title\n[mystery]\nname=\"A\"\n\n[intro]\n");
        row("odd key below an open quote", "[s]\na=\"open\nmy key=x\"y\nend\"", {"s", "my key", "z"},
            "[s]\na=\"open\nmy key=\"z\"\nend\"");
        row("Windows-1252 stays", "[event]\nname=\"caf\xE9\"\n", {"event", "author", QString::fromUtf16(u"Zoë")},
            "[event]\nname=\"caf\xE9\"\nauthor=\"Zo\xEB\"\n");
        row("Windows-1252 cannot hold it", "[event]\nname=\"caf\xE9\"\n",
            {"event", "author", QString::fromUtf16(u"糸")}, "[event]\nname=\"caf\xC3\xA9\"\nauthor=\"\xE7\xB3\xB8\"\n");
    }

    void oneEditGivesExactlyThisText()
    {
        QFETCH(QByteArray, before);
        QFETCH(QStringList, edit);
        QTEST(withField(Document::fromBytes(before), edit[0], edit[1], edit[2]).bytes(), "after");
    }

    void removalKeepsComments()
    {
        const Document document = Document::fromBytes("[a]\nx=1\n\n[b]\n; note\ny=\"2\" ; why\nz=3");
        QCOMPARE(withoutKey(document, "b", "z").bytes(), "[a]\nx=1\n\n[b]\n; note\ny=\"2\" ; why");
        QCOMPARE(withoutKey(document, "b", "y").bytes(), "[a]\nx=1\n\n[b]\n; note\ny=\"\" ; why\nz=3");
        QCOMPARE(withoutSection(document, "b").bytes(), "[a]\nx=1\n; note\n; why");
    }

    void recognisesEncodings_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<Encoding>("encoding");
        QTest::addColumn<bool>("bom");
        const auto row = [](const char *name, const char16_t *value, Encoding encoding, bool bom = false) {
            QTest::newRow(name) << QString::fromUtf16(value) << encoding << bom;
        };
        row("UTF-8", u"糸巻き é 🧵", Encoding::Utf8);
        row("UTF-8 with BOM", u"é", Encoding::Utf8, true);
        row("UTF-16 LE", u"糸巻き", Encoding::Utf16LE, true);
        row("UTF-16 BE", u"糸巻き", Encoding::Utf16BE, true);
        row("UTF-16 without BOM", u"é", Encoding::Utf16LE);
        row("accents", u"¿Qué pasó? Größe", Encoding::Windows1252);
        row("typographic quotes", u"Sie sagte „Für Größe gibt’s keinen Grund“ – zweimal…", Encoding::Windows1252);
        row("Cyrillic", u"Красная нить у моря", Encoding::Windows1251);
        row("Polish", u"Brama była zamknięta, a na środku podwórza leżała książka.", Encoding::Windows1250);
        row("Chinese", u"大门是关着的，院子里没有一个人。我们不知道他在哪里。", Encoding::Gbk);
        row("Korean", u"문은 닫혀 있었고 마당에는 아무도 없었다. 우리는 그가 어디에 있는지 모른다.", Encoding::Korean);
        row("Japanese", u"恐怖の世界、表ソ", Encoding::ShiftJis);
    }

    void recognisesEncodings()
    {
        QFETCH(QString, value);
        QFETCH(Encoding, encoding);
        QFETCH(bool, bom);
        const QString text = QString(bom, QChar::ByteOrderMark) + "[event]\r\nname=\"" + value + "\"\r\n";
        const Document document = Document::fromBytes(inEncoding(text, encoding));
        QCOMPARE(document.encoding(), encoding);
        QCOMPARE(document.value("event", "name"), value);
        QCOMPARE(withField(document, "event", "about", "x").bytes(), inEncoding(text + "about=\"x\"\r\n", encoding));
    }

    // As after `>>` in Windows PowerShell.
    void aByteOrderMarkOutweighsAppendedUtf16()
    {
        const Document document = Document::fromBytes("\xEF\xBB\xBF[event]\r\nname=\"x\"\r\n"
                                                      + inEncoding("about=\"a longer line\"\r\n", Encoding::Utf16LE));
        QCOMPARE(document.encoding(), Encoding::Utf8);
        QCOMPARE(document.value("event", "name"), "x");
    }

    void aStrayByteInUtf8IsReadableAndKept()
    {
        const QByteArray bytes = "[event]\nname=\"\xC3\xA9\xC3\xA9 caf\xE9\"\n";
        const Document document = Document::fromBytes(bytes);
        QCOMPARE(document.value("event", "name"), QString::fromUtf16(u"éé café"));
        QCOMPARE(withField(document, "event", "about", "x").bytes(), bytes + "about=\"x\"\n");
    }

    void anyBytesComeBackInAnyEncoding()
    {
        QRandomGenerator random(1);
        const QList<QByteArray> pieces{"\xEF\xBB\xBF", "\xFF\xFE", "\xED\xB2\x80", "\xF0\x9F\xA7\xB5",
                                       "\r\n",         "[a]",      "=\"",          {1, '\0'}};
        for (int round = 0; round < 1500; ++round) {
            QByteArray bytes;
            for (int count = random.bounded(40); count > 0; --count)
                bytes += random.bounded(3) ? QByteArray(1, char(random.bounded(256))) : pickPiece(random, pieces);
            QCOMPARE(Document::fromBytes(bytes).bytes(), bytes);
            QCOMPARE(Document::fromBytes(bytes, pickPiece(random, allEncodings)).bytes(), bytes);
        }
    }

    void anEditChangesItsValueAndNothingElse()
    {
        QRandomGenerator random(2);
        const QStringList values{"",  "x",          "-3",         " padded ", "a#b;c", "it's",
                                 "'", "say \"no\"", "two\nlines", "[intro]",  "k=v"};
        const QList<QStringList> fields{{"mystery", "name"},     {"intro", "text_one"}, {"intro", "text_two"},
                                        {"card_a", "a_value"},   {"card_a", "flavor"},  {"card_a", "tags"},
                                        {"progress", "one_txt"}, {"unknown", "my key"}};
        for (int round = 0; round < 3000; ++round) {
            const QString text = untidyText(random);
            const Encoding encoding = pickPiece(random, allEncodings);
            const Document before = Document::fromBytes(inEncoding(text, encoding), encoding);
            const QStringList field = pickPiece(random, fields);
            const QString value = pickPiece(random, values);
            const Document after = Document::fromBytes(withField(before, field[0], field[1], value).bytes(), encoding);
            const QByteArray context = QJsonDocument(QJsonArray{text, field[0], field[1], value}).toJson();

            QJsonObject expected = dumpAsMeant(before);
            QJsonObject section = expected[field[0]].toObject();
            section[field[1]] = storedValue(value);
            expected[field[0]] = section;
            QVERIFY2(dumpAsMeant(after) == expected, context);

            const Entry *entry = before.entry(field[0], field[1]);
            const qsizetype head =
                entry ? entry->spelling.begin : std::ranges::mismatch(text, after.text()).in1 - text.begin();
            const qsizetype tail = entry ? entry->spelling.end : head;
            QVERIFY2(after.text().startsWith(text.first(head)) && after.text().endsWith(text.sliced(tail)), context);
        }
    }

    void readsAsTheGameDoes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QJsonObject>("expected");
        QFile file(itomaki::testing::testData("reader-cases.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray cases = QJsonDocument::fromJson(file.readAll()).array();
        QCOMPARE(cases.size(), 42);
        for (const QJsonValue item : cases)
            QTest::newRow(qPrintable(item["name"].toString())) << item["text"].toString() << item["read_as"].toObject();
    }

    void readsAsTheGameDoes()
    {
        QFETCH(QString, text);
        QTEST(dumpAsGame(Document::fromBytes(text.toUtf8())), "expected");
    }

    void theGameReadsNothingOfUtf16()
    {
        QVERIFY(readAsGame(Document::fromBytes(inEncoding("[event]\r\nname=\"x\"", Encoding::Utf16LE))).isEmpty());
    }
};

ITOMAKI_TEST(TestDocument)
#include "tst_document.moc"
