#pragma once

#include "core/mod/item.h"
#include "core/sidecar/textrow.h"
#include "core/text/revision.h"

/// Handing the text out, to a proofreader or a translator, and reading what comes back.
namespace itomaki {

class Translation;

/// The script, with the targets of a translation if one is given.
TextTable extractText(const Item &item, const Translation *translation = nullptr);

/// Makes the translation's own file what a handout would be, so that Poedit can work on it: every text has an entry,
/// and one whose source has changed needs work.
Status completeTranslation(Snapshot &snapshot, const QString &itemFile, Translation translation);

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

} // namespace itomaki
