#include "app/outline/outlinerows.h"

#include "app/widgets/icons.h"
#include "core/base/tr.h"
#include "core/edits/sequence.h"
#include "core/mod/mystery.h"
#include "core/mod/sidecarfiles.h"

namespace itomaki {
namespace {

class RowList
{
public:
    RowList(const Item &mod, const Storyboard &board) : m_mod(mod), m_snapshot(mod.snapshot()), m_board(board)
    {
        for (const Branch &branch : board.branches()) {
            if (branch.file != branch.owner)
                m_branches[branch.owner].append(branch);
        }
    }

    QList<OutlineRow> rows()
    {
        if (m_mod.isPack())
            addPack();
        else if (m_mod.kind() == Kind::Event || m_mod.kind() == Kind::Enemy)
            addBranches(-1, {}, [](const Branch &branch) { return !branch.isDraft; });
        else
            addItem(-1, m_mod.file(), {});
        addDrafts(-1, {});
        addOtherFiles();
        return m_rows;
    }

private:
    Kind kindOf(const QString &file) const { return m_snapshot.document(file).kind(); }

    int add(const OutlineRow &row)
    {
        m_rows.append(row);
        return int(m_rows.size()) - 1;
    }

    void addPack()
    {
        add({-1, "pack", {packFile}});
        const QList<Item> items = itemsOf(m_snapshot);
        const QMap<Kind, QString> titles{{Kind::Mystery, Tr::tr("Mysteries")},
                                         {Kind::Character, Tr::tr("Characters")},
                                         {Kind::Enemy, Tr::tr("Enemies")},
                                         {Kind::Event, Tr::tr("Random events")},
                                         {Kind::Unknown, Tr::tr("Of no known kind")}};
        std::optional<Kind> kind;
        for (const Item &item : items) {
            if (std::exchange(kind, item.kind()) != item.kind())
                addMembers(add({-1, {}, {}, titles[item.kind()], true}), item.kind(), items);
        }
    }

    void addMembers(int group, Kind kind, const QList<Item> &items)
    {
        if (kind == Kind::Event || kind == Kind::Enemy) {
            // What an event leads to stands below it, whatever its own kind.
            addBranches(group, {}, [this, kind, head = Kind::Unknown](const Branch &branch) mutable {
                head = branch.depth == 0 ? kindOf(branch.file) : head;
                return head == kind && !branch.isDraft;
            });
            return;
        }
        for (const Item &item : items) {
            if (item.kind() == kind)
                addItem(group, item.file(), item.file());
        }
    }

    /// In a pack, an item's parts stand below it. Alone, they stand beside it.
    void addItem(int parent, const QString &file, const QString &owner)
    {
        const Kind kind = kindOf(file);
        const int row =
            add({parent, kindIconName(kind), kind == Kind::Mystery ? Address{file, "mystery"} : Address{file}});
        const int top = owner.isEmpty() ? parent : row;
        if (kind == Kind::Mystery) {
            addMysteryParts(top, file, owner);
        } else if (kind == Kind::Character) {
            add({top, "layers", {file, "status"}});
            add({top, "card", {file, "starting_bonus"}});
            addBranches(add({top, "link", {file, "linked_events"}}), owner,
                        [](const Branch &branch) { return !branch.isDraft; });
        }
        if (!owner.isEmpty())
            addDrafts(top, owner);
    }

    void addMysteryParts(int top, const QString &file, const QString &owner)
    {
        const Mystery mystery(m_snapshot, file);
        add({top, "places", mystery.address("restricted_locations")});
        for (int card = 0; card < keys::maxCards; ++card)
            add({top, "card", mystery.address(keys::cardSection(card))});
        add({top, "intro", mystery.address("intro")});
        const int steps = add({top, "step", mystery.address("progress"), {}, true});
        for (int step = 0; step < std::max(1, Sequence::steps(file).length(m_snapshot)); ++step)
            addBranches(add({steps, {}, mystery.step(step).placeAddress}), owner,
                        [step](const Branch &branch) { return branch.step == step; });
        for (int ending = 0; ending < keys::maxEndings; ++ending)
            add({top, "ending", mystery.address(keys::endingSection(ending))});
    }

    void addBranches(int parent, const QString &owner, const std::function<bool(const Branch &)> &belongs)
    {
        // Further in, a long chain would leave no room for its titles.
        constexpr int deepest = 2;
        QList<int> parents{parent};
        for (const Branch &branch : m_branches.value(owner)) {
            if (!belongs(branch))
                continue;
            parents.resize(std::min(branch.depth, deepest) + 1);
            if (parents.last() >= 0)
                m_rows[parents.last()].open = true;
            parents.append(add({parents.last(), kindIconName(kindOf(branch.file)), {branch.file}}));
        }
    }

    void addDrafts(int parent, const QString &owner)
    {
        if (std::ranges::any_of(m_branches.value(owner), &Branch::isDraft))
            addBranches(add({parent, "link", {}, Tr::tr("Not in the story yet")}), owner, &Branch::isDraft);
    }

    void addOtherFiles()
    {
        const QStringList inStory = m_board.files();
        const QSet<QString> listed(inStory.begin(), inStory.end());
        QStringList paths = m_mod.ownedFiles();
        paths.removeIf([&listed](const QString &path) { return listed.contains(path) || isInSidecar(path); });
        paths.sort(Qt::CaseInsensitive);
        const int group = paths.isEmpty() ? -1 : add({-1, "picture", {}, Tr::tr("Art and other files")});
        for (const QString &path : std::as_const(paths))
            add({group, {}, {path}});
    }

    const Item &m_mod;
    const Snapshot &m_snapshot;
    const Storyboard &m_board;
    QHash<QString, QList<Branch>> m_branches; ///< By their owners.
    QList<OutlineRow> m_rows;
};

} // namespace

QList<OutlineRow> outlineRows(const Item &mod, const Storyboard &board)
{
    return mod.isNull() ? QList<OutlineRow>() : RowList(mod, board).rows();
}

} // namespace itomaki
