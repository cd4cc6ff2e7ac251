#pragma once

#include "core/sidecar/translation.h"

/// Taking in a table that has come back from a proofreader or a translator.
namespace itomaki {

/// The language at the end of a name such as `silk-fr.csv`; empty if there is none.
QString languageInName(const Item &item, const QString &diskPath);

/// The language that a returned file's targets are in, by its header or its name. Empty where they read as corrections
/// of the item's own text, and null where nothing tells.
std::optional<QString> languageOfTargets(const Item &item, const TextTable &table, const QString &diskPath);

/// What has happened to a row that `isAltered`.
QString alterationNote();
/// What becomes of a revision that `isDraft`.
QString draftNote();

struct SkippedRow
{
    TextRow row;
    QString reason;
    Address field; ///< Null if the mod has no such text.
};

/// Something that has been said about a text, rather than in its place.
struct Remark
{
    Address field;
    QString text;

    bool operator==(const Remark &) const = default;
};

struct MergePlan
{
    QList<Revision> revisions; ///< In story order.
    QList<SkippedRow> skipped;
    QSet<Address> altered; ///< The revisions whose rows are.
    /// Why a revision is not to be taken unless the author asks for it.
    QHash<Address, QString> doubts;
    QList<Remark> remarks; ///< Those that the notes do not have yet.
};

/// What the filled-in targets would change in the item, or in a translation of it. A row finds its text wherever that
/// has moved. One that needs work, or whose source has changed, is at most a draft for a text that lacks a translation.
MergePlan planMerge(const Item &item, const TextTable &table, const Translation *translation = nullptr);

/// Takes revisions into the translation, and credits `translator` if it credits nobody yet.
Status mergeInto(Translation translation, Snapshot &snapshot, const QString &itemFile, const QList<Revision> &revisions,
                 const QString &translator);
/// Adds each to the note on its part.
Status keepAsNotes(Snapshot &snapshot, const QString &itemFile, const QList<Remark> &remarks);

} // namespace itomaki
