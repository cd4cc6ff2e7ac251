#include "core/safety/loans.h"

#include "core/base/files.h"
#include "core/project/naming.h"
#include "core/safety/storage.h"
#include "core/safety/versions.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace itomaki {
namespace {

constexpr int loanFormat = 1;
constexpr QLatin1String loanNote("/loan.json");

} // namespace

Loans::Loans(const Item &saved)
{
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addDays(-versionDays);
    for (const QFileInfo &entry : QDir(storageFolder("loans")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Result<QByteArray> json = readFile(entry.filePath() + loanNote, limits::mebibyte);
        const QJsonObject note = QJsonDocument::fromJson(json ? *json : QByteArray()).object();
        if (note["version"] != loanFormat)
            continue;
        const Loan loan{entry.filePath() + '/' + nameOf(note["copy"].toString()), note["mod"].toString(),
                        note["path"].toString(), note["sha256"].toString()};
        const Result<QByteArray> bytes =
            entry.lastModified() < longAgo ? readFile(loan.copy, limits::assetBytes) : Error();
        if (bytes && digestOf(*bytes) == loan.digest) {
            // Not the whole folder, in which the author may have saved a file of their own.
            QFile::remove(loan.copy);
            QFile::remove(entry.filePath() + loanNote);
            QDir().rmdir(entry.filePath());
        } else if (!saved.isNull() && loan.mod == saved.diskPath()) {
            m_loans.append(loan);
        }
    }
}

Result<QString> Loans::lend(const Item &saved, const File &file)
{
    const Result<QByteArray> bytes = file.bytes();
    if (!bytes)
        return bytes.error();
    const QString name = safeName(stemOf(file.path()), "file") + '.' + safeSuffix(file.path());
    const Loan loan{storageFolder("loans/" + uniqueName() + '/' + name), saved.diskPath(), file.path(),
                    digestOf(*bytes), file};
    const auto same = std::ranges::find_if(m_loans, [&loan](const Loan &other) {
        return other.path == loan.path && other.digest == loan.digest && QFileInfo::exists(other.copy);
    });
    if (same != m_loans.end())
        return same->copy;

    if (const Status written = writeFile(loan.copy, *bytes); !written)
        return written.error();
    if (const Status noted = loan.note(); !noted)
        return noted.error();
    m_loans.append(loan);
    return loan.copy;
}

QList<Change> Loans::collect(const Item &saved, const Snapshot &current)
{
    QList<Change> changes;
    for (Loan &loan : m_loans) {
        loan.follow(saved, current);
        const QFileInfo info(loan.copy);
        const std::pair stamp(info.size(), info.lastModified());
        if (std::exchange(loan.stamp, stamp) != stamp) {
            loan.examined = false;
            continue;
        }
        const Result<QByteArray> bytes = loan.examined ? Error() : readFile(loan.copy, limits::assetBytes);
        loan.examined = loan.examined || bytes;
        if (!bytes || digestOf(*bytes) == loan.digest)
            continue;
        loan.digest = digestOf(*bytes);
        loan.content = File::fromBytes(loan.path, *bytes);
        std::ignore = loan.note();
        changes.append({fileAt(current, loan.path), loan.content});
    }
    return changes;
}

Status Loans::Loan::note() const
{
    const QJsonObject values{
        {"version", loanFormat}, {"copy", nameOf(copy)}, {"mod", mod}, {"path", path}, {"sha256", digest}};
    return writeFile(folderOf(copy) + loanNote, QJsonDocument(values).toJson());
}

void Loans::Loan::follow(const Item &saved, const Snapshot &current)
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
