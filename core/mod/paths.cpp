#include "core/mod/paths.h"

#include "core/schema/schema.h"

#include <QDir>

#include <algorithm>

namespace itomaki {
namespace {

constexpr QLatin1String gamePrefix("mystery/");

struct Candidate
{
    PathBase base;
    QString path;
    bool outside = false;
};

bool climbsOut(const QString &cleanPath)
{
    return cleanPath == QLatin1String("..") || cleanPath.startsWith(QLatin1String("../"));
}

QString withSlashes(const Snapshot &snapshot, const Address &field)
{
    QString written = snapshot.value(field).trimmed().replace('\\', '/');
    while (written.startsWith(QLatin1String("./")))
        written.remove(0, 2);
    return written;
}

bool startsInCustom(const QString &path)
{
    return path.startsWith(customFolder + '/', Qt::CaseInsensitive)
        || path.startsWith(characterFolder + '/', Qt::CaseInsensitive);
}

/// The root of a file that is opened by itself may lie far above it, and only mod files are taken from there.
bool isOutOfReach(const Snapshot &snapshot, const Candidate &candidate)
{
    const QString &home = snapshot.mount().home;
    if (home.isEmpty() || candidate.path.startsWith(home + '/', Qt::CaseInsensitive))
        return false;
    static const QStringList modSuffixes{".ito", ".png", ".ogg", ".wav"};
    return !modSuffixes.contains(candidate.path.right(4), Qt::CaseInsensitive);
}

QList<Candidate> candidatesFor(const Snapshot &snapshot, const Address &field)
{
    const QString written = withSlashes(snapshot, field);
    const PathBase expected = expectedBase(snapshot, field);
    if (written.isEmpty())
        return {};
    // A colon is a drive or, on Windows, a hidden stream of a file.
    if (written.startsWith('/') || written.contains(':'))
        return {{expected, written, true}};

    QList<Candidate> candidates;
    const auto add = [&](PathBase base, const QString &path) {
        Candidate candidate{base, QDir::cleanPath(path)};
        candidate.outside = climbsOut(candidate.path) || isOutOfReach(snapshot, candidate)
            || snapshot.isLinkOut(candidate.path) || !canReach(snapshot, field, candidate.path);
        // Outside a mystery, a file beside the one that names it is the likelier to be meant.
        const bool leads = base == expected && snapshot.kindFolderOf(field.file) == mysteryFolder;
        candidates.insert(leads ? 0 : candidates.size(), candidate);
    };
    if (written.startsWith(gamePrefix, Qt::CaseInsensitive) && canReach(snapshot, field, gamePrefix)) {
        add(PathBase::GameFolder, "./" + snapshot.prefixOf(mysteryFolder) + written.sliced(gamePrefix.size()));
        if (candidates.first().outside)
            return candidates;
    }
    const QString kindFolder = kindFolderSearchedBy(snapshot, field);
    if (!snapshot.isAtTop(field.file) && kindFolder == snapshot.kindFolderOf(field.file))
        add(PathBase::OwnFolder, "./" + field.file.chopped(nameOf(field.file).size()) + written);
    add(PathBase::ModFolder, snapshot.prefixOf(kindFolder) + written);
    if (const QString &mounted = snapshot.mount().kindFolder;
        startsInCustom(written) && (mounted.isEmpty() || mounted == pathKey(written.section('/', 0, 0)))) {
        Candidate candidate{PathBase::GameFolder,
                            QDir::cleanPath(mounted.isEmpty() ? written : written.section('/', 1))};
        const bool stays = startsInCustom(QDir::cleanPath(written)) && !climbsOut(candidate.path);
        if (stays && !isOutOfReach(snapshot, candidate) && !snapshot.isLinkOut(candidate.path))
            candidates.append(candidate);
    }
    return candidates;
}

} // namespace

QString kindFolderFor(const Document &document)
{
    const auto isPrefixed = [](const Entry &entry) {
        return entry.value.trimmed().left(gamePrefix.size()).replace('\\', '/').compare(gamePrefix, Qt::CaseInsensitive)
            == 0;
    };
    const bool prefixed = std::ranges::any_of(
        document.sections(), [&](const Section &section) { return std::ranges::any_of(section.entries, isPrefixed); });
    return prefixed ? mysteryFolder : kindSpec(document.kind()).folder;
}

bool leadsIntoCustom(const Document &document)
{
    const auto leads = [](const Entry &entry) {
        return startsInCustom(entry.value.trimmed().left(characterFolder.size() + 1).replace('\\', '/'));
    };
    return std::ranges::any_of(document.sections(),
                               [&](const Section &section) { return std::ranges::any_of(section.entries, leads); });
}

QString kindFolderSearchedBy(const Snapshot &snapshot, const Address &field)
{
    const QString kindFolder = snapshot.kindFolderOf(field.file);
    return kindFolder == characterFolder && field.section == QLatin1String("linked_events") ? customFolder : kindFolder;
}

bool canReach(const Snapshot &snapshot, const Address &field, const QString &file)
{
    return !snapshot.mount().kindFolder.isEmpty()
        || snapshot.kindFolderOf(file) == kindFolderSearchedBy(snapshot, field);
}

PathBase expectedBase(const Snapshot &snapshot, const Address &field)
{
    if (snapshot.kindFolderOf(field.file) != mysteryFolder)
        return PathBase::ModFolder;
    if (snapshot.document(field.file).kind() != Kind::Mystery && kindOfSection(field.section) != Kind::Mystery)
        return PathBase::GameFolder;
    const Field *spec = fieldSpec(field.section, field.key);
    return spec && spec->type == FieldType::EventLink ? PathBase::GameFolder : PathBase::ModFolder;
}

Resolution resolvePath(const Snapshot &snapshot, const Address &field)
{
    Resolution resolution;
    for (const Candidate &candidate : candidatesFor(snapshot, field)) {
        resolution.outside = resolution.outside || candidate.outside;
        if (candidate.outside)
            continue;
        if (resolution.wanted.isEmpty())
            resolution.wanted = candidate.path;
        if (const File *file = snapshot.file(candidate.path)) {
            // No path spells the game's folder that it starts in.
            const auto composed =
                [start = snapshot.prefixOf(snapshot.kindFolderOf(file->path())).size()](const QString &path) {
                    return path.mid(start).normalized(QString::NormalizationForm_C);
                };
            // Outside a mystery, sources differ on where paths start, so neither start is wrong.
            const bool intoCustom =
                candidate.base == PathBase::GameFolder && snapshot.kindFolderOf(file->path()) != mysteryFolder;
            const bool wrongBase = !intoCustom && snapshot.kindFolderOf(field.file) == mysteryFolder
                && candidate.base != expectedBase(snapshot, field);
            return {.file = file->path(),
                    .wanted = resolution.wanted,
                    .base = candidate.base,
                    .wrongBase = wrongBase,
                    .wrongCase = composed(file->path()) != composed(candidate.path),
                    .intoCustom = intoCustom};
        }
    }
    return resolution;
}

QStringList possiblePaths(const Snapshot &snapshot, const Address &field)
{
    QStringList paths;
    for (const Candidate &candidate : candidatesFor(snapshot, field)) {
        if (!candidate.outside)
            paths.append(candidate.path);
    }
    return paths;
}

QString spellPath(const Snapshot &snapshot, const Address &field, const QString &file)
{
    return spellPath(snapshot, expectedBase(snapshot, field), field.file, file);
}

QString spellPath(const Snapshot &snapshot, PathBase base, const QString &holder, const QString &file)
{
    QString path = file.sliced(snapshot.prefixOf(snapshot.kindFolderOf(file)).size());
    if (base == PathBase::GameFolder) {
        path.prepend(snapshot.kindFolderOf(file) + '/');
    } else if (base == PathBase::OwnFolder) {
        QString folder = folderOf(holder);
        QString climb;
        for (; !folder.isEmpty() && !file.startsWith(folder + '/', Qt::CaseInsensitive); folder = folderOf(folder))
            climb += "../";
        path = climb + file.sliced(folder.isEmpty() ? 0 : folder.size() + 1);
    }
    return path.replace('/', '\\');
}

QString folderOf(const QString &path)
{
    return path.left(std::max<qsizetype>(0, path.lastIndexOf('/')));
}

QString nameOf(const QString &path)
{
    return path.sliced(path.lastIndexOf('/') + 1);
}

QString withoutSuffix(const QString &path)
{
    return path.chopped(nameOf(path).size()) + stemOf(path);
}

QString stemOf(const QString &path)
{
    const QString name = nameOf(path);
    return name.lastIndexOf('.') > 0 ? name.first(name.lastIndexOf('.')) : name;
}

} // namespace itomaki
