#pragma once

#include "app/session/session.h"
#include "app/work/background.h"
#include "core/schema/gametext.h"

namespace itomaki {

/// Checks the project in the background whenever it has changed.
class ProblemChecker : public QObject
{
    Q_OBJECT

public:
    using Check = std::function<Problems(const Item &, const QString &language, const Progress &, const GameText &)>;

    ProblemChecker(Session &session, Check check, QObject *parent = nullptr);

    /// Whether the session's problems are those of its snapshot.
    bool isUpToDate() const { return m_upToDate; }

private:
    void schedule();

    Session &m_session;
    Check m_check;
    Background<Problems> m_background;
    bool m_upToDate = true;
};

} // namespace itomaki
