#include "core/shipping/library.h"

#include "core/checks/check.h"
#include "core/project/labels.h"
#include "core/project/loading.h"
#include "core/shipping/export.h"

#include <QDirIterator>

namespace itomaki {
namespace {

QStringList itoFilesIn(const QString &folder, LibrarySource source)
{
    // Anyone can publish to the Workshop, in any layout, and so its links are not followed.
    const bool deep = source != LibrarySource::Installed;
    QDirIterator entries(folder, {"*.ito"}, deep ? QDir::Files | QDir::NoSymLinks : QDir::Files,
                         deep ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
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
std::optional<LibraryEntry> describeMystery(const QString &path, LibrarySource source, const GameText &game)
{
    const Result<Document> document = loadDocument(path);
    if (document && document->kind() != Kind::Mystery)
        return std::nullopt;
    const Result<Item> mod = document ? loadItem(path) : document.error();
    if (!mod)
        return LibraryEntry{.path = path, .source = source, .title = nameOf(path), .failure = mod.message()};

    // Whatever a file holds, hundreds of entries have to fit in memory and in a table.
    constexpr int longest = 300;
    const Problems problems = checkItem(*mod, {}, game);
    return LibraryEntry{.path = path,
                        .source = source,
                        .title = itemTitle(*mod).left(longest),
                        .author = oneLine(document->value("mystery", "author")).left(longest),
                        .description = oneLine(document->value("mystery", "description")).left(longest),
                        .icon = iconOfMystery(*mod),
                        .errors = int(std::ranges::count(problems, Severity::Error, &Problem::severity)),
                        .warnings = int(std::ranges::count(problems, Severity::Warning, &Problem::severity)),
                        // The game never loads its examples, so they collide with nothing.
                        .files = source == LibrarySource::Examples ? QStringList() : mod->usedFiles()};
}

} // namespace

void scanLibrary(const GamePlaces &places,
                 const std::function<bool(const LibraryEntry &, qsizetype done, qsizetype total)> &found)
{
    QList<std::pair<QString, LibrarySource>> paths;
    const auto look = [&paths](const QString &folder, LibrarySource source) {
        for (const QString &path : itoFilesIn(folder, source))
            paths.append({path, source});
    };
    if (!places.game.isEmpty())
        look(mysteryFolderIn(places.game), LibrarySource::Installed);
    for (const QString &workshop : places.workshops)
        look(workshop, LibrarySource::Workshop);
    if (!places.game.isEmpty()) {
        for (const QFileInfo &examples : QDir(places.game).entryInfoList({"extra[ _]content"}, QDir::Dirs))
            look(examples.filePath(), LibrarySource::Examples);
    }

    const GameText game = GameText::read(places.game);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const std::optional<LibraryEntry> entry = describeMystery(paths.at(index).first, paths.at(index).second, game);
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
