#include "app/problems/problemchecker.h"

#include <QtConcurrentRun>

namespace itomaki {

ProblemChecker::ProblemChecker(Session &session, Check check, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_check(std::move(check))
{
    // Long enough to let a burst of keys pass, and a new window paint first.
    m_pause.setInterval(120);
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &ProblemChecker::start);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ProblemChecker::finish);
    connect(&session.project(), &Project::opened, this, &ProblemChecker::schedule);
    connect(&session.project(), &Project::changed, this, &ProblemChecker::schedule);
    connect(&session.project(), &Project::savedChanged, this, &ProblemChecker::schedule);
}

ProblemChecker::~ProblemChecker()
{
    m_watcher.waitForFinished();
}

void ProblemChecker::schedule()
{
    m_stale = true;
    m_pause.start();
}

void ProblemChecker::start()
{
    if (m_running)
        return;
    m_stale = false;
    m_running = m_session.project().isOpen();
    if (m_running)
        m_watcher.setFuture(QtConcurrent::run(m_check, m_session.item()));
}

void ProblemChecker::finish()
{
    m_running = false;
    if (!m_stale)
        m_session.setProblems(m_watcher.result());
    else if (!m_pause.isActive())
        start();
}

} // namespace itomaki
