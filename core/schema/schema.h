#pragma once

#include "core/ito/writing.h"
#include "core/schema/artslot.h"
#include "core/schema/choices.h"
#include "core/schema/gamenames.h"

namespace itomaki {

enum class FieldType {
    Line,    ///< One line of text.
    Text,    ///< Text in which `#` breaks the line.
    Number,  ///< A whole number.
    Decimal, ///< A number with a fraction.
    Flag,    ///< `0` or `1`.
    Choice,  ///< One of a closed list.
    Name,    ///< One of the game's names, of which newer versions have more.
    Picture,
    Music, ///< A theme from the choices, or an Ogg Vorbis file.
    Sound, ///< A WAV file.
    EventLink,
    EnemyLink,
    CardCode,    ///< `CARD_AAA` or `CARD_BBB`.
    EndingIndex, ///< 0, 1 or 2.
    PrizeValue,  ///< Depends on the prize: see fieldIn().
    Unused,      ///< The game ignores the value.
};

enum class Certainty { Documented, Disputed, Assumed };

/// The largest number that a field takes where the format names no limit.
constexpr double noLimit = 999'999'999;

struct Field
{
    QString key;
    FieldType type = FieldType::Line;
    QString label;
    QString help;
    bool required = false; ///< Where its section, step or option is in use.
    Choices choices;
    NameList names = NameList::Items;
    ArtSlot slot = ArtSlot::Icon;
    double minimum = -noLimit;
    double maximum = noLimit;
    QString fallback; ///< What the game assumes when the value is blank.
    QString prizeKey; ///< The prize that this value belongs to.
    bool bare = false;
    Certainty certainty = Certainty::Documented;
};

struct SectionSpec
{
    QString name;
    QString label;
    bool optional = false;
    QList<Field> fields;
};

/// The sections of a kind of file, in the order in which they are written. A character has none.
const QList<SectionSpec> &sectionSpecs(Kind kind);
/// These ignore letter case, and return null for what the format lacks.
const SectionSpec *sectionSpec(const QString &section);
const Field *fieldSpec(const QString &section, const QString &key);

/// The field as the document's other values make it: a prize's value takes the prize's type, and an
/// event's picture the slot that `big` asks for. Empty for a key that this kind of file lacks.
std::optional<Field> fieldIn(const Document &document, const QString &section, const QString &key);

/// withValue(), with the format's order and quoting.
Document withField(const Document &document, const QString &section, const QString &key, const QString &value);

/// A whole number as the game takes it, such as `-1`, `+2` or `1.000000`.
std::optional<int> wholeNumber(QStringView value);

} // namespace itomaki
