#pragma once

#include "app/session/session.h"
#include "core/story/playthrough.h"

namespace itomaki {

/// The parts, moves and passages that one or more runs have been through.
class Footprints
{
public:
    void add(const QList<Visit> &trail);

    bool isEmpty() const { return m_parts.isEmpty(); }
    bool has(const Address &part) const { return m_parts.contains(part); }
    bool has(const Address &part, Move move) const { return m_parts.value(part).contains(move); }
    bool has(const Address &from, const Address &to) const { return m_passages.contains({from, to}); }

private:
    QHash<Address, QList<Move>> m_parts;
    QSet<std::pair<Address, Address>> m_passages;
};

struct Tracks
{
    Footprints route;
    Footprints allRuns;
    Address here; ///< Where the present run stands; null if there is none.
};

/// Where the playtests of the open mystery have been. The playtest writes it and the map reads it.
class Trails : public QObject
{
    Q_OBJECT

public:
    Trails(const Project &project, QObject *parent);

    const Tracks &tracks() const { return m_tracks; }

    /// The present run, or else the one before.
    const QList<Visit> &lastRun() const { return m_lastRun; }

    void setRoute(const QList<Visit> &trail);
    /// Forgets all runs but the present one.
    void forget();

signals:
    void changed();

private:
    Tracks m_tracks;
    QList<Visit> m_lastRun;
};

} // namespace itomaki
