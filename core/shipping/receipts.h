#pragma once

#include <QMap>
#include <QStringList>

namespace itomaki {

/// What was put into a folder of the game, and from where. Nothing of ours marks the files there.
struct Receipt
{
    QString file;                   ///< The installed `.ito`.
    QString source;                 ///< The mod's `.ito` on disk.
    QMap<QString, QString> digests; ///< By digestKey().

    QString edition; ///< As in Mount.

    /// For a path in the game's layout, given the game's folder that the receipt is for.
    static QString digestKey(const QString &kindFolder, const QString &path);
};

QList<Receipt> readReceipts(const QString &folder);
/// Without its receipt, an installation is only treated with more caution. So a failure is not reported.
void writeReceipts(const QString &folder, const QList<Receipt> &receipts);

/// A folder that an installation had to make goes again with the last thing in it.
void noteMadeFolder(const QString &folder);
void removeIfMadeAndEmpty(const QString &folder);

/// A receipt of the first format is a setting that holds only the title under which a source was installed.
QString titleOnOldReceipt(const QString &source, const QString &folder);
void dropOldReceipt(const QString &source, const QString &folder);

} // namespace itomaki
