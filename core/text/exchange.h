#pragma once

#include "core/mod/item.h"
#include "core/sidecar/textrow.h"
#include "core/text/revision.h"

/// Handing the text out, to a proofreader or a translator, and taking it back.
namespace itomaki {

class Translation;

/// The script, with the targets of a translation if one is given.
TextTable extractText(const Item &item, const Translation *translation = nullptr);

/// Fails if the file there has filled-in targets that `table` lacks, or cannot be read and so may.
Status checkHandoutLosesNothing(const QString &diskPath, const TextTable &table);

/// How to read a file that is not Unicode.
struct TextOrigin
{
    int codePage = 0; ///< If the author names one.
    QString language; ///< Otherwise a CSV is in the code page of this language, and a PO in that of its header.
};

/// Reads a PO or a CSV file, whatever its name.
Result<TextTable> readTextTable(const QString &diskPath, const TextOrigin &origin = {});
/// `name` is the file's, of which these are the bytes.
Result<TextTable> parseTextTable(const QByteArray &bytes, const QString &name, const TextOrigin &origin = {});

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
};

struct MergePlan
{
    QList<Revision> revisions; ///< In story order.
    QList<SkippedRow> skipped;
    QSet<Address> altered; ///< The revisions whose rows are.
};

/// What the filled-in targets would change in the item, or in a translation of it. A row finds its text wherever that
/// has moved. One that needs work, or whose source has changed, is at most a draft for a text that lacks a translation.
MergePlan planMerge(const Item &item, const TextTable &table, const Translation *translation = nullptr);

} // namespace itomaki
