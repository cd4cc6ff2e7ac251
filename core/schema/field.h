#pragma once

#include "core/ito/document.h"
#include "core/schema/artslot.h"
#include "core/schema/choices.h"
#include "core/schema/gamenames.h"
#include "core/schema/prizes.h"

#include <functional>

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

/// What a blank gets while the field is in use: nothing, a note, a warning or an error.
enum class Need { Optional, Advised, Expected, Required };

/// Only prose is spell-checked. A credit, such as the author's name, is no part of the script and is not translated.
enum class TextRole { Prose, ProperName, Credit, Identifier };

/// The headings of a form, from top to bottom. The first has none.
enum class Group { Main, Stats, Perks, Outfits, Sprites, Look, Effects, Fight, Victory, Details };

/// Keys that repeat under numbered names. A section has at most one such series.
enum class Series { None, Steps, Pages, Options, Summaries };

struct SeriesPosition
{
    Series series = Series::None;
    int row = 0;
    std::optional<bool> success; ///< For a key of an option's outcome: which of the two.

    std::optional<int> rowIn(Series wanted) const { return series == wanted ? std::optional(row) : std::nullopt; }
    bool operator==(const SeriesPosition &) const = default;
};

/// A whole number as the game takes it, such as `-1`, `+2` or `1.000000`.
std::optional<int> wholeNumber(QStringView value);

/// The section that a field stands in, as its conditions see it.
struct Values
{
    const Document &document;
    QString section;

    QString text(const QString &key) const { return document.value(section, key); }
    bool has(const QString &key) const { return document.has(section, key); }
    std::optional<int> number(const QString &key) const { return wholeNumber(text(key)); }
};

/// The largest number that a field takes where the format names no limit.
constexpr double noLimit = 999'999'999;

/// All that is known of one key. Forms, checks, screens, search and the manual follow from it.
struct Field
{
    using Condition = std::function<bool(const Values &)>;

    QString key;
    FieldType type = FieldType::Line;
    QString label;
    QString help;
    Need need = Need::Optional;
    Choices choices;
    NameList names = NameList::Items;
    ArtSlot slot = ArtSlot::Icon;
    double minimum = -noLimit;
    double maximum = noLimit;
    QString fallback; ///< What the game assumes when the value is blank.
    QString prizeKey; ///< The prize that this value belongs to.
    const PrizeSpec *(*prizeNamed)(QStringView) = prizeSpec;
    bool bare = false;
    Certainty certainty = Certainty::Documented;
    TextRole role = isText() ? TextRole::Prose : TextRole::Identifier;
    Group group = Group::Main;
    int formOrder = 0; ///< Moves it up or down in its group, which is otherwise in the file's order.
    QString box;       ///< Its region in `layouts.json`, which also tells its screen.
    SeriesPosition position;
    Condition when;       ///< Without it, the field always has an effect.
    Condition neededWhen; ///< For a field that is offered even while it may stay blank.
    QString amountKey;    ///< A number that comes and goes with this value.

    bool isText() const { return type == FieldType::Line || type == FieldType::Text; }
    bool isInScript() const { return role == TextRole::Prose || role == TextRole::ProperName; }
    bool isRequired() const { return need == Need::Required; }
};

} // namespace itomaki
