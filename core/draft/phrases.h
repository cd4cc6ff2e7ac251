#pragma once

#include "core/ito/writing.h"
#include "core/schema/schema.h"

#include <QStringList>

namespace itomaki {

/// What a writer's phrase, such as "(Perception test)" or "-2 Reason", asks of the game.
struct DraftRule
{
    /// A prize's code, or `test`, `needs`, or for a card's effect a stat.
    QString code;
    /// As the format has it, but a card, an event or an enemy goes by its name in capitals.
    QString value;
    QString phrase;
    int passage = 0;
};

/// What the draft has, by draftKey().
struct DraftNames
{
    QStringList cards;
    QStringList events;
    QHash<QString, QString> enemies; ///< "BOSS" too leads to a name.
    QHash<QString, int> endings;
};

/// In capitals, and without an article or quotation marks.
QString draftKey(const QString &name);

/// Takes the rules out of a line's brackets and off its end. Only a button has a test or a lock.
QList<DraftRule> takeRules(QString &line, const DraftNames &names, bool isButton);

/// The values of a line such as "HP: 24, Power: 3"; empty unless all of it is such.
KeyValues enemyFigures(const QString &line);

/// The place of the town that a text names first; empty if it names none.
QString placeNamedIn(const QString &text);

} // namespace itomaki
