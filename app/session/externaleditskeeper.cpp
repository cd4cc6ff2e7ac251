#include "app/session/externaleditskeeper.h"

#include "core/project/paths.h"
#include "core/safety/outsidechanges.h"

namespace itomaki {

ExternalEditsKeeper::ExternalEditsKeeper(Session &session) : QObject(&session), m_session(session)
{
    connect(&session.project(), &Project::opened, this, [this] { m_edits = Loans(m_session.project().savedItem()); });
}

Result<QString> ExternalEditsKeeper::copyFor(const File &file)
{
    return m_edits.lend(m_session.project().savedItem(), file);
}

void ExternalEditsKeeper::collect()
{
    const QList<Change> changes = m_edits.collect(m_session.project().savedItem(), m_session.snapshot());
    takeBackLoans(m_session.project(), changes);
    if (!changes.isEmpty())
        m_session.notify(tr("%1 was changed by another program, and is reloaded.").arg(nameOf(changes.first().path())));
}

} // namespace itomaki
