#pragma once

#include "app/session/session.h"

#include <QFutureWatcher>
#include <QTimer>

namespace itomaki {

/// Checks the project on another thread whenever it has changed, one run at a time, and gives the
/// session only results that still describe it.
class ProblemChecker : public QObject
{
    Q_OBJECT

public:
    using Check = std::function<Problems(const Item &)>;

    ProblemChecker(Session &session, Check check, QObject *parent = nullptr);
    ~ProblemChecker() override;

    /// Whether the session's problems are those of its snapshot.
    bool isUpToDate() const { return !m_stale && !m_running; }

private:
    void schedule();
    void start();
    void finish();

    Session &m_session;
    Check m_check;
    QTimer m_pause;
    QFutureWatcher<Problems> m_watcher;
    bool m_running = false;
    bool m_stale = false; ///< The project has changed since the last run began.
};

} // namespace itomaki
