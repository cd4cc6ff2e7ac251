#pragma once

#include "core/project/item.h"

namespace itomaki {

/// An event or enemy, at the place where a player can first meet it.
struct Branch
{
    QString file;
    std::optional<int> step; ///< The step that leads there, directly or not.
    int depth = 0;           ///< How many events lie between.
    bool isDraft = false;    ///< Nothing in the story leads there.

    bool operator==(const Branch &) const = default;
};

/// The item's events and enemies, each once and each followed by what it leads to. Drafts come last.
QList<Branch> branchesOf(const Item &item);

} // namespace itomaki
