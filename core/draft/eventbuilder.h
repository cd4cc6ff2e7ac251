#pragma once

#include "core/draft/draftwriter.h"

namespace itomaki {

/// What rules can name, by draftKey(): files, and the mystery's cards.
struct DraftTargets
{
    QString mystery;
    QHash<QString, QString> events;
    QHash<QString, QString> enemies;
    QStringList cards;
};

/// Fills an event's file from its plan.
void buildEvent(Snapshot &mod, DraftWriter &writer, const PlanPart &plan, const QString &file,
                const DraftTargets &targets);

} // namespace itomaki
