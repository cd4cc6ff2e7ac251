#pragma once

#include "core/ito/writing.h"
#include "core/schema/field.h"

#include <array>

namespace itomaki {

enum class SectionRole { Plain, Card, Ending };

struct SectionSpec
{
    QString name;
    QString label;
    QString screen; ///< As its regions are prefixed in `layouts.json`. Shows the fields that have no box.
    bool optional = false;
    SectionRole role = SectionRole::Plain;
    int index = 0; ///< Which card or ending.
    QList<Field> fields;
};

/// What a path in a file is relative to.
enum class PathBase {
    ModFolder,  ///< `silk\art\intro.png`, from the folder of the file's kind
    GameFolder, ///< `mystery\silk\door.ito`, or `custom\door.ito`
    OwnFolder,  ///< `art\door.png`, beside the file that holds the path
};

using KeyValues = QList<std::pair<QString, QString>>;

struct KindSpec
{
    Kind kind = Kind::Unknown;
    QString section; ///< The one that has the title and the author.
    QString titleKey = "name";
    QString aboutKey; ///< Of the text that tells what it is about.
    QString folder;   ///< Where the game loads it from.
    QString label;
    QList<SectionSpec> sections; ///< In the order in which they are written.
    KeyValues starter;           ///< What a new one says. A mystery has whole templates instead.
};

/// The kind folders, from which the game loads mods. The first lies in the game's own folder, and the others in its
/// data folder.
constexpr QLatin1String mysteryFolder("mystery");
constexpr QLatin1String customFolder("custom");
constexpr QLatin1String characterFolder("character");
inline constexpr std::array kindFolders{mysteryFolder, customFolder, characterFolder};
bool isKindFolder(const QString &folderName);

const QList<KindSpec> &kindSpecs();
const KindSpec &kindSpec(Kind kind);
const QList<SectionSpec> &sectionSpecs(Kind kind);
QString groupLabel(Group group);

/// The lookups ignore letter case, and return null or no position for what the format lacks.
const SectionSpec *sectionSpec(const QString &section);
const Field *fieldSpec(const QString &section, const QString &key);
SeriesPosition seriesPositionOf(const QString &section, const QString &key);
/// The keys of each step, page or option of a section.
const QList<QStringList> &seriesKeys(const QString &section);

/// The field as the document's other values make it: a prize's value takes the prize's type, and an
/// event's picture the slot that `big` asks for. Empty for a key that this kind of file lacks.
std::optional<Field> fieldIn(const Document &document, const QString &section, const QString &key);

/// withValue(), with the format's order and quoting.
Document withField(const Document &document, const QString &section, const QString &key, const QString &value);

} // namespace itomaki
