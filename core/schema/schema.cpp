#include "core/schema/schema.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/schema/prizes.h"

#include <algorithm>
#include <cmath>

namespace itomaki {
namespace {

struct IndexedSection
{
    const SectionSpec *spec = nullptr;
    QHash<QString, const Field *> fields;
    QList<QStringList> series;

    void add(const Field &field)
    {
        fields.insert(field.key, &field);
        if (field.position.series == Series::None)
            return;
        series.resize(std::max<qsizetype>(series.size(), field.position.row + 1));
        series[field.position.row].append(field.key);
    }
};

const IndexedSection *indexedSection(const QString &name)
{
    const QHash<QString, IndexedSection> &index = inSpokenLanguage([] {
        QHash<QString, IndexedSection> sections;
        for (const KindSpec &kind : kindSpecs()) {
            for (const SectionSpec &spec : kind.sections) {
                IndexedSection &section = sections[spec.name];
                section.spec = &spec;
                for (const Field &field : spec.fields)
                    section.add(field);
            }
        }
        return sections;
    });
    return findName(index, name);
}

void followPrize(Field &field, const QString &code)
{
    const PrizeSpec *prize = field.prizeNamed(code);
    if (!prize) {
        field.type = isBlank(code) ? FieldType::Unused : FieldType::Line;
        return;
    }
    static const QHash<PrizeValue, FieldType> types{
        {PrizeValue::Number, FieldType::Number},      {PrizeValue::Name, FieldType::Name},
        {PrizeValue::Nothing, FieldType::Unused},     {PrizeValue::Event, FieldType::EventLink},
        {PrizeValue::Enemy, FieldType::EnemyLink},    {PrizeValue::Card, FieldType::CardCode},
        {PrizeValue::Ending, FieldType::EndingIndex}, {PrizeValue::Undocumented, FieldType::Line},
    };
    field.type = types.value(prize->value);
    field.names = prize->names;
    static const QHash<FieldType, std::pair<QString, QString>> words{
        {FieldType::Number, {Tr::tr("Amount"), Tr::tr("How much the player gains. A negative number takes away.")}},
        {FieldType::Name, {Tr::tr("Name"), Tr::tr("Which one. Type a part of its name, or of what it does.")}},
        {FieldType::EventLink, {Tr::tr("Event"), Tr::tr("The event that comes straight after this text.")}},
        {FieldType::EnemyLink, {Tr::tr("Enemy"), Tr::tr("The enemy that attacks straight after this text.")}},
        {FieldType::CardCode,
         {Tr::tr("Card"), Tr::tr("Which of the mystery's cards the player wins. A later option can need it.")}},
        {FieldType::EndingIndex,
         {Tr::tr("Ending"),
          Tr::tr("The ending that the player gets when the mystery is over, unless a later outcome sets another.")}}};
    if (words.contains(field.type))
        std::tie(field.label, field.help) = words[field.type];
    field.need = field.type == FieldType::Unused || field.type == FieldType::Line ? Need::Optional : Need::Required;
}

} // namespace

const SectionSpec *sectionSpec(const QString &section)
{
    const IndexedSection *found = indexedSection(section);
    return found ? found->spec : nullptr;
}

const Field *fieldSpec(const QString &section, const QString &key)
{
    const IndexedSection *found = indexedSection(section);
    const Field *const *field = found ? findName(found->fields, key) : nullptr;
    return field ? *field : nullptr;
}

SeriesPosition seriesPositionOf(const QString &section, const QString &key)
{
    const Field *field = fieldSpec(section, key);
    return field ? field->position : SeriesPosition();
}

const QList<QStringList> &seriesKeys(const QString &section)
{
    static const QList<QStringList> none;
    const IndexedSection *found = indexedSection(section);
    return found ? found->series : none;
}

std::optional<Field> fieldIn(const Document &document, const QString &section, const QString &key)
{
    const Field *spec = fieldSpec(section, key);
    if (!spec || kindOfSection(section) != document.kind())
        return std::nullopt;
    Field field = *spec;
    if (field.type == FieldType::PrizeValue)
        followPrize(field, document.value(section, field.prizeKey));
    if (field.slot == ArtSlot::Event && wholeNumber(document.value(section, "big")).value_or(0) > 0)
        field.slot = ArtSlot::EventBig;
    return field;
}

Document withField(const Document &document, const QString &section, const QString &key, const QString &value)
{
    const SectionSpec *spec = sectionSpec(section);
    if (!spec)
        return withValue(document, section, key, value);

    Placement placement;
    for (const SectionSpec &sibling : sectionSpecs(kindOfSection(section)))
        placement.sectionOrder.append(sibling.name);
    for (const Field &field : spec->fields)
        placement.keyOrder.append(field.key);
    const Field *field = fieldSpec(section, key);
    placement.bare = field && field->bare;
    return withValue(document, spec->name, field ? field->key : key, value, placement);
}

std::optional<int> wholeNumber(QStringView value)
{
    value = value.trimmed();
    if (!isBareNumber(value))
        return std::nullopt;
    // Most are one digit, for which reading a fraction would be many times the work.
    if (value.size() == 1 || (value.size() == 2 && value.front() == '-'))
        return (value.front() == '-' ? -1 : 1) * value.back().digitValue();
    const double number = value.toDouble();
    if (std::abs(number) > noLimit || number != std::trunc(number))
        return std::nullopt;
    return int(number);
}

} // namespace itomaki
