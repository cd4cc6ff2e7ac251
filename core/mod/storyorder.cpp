#include "core/mod/storyorder.h"

#include "core/mod/mystery.h"

namespace itomaki {

namespace {

/// What a file's outcomes lead to, from the first option to the last.
QStringList filesFollowing(const Snapshot &snapshot, const QString &file)
{
    QList<Reference> links = referencesOf(snapshot).in(file);
    links.removeIf([](const Reference &link) { return !leadsToDocument(link.type, link.target.file); });
    std::ranges::stable_sort(links, {}, [](const Reference &link) {
        const SeriesPosition place = link.address.position();
        return std::pair(place.row, place.success == false);
    });
    QStringList files;
    for (const Reference &link : std::as_const(links))
        files.append(link.target.file);
    return files;
}

bool isEventOrEnemy(const File *file)
{
    return file && file->isIto() && (file->document().kind() == Kind::Event || file->document().kind() == Kind::Enemy);
}

class BranchList
{
public:
    explicit BranchList(const Snapshot &snapshot) : m_snapshot(snapshot) {}

    void addPack(const Item &pack)
    {
        const QList<Item> items = itemsOf(m_snapshot);
        // An item stands in its own place, whatever else leads to it.
        for (const Item &item : items)
            m_seen.insert(pathKey(item.file()));
        for (const Item &item : items) {
            if (isEventOrEnemy(m_snapshot.file(item.file()))) {
                m_seen.remove(pathKey(item.file()));
                follow({item.file()});
            } else {
                m_branches.append({.file = item.file(), .owner = item.file()});
                addItem(item, item.file());
            }
        }
        addDrafts(pack, {});
    }

    void addItem(const Item &item, const QString &owner)
    {
        follow({item.file()});
        if (item.kind() == Kind::Mystery) {
            for (const Step &step : Mystery(m_snapshot, item.file()).steps())
                followLink(step.eventAddress, step.index, owner);
        }
        for (int index = 0; item.kind() == Kind::Character && index < keys::maxPersonalEvents; ++index)
            followLink({item.file(), "linked_events", keys::personalEvent(index).event}, {}, owner);
        addDrafts(item, owner);
    }

    const QList<Branch> &branches() const { return m_branches; }

private:
    void followLink(const Address &link, std::optional<int> step, const QString &owner)
    {
        if (const File *event = linkedFile(m_snapshot, link))
            follow({.file = event->path(), .step = step, .owner = owner});
    }

    // With a stack of its own, since a chain can be thousands of events long.
    void follow(const Branch &first)
    {
        for (QList<Branch> waiting{first}; !waiting.isEmpty();) {
            const Branch branch = waiting.takeLast();
            if (m_seen.contains(pathKey(branch.file)) || !isEventOrEnemy(m_snapshot.file(branch.file)))
                continue;
            m_seen.insert(pathKey(branch.file));
            m_branches.append(branch);
            for (QStringList next = filesFollowing(m_snapshot, branch.file); !next.isEmpty();)
                waiting.append({next.takeLast(), branch.step, branch.depth + 1, branch.isDraft, branch.owner});
        }
    }

    void addDrafts(const Item &item, const QString &owner)
    {
        // The heads of chains first, so that what they lead to stands below them.
        QStringList drafts = item.ownedDocuments();
        drafts.removeIf([this](const QString &file) { return m_seen.contains(pathKey(file)); });
        std::ranges::stable_partition(
            drafts, [this](const QString &file) { return referencesOf(m_snapshot).to(file).isEmpty(); });
        for (const QString &file : std::as_const(drafts))
            follow({.file = file, .isDraft = true, .owner = owner});
    }

    const Snapshot &m_snapshot;
    QList<Branch> m_branches;
    QSet<QString> m_seen;
};

} // namespace

QList<Branch> branchesOf(const Item &item)
{
    BranchList list(item.snapshot());
    if (item.isPack())
        list.addPack(item);
    else
        list.addItem(item, {});
    return list.branches();
}

} // namespace itomaki
