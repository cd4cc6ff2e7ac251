#include "app/session/externaleditskeeper.h"

#include "core/mod/paths.h"
#include "core/safety/outsidechanges.h"

namespace itomaki {

ExternalEditsKeeper::ExternalEditsKeeper(Session &session) : QObject(&session), m_session(session)
{
    connect(&session.project(), &Project::opened, this,
            [this] { m_edits = ExternalEdits(m_session.project().savedItem()); });
}

Result<QString> ExternalEditsKeeper::copyFor(const File &file)
{
    return m_edits.copyFor(m_session.project().savedItem(), file);
}

void ExternalEditsKeeper::collect()
{
    const QList<Change> changes = m_edits.collect(m_session.project().savedItem(), m_session.snapshot());
    takeInExternalEdits(m_session.project(), changes);
    if (!changes.isEmpty())
        m_session.notify(tr("%1 was changed by another program, and is reloaded.").arg(nameOf(changes.first().path())));
}

} // namespace itomaki
