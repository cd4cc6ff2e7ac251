#pragma once

#include "core/base/result.h"
#include "core/ito/writing.h"

#include <QCryptographicHash>
#include <QList>

namespace itomaki {

/// One text as a PO or a CSV file has it. Source and target are values, with `#` for a line break.
struct TextRow
{
    QString id;
    QString where;
    QString source;
    QString target;
    bool needsWork = false; ///< gettext's `fuzzy`.
    int line = 0;           ///< Where it was read: a PO's line, or a spreadsheet's row.
    QString fault;          ///< Why its target cannot be trusted, if it cannot.
    bool isAltered = false; ///< The file's target has a `"`, or a `#` of its own, which the game cannot show.

    QStringList comments;   ///< The translator's own, line by line.
    bool isRetired = false; ///< gettext's obsolete entry.

    /// markOf() the target as it was when it was handed out or, in the sidecar, last merged. It tells a translator's
    /// change from one that has been made here since.
    QString base;

    static QString markOf(const QString &target)
    {
        return 'v'
            + QString::fromLatin1(QCryptographicHash::hash(target.toUtf8(), QCryptographicHash::Md5).toHex().left(8));
    }

    static TextRow read(const QString &id, const QString &source, const QString &target, int line)
    {
        return {.id = id,
                .source = storedValue(source),
                .target = storedValue(target),
                .line = line,
                .isAltered = target.contains('"') || target.count('#') > source.count('#')};
    }

    bool operator==(const TextRow &) const = default;
};

struct TextTable
{
    QList<TextRow> rows;
    QString language;        ///< Of the targets, as a locale's name, if the file tells.
    bool marksDrafts = true; ///< Otherwise a target that comes back unchanged has not been approved by that.
    bool isSheet = false;    ///< Its sources can be typed over too.
    QString translator;      ///< Only a name.
};

} // namespace itomaki
