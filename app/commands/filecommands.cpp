#include "app/commands/filecommands.h"

#include "app/dialogs/asking.h"
#include "app/session/attempt.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/edits/moving.h"
#include "core/mod/labels.h"
#include "core/mod/references.h"
#include "core/packs/members.h"
#include "core/story/plot.h"

#include <QDir>

namespace itomaki {

void askToRename(Session &session, QWidget *parent, const QString &file)
{
    const QString title = Tr::tr("Rename or Move");
    QString target =
        askText(parent, title,
                Tr::tr("The new name, or a new place in the mod's folder. Everything that refers to the file follows."),
                QDir::toNativeSeparators(file))
            .replace('\\', '/');
    if (target.isEmpty() || target == file)
        return;
    if (!target.contains('/') && file.contains('/'))
        target.prepend(folderOf(file) + '/');
    const auto move = [file, target, saved = session.project().saved()](Snapshot &edited) {
        return moveFile(edited, file, target, saved);
    };
    if (const Result<QString> moved = attemptDiskEdit(session, parent, title, {file}, move))
        session.setCurrent({*moved});
}

void askToDelete(Session &session, QWidget *parent, const QString &file)
{
    const Snapshot &snapshot = session.snapshot();
    const ModalTask search{parent, Tr::tr("Looking for what uses it..."),
                           Tr::tr("%1 was not deleted.").arg(nameOf(file))};
    if (!search.read([snapshot, file, saved = session.project().saved()](const Progress &) {
            return checkFreeToGo(snapshot, {file}, saved);
        }))
        return;

    QStringList users;
    for (const Reference &reference : referencesOf(snapshot).to(file))
        users.append(addressLabel(snapshot, reference.address));
    const QStringList files = isMember(snapshot, file) ? filesOnlyOf({snapshot, file}) : QStringList(file);
    QStringList details{
        users.isEmpty() ? QString()
                        : Tr::tr("These fields point to it, and will be emptied:") + '\n' + shortList(users),
        files.size() > 1
            ? Tr::tr("%n more file(s) go with it, since nothing else uses them.", nullptr, int(files.size() - 1))
            : QString(),
        Tr::tr("The file leaves the disk when you save. Undo brings it back.")};
    Snapshot after = snapshot;
    deleteFiles(after, files);
    if (const QString story = session.story().file(); session.isMystery() && after.file(story))
        details.insert(1, harmToPlot({snapshot, story}, {after, story}).mid(0, 4).join('\n'));
    details.removeAll(QString());
    if (ask(parent, Tr::tr("Delete %1?").arg(fileTitle(snapshot, file)), details.join("\n\n"), {Tr::tr("Delete")}) != 0)
        return;
    const Address user = referencesOf(snapshot).to(file).value(0).address;
    const bool wasShown = files.contains(session.current().file);
    session.project().edit(Tr::tr("Delete %1").arg(nameOf(file)), {file},
                           [&](Snapshot &edited) { deleteFiles(edited, files); });
    // The author stays where the file was used, and is not sent to the top.
    if (wasShown && !session.snapshot().file(files.first()) && after.file(user.file))
        session.setCurrent(user);
}

} // namespace itomaki
