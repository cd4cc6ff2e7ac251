#pragma once

#include <QList>
#include <QString>

namespace itomaki {

/// One value of a list, with the name that the author sees.
struct Choice
{
    QString value;
    QString label;
    bool offered = true; ///< Otherwise it is accepted in a file but not proposed.
};

using Choices = QList<Choice>;

/// In any letter case.
inline bool isSameWord(QStringView one, QStringView other)
{
    return one.size() == other.size() && one.compare(other, Qt::CaseInsensitive) == 0;
}

/// Ignores letter case and the space around the value.
const Choice *findChoice(const Choices &list, QStringView value);
/// The value itself if the list lacks it.
QString choiceLabel(const Choices &list, const QString &value);

namespace choices {

/// The eight places of the town.
const Choices &places();
/// The town's places and `ending`.
const Choices &stepPlaces();
const Choices &eventLocations();
/// The eventLocations(), of which only the eight places are offered.
Choices enemyLocations();
const Choices &themes();
const Choices &cardTriggers();
const Choices &cardEffects();
/// The six stats that a test can roll against.
const Choices &stats();
const Choices &tests();
const Choices &screenEffects();
const Choices &artSizes();
const Choices &enemyTypes();
const Choices &weaknesses();
const Choices &damageTypes();
/// The packs, each labelled with its two perks.
const Choices &perkPacks();

} // namespace choices

bool testCanFail(QStringView test);

} // namespace itomaki
