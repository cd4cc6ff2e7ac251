#pragma once

#include "core/schema/schema.h"

#include <QHashFunctions>
#include <QMetaType>

namespace itomaki {

/// Names a field everywhere: in edits, problems, preview regions and map nodes.
/// Without a key it names a section, and without a section a file.
struct Address
{
    QString file;    ///< A path in the snapshot.
    QString section; ///< Lower case, like the key.
    QString key;
    int line = 0;        ///< From 1; only where section and key do not tell the place.
    bool isNote = false; ///< The author's note on that part, rather than the part.

    bool isNull() const { return file.isEmpty(); }
    Address withKey(const QString &other) const { return {file, section, other}; }
    Address inFile(const QString &other) const { return {other, section, key, line, isNote}; }
    SeriesPosition position() const { return seriesPositionOf(section, key); }
    std::optional<int> step() const { return position().rowIn(Series::Steps); }
    std::optional<int> page() const { return position().rowIn(Series::Pages); }
    std::optional<int> option() const { return position().rowIn(Series::Options); }
    /// Whether the field's text may have line breaks.
    bool takesLines() const
    {
        const Field *spec = fieldSpec(section, key);
        return spec && spec->type == FieldType::Text;
    }
    bool operator==(const Address &) const = default;
};

inline size_t qHash(const Address &address, size_t seed = 0)
{
    return qHashMulti(seed, address.file, address.section, address.key, address.line);
}

} // namespace itomaki
