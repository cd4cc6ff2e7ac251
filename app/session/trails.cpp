#include "app/session/trails.h"

namespace itomaki {

void Footprints::add(const QList<Visit> &trail)
{
    for (qsizetype index = 0; index < trail.size(); ++index) {
        const Visit &visit = trail[index];
        QList<Move> &moves = m_parts[visit.part];
        if (visit.move && !moves.contains(*visit.move))
            moves.append(*visit.move);
        if (index > 0)
            m_passages.insert({trail[index - 1].part, visit.part});
    }
}

Trails::Trails(const Project &project, QObject *parent) : QObject(parent)
{
    connect(&project, &Project::opened, this, [this] {
        m_tracks.allRuns = {};
        m_lastRun.clear();
        setRoute({});
    });
}

void Trails::setRoute(const QList<Visit> &trail)
{
    m_tracks.route = {};
    m_tracks.route.add(trail);
    m_tracks.allRuns.add(trail);
    if (!trail.isEmpty())
        m_lastRun = trail;
    m_tracks.here = trail.isEmpty() ? Address() : trail.last().part;
    emit changed();
}

void Trails::forget()
{
    m_tracks.allRuns = m_tracks.route;
    emit changed();
}

} // namespace itomaki
