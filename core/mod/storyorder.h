#pragma once

#include "core/mod/item.h"

namespace itomaki {

/// An event or enemy, at the place where a player can first meet it, or a mystery or character of a pack.
struct Branch
{
    QString file;
    std::optional<int> step; ///< The step that leads there, directly or not.
    int depth = 0;           ///< How many events lie between.
    bool isDraft = false;    ///< Nothing in the story leads there.

    QString owner; ///< In a pack, the mystery or character that it is, or belongs to.

    bool operator==(const Branch &) const = default;
};

/// The item's events and enemies, each once and each followed by what it leads to. Drafts come last. In a pack, the
/// same for one item after another.
QList<Branch> branchesOf(const Item &item);

} // namespace itomaki
