#include "core/project/storyorder.h"

#include "core/project/mystery.h"

namespace itomaki {

namespace {

/// What a file's outcomes lead to, from the first option to the last.
QStringList filesFollowing(const Snapshot &snapshot, const QString &file)
{
    QList<Reference> links = snapshot.references().in(file);
    std::ranges::stable_sort(links, {}, [](const Reference &link) {
        const FieldPlace place = link.address.place();
        return std::pair(place.row, place.success == false);
    });
    QStringList files;
    for (const Reference &link : std::as_const(links)) {
        if (leadsToDocument(link.type, link.target.file))
            files.append(link.target.file);
    }
    return files;
}

bool isEventOrEnemy(const File *file)
{
    return file && file->isIto() && (file->document().kind() == Kind::Event || file->document().kind() == Kind::Enemy);
}

} // namespace

QList<Branch> branchesOf(const Item &item)
{
    const Snapshot &snapshot = item.snapshot();
    QList<Branch> branches;
    QSet<QString> seen;
    // With a stack of its own, since a chain can be thousands of events long.
    const auto follow = [&](const Branch &first) {
        for (QList<Branch> waiting{first}; !waiting.isEmpty();) {
            const Branch branch = waiting.takeLast();
            if (seen.contains(pathKey(branch.file)) || !isEventOrEnemy(snapshot.file(branch.file)))
                continue;
            seen.insert(pathKey(branch.file));
            branches.append(branch);
            for (QStringList next = filesFollowing(snapshot, branch.file); !next.isEmpty();)
                waiting.append({next.takeLast(), branch.step, branch.depth + 1, branch.isDraft});
        }
    };

    follow({item.file()});
    if (item.kind() == Kind::Mystery) {
        for (const Step &step : Mystery(snapshot, item.file()).steps()) {
            if (const File *event = linkedFile(snapshot, step.eventAddress))
                follow({event->path(), step.index});
        }
    }
    // The heads of chains first, so that what they lead to stands below them.
    QStringList drafts = item.ownedDocuments();
    std::ranges::stable_partition(drafts,
                                  [&](const QString &file) { return snapshot.references().to(file).isEmpty(); });
    for (const QString &file : std::as_const(drafts))
        follow({.file = file, .isDraft = true});
    return branches;
}

} // namespace itomaki
