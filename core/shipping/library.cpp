#include "core/shipping/library.h"

#include "core/checks/check.h"
#include "core/project/labels.h"
#include "core/project/loading.h"
#include "core/shipping/export.h"

#include <QDirIterator>

namespace itomaki {
namespace {

QStringList itoFilesIn(const QString &folder, bool workshop)
{
    // Anyone can publish to the Workshop, in any layout, and so its links are not followed.
    QDirIterator entries(folder, {"*.ito"}, workshop ? QDir::Files | QDir::NoSymLinks : QDir::Files,
                         workshop ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
    QStringList paths;
    while (entries.hasNext())
        paths.append(entries.next());
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

QImage iconOfMystery(const Item &mod)
{
    const QSize size(31, 31);
    const File *file = linkedFile(mod.snapshot(), {mod.file(), "mystery", "art"});
    const QImage picture = file ? file->picture() : QImage();
    return picture.isNull() ? picture : picture.scaled(size, Qt::KeepAspectRatio);
}

/// Empty for a file that is readable, but no mystery.
std::optional<LibraryEntry> describeMystery(const QString &path, bool fromWorkshop)
{
    const Result<Document> document = loadDocument(path);
    if (document && document->kind() != Kind::Mystery)
        return std::nullopt;
    const Result<Item> mod = document ? loadItem(path) : document.error();
    if (!mod)
        return LibraryEntry{
            .path = path, .fromWorkshop = fromWorkshop, .title = nameOf(path), .failure = mod.message()};

    // Whatever a file holds, hundreds of entries have to fit in memory and in a table.
    constexpr int longest = 300;
    const Problems problems = checkItem(*mod);
    return LibraryEntry{.path = path,
                        .fromWorkshop = fromWorkshop,
                        .title = itemTitle(*mod).left(longest),
                        .author = oneLine(document->value("mystery", "author")).left(longest),
                        .description = oneLine(document->value("mystery", "description")).left(longest),
                        .icon = iconOfMystery(*mod),
                        .errors = int(std::ranges::count(problems, Severity::Error, &Problem::severity)),
                        .warnings = int(std::ranges::count(problems, Severity::Warning, &Problem::severity)),
                        .files = mod->usedFiles()};
}

} // namespace

void scanLibrary(const GamePlaces &places,
                 const std::function<bool(const LibraryEntry &, qsizetype done, qsizetype total)> &found)
{
    QStringList paths = places.game.isEmpty() ? QStringList() : itoFilesIn(mysteryFolderIn(places.game), false);
    const qsizetype installed = paths.size();
    for (const QString &workshop : places.workshops)
        paths += itoFilesIn(workshop, true);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const std::optional<LibraryEntry> entry = describeMystery(paths.at(index), index >= installed);
        if (entry && !found(*entry, index + 1, paths.size()))
            return;
    }
}

QList<qsizetype> Library::add(LibraryEntry entry)
{
    QList<qsizetype> changed;
    for (const QString &file : std::as_const(entry.files)) {
        const auto claim = m_claims.find(pathKey(file));
        if (claim == m_claims.end()) {
            m_claims.insert(pathKey(file), {m_entries.size()});
            continue;
        }
        // Everyone hears of the first user, and that one of the second: all pairs would be quadratic.
        LibraryEntry &first = m_entries[claim->entry];
        entry.collisions.append({file, first.title});
        if (!std::exchange(claim->contested, true)) {
            first.collisions.append({file, entry.title});
            if (!changed.endsWith(claim->entry))
                changed.append(claim->entry);
        }
    }
    m_entries.append(std::move(entry));
    return changed;
}

Library readLibrary(const GamePlaces &places)
{
    Library library;
    scanLibrary(places, [&library](const LibraryEntry &entry, qsizetype, qsizetype) {
        library.add(entry);
        return true;
    });
    return library;
}

} // namespace itomaki
