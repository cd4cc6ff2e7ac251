#pragma once

#include "core/mod/event.h"
#include "core/mod/item.h"
#include "core/schema/quantity.h"

namespace itomaki {

/// Where a step or a prize leads.
struct StoryLink
{
    enum class To { Nothing, Event, Enemy, Broken };

    To to = To::Nothing;
    int index = 0; ///< Into the story's events or enemies.
    Address address;
};

struct StoryOutcome
{
    QList<Gain> gains;
    int cards = 0; ///< A bit for each of the mystery's own cards that it grants.
    std::optional<int> ending;
    QString gift; ///< One of the game's cards, by its name in upper case.
    StoryLink next;
    QList<Prize> randomPrizes; ///< The game picks these, so they are only named.
    QList<Prize> uncounted;    ///< Amounts of something that the player's sheet lacks.
    QList<Prize> ignored;      ///< Prizes that are unknown, in the wrong slot or without a usable value.
};

/// What an option asks for.
struct StoryLock
{
    QString name; ///< In upper case; empty for an option that is always open.
    int ownCards = 0;
    bool canBeBrought = true;
    int key = -1; ///< Into the story's keys.
};

struct StoryOption
{
    QString label;
    StoryLock lock;
    std::optional<Quantity> stat; ///< What its test rolls against.
    int price = 0;                ///< What its test pays.
    StoryOutcome success;
    StoryOutcome failure;

    bool canFail() const { return stat || price > 0; }
    const StoryOutcome &outcome(bool passed) const { return passed ? success : failure; }
};

struct StoryEvent
{
    QString file;
    QString title;
    bool endsMystery = false;
    QList<StoryOption> options;
};

struct StoryEnemy
{
    QString file;
    QString title;
    bool endsMystery = false;
    bool canFlee = true;
    bool hasIntro = false;
    bool isGhost = false;
    int health = 0;
    int power = 0;
    int damage = 0;
    QString damageType; ///< In upper case.
    int experience = 0;
    QString gift;
};

struct CardEffect
{
    enum class When { Held, Investigation, Fight };

    When when = When::Held;
    Gain gain;
};

struct StoryCard
{
    QString name; ///< In upper case; empty if the card is not written.
    QString title;
    bool atStart = false;
    QList<CardEffect> effects;
};

struct StoryStep
{
    int index = 0; ///< As in the file, which may have gaps.
    QString place;
    bool isFinal = false;
    StoryLink forced;
};

struct StoryEnding
{
    QString title;
    bool written = false;
    QList<int> pages;
};

/// What the files say about the course of the story, with every link resolved and no text left to parse.
/// A Story is all that the rules look at.
struct Story
{
    QString file;
    bool isMystery = false;
    StoryLink opening; ///< The event or enemy that was opened by itself.
    QList<int> introPages;
    std::array<StoryCard, keys::maxCards> cards;
    QList<StoryStep> steps;
    QList<StoryEvent> events;
    QList<StoryEnemy> enemies;
    std::array<StoryEnding, keys::maxEndings> endings;
    /// The names that options ask for, each once.
    QStringList keys;
};

/// Reads the item and all that it leads to, and then those of `alsoFiles` that are events or enemies.
Story compileStory(const Item &item, const QStringList &alsoFiles = {});

StoryEnemy readEnemy(const Snapshot &snapshot, const QString &file);

/// The form in which the names of cards are compared.
QString cardKey(const QString &name);

} // namespace itomaki
