#include "app/commands/piececommands.h"

#include "app/art/artimport.h"
#include "app/commands/packcommands.h"
#include "app/commands/storycommands.h"
#include "app/session/attempt.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/edits/clip.h"
#include "core/mod/labels.h"
#include "core/mod/references.h"
#include "core/packs/members.h"
#include "core/screens/hotspots.h"
#include "core/screens/screen.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace itomaki {
namespace {

constexpr QLatin1String clipFormat("application/x-itomaki-part");

bool copyPiece(Session &session, QWidget *window, const Address &piece)
{
    const Clip clip(session.item(), piece);
    const Result<QByteArray> bytes = ModalTask{window, Tr::tr("Copying..."), Tr::tr("Nothing was copied.")}.read(
        [clip](const Progress &) { return clip.bytes(); });
    if (!bytes)
        return false;
    auto *data = new QMimeData;
    data->setData(clipFormat, *bytes);
    data->setText(clip.text());
    QGuiApplication::clipboard()->setMimeData(data);
    session.notify(
        Tr::tr("%1 is on the clipboard, for this mod or another.").arg(pieceLabel(session.snapshot(), piece)));
    return true;
}

void cutPiece(Session &session, QWidget *window, const Address &piece)
{
    const QString title = Tr::tr("Cut %1").arg(pieceLabel(session.snapshot(), piece));
    const Result<QList<Change>> removal = ModalTask{window, title, nothingWasChanged()}.read(
        [item = session.item(), piece, saved = session.project().saved()](const Progress &) -> Result<QList<Change>> {
            Snapshot without = item.snapshot();
            if (const Status removed = removePiece(without, item.file(), piece, saved); !removed)
                return removed.error();
            return changesBetween(item.snapshot(), without);
        });
    if (!removal || !copyPiece(session, window, piece))
        return;
    session.project().edit(title, piece, [&removal](Snapshot &edited) { applyChanges(edited, *removal); });
    if (pieceKind(piece) == PieceKind::Option)
        session.setCurrent({piece.file, "event", "flavor"});
}

void insertClip(Session &session, QWidget *window, const QString &title, const Result<Clip> &clip,
                const Address &address, Followers followers)
{
    const Result<Address> copy = attemptEdit(session, window, title, address, [&](Snapshot &edited) {
        return clip ? clip->paste(edited, session.item().file(), address, followers) : clip.error();
    });
    if (!copy)
        return;
    session.setCurrent(*copy);
    if (pieceKind(*copy) == PieceKind::File && referencesOf(session.snapshot()).to(copy->file).isEmpty()
        && !isMember(session.snapshot(), copy->file))
        session.notify(Tr::tr("Nothing leads to %1 yet. Drag it onto a step in the outline, or link it on the map.")
                           .arg(fileTitle(session.snapshot(), copy->file)));
}

void pasteAt(Session &session, QWidget *window, const Address &address)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    const Address picture = pictureMeant(session.snapshot(), screenFor(session.snapshot(), address), address);
    if (data && data->hasFormat(clipFormat))
        insertClip(session, window, Tr::tr("Paste"), Clip::fromBytes(data->data(clipFormat)), address,
                   Followers::Shared);
    else if (holdsPicture(data) && !picture.key.isEmpty())
        pastePicture(session, window, picture);
    else
        session.notify(Tr::tr("The clipboard holds no option, step, event or enemy."));
}

void duplicatePiece(Session &session, QWidget *window, const Address &piece, Followers followers)
{
    insertClip(session, window, Tr::tr("Duplicate"), Clip(session.item(), piece), piece, followers);
}

struct PieceCommand
{
    QString name;
    QString text;
    QKeySequence shortcut;
    bool applies = false;
    std::function<void()> run;
};

QList<PieceCommand> pieceCommands(Session &session, QWidget *window, const Address &at)
{
    const Address address = at.isNull() ? Address{session.item().file()} : at.withKey(at.key);
    const Address piece = pieceAt(session.snapshot(), address);
    const bool any = !piece.isNull();
    const Kind kind = any ? session.snapshot().document(piece.file).kind() : Kind::Unknown;
    const QString what = any && pieceKind(piece) != PieceKind::File ? pieceLabel(session.snapshot(), piece)
        : kind == Kind::Enemy                                       ? Tr::tr("Enemy")
        : kind == Kind::Event                                       ? Tr::tr("Event")
                                                                    : Tr::tr("Part");
    // A pack's mystery or character cannot go onto the clipboard, but can be duplicated whole.
    const bool isWhole = !any && isMember(session.snapshot(), address.file);
    const PieceCommand duplicate = isWhole
        ? PieceCommand{"duplicatePart",
                       Tr::tr("&Duplicate %1").arg(kindSpec(session.snapshot().document(address.file).kind()).label),
                       Qt::CTRL | Qt::Key_D, true, [=, &session] { duplicateMember(session, window, address.file); }}
        : PieceCommand{"duplicatePart", Tr::tr("&Duplicate %1").arg(what), Qt::CTRL | Qt::Key_D, any,
                       [=, &session] { duplicatePiece(session, window, piece, Followers::Shared); }};
    return {
        {"cutPart", Tr::tr("Cu&t %1").arg(what), QKeySequence::Cut, any,
         [=, &session] { cutPiece(session, window, piece); }},
        {"copyPart", Tr::tr("&Copy %1").arg(what), QKeySequence::Copy, any,
         [=, &session] { copyPiece(session, window, piece); }},
        {"pastePart", Tr::tr("Paste an &Option, Step, Event or Picture"), QKeySequence::Paste,
         session.project().isOpen(), [=, &session] { pasteAt(session, window, address); }},
        duplicate,
        {"duplicateChain", Tr::tr("Duplicate with All That Fo&llows"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
         any && kind != Kind::Enemy, [=, &session] { duplicatePiece(session, window, piece, Followers::Copied); }},
        {"splitEvent",
         Tr::tr("&Split the Event in Two"),
         {},
         kind == Kind::Event,
         [=, &session] { splitEventInTwo(session, window, piece.file); }},
    };
}

} // namespace

QList<QAction *> addPieceCommands(Workbench &bench)
{
    Session &session = bench.session();
    const auto current = [&bench, &session] { return pieceCommands(session, &bench, session.current()); };
    QList<QAction *> actions;
    for (const PieceCommand &command : current()) {
        actions.append(bench.addCommand(MenuGroup::EditParts, {command.name, command.text, {}, command.shortcut},
                                        [current, index = actions.size()] { current().at(index).run(); }));
    }
    QObject::connect(&session, &Session::currentChanged, &bench, [actions, current] {
        for (qsizetype index = 0; const PieceCommand &command : current()) {
            actions[index]->setText(command.text);
            actions[index++]->setEnabled(command.applies);
        }
    });
    QList<QAction *> clipboard = actions.first(3);
    for (QAction *action : std::as_const(clipboard))
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return clipboard;
}

void addPieceActions(QMenu &menu, Session &session, QWidget *window, const Address &address)
{
    for (const PieceCommand &command : pieceCommands(session, window, address)) {
        if (command.applies)
            menu.addAction(command.text, window, command.run);
    }
    menu.addSeparator();
}

} // namespace itomaki
