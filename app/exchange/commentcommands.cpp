#include "app/exchange/commentcommands.h"

#include "app/dialogs/filedialogs.h"
#include "app/session/attempt.h"
#include "core/base/files.h"
#include "core/ito/encoding.h"
#include "core/mod/labels.h"
#include "core/page/comments.h"

#include <QClipboard>
#include <QGuiApplication>

namespace itomaki {

void takeComments(Workbench &bench, const QString &text)
{
    Session &session = bench.session();
    const Result<ReadersComments> comments = session.project().isOpen()
        ? readComments(text)
        : Error{Tr::tr("Open the mod that these comments are about first.")};
    if (!comments) {
        showError(&bench, Tr::tr("Nothing was taken in."), comments.message());
        return;
    }
    if (!comments->areAbout(session.item())
        && ask(&bench, Tr::tr("Are these comments about this mod?"),
               Tr::tr("They were written on “%1”.").arg(comments->title.left(excerptLength)), {Tr::tr("&Take Them In")})
            != 0)
        return;
    const auto add = [&comments, file = session.item().file()](Snapshot &edited) {
        return addComments(edited, file, *comments);
    };
    const Result<QList<Address>> notes = attemptDiskEdit(session, &bench, Tr::tr("Take In Comments"), {}, add);
    if (!notes)
        return;
    if (!notes->isEmpty())
        session.reveal(notes->first());
    session.notify(notes->isEmpty() ? Tr::tr("Your notes have all of these comments already.")
                                    : Tr::tr("Took in %n new comment(s) as notes.", nullptr, int(notes->size())));
}

void takeCommentsFile(Workbench &bench, const QString &path)
{
    const Result<QByteArray> bytes = ModalTask{&bench, Tr::tr("Reading..."), Tr::tr("Nothing was taken in.")}.read(
        [path](const Progress &) { return readFile(path, limits::commentsBytes); });
    if (bytes)
        takeComments(bench, decodeText(*bytes));
}

void askForComments(Workbench &bench)
{
    const int answer = ask(&bench, Tr::tr("How has the reader sent their comments?"),
                           Tr::tr("The playable page gives them a file, or a text for a chat. Copy all of that text "
                                  "before you paste it here."),
                           {Tr::tr("Open a &File..."), Tr::tr("&Paste the Text")});
    const QString path =
        answer == 0 ? askForSource(&bench, Tr::tr("Take In Comments"), Tr::tr("Comments (*.json *.txt)")) : QString();
    if (answer == 1)
        takeComments(bench, QGuiApplication::clipboard()->text());
    else if (!path.isEmpty())
        takeCommentsFile(bench, path);
}

} // namespace itomaki
