#include "core/schema/schema.h"

#include "core/schema/prizes.h"
#include "core/schema/tables.h"

#include <algorithm>
#include <cmath>

namespace itomaki {
namespace {

struct IndexedSection
{
    const SectionSpec *spec = nullptr;
    QHash<QString, const Field *> fields;
};

const IndexedSection *indexedSection(const QString &name)
{
    static const QHash<QString, IndexedSection> index = [] {
        QHash<QString, IndexedSection> sections;
        for (const Kind kind : {Kind::Mystery, Kind::Event, Kind::Enemy}) {
            for (const SectionSpec &spec : sectionSpecs(kind)) {
                IndexedSection &section = sections[spec.name];
                section.spec = &spec;
                for (const Field &field : spec.fields)
                    section.fields.insert(field.key, &field);
            }
        }
        return sections;
    }();
    const auto found = index.constFind(name.toLower());
    return found == index.constEnd() ? nullptr : &*found;
}

void followPrize(Field &field, const QString &code)
{
    const PrizeSpec *prize = prizeSpec(code);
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
    field.required = field.type != FieldType::Unused && field.type != FieldType::Line;
}

} // namespace

const QList<SectionSpec> &sectionSpecs(Kind kind)
{
    static const QList<SectionSpec> mystery = tables::mysterySections();
    static const QList<SectionSpec> event{tables::eventSection()};
    static const QList<SectionSpec> enemy{tables::enemySection()};
    static const QList<SectionSpec> none;
    switch (kind) {
    case Kind::Mystery:
        return mystery;
    case Kind::Event:
        return event;
    case Kind::Enemy:
        return enemy;
    default:
        return none;
    }
}

const SectionSpec *sectionSpec(const QString &section)
{
    const IndexedSection *found = indexedSection(section);
    return found ? found->spec : nullptr;
}

const Field *fieldSpec(const QString &section, const QString &key)
{
    const IndexedSection *found = indexedSection(section);
    return found ? found->fields.value(key.toLower()) : nullptr;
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
    const double number = value.toDouble();
    if (!isBareNumber(value) || std::abs(number) > noLimit || number != std::trunc(number))
        return std::nullopt;
    return int(number);
}

} // namespace itomaki
