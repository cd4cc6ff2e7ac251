#pragma once

#include "app/session/session.h"
#include "core/safety/externaledits.h"

namespace itomaki {

/// Keeps track of the open mod's files that are being edited in other programs.
class ExternalEditsKeeper : public QObject
{
    Q_OBJECT

public:
    explicit ExternalEditsKeeper(Session &session);
    static ExternalEditsKeeper &of(const Session &session) { return session.attached<ExternalEditsKeeper>(); }

    /// The path of a copy for the other program to work on.
    Result<QString> copyFor(const File &file);
    /// Brings in what has been saved in the copies, and tells the author. Returns what has been changed here too.
    QList<Change> collect();
    /// What is not taken is kept as a version.
    void settle(const Change &conflict, bool takeTheirs);
    void handOver(const Item &saved) { m_edits.handOver(saved); }

private:
    Session &m_session;
    ExternalEdits m_edits;
};

} // namespace itomaki
