#include "core/shipping/receipts.h"

#include "core/base/files.h"
#include "core/base/setting.h"
#include "core/mod/snapshot.h"
#include "core/safety/storage.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace itomaki {
namespace {

constexpr int receiptFormat = 2;

QString receiptsPath(const QString &folder)
{
    return storageFolder("receipts/" + folderKey(folder) + ".json");
}

Setting<QString> oldReceipt(const QString &source, const QString &folder)
{
    const QByteArray route = (source + '\n' + folder).toUtf8();
    return Setting<QString>("installed/"
                            + QString::fromLatin1(QCryptographicHash::hash(route, QCryptographicHash::Sha1).toHex()));
}

} // namespace

QString Receipt::digestKey(const QString &kindFolder, const QString &path)
{
    return pathKey(path.startsWith(kindFolder + '/') ? path.sliced(kindFolder.size() + 1) : "../" + path);
}

void noteMadeFolder(const QString &folder)
{
    std::ignore = writeFile(receiptsPath(folder) + ".made", {});
}

void removeIfMadeAndEmpty(const QString &folder)
{
    if (const QString note = receiptsPath(folder) + ".made"; QFile::exists(note) && QDir().rmdir(folder))
        QFile::remove(note);
}

QList<Receipt> readReceipts(const QString &folder)
{
    const Result<QByteArray> json = readFile(receiptsPath(folder), limits::assetBytes);
    const QJsonObject stored = QJsonDocument::fromJson(json ? *json : QByteArray()).object();
    QList<Receipt> receipts;
    for (const QJsonValue entry : stored["installed"].toArray()) {
        Receipt &receipt = receipts.emplaceBack(Receipt{entry["file"].toString(), entry["source"].toString()});
        receipt.edition = entry["edition"].toString();
        const QJsonObject digests = entry["sha256"].toObject();
        for (auto digest = digests.begin(); digest != digests.end(); ++digest)
            receipt.digests.insert(digest.key(), digest->toString());
    }
    return receipts;
}

void writeReceipts(const QString &folder, const QList<Receipt> &receipts)
{
    QJsonArray installed;
    for (const Receipt &receipt : receipts) {
        QJsonObject digests;
        for (const auto &[path, digest] : receipt.digests.asKeyValueRange())
            digests.insert(path, digest);
        installed.append(QJsonObject{
            {"file", receipt.file}, {"source", receipt.source}, {"sha256", digests}, {"edition", receipt.edition}});
    }
    const QJsonObject stored{{"version", receiptFormat}, {"folder", folder}, {"installed", installed}};
    std::ignore = writeFile(receiptsPath(folder), QJsonDocument(stored).toJson());
}

QString titleOnOldReceipt(const QString &source, const QString &folder)
{
    return oldReceipt(source, folder).get();
}

void dropOldReceipt(const QString &source, const QString &folder)
{
    oldReceipt(source, folder).reset();
}

} // namespace itomaki
