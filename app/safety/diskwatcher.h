#pragma once

#include "app/session/workbench.h"
#include "app/work/background.h"
#include "core/safety/openlock.h"
#include "core/safety/outsidechanges.h"

#include <QTimer>

class QLabel;

namespace itomaki {

/// Keeps the project in step with what other programs and windows do to its folder.
///
/// It looks about once a second, on a worker. QFileSystemWatcher would miss changes on network drives,
/// and on Windows its handles would stop the author from renaming or deleting the mod's folders.
class DiskWatcher : public QObject
{
    Q_OBJECT

public:
    explicit DiskWatcher(Workbench &bench);

    /// Looks at once, and asks even about conflicts that were put off. False if one is still open.
    bool catchUp();
    /// Looks at once, and returns the conflicts without asking about them. Fails if the author cancels.
    Result<QList<Change>> lookNow();

private:
    struct Look
    {
        DiskSurveyor surveyor;
        Survey survey;
        qint64 milliseconds = 0;
    };

    void restart();
    void look();
    std::function<Look(const Progress &)> lookingJob() const;
    void finishLook(const Look &done);
    bool mayInterrupt() const;
    /// Takes in what needs no decision, and returns the rest.
    QList<Change> takeInAndTell(const Survey &survey);
    bool settle(const QList<Change> &conflicts);
    void showWarning(const QString &text);

    Workbench &m_bench;
    Project &m_project;
    QTimer m_timer;
    Background<Look> m_background;
    DiskSurveyor m_surveyor;
    OpenLock m_openLock;
    QString m_root;
    size_t m_lastSeen = 0;
    QList<Change> m_inCopies; ///< The first of the conflicts: those with copies that other programs work on.
    QList<Change> m_putOff;
    QLabel *m_warning = nullptr;
};

} // namespace itomaki
