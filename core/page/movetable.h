#pragma once

#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/story/playthrough.h"

#include <QJsonArray>

#include <functional>

namespace itomaki {

/// Every moment that a run can come to, and where each button leads from there, for the page's script to walk. The
/// moments come from the playtest's own Runner. resources/page/page.js describes their form.
class MoveTable
{
public:
    /// `viewOf` gives the number of the screen that shows a moment.
    explicit MoveTable(std::function<int(const Story &, const Playthrough &)> viewOf, int limit = limits::pageMoments)
        : m_viewOf(std::move(viewOf))
        , m_limit(limit)
    {}

    struct Start
    {
        int moment = 0;
        Playthrough run;
        QSet<int> endings;
    };

    /// Fails if the table would grow past its limit.
    Result<Start> add(const Story &story, const Progress &progress);
    const QJsonArray &moments() const { return m_moments; }

private:
    std::function<int(const Story &, const Playthrough &)> m_viewOf;
    int m_limit;
    QJsonArray m_moments;
};

} // namespace itomaki
