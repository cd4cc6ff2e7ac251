#pragma once

#include "core/base/result.h"

#include <QDir>

namespace itomaki {

/// Changes several files below a folder, all or none. New content waits in a hidden folder there
/// until commit(); without that, nothing at all is left behind.
class Staging
{
public:
    explicit Staging(const QString &folder);
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    /// Calls in a row with the same path add to one file.
    Status write(const QString &path, const QByteArray &bytes);
    void remove(const QString &path) { m_removals.append(path); }

    /// Removes, then places the new files in the order of writing. A failure puts everything back.
    Status commit();

private:
    Status begin();
    Status swapFiles();
    bool makeFolder(const QString &folder);
    Status move(const QString &from, const QString &to, const QString &path);
    Status setAside(const QString &path);
    QString waitingPath(qsizetype index) const;
    Error cannotChange(const QString &path, const QString &cause) const;

    QDir m_folder;
    QString m_work;
    QStringList m_writes;
    QStringList m_removals;
    QStringList m_madeFolders;
    QList<std::pair<QString, QString>> m_moves;
};

} // namespace itomaki
