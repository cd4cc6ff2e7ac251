#pragma once

#include "core/base/progress.h"
#include "core/safety/versions.h"

#include <QDir>
#include <QLockFile>

#include <set>

namespace itomaki {

/// Changes several files below a folder, all or none, and keeps a version of each that it replaces or deletes.
/// New content waits in a hidden folder there; without commit(), nothing is left behind.
class Transaction
{
public:
    /// Sweeps the folder first.
    explicit Transaction(const QString &folder);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// With `oldSpelling`, the file is there in other letter case, and is renamed too.
    Status write(const QString &path, const QByteArray &bytes, const QString &oldSpelling = {});
    /// For a file that comes in pieces: calls in a row with the same path add to it.
    Status append(const QString &path, const QByteArray &bytes);
    void remove(const QString &path) { m_operations.append({.path = path, .removes = true}); }

    /// Takes the operations in the order given, each at once. A failure takes back those before it.
    Status commit(const WithoutVersion &mayGoOn = {}, const Progress &progress = {});

    /// Commits in several folders, which may lie on different disks: all of them change, or none.
    static Status commitTogether(const QList<Transaction *> &transactions, const WithoutVersion &mayGoOn = {},
                                 const Progress &progress = {});

    /// Clears away what a transaction that was killed left in a folder.
    static void sweep(const QString &folder);

private:
    struct Operation
    {
        QString path;
        QString oldSpelling;
        bool removes = false;
        QString backup; ///< Where the old file is, or goes, for taking the operation back.
    };

    Status begin();
    Status setAsideOldFiles(const WithoutVersion &mayGoOn, const Progress &progress);
    Status carryOutOperations();
    bool takeBack();
    Status stage(const QByteArray &bytes, Status (*writer)(const QString &, const QByteArray &));
    Status setAsideOldFile(qsizetype index, const WithoutVersion &mayGoOn);
    Status take(qsizetype index);
    Status respell(const QString &from, const QString &to);
    void respellFolders();
    bool makeFolder(const QString &folder);
    void noteVacated(const QString &path);
    QString workPath(const QString &kind, qsizetype index) const;
    QString targetOf(const QString &path) const;

    QDir m_folder;
    QString m_work;
    std::unique_ptr<QLockFile> m_lock;
    QList<Operation> m_operations;
    bool m_keepsVersions = true;
    QList<std::function<bool()>> m_takeBack;
    std::set<QString> m_sweptFolders;
    std::set<QString> m_spareFolders; ///< Removed at the end if they are empty then.
    std::set<std::pair<QString, QString>> m_respeltFolders;
};

/// Whether this is a temporary file or folder of a transaction, of this release or an earlier one.
bool isTemporary(const QString &path);

} // namespace itomaki
