#include "core/checks/check.h"
#include "core/schema/prizes.h"
#include "core/schema/usage.h"
#include "core/screens/layout.h"
#include "core/search/search.h"
#include "core/story/story.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QString exampleOf(Kind kind)
{
    return QHash<Kind, QString>{{Kind::Mystery, "silk.ito"},
                                {Kind::Event, "silk/spinner.ito"},
                                {Kind::Enemy, "silk/moth.ito"},
                                {Kind::Character, "figure.ito"}}
        .value(kind);
}

bool hasProblemAt(const Snapshot &mod, const Address &field, const QStringList &codes)
{
    return std::ranges::any_of(checkItem(itemOf(mod)), [&](const Problem &problem) {
        return problem.address == field && codes.contains(problem.code);
    });
}

} // namespace

/// Goes through the tables, so that a new row is tested by being there.
class TestSchema : public QObject
{
    Q_OBJECT

    const Snapshot m_example = templateMod();

private slots:
    void aRowIsObeyed_data()
    {
        QTest::addColumn<Address>("address");
        for (const KindSpec &kind : kindSpecs()) {
            QCOMPARE(kindOfSection(kind.section), kind.kind);
            for (const SectionSpec &section : kind.sections) {
                QCOMPARE(kindOfSection(section.name), kind.kind);
                for (const Field &field : section.fields) {
                    if (field.position.row < 2 && section.index == 0)
                        QTest::newRow(qPrintable(section.name + '/' + field.key))
                            << Address{exampleOf(kind.kind), section.name, field.key};
                }
            }
        }
    }

    void aRowIsObeyed()
    {
        QFETCH(Address, address);
        const Snapshot example =
            kindOfSection(address.section) == Kind::Character ? templateMod("character") : m_example;
        const Field field = *fieldIn(example.document(address.file), address.section, address.key);

        Snapshot blank = example;
        blank.removeKey(address);
        if (field.need != Need::Optional) {
            const bool needed =
                needOf(blank.document(address.file), *sectionSpec(address.section), field) != Need::Optional;
            QCOMPARE(hasProblemAt(blank, address, {"missing-value", "missing-art"}), needed);
        }
        if (!field.isText())
            return;

        Snapshot filled = example;
        filled.setValue(address, QString("zebra ").repeated(300));
        QCOMPARE(findText(itemOf(filled), {"zebra"}).contains(address),
                 fieldSpec(address.section, address.key)->role != TextRole::Identifier);
        if (field.box.isEmpty() || !hasEffect(filled.document(address.file), address.section, field))
            return;
        QVERIFY(hasProblemAt(filled, address, {"text-overflow"}));

        // A locked button and a log line show only at times.
        const Screen screen = screenFor(filled, address, {screenKindOfBox(field.box), address.file});
        const auto isDrawn = [&](const ScreenState &state) {
            return std::ranges::any_of(layOut(filled, screen, state),
                                       [](const Box &box) { return box.lines.join(' ').contains("zebra"); });
        };
        QVERIFY(address.key == "end_txt" || isDrawn({}) || isDrawn({{0, 1, 2}}));
    }

    void wholeNumbersAreReadAsTheGameDoes()
    {
        const QMap<QString, int> numbers{{"7", 7}, {"-7", -7}, {"+7", 7}, {"-0", 0}, {" 12 ", 12}, {"-1.000000", -1}};
        for (const auto &[text, number] : numbers.asKeyValueRange())
            QCOMPARE(wholeNumber(text), number);
        for (const QString &text : QStringList{"", "-", "-.", "-x", "--1", ".5", "1e3", "1000000000"})
            QVERIFY2(!wholeNumber(text), qPrintable(text));
    }

    void aConditionDecidesWhatIsNeeded_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("key");
        QTest::addColumn<bool>("needed");
        QTest::newRow("cannot fail") << QByteArray("[event]\noptions=1\ntesta=story") << "failurea" << false;
        QTest::newRow("can fail") << QByteArray("[event]\noptions=1\ntesta=luck") << "failurea" << true;
        QTest::newRow("beyond the count") << QByteArray("[event]\noptions=1\ntestb=luck") << "optionb" << false;
        QTest::newRow("counted") << QByteArray("[event]\noptions=2\ntestb=luck") << "optionb" << true;
        QTest::newRow("no final step") << QByteArray("[progress]\none_loc=forest") << "location" << false;
        QTest::newRow("final step") << QByteArray("[progress]\none_loc=Ending") << "location" << true;
        QTest::newRow("unused card") << QByteArray("[card_a]\nart=") << "name" << false;
        QTest::newRow("no effect") << QByteArray("[card_a]\nname=A") << "a_value" << false;
        QTest::newRow("an effect") << QByteArray("[card_a]\na_effect=luck") << "a_value" << true;
    }

    void aConditionDecidesWhatIsNeeded()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, key);
        QFETCH(bool, needed);
        const Document document = Document::fromBytes(text);
        const QString section = document.sections().first().name;
        QCOMPARE(needOf(document, *sectionSpec(section), *fieldSpec(section, key)) != Need::Optional, needed);
    }

    void aNumberPrizeCountsInTheSlotsThatItWorksIn()
    {
        for (const PrizeSpec &prize : prizeSpecs()) {
            for (const bool extra : {false, true}) {
                if (prize.value != PrizeValue::Number)
                    continue;
                const QString text = QString("[event]\noptions=1\ntesta=story\n%1winprizea=%2\n%1winnumbera=3")
                                         .arg(extra ? QString("extra_") : QString(), prize.code);
                const Item event = itemOf(modOf({{"e.ito", text.toUtf8()}}));
                const StoryOutcome outcome = compileStory(event).events.first().options.first().success;
                const bool works = prize.worksAs(extra) == Works::Yes;
                QCOMPARE(outcome.gains.size(), works && prize.quantity ? 1 : 0);
                QCOMPARE(outcome.ignored.isEmpty(), works);
                QCOMPARE(findChoice(prizeChoices(extra), prize.code)->offered, works);
                QCOMPARE(std::ranges::count(checkItem(event), QString("prize-slot"), &Problem::code), works ? 0 : 1);
            }
        }
    }
};

ITOMAKI_TEST(TestSchema)
#include "tst_schema.moc"
