#include "core/mod/safenames.h"

#include "core/mod/paths.h"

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
    return startsLikeLineBreak(name) || namesDevice(name) || name == mysteryFolder ? "the_" + name : name;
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

QString fileStemFor(const QString &title, Kind kind)
{
    // Installed mods share their folders, so titles in other scripts must not all get the same name.
    const quint16 checksum = qChecksum(title.simplified().toUtf8());
    const QString stem = safeName(title,
                                  (kind == Kind::Unknown ? QString("pack") : kindSpec(kind).section) + '_'
                                      + QString::number(checksum, 16));
    // A folder named like one of the game's would make a pack of the folder that it lies in.
    return isKindFolder(stem) ? "the_" + stem : stem;
}

} // namespace itomaki
