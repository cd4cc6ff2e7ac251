#pragma once

#include "core/story/playthrough.h"

#include <random>

namespace itomaki {

/// Takes a player through the rules one screen at a time, keeping the sheet and the log.
class Runner
{
public:
    /// The story must outlive it.
    Runner(const Story &story, const PlaySetup &setup);

    const Playthrough &run() const { return m_run; }
    const Position &position() const { return m_position; }
    /// The button must be one of those that run() offers.
    void press(const PlayChoice &choice);
    /// Drops the log and the trail, for one of thousands of copies.
    void forgetPast();

private:
    void arrive();
    void leave();
    void show(const Scene &scene);
    void showPage(Stage stage, const QList<int> &pages, int after);
    void showEvent();
    void showFight();

    void investigate();
    void choose(const PlayChoice &choice);
    bool passesTest(const StoryOption &option, Roll roll);
    void fight(const PlayChoice &choice);
    int rollOutFight(const StoryEnemy &enemy, FightBonus bonus);
    void resolve(Move move);

    void apply(const Effects &effects);
    void gainCard(const QString &name);
    void noteOwnCards();
    void note(const QString &text, const Address &address = {});

    const Story &m_story;
    Playthrough m_run;
    Position m_position;
    Move m_move;
    Address m_address; ///< What the log's lines point to unless they know better.
    int m_ownCards = 0;
    int m_threat;
    Fighter m_fighter;
    std::mt19937 m_dice;
    std::mt19937 m_fightDice; ///< Apart, so that another weapon leaves the later tests as they were.
};

} // namespace itomaki
