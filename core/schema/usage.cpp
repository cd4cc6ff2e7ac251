#include "core/schema/usage.h"

#include "core/schema/keys.h"

namespace itomaki {
namespace {

bool isRowInUse(const Document &document, const QString &section, const Field &field)
{
    const SeriesPosition &position = field.position;
    if (position.series == Series::None)
        return true;
    if (position.series == Series::Options && position.row >= optionCount(document))
        return false;
    if (isRowWritten(document, section, position.row))
        return true;
    // There has to be a first row, and one message is enough to say so.
    return position.row == 0 && (position.series != Series::Options || field.key == keys::option(0).label);
}

} // namespace

bool isInUse(const Document &document, const QString &section)
{
    const SectionSpec *spec = sectionSpec(section);
    return spec && document.section(section)
        && std::ranges::any_of(spec->fields, [&](const Field &field) { return document.has(section, field.key); });
}

bool isRowWritten(const Document &document, const QString &section, int row)
{
    return std::ranges::any_of(seriesKeys(section).at(row),
                               [&](const QString &key) { return document.has(section, key); });
}

int optionCount(const Document &event)
{
    int count = wholeNumber(event.value(QStringLiteral("event"), QStringLiteral("options"))).value_or(0);
    if (count >= 1 && count <= keys::maxOptions)
        return count;
    count = keys::maxOptions;
    while (count > 1 && !isRowWritten(event, "event", count - 1))
        --count;
    return count;
}

bool hasOwnTextBox(const Document &event)
{
    static const Field &corner = *fieldSpec("event", "x1");
    return hasEffect(event, QStringLiteral("event"), corner);
}

bool hasSeveralEndings(const Document &mystery)
{
    return isInUse(mystery, keys::endingSection(1)) || isInUse(mystery, keys::endingSection(2));
}

bool hasEffect(const Document &document, const QString &section, const Field &field)
{
    const Values values{document, section};
    if (field.position.success == false && !testCanFail(values.text(keys::option(field.position.row).test)))
        return false;
    return !field.when || field.when(values);
}

Need needOf(const Document &document, const SectionSpec &section, const Field &field)
{
    const bool needed = field.need != Need::Optional && (!section.optional || isInUse(document, section.name))
        && isRowInUse(document, section.name, field) && hasEffect(document, section.name, field)
        && (!field.neededWhen || field.neededWhen({document, section.name}));
    return needed ? field.need : Need::Optional;
}

} // namespace itomaki
