#pragma once

#include "core/base/result.h"
#include "core/mod/snapshot.h"

#include <functional>

namespace itomaki {

/// What a recipe is made with.
struct RecipeOrder
{
    QString mystery;
    QString title;
    std::optional<int> step; ///< Where the author is, which a recipe takes if it can.
};

/// A ready-made piece of plot.
struct Recipe
{
    struct Arrow
    {
        int from = 0;
        int to = 0;
        QString label;
    };

    QString name;
    QString label;
    QString explanation;
    QString doubt; ///< The assumed or disputed rule that it rests on, if it does.
    QString asksFor;
    QString proposal;
    QStringList boxes;
    QList<Arrow> arrows;
    /// Returns the field to write first. The texts are stand-ins.
    std::function<Result<Address>(Snapshot &, const RecipeOrder &)> add;
};

const QList<Recipe> &recipes();

/// What a recipe has taken of the mystery's cards, endings and steps, in sentences.
QStringList whatWasUsedUp(const Snapshot &before, const Snapshot &after, const QString &mystery);

} // namespace itomaki
