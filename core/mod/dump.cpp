#include "core/mod/dump.h"

#include "core/ito/gamereading.h"
#include "core/schema/schema.h"

namespace itomaki {

// Both fill maps first, since adding to a QJsonObject out of order takes linear time.

QJsonObject dumpAsMeant(const Document &document)
{
    QVariantMap sections;
    for (const Section &section : document.sections()) {
        if (document.section(section.name) != &section)
            continue;
        QVariantMap values;
        for (const Entry &entry : section.entries) {
            if (section.entry(entry.key) == &entry)
                values.insert(fieldSpec(section.name, entry.key) ? entry.key.toLower() : entry.key, entry.value);
        }
        sections.insert(kindOfSection(section.name) == Kind::Unknown ? section.name : section.name.toLower(), values);
    }
    return QJsonObject::fromVariantMap(sections);
}

QJsonObject dumpAsGame(const Document &document)
{
    QVariantMap sections;
    const GameReading reading = readAsGame(document);
    for (const auto &[name, section] : reading.asKeyValueRange()) {
        QVariantMap values;
        for (const auto &[key, value] : section.values.asKeyValueRange())
            values.insert(key, value.text);
        sections.insert(name, values);
    }
    return QJsonObject::fromVariantMap(sections);
}

} // namespace itomaki
