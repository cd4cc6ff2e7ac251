#include "core/mod/sidecarfiles.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/ito/encoding.h"
#include "core/mod/sidecarname.h"

#include <QDir>
#include <QJsonDocument>

namespace itomaki {
namespace {

constexpr int sidecarVersion = 1;

qint64 limitFor(const QString &name)
{
    return name.startsWith(originalsFolder) || name.startsWith(historyFolder) ? limits::assetBytes
                                                                              : limits::textFileBytes;
}

Status checkSidecarVersion(const Item &item)
{
    const File *file = sidecarFile(item, sidecarVersionFile);
    const Result<QByteArray> bytes = file ? file->bytes() : QByteArray();
    if (bytes && bytes->trimmed().toInt() > sidecarVersion)
        return Error{Tr::tr("%1 was written by a later Itomaki. This one leaves it as it is.")
                         .arg(QDir::toNativeSeparators(item.sidecar()))};
    return ok();
}

} // namespace

bool isInHistory(const QString &path)
{
    const QString name =
        QString('/' + path).section('/' + sidecarName + '/', 1, -1, QString::SectionCaseInsensitiveSeps);
    return name == historyFileName || name.startsWith(historyFolder);
}

QStringList moveRestOfSidecar(Snapshot &snapshot, const QString &from, const QString &to)
{
    QStringList paths;
    for (const File &file : from == to ? QList<File>() : snapshot.filesBelow(from)) {
        if (const QString target = to + file.path().sliced(from.size());
            isInHistory(target) || !snapshot.file(target)) {
            paths += {file.path(), target};
            snapshot.remove(file.path());
            snapshot.put(file.movedTo(target));
        }
    }
    return paths;
}

const File *sidecarFile(const Item &item, const QString &name)
{
    return item.snapshot().file(item.sidecar() + '/' + name);
}

Result<QByteArray> readSidecarFile(const Item &item, const QString &name)
{
    const File *file = sidecarFile(item, name);
    if (!file)
        return QByteArray();
    if (const Status known = checkSidecarVersion(item); !known)
        return known.error();
    return file->bytes(limitFor(name));
}

Status writeSidecarFile(Snapshot &snapshot, const QString &itemFile, const QString &name, const QByteArray &bytes)
{
    const Item item(snapshot, itemFile);
    const QString folder = item.sidecar() + '/';
    if (Status known = checkSidecarVersion(item); !known)
        return known;
    if (bytes.size() > limitFor(name))
        return Error{
            Tr::tr("%1 would be larger than the limit of %2 MiB.").arg(name).arg(limitFor(name) / limits::mebibyte)};
    // The history stands outside undo, so a change to it brings no other.
    const bool keepsVersion = !isInHistory(folder + name);
    if (bytes.isEmpty()) {
        snapshot.remove(folder + name);
        if (keepsVersion && snapshot.filesBelow(item.sidecar()).size() == 1)
            snapshot.remove(folder + sidecarVersionFile);
        return ok();
    }
    const File *old = sidecarFile(item, name);
    snapshot.put(File::fromBytes(old ? old->path() : folder + name, bytes));
    if (keepsVersion && !sidecarFile(item, sidecarVersionFile))
        snapshot.put(File::fromBytes(folder + sidecarVersionFile, QByteArray::number(sidecarVersion) + '\n'));
    return ok();
}

Result<QJsonObject> readSidecarJson(const Item &item, const QString &name)
{
    const Result<QByteArray> bytes = readSidecarFile(item, name);
    if (!bytes)
        return bytes.error();
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(decodeText(*bytes).toUtf8(), &error);
    if (bytes->trimmed().isEmpty() || json.isObject())
        return json.object();
    return Error{Tr::tr("%1 cannot be read: %2. Mend or delete that file.")
                     .arg(QDir::toNativeSeparators(item.sidecar() + '/' + name),
                          json.isNull() ? error.errorString() : Tr::tr("it holds a list"))};
}

Status writeSidecarJson(Snapshot &snapshot, const QString &itemFile, const QString &name, const QJsonObject &json)
{
    return writeSidecarFile(snapshot, itemFile, name, json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson());
}

QString packDetail(const Snapshot &pack, const QString &key)
{
    const Result<QJsonObject> details = readSidecarJson({pack, packFile}, packDetailsFile);
    return details ? details->value(key).toString() : QString();
}

Status setPackDetail(Snapshot &pack, const QString &key, const QString &text)
{
    Result<QJsonObject> details = readSidecarJson({pack, packFile}, packDetailsFile);
    if (!details)
        return details.error();
    details->insert(key, text);
    return writeSidecarJson(pack, packFile, packDetailsFile, *details);
}

} // namespace itomaki
