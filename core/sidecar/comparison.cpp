#include "core/sidecar/comparison.h"

#include "core/mod/changes.h"
#include "core/mod/parts.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/matching.h"

namespace itomaki {
namespace {

/// The fields that some documents fill in, with their values.
struct ComparedValues
{
    QList<Address> fields;
    QList<IdValue> values;

    ComparedValues(const Item &item, const QStringList &documents)
    {
        const FieldIds ids(item);
        for (const QString &file : documents) {
            const Document document = item.snapshot().document(file);
            QSet<Address> seen;
            for (const Section &section : document.sections()) {
                for (const Entry &entry : section.entries) {
                    const Address field{file, section.name.toLower(), entry.key.toLower()};
                    if (seen.contains(field) || !document.has(field.section, field.key))
                        continue;
                    seen.insert(field);
                    fields.append(field);
                    values.append({ids.idOf(field), document.value(field.section, field.key)});
                }
            }
        }
    }
};

QMap<QString, File> mediaOf(const Item &item)
{
    const FieldIds ids(item);
    QMap<QString, File> media;
    for (const QString &path : item.usedFiles()) {
        if (const File &file = *item.snapshot().file(path); !file.isIto())
            media.insert(ids.idOfFile(path), file);
    }
    return media;
}

QList<Difference> mediaDifferences(QMap<QString, File> before, const QMap<QString, File> &after)
{
    using enum Difference::What;
    QList<Difference> differences;
    QStringList gone = before.keys();
    gone.removeIf([&after](const QString &id) { return after.contains(id); });
    for (auto file = after.begin(); file != after.end(); ++file) {
        const auto isSame = [&](const QString &id) { return before.find(id)->hasSameBytes(*file); };
        if (before.contains(file.key())) {
            if (!isSame(file.key()))
                differences.append({Changed, file.key()});
        } else if (const auto former = std::ranges::find_if(gone, isSame); former != gone.end()) {
            differences.append({Moved, file.key(), gone.takeAt(former - gone.begin())});
        } else {
            differences.append({Added, file.key()});
        }
    }
    for (const QString &id : std::as_const(gone))
        differences.append({Removed, id});
    return differences;
}

void addRenamedMedia(Moves &moves, const QList<Change> &changes)
{
    QMap<QString, File> gone;
    QMap<QString, File> added;
    for (const Change &change : changes) {
        if (change.before && !change.after && !change.before->isIto())
            gone.insert(change.path(), *change.before);
        else if (change.after && !change.before && !change.after->isIto())
            added.insert(change.path(), *change.after);
    }
    for (const Difference &difference : mediaDifferences(gone, added)) {
        if (difference.what == Difference::What::Moved)
            moves.add({difference.formerId}, {difference.id});
    }
}

/// A part goes where the first of its texts has gone, but a file only once it is no more.
void addPart(Moves &moves, const Snapshot &before, const Address &from, const Snapshot &after, const Address &to)
{
    const Address part = partOf(before, from);
    const Field *spec = fieldSpec(from.section, from.key);
    const bool stays = part.section.isEmpty() && after.file(part.file);
    if (spec && spec->isInScript() && !stays && !moves.find(part) && part != partOf(after, to)
        && part.position().series == partOf(after, to).position().series)
        moves.add(part, partOf(after, to));
}

} // namespace

QList<Difference> differencesBetween(const Item &before, const Item &after)
{
    using enum Difference::What;
    const QList<IdValue> old = ComparedValues(before, before.ownedDocuments()).values;
    const QList<IdValue> now = ComparedValues(after, after.ownedDocuments()).values;
    const QList<Match> matches = matchValues(old, now);
    QList<Difference> differences;
    QList<bool> isKept(old.size());
    for (qsizetype index = 0; index < now.size(); ++index) {
        const QString &id = now[index].id;
        if (matches[index].isNew()) {
            differences.append({Added, id});
            continue;
        }
        const IdValue &former = old[matches[index].before];
        isKept[matches[index].before] = true;
        const bool hasMoved = pathKey(former.id) != pathKey(id);
        if (hasMoved)
            differences.append({Moved, id, former.id});
        if (former.value != now[index].value)
            differences.append({Changed, id, hasMoved ? former.id : QString()});
    }
    for (qsizetype index = 0; index < old.size(); ++index) {
        if (!isKept[index])
            differences.append({Removed, old[index].id});
    }
    return differences + mediaDifferences(mediaOf(before), mediaOf(after));
}

Moves movesBetween(const Snapshot &before, const Snapshot &after)
{
    const QList<Change> changes = changesBetween(before, after);
    QStringList oldFiles;
    QStringList newFiles;
    for (const Change &change : changes) {
        if (change.before && change.before->isIto())
            oldFiles.append(change.before->path());
        if (change.after && change.after->isIto())
            newFiles.append(change.after->path());
    }
    const ComparedValues old({before, packFile}, oldFiles);
    const ComparedValues now({after, packFile}, newFiles);
    const QList<Match> matches = matchValues(old.values, now.values);

    Moves moves;
    moves.isFromOutside = true;
    QHash<Address, Address> fields;
    QSet<QString> rearranged;
    QHash<QString, QString> renamedMysteries;
    for (qsizetype index = 0; index < matches.size(); ++index) {
        if (matches[index].isNew())
            continue;
        const Address &from = old.fields[matches[index].before];
        const Address &to = now.fields[index];
        fields.insert(from, to);
        if (from != to)
            rearranged << from.file << to.file;
        if (!matches[index].isSure && (from != to || before.value(from) == after.value(to)))
            moves.doubt(from);
        if (matches[index].isSure || from.file == to.file)
            addPart(moves, before, from, after, to);
        if (from.section == "mystery" && matches[index].isSure && !after.file(from.file) && !before.file(to.file))
            renamedMysteries.insert(from.file, to.file);
    }
    for (const Address &field : old.fields) {
        // A step goes by the address of its place, and has followed its text.
        if (field.step() && moves.find(field))
            continue;
        // A text that is merely missing may be a slip, which the next save mends.
        const bool isGone = after.has(field) || rearranged.contains(field.file) || moves.find(field);
        if (fields.contains(field) ? moves.after(field) != fields[field] : isGone)
            moves.add(field, fields.value(field));
    }
    // Last, for what has no text to be known by, such as the town.
    for (const auto &[from, to] : renamedMysteries.asKeyValueRange())
        moves.add({from}, {to});
    addRenamedMedia(moves, changes);
    return moves;
}

} // namespace itomaki
