#include "app/problems/problemchecker.h"

#include "app/session/installedgame.h"
#include "core/sidecar/translation.h"

namespace itomaki {

ProblemChecker::ProblemChecker(Session &session, Check check, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_check(std::move(check))
    , m_background([this](const Problems &problems) {
        m_upToDate = true;
        m_session.setProblems(problems);
    })
{
    connect(&session.project(), &Project::opened, this, &ProblemChecker::schedule);
    connect(&session.project(), &Project::changed, this, &ProblemChecker::schedule);
    connect(&session.translator(), &Translator::switched, this, &ProblemChecker::schedule);
    connect(&session.project(), &Project::savedChanged, this, &ProblemChecker::schedule);
    connect(&InstalledGame::of(session), &InstalledGame::namesChanged, this, &ProblemChecker::schedule);
    connect(&session, &Session::layoutsChanged, this, &ProblemChecker::schedule);
}

void ProblemChecker::schedule()
{
    // Long enough to let a burst of keys pass, and a new window paint first.
    constexpr int pause = 120;
    m_background.cancel();
    m_upToDate = !m_session.project().isOpen();
    if (m_upToDate)
        return;
    m_background.request([check = m_check, item = m_session.item(), language = m_session.translator().language(),
                          game = InstalledGame::of(m_session).text()](
                             const Progress &progress) { return check(item, language, progress, game); },
                         pause);
}

} // namespace itomaki
