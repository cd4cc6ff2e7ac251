#include "app/art/sharedpictures.h"

#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/disk/neighbours.h"
#include "core/mod/labels.h"
#include "core/mod/standins.h"

#include <QDir>

namespace itomaki {

std::optional<Painted> askWhereToPaint(Session &session, QWidget *parent, const Address &address)
{
    const Snapshot &snapshot = session.snapshot();
    const File *file = pictureAt(snapshot, address);
    // Whoever opens the file itself means it wherever it is used.
    if (!file || address.key.isEmpty())
        return Painted::InPlace;

    QStringList users;
    for (const Address &field : otherUsers(snapshot, address))
        users.append(addressLabel(snapshot, field));
    const bool isStandIn = isStandInPicture(file);
    const QString name = nameOf(file->path());
    const Result<QStringList> neighbours = ModalTask{parent, Tr::tr("Looking for what uses it...")}.read(
        [snapshot, saved = session.project().saved(), path = file->path()](const Progress &) {
            return usersOutOfReach(snapshot, saved, {path});
        });
    if (!neighbours)
        return std::nullopt;
    for (const QString &path : *neighbours)
        users.append(QDir::toNativeSeparators(path));
    if (users.isEmpty())
        return Painted::InPlace;
    if (isStandIn)
        return Painted::OnCopy;

    const int answer = ask(parent, Tr::tr("%1 is used elsewhere too. Paint on a copy?").arg(name), shortList(users),
                           {Tr::tr("Make a &Copy"), Tr::tr("Change It &Everywhere")});
    return answer < 0 ? std::nullopt : std::optional(answer == 0 ? Painted::OnCopy : Painted::InPlace);
}

} // namespace itomaki
