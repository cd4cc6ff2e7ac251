#include "core/ito/misreading.h"

#include "core/ito/gamereading.h"

namespace itomaki {
namespace {

std::optional<Misreading> misreadingOf(const Entry &entry, const GameValue *read)
{
    // The key may well have been read, but from another line.
    if (!read || read->keySpan != entry.keySpan) {
        if (isBlank(entry.value))
            return std::nullopt;
        return Misreading{{entry.keySpan.begin, entry.spelling.end}};
    }
    if (read->text == entry.value || (isBlank(read->text) && isBlank(entry.value)))
        return std::nullopt;
    if (read->valueSpan.begin == entry.valueSpan.begin && entry.value.startsWith(read->text))
        return Misreading{{read->valueSpan.end, entry.valueSpan.end}};
    return Misreading{entry.spelling, read->text};
}

template <typename T>
const T *findByName(const QMap<QString, T> &map, const QString &name)
{
    const auto found = map.constFind(name);
    return found == map.constEnd() ? nullptr : &*found;
}

} // namespace

QList<Misreading> misreadings(const Document &document)
{
    const GameReading reading = readAsGame(document);
    QList<Misreading> found;
    for (const Section &section : document.sections()) {
        // The game asks for the names of the formats that we know in lower case.
        const Kind kind = kindOfSection(section.name);
        const bool known = kind != Kind::Unknown;
        const auto asked = [known](const QString &name) { return known ? name.toLower() : name; };
        const GameSection *read = findByName(reading, asked(section.name));
        if (!read || read->nameSpan != section.nameSpan)
            found.append({document.lines()[section.line].span});
        for (const Entry &entry : section.entries) {
            if (const auto wrong = misreadingOf(entry, read ? findByName(read->values, asked(entry.key)) : nullptr))
                found.append(*wrong);
        }
    }
    for (const Line &line : document.lines()) {
        if (line.kind == LineKind::Stray)
            found.append({line.span});
    }
    return found;
}

} // namespace itomaki
