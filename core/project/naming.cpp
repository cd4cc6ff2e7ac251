#include "core/project/naming.h"

#include "core/project/diskpaths.h"
#include "core/project/item.h"
#include "core/project/templates.h"

#include <QDir>
#include <QRegularExpression>

namespace itomaki {
namespace {

bool startsLikeLineBreak(const QString &name)
{
    return name.startsWith('n', Qt::CaseInsensitive) || name.startsWith('r', Qt::CaseInsensitive);
}

bool isForbiddenOnWindows(QChar c)
{
    return c < ' ' || std::u16string_view(uR"(<>:"|?*\)").find(c.unicode()) != std::u16string_view::npos;
}

/// Windows keeps these names for itself, with any suffix.
bool namesDevice(QStringView name)
{
    static const QStringList devices{"con", "prn", "aux", "nul"};
    static const QStringList ports{"com", "lpt"};
    name = name.left(name.indexOf('.'));
    while (name.endsWith(' '))
        name.chop(1);
    if (name.size() == 4 && name.back() >= '0' && name.back() <= '9')
        return ports.contains(name.chopped(1), Qt::CaseInsensitive);
    return devices.contains(name, Qt::CaseInsensitive);
}

QString folderForNewFiles(const Snapshot &snapshot, const QString &holder, bool forDocuments)
{
    const Item owner = ownerOf(snapshot, holder);
    const Kind kind = owner.kind();
    if (kind == Kind::Unknown || !snapshot.isAtTop(owner.file())
        || snapshot.placeOf(owner.file()) != kindSpec(kind).folder)
        return folderOf(holder);
    const QString place = kind == Kind::Character && forDocuments ? customPlace : snapshot.placeOf(holder);
    return snapshot.prefixOf(place) + nameOf(safeFolderFor(owner.file()));
}

} // namespace

QString safeName(const QString &title, const QString &fallback)
{
    static const QRegularExpression accents("[\\p{M}'’]");
    static const QRegularExpression others("[^a-z0-9]+");
    constexpr int longest = 40;

    QString name = title.normalized(QString::NormalizationForm_KD).toLower().remove(accents).replace(others, " ");
    name = name.trimmed().left(longest).trimmed().replace(' ', '_');
    if (name.isEmpty())
        name = fallback;
    // A folder called `mystery` would look like a path's prefix.
    return startsLikeLineBreak(name) || namesDevice(name) || name == mysteryPlace ? "the_" + name : name;
}

QString asWindowsPath(const QString &path)
{
    QStringList names = path.split('/');
    for (QString &name : names) {
        std::ranges::replace_if(name, isForbiddenOnWindows, QChar('_'));
        if (name.endsWith(' ') || name.endsWith('.'))
            name.back() = '_';
        if (namesDevice(name))
            name.prepend('_');
    }
    return names.join('/');
}

QString safeSuffix(const QString &path)
{
    static const QRegularExpression suffix(R"(\.([a-z0-9]{1,8})$)");
    const QRegularExpressionMatch match = suffix.match(path.toLower());
    return match.hasMatch() ? match.captured(1) : QString("dat");
}

QStringList suffixesFor(FieldType type)
{
    switch (type) {
    case FieldType::Picture:
        return {"png", "jpg", "jpeg", "webp", "bmp", "gif"};
    case FieldType::Music:
        return {"ogg", "wav", "mp3", "flac"};
    case FieldType::Sound:
        return {"wav", "ogg", "mp3", "flac"};
    default:
        return {"ito"};
    }
}

bool isMediaSuffix(const QString &suffix)
{
    static const QStringList media = suffixesFor(FieldType::Picture) + suffixesFor(FieldType::Sound);
    return media.contains(suffix);
}

QString safeFolderFor(const QString &file)
{
    const QString stem = stemOf(file);
    if (startsLikeLineBreak(stem) || stem.contains('#') || stem.contains('"') || stem == nameOf(file))
        return file.chopped(nameOf(file).size()) + safeName(stem + " files", "files");
    return withoutSuffix(file);
}

bool isFreePath(const Snapshot &snapshot, const QString &path)
{
    return !snapshot.file(path) && (snapshot.root().isEmpty() || findOnDisk(snapshot.root(), path).isEmpty());
}

QString usualPath(const Snapshot &snapshot, const QString &holder, const QString &title, const QString &suffix)
{
    static const QHash<QString, QString> subfolders{
        {"ito", ""}, {"ogg", "sound"}, {"wav", "sound"}, {"mp3", "sound"}, {"flac", "sound"}};
    const QString top = folderForNewFiles(snapshot, holder, suffix == "ito");
    // An existing folder keeps its spelling, or a system that minds letter case would get a second one.
    QString folder;
    for (const QString &part : (top + '/' + subfolders.value(suffix, "art")).split('/', Qt::SkipEmptyParts)) {
        const QString existing = snapshot.root().isEmpty() ? QString() : findOnDisk(snapshot.root(), folder + part);
        folder = (existing.isEmpty() ? folder + part : existing) + '/';
    }
    return folder + safeName(title, "file") + '.' + suffix;
}

QString freePath(const Snapshot &snapshot, const QString &holder, const QString &title, const QString &suffix)
{
    QString path = usualPath(snapshot, holder, title, suffix);
    const QString stem = withoutSuffix(path);
    for (int number = 2; !isFreePath(snapshot, path); ++number)
        path = stem + '_' + QString::number(number) + '.' + suffix;
    return path;
}

QString spellingOfPlace(const Snapshot &pack, const QString &place)
{
    const QStringList existing =
        pack.root().isEmpty() ? QStringList() : QDir(pack.root()).entryList({place}, QDir::Dirs);
    return existing.contains(place) ? place : existing.value(0, place);
}

QString freeItemPath(const Snapshot &pack, Kind kind, const QString &title)
{
    const QString place = kindSpec(kind).folder;
    // A character has a folder among the events too, so the two must not share a name.
    const QStringList places = kind == Kind::Mystery ? QStringList{place} : QStringList{customPlace, characterPlace};
    const auto isFree = [&](const QString &stem) {
        return std::ranges::all_of(places, [&](const QString &one) {
            const QString path = one + '/' + stem;
            return isFreePath(pack, path + ".ito") && isFreePath(pack, path) && pack.filesBelow(path).isEmpty();
        });
    };
    const QString wanted = fileStemFor(title, kind);
    QString stem = wanted;
    for (int number = 2; !isFree(stem); ++number)
        stem = wanted + '_' + QString::number(number);
    return spellingOfPlace(pack, place) + '/' + stem + ".ito";
}

} // namespace itomaki
