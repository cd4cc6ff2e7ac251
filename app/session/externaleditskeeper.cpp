#include "app/session/externaleditskeeper.h"

#include "core/mod/paths.h"
#include "core/safety/outsidechanges.h"

namespace itomaki {

ExternalEditsKeeper::ExternalEditsKeeper(Session &session) : QObject(&session), m_session(session)
{
    connect(&session.project(), &Project::opened, this,
            [this] { m_edits = ExternalEdits(m_session.project().savedItem()); });
    connect(&session.project(), &Project::changed, this,
            [this] { m_edits.follow(m_session.project().savedItem(), m_session.snapshot()); });
}

Result<QString> ExternalEditsKeeper::copyFor(const File &file)
{
    return m_edits.copyFor(m_session.project().savedItem(), file);
}

QList<Change> ExternalEditsKeeper::collect()
{
    const auto [changes, conflicts] = m_edits.collect(m_session.project().savedItem(), m_session.snapshot());
    takeInExternalEdits(m_session.project(), changes);
    if (!changes.isEmpty())
        m_session.notify(tr("%1 was changed by another program, and is reloaded.").arg(nameOf(changes.first().path())));
    return conflicts;
}

void ExternalEditsKeeper::settle(const Change &conflict, bool takeTheirs)
{
    m_edits.settle(conflict);
    if (takeTheirs)
        takeInExternalEdits(m_session.project(), {conflict});
    else
        keepReplaced(m_session.project().saved().root(), {{conflict.after, conflict.before}});
}

} // namespace itomaki
