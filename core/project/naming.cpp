#include "core/project/naming.h"

#include "core/project/loading.h"
#include "core/project/paths.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

bool startsLikeLineBreak(const QString &name)
{
    return name.startsWith('n', Qt::CaseInsensitive) || name.startsWith('r', Qt::CaseInsensitive);
}

} // namespace

QString safeName(const QString &title, const QString &fallback)
{
    static const QRegularExpression accents("[\\p{M}'’]");
    static const QRegularExpression others("[^a-z0-9]+");
    // Windows keeps these for devices, and a folder called `mystery` would look like a path's prefix.
    static const QRegularExpression reserved("^(con|prn|aux|com\\d|lpt\\d|mystery)$");
    constexpr int longest = 40;

    QString name = title.normalized(QString::NormalizationForm_KD).toLower().remove(accents).replace(others, " ");
    name = name.trimmed().left(longest).trimmed().replace(' ', '_');
    if (name.isEmpty())
        name = fallback;
    return startsLikeLineBreak(name) || name.contains(reserved) ? "the_" + name : name;
}

QString safeSuffix(const QString &path)
{
    static const QRegularExpression suffix(R"(\.([a-z0-9]{1,8})$)");
    const QRegularExpressionMatch match = suffix.match(path.toLower());
    return match.hasMatch() ? match.captured(1) : QString("dat");
}

QString newFilesFolder(const Snapshot &snapshot)
{
    if (!snapshot.isMystery()) {
        const QString folder = folderOf(snapshot.mainFile());
        return folder.isEmpty() ? folder : folder + '/';
    }
    const QString slug = snapshot.slug();
    if (startsLikeLineBreak(slug) || slug.contains('#') || slug.contains('"') || slug == snapshot.mainFile())
        return safeName(slug + " files", "files") + '/';
    return slug + '/';
}

bool isFreePath(const Snapshot &snapshot, const QString &path)
{
    return !snapshot.file(path) && (snapshot.root().isEmpty() || findOnDisk(snapshot.root(), path).isEmpty());
}

QString freePath(const Snapshot &snapshot, const QString &subfolder, const QString &title, const QString &suffix)
{
    // An existing folder keeps its spelling, or a system that minds letter case would get a second one.
    QString folder;
    for (const QString &part : (newFilesFolder(snapshot) + subfolder).split('/', Qt::SkipEmptyParts)) {
        const QString existing = snapshot.root().isEmpty() ? QString() : findOnDisk(snapshot.root(), folder + part);
        folder = (existing.isEmpty() ? folder + part : existing) + '/';
    }
    const QString stem = folder + safeName(title, "file");
    QString path = stem + '.' + suffix;
    for (int number = 2; !isFreePath(snapshot, path); ++number)
        path = stem + '_' + QString::number(number) + '.' + suffix;
    return path;
}

} // namespace itomaki
