#pragma once

#include "core/base/progress.h"
#include "core/ito/kind.h"
#include "core/schema/artslot.h"
#include "core/shipping/steam.h"

#include <QHash>
#include <QImage>
#include <QMap>

#include <functional>

namespace itomaki {

/// A file that two mods both have under one name.
struct Collision
{
    QString file;
    QString otherTitle; ///< One of the others, however many there are.
};

enum class LibrarySource { Installed, Workshop, Examples };

/// What the library shows of one item, or of all of a pack's. It keeps none of its content.
struct LibraryEntry
{
    QString path; ///< Of the `.ito` on disk, or of a pack's folder.
    LibrarySource source = LibrarySource::Installed;
    Kind kind = Kind::Unknown;
    QString title;
    QString author;
    QString description;
    QImage icon;
    int errors = 0;
    int warnings = 0;
    QString failure;              ///< Why it could not be opened.
    bool isLeftOut = false;       ///< A character past those that the game loads.
    QMap<QString, QString> files; ///< From their paths in the game's layout to those on disk.
    QList<Collision> collisions;  ///< Filled in by Library.

    bool isPack = false;
    QString origin;  ///< The author's own mod that it was installed from, while that is still there.
    QString edition; ///< Its language, if it stands beside that.

    /// Steam overwrites the others whenever their author or the game is updated.
    bool opensInPlace() const { return source == LibrarySource::Installed; }
};

/// Reads and checks the installed mods, the Workshop's and the game's examples, and hands over each as it is done.
/// The packs come last.
void scanLibrary(const GameFolders &gameFolders, const std::function<void(const LibraryEntry &)> &found,
                 const Progress &progress = {});

/// A picture of one of the installed game's example mods.
struct ExampleArt
{
    QString path;
    QImage image;
    QString credit;
};

/// Those that are valid for a slot.
QList<ExampleArt> exampleArtFor(const GameFolders &gameFolders, ArtSlot slot, const Progress &progress = {});

/// The mods found so far. Adding one costs the same however many there are.
class Library
{
public:
    /// Returns the earlier entries that now have a collision more.
    QList<qsizetype> add(LibraryEntry entry);
    const QList<LibraryEntry> &entries() const { return m_entries; }

private:
    struct Claim
    {
        qsizetype entry = 0;
        QString diskPath;
        bool contested = false;
    };

    QList<LibraryEntry> m_entries;
    QHash<QString, Claim> m_claims;
};

} // namespace itomaki
