#pragma once

#include <QString>

/// The names of the format's numbered sections and keys. Every index counts from 0.
namespace itomaki::keys {

constexpr int maxCards = 2;
constexpr int maxPages = 4;
constexpr int maxSteps = 10;
constexpr int maxEndings = 3;
constexpr int maxOptions = 3;
constexpr int maxBonuses = 2;
constexpr int maxPersonalEvents = 5;

/// `a`, `b` or `c`.
QChar letter(int index);
/// `A`, `B` or `C`, as the author sees it.
QString capital(int index);

QString cardSection(int card);
/// What a `card_add` prize holds to grant the card.
QString cardCode(int card);
QString endingSection(int ending);
QString introPage(int page);
QString endingPage(int page);
/// In `[big_ending]`, for a mystery with several endings.
QString summary(int ending);

struct Step
{
    QString place, text, event;
};
Step step(int index);

struct Option
{
    QString label, required, locked, test;
};
Option option(int index);

struct Outcome
{
    QString text, prize, value, effect, extraPrize, extraValue;
};
Outcome outcome(int optionIndex, bool success);

/// In a character's `[linked_events]`.
struct PersonalEvent
{
    QString event, place;
};
PersonalEvent personalEvent(int index);

} // namespace itomaki::keys
