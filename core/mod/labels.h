#pragma once

#include "core/mod/event.h"
#include "core/mod/item.h"
#include "core/mod/mystery.h"

/// The names by which the author knows things, in place of keys, codes and paths. All are plain text.
namespace itomaki {

/// The title inside an `.ito`, else the file's name.
QString fileTitle(const Snapshot &snapshot, const QString &file);

inline QString itemTitle(const Item &item)
{
    return fileTitle(item.snapshot(), item.file());
}

/// "3 events".
QString countLabel(Kind kind, int count);
/// "Card A: DAMP" and "Ending B: HUNG TO DRY"; without the title where there is none.
QString cardTitle(const Mystery &mystery, int card);
QString endingTitle(const Mystery &mystery, int ending);

/// "Reason -1", "Grant card: DAMP", "Start a fight: THE WRUNG ONE".
QString prizeLabel(const Snapshot &snapshot, const Prize &prize);

/// "Luck"; "No test" for an option that cannot fail.
QString testLabel(const Event &event, int option);
/// "needs RED THREAD"; empty for an option that is open to all.
QString lockLabel(const Event &event, int option);
/// Short ones, in which an event or an enemy goes by its title alone.
QStringList prizeLabels(const Snapshot &snapshot, const QList<Prize> &prizes);
/// All prizes of an outcome in a row; empty if it has none.
QString outcomeLabel(const Snapshot &snapshot, const QString &event, int option, bool success);

/// "Step 3 › Text", "WARD C › Option A › Success › Result".
QString addressLabel(const Snapshot &snapshot, const Address &address);
/// The end of that, without the file and the part.
QString labelInPart(const Snapshot &snapshot, const Address &address);

/// A value on one line, with its line breaks as spaces.
QString oneLine(QString value);

constexpr int excerptLength = 200;
/// One line of a text, from shortly before a position.
QString excerptAround(const QString &text, int position);

} // namespace itomaki
