#pragma once

#include "core/base/progress.h"
#include "core/screens/storyboard.h"
#include "core/story/playthrough.h"

/// The text that a player reads, as a list of fields in story order.
namespace itomaki {

/// The texts of one file by the screen that they come with. A button comes with what pressing it leads to. Fields that
/// are empty are there only if the game needs them.
QHash<Screen, QList<Address>> textsByScreen(const Snapshot &snapshot, const QString &file);

/// The texts of the screens, each once.
QList<Address> scriptOf(const Snapshot &snapshot, const QList<Screen> &screens);
/// Without empty fields and without drafts: what is counted, checked and handed out.
QList<Address> scriptOf(const Item &item);

/// The texts of one part that are not empty.
QList<Address> writtenTextsOfPart(const Snapshot &snapshot, const Storyboard &board, const Address &part);
/// The storyboard's screens, less those of drafts.
QList<Screen> playedScreens(const Storyboard &board);
/// The screens that one run through the story shows, each once.
QList<Screen> screensAlong(const Item &item, const QList<Visit> &trail);

/// The screens along a shortest way to an ending. Fails if there is none.
Result<QList<Screen>> screensToEnding(const Item &item, int ending, const Progress &progress = {});

/// One paragraph of the script as a page.
struct ScriptRow
{
    Address field; ///< For the heading of a part that has no title of its own, the part.
    Address part;
    bool isHeading = false;
    bool isText = true;

    bool operator==(const ScriptRow &) const = default;
};

QList<ScriptRow> scriptRows(const Snapshot &snapshot, const QList<Screen> &screens);
/// Whether the script has a place for the field, once it is written.
bool isScriptField(const Address &field);
/// Whether the field names its part, and so heads it in the script.
bool isTitle(const Address &field);
/// What stands beside a text: "Page 2", "Option A", "Success".
QString scriptLabel(const Address &field);
/// An option's test, or an outcome's prizes; empty for any other text.
QString scriptRemark(const Snapshot &snapshot, const Address &field);

} // namespace itomaki
