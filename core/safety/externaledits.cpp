#include "core/safety/externaledits.h"

#include "core/base/files.h"
#include "core/mod/naming.h"
#include "core/safety/storage.h"
#include "core/safety/versions.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace itomaki {
namespace {

constexpr int noteFormat = 1;
constexpr QLatin1String noteName("/loan.json");

} // namespace

ExternalEdits::ExternalEdits(const Item &saved)
{
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addDays(-versionDays);
    for (const QFileInfo &entry : QDir(storageFolder("loans")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Result<QByteArray> json = readFile(entry.filePath() + noteName, limits::mebibyte);
        const QJsonObject note = QJsonDocument::fromJson(json ? *json : QByteArray()).object();
        if (note["version"] != noteFormat)
            continue;
        const Edit edit{entry.filePath() + '/' + nameOf(note["copy"].toString()), note["mod"].toString(),
                        note["path"].toString(), note["sha256"].toString()};
        const Result<QByteArray> bytes =
            entry.lastModified() < longAgo ? readFile(edit.copy, limits::assetBytes) : Error();
        if (bytes && digestOf(*bytes) == edit.digest) {
            // Not the whole folder, in which the author may have saved a file of their own.
            QFile::remove(edit.copy);
            QFile::remove(entry.filePath() + noteName);
            QDir().rmdir(entry.filePath());
        } else if (!saved.isNull() && edit.mod == saved.diskPath()) {
            m_edits.append(edit);
        }
    }
}

Result<QString> ExternalEdits::copyFor(const Item &saved, const File &file)
{
    const Result<QByteArray> bytes = file.bytes();
    if (!bytes)
        return bytes.error();
    const QString name = safeName(stemOf(file.path()), "file") + '.' + safeSuffix(file.path());
    const Edit edit{storageFolder("loans/" + uniqueName() + '/' + name), saved.diskPath(), file.path(),
                    digestOf(*bytes), file};
    const auto same = std::ranges::find_if(m_edits, [&edit](const Edit &other) {
        return other.path == edit.path && other.digest == edit.digest && QFileInfo::exists(other.copy);
    });
    if (same != m_edits.end())
        return same->copy;

    if (const Status written = writeFile(edit.copy, *bytes); !written)
        return written.error();
    if (const Status noted = edit.note(); !noted)
        return noted.error();
    m_edits.append(edit);
    return edit.copy;
}

void ExternalEdits::follow(const Item &saved, const Snapshot &current)
{
    for (Edit &edit : m_edits)
        edit.follow(saved, current);
}

void ExternalEdits::handOver(const Item &saved)
{
    for (Edit &edit : m_edits) {
        // Pictures with the same bytes are told apart by their names.
        const auto isCopy = [&edit](const File &file) {
            return nameOf(file.path()) == nameOf(edit.path) && edit.content && file.hasSameBytes(*edit.content);
        };
        if (const auto copy = std::ranges::find_if(saved.snapshot().files(), isCopy);
            copy != saved.snapshot().files().end()) {
            edit.path = copy->path();
            edit.follow(saved, saved.snapshot());
        }
    }
}

void ExternalEdits::settle(const Change &conflict)
{
    for (Edit &edit : m_edits) {
        if (conflict.after && edit.path == conflict.path()
            && File::onDisk({}, edit.copy).hasSameBytes(*conflict.after)) {
            edit.digest = digestOf(*conflict.after->bytes());
            std::ignore = edit.note();
        }
    }
}

ExternalEdits::Collected ExternalEdits::collect(const Item &saved, const Snapshot &current)
{
    follow(saved, current);
    Collected collected;
    for (Edit &edit : m_edits) {
        const QFileInfo info(edit.copy);
        const std::pair stamp(info.size(), info.lastModified());
        if (std::exchange(edit.stamp, stamp) != stamp) {
            edit.examined = false;
            continue;
        }
        const Result<QByteArray> bytes = edit.examined ? Error() : readFile(edit.copy, limits::assetBytes);
        edit.examined = edit.examined || bytes;
        if (!bytes || digestOf(*bytes) == edit.digest)
            continue;
        const Change change{fileAt(current, edit.path), File::fromBytes(edit.path, *bytes)};
        if (const Result<QByteArray> own = change.before ? change.before->bytes() : Error();
            own && *own != *bytes && digestOf(*own) != edit.digest) {
            edit.examined = false;
            collected.conflicts.append(change);
            continue;
        }
        edit.digest = digestOf(*bytes);
        edit.content = change.after;
        std::ignore = edit.note();
        collected.changes.append(change);
    }
    return collected;
}

Status ExternalEdits::Edit::note() const
{
    const QJsonObject values{
        {"version", noteFormat}, {"copy", nameOf(copy)}, {"mod", mod}, {"path", path}, {"sha256", digest}};
    return writeFile(folderOf(copy) + noteName, QJsonDocument(values).toJson());
}

void ExternalEdits::Edit::follow(const Item &saved, const Snapshot &current)
{
    const std::pair before(mod, path);
    mod = saved.diskPath();
    if (const File *file = current.file(path)) {
        content = *file;
    } else if (content) {
        const auto moved =
            std::ranges::find_if(current.files(), [this](const File &other) { return other.sharesContent(*content); });
        path = moved == current.files().end() ? path : moved->path();
    }
    if (before != std::pair(mod, path))
        std::ignore = note();
}

} // namespace itomaki
