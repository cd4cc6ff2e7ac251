#pragma once

#include "core/project/item.h"
#include "core/text/revision.h"
#include "core/text/textrow.h"

/// Handing the text out, to a proofreader or a translator, and taking it back.
namespace itomaki {

class Translation;

/// The script, with the targets of a translation if one is given.
TextTable extractText(const Item &item, const Translation *translation = nullptr);

/// Reads a PO or a CSV file, whatever its name.
Result<TextTable> readTextTable(const QString &diskPath);

/// The language that a returned file's targets are in, by its header or by a name such as `silk-fr.csv`. Empty for
/// corrections of the item's own text, and null for what reads like a translation but does not say into what.
std::optional<QString> languageOfTargets(const Item &item, const TextTable &table, const QString &diskPath);

/// What has happened to a row that `isAltered`.
QString alterationNote();

struct SkippedRow
{
    TextRow row;
    QString reason;
};

struct MergePlan
{
    QList<Revision> revisions; ///< In story order.
    QList<SkippedRow> skipped;
    QSet<Address> altered; ///< The revisions whose rows are.
};

/// What the filled-in targets would change in the item, or in a translation of it. No row changes a text that is no
/// longer its source.
MergePlan planMerge(const Item &item, const TextTable &table, const Translation *translation = nullptr);

} // namespace itomaki
