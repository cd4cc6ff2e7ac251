#include "app/commands/piececommands.h"

#include "app/art/artimport.h"
#include "app/commands/filecommands.h"
#include "app/commands/packcommands.h"
#include "app/commands/storycommands.h"
#include "app/session/attempt.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/edits/clip.h"
#include "core/edits/formedits.h"
#include "core/edits/links.h"
#include "core/edits/sequence.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/parts.h"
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
/// What the clip is called, for the Edit menu.
constexpr QLatin1String clipObjectFormat("application/x-itomaki-part-name");

bool copyPiece(Session &session, QWidget *window, const Address &piece)
{
    const Clip clip(session.item(), piece);
    const Result<QByteArray> bytes = ModalTask{window, Tr::tr("Copying..."), Tr::tr("Nothing was copied.")}.read(
        [clip](const Progress &) { return clip.bytes(); });
    if (!bytes)
        return false;
    auto *data = new QMimeData;
    data->setData(clipFormat, *bytes);
    data->setData(clipObjectFormat, pieceLabel(session.snapshot(), piece).toUtf8());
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
    Snapshot after = session.snapshot();
    applyChanges(after, removal ? *removal : QList<Change>());
    if (!removal || !mayChangePlot(session, after) || !copyPiece(session, window, piece))
        return;
    const Address link =
        pieceKind(piece) == PieceKind::File ? linksTo(session.snapshot(), piece.file).value(0) : Address();
    session.project().edit(title, piece, [&removal](Snapshot &edited) { applyChanges(edited, *removal); });
    if (pieceKind(piece) == PieceKind::Option)
        session.setCurrent({piece.file, "event", "flavor"});
    else if (!link.isNull())
        session.setCurrent(partOf(session.snapshot(), link));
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
    if (pieceKind(*copy) == PieceKind::Step && followers == Followers::Shared) {
        const File *event = linkedFile(session.snapshot(), socketOf(*copy));
        if (event && linksTo(session.snapshot(), event->path()).size() > 1)
            session.notify(
                Tr::tr("Both steps lead to the one event %1.").arg(fileTitle(session.snapshot(), event->path())));
    }
    if (pieceKind(*copy) == PieceKind::File && referencesOf(session.snapshot()).to(copy->file).isEmpty()
        && !isMember(session.snapshot(), copy->file))
        session.notify(Tr::tr("Nothing leads to %1 yet. Drag it onto a step in the outline, or link it on the map.")
                           .arg(fileTitle(session.snapshot(), copy->file)));
}

void duplicatePiece(Session &session, QWidget *window, const Address &piece, Followers followers)
{
    insertClip(session, window, Tr::tr("Duplicate"), Clip(session.item(), piece), piece, followers);
}

/// A file goes by its kind, which is shorter than its title.
QString objectOf(const Snapshot &snapshot, const Address &piece)
{
    if (pieceKind(piece) != PieceKind::File)
        return pieceLabel(snapshot, piece);
    const Kind kind = snapshot.document(piece.file).kind();
    return kind == Kind::Unknown ? Tr::tr("File") : kindSpec(kind).label;
}

/// What is deleted without a question.
Edit removal(Session &session, const QString &object, const std::function<void()> &remove)
{
    return {object, [&session, object, remove] {
                const Snapshot before = session.snapshot();
                remove();
                if (!changesBetween(before, session.snapshot()).isEmpty())
                    session.notify(Tr::tr("Deleted %1. Undo brings it back.").arg(object));
            }};
}

std::optional<Edit> deletionAt(Session &session, QWidget *window, const Address &address)
{
    const Snapshot &snapshot = session.snapshot();
    const Address part = partOf(snapshot, address);
    if (const SeriesPosition position = address.position();
        position.series != Series::None && position.series != Series::Summaries) {
        if (Sequence(address).length(snapshot) < 2)
            return std::nullopt;
        const QString object = address.page() ? fieldSpec(address.section, address.key)->label
                                              : objectOf(snapshot, pieceAt(snapshot, address));
        return removal(session, object, [&session, address, position] {
            if (position.series == Series::Options)
                removeOptionFrom(session, address.file, position.row);
            else
                removeRow(session, address.withKey({}), position.row);
        });
    }
    if (canRemoveSection(snapshot, part))
        return removal(session, sectionSpec(part.section)->label, [&session, part] { removeSectionAt(session, part); });
    if ((part.section.isEmpty() || part.section == "mystery") && part.file != session.item().file()
        && snapshot.file(part.file))
        return Edit{objectOf(snapshot, {part.file}), [=, &session] { askToDelete(session, window, part.file); }};
    return std::nullopt;
}

std::optional<Edit> pastingAt(Session &session, QWidget *window, const Address &address)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (data && data->hasFormat(clipFormat))
        return Edit{QString::fromUtf8(data->data(clipObjectFormat)).left(excerptLength),
                    [=, &session, bytes = data->data(clipFormat)] {
                        insertClip(session, window, Tr::tr("Paste"), Clip::fromBytes(bytes), address,
                                   Followers::Shared);
                    }};
    const Address picture = pictureMeant(session.snapshot(), screenFor(session.snapshot(), address), address);
    if (holdsPicture(data) && !picture.key.isEmpty())
        return Edit{Tr::tr("Picture"), [=, &session] { pastePicture(session, window, picture); }};
    return std::nullopt;
}

std::optional<Edit> editOfPiece(Session &session, QWidget *window, const Address &at, EditVerb verb)
{
    if (!session.project().isOpen())
        return std::nullopt;
    const Address address = at.isNull() ? Address{session.item().file()} : at.withKey(at.key);
    if (verb == EditVerb::Paste)
        return pastingAt(session, window, address);
    if (verb == EditVerb::Delete)
        return at.isNull() ? std::nullopt : deletionAt(session, window, address);
    const Address piece = pieceAt(session.snapshot(), address);
    if (piece.isNull()) {
        // A pack's mystery or character cannot go onto the clipboard, but can be duplicated whole.
        if (verb != EditVerb::Duplicate || !isMember(session.snapshot(), address.file))
            return std::nullopt;
        return Edit{objectOf(session.snapshot(), {address.file}),
                    [=, &session] { duplicateMember(session, window, address.file); }};
    }
    return Edit{objectOf(session.snapshot(), piece), [=, &session] {
                    if (verb == EditVerb::Cut)
                        cutPiece(session, window, piece);
                    else if (verb == EditVerb::Copy)
                        copyPiece(session, window, piece);
                    else
                        duplicatePiece(session, window, piece, Followers::Shared);
                }};
}

struct PieceCommand
{
    QString name;
    QString text;
    bool applies = false;
    std::function<void()> run;
    QKeySequence key;
};

QList<PieceCommand> pieceCommands(Session &session, QWidget *window, const Address &address)
{
    const Address piece = pieceAt(session.snapshot(), address.withKey(address.key));
    const Kind kind = piece.isNull() ? Kind::Unknown : session.snapshot().document(piece.file).kind();
    const SeriesPosition position = address.position();
    const int rows = position.series == Series::None || position.series == Series::Summaries
        ? 0
        : Sequence(address).length(session.snapshot());
    const auto moveBy = [=, &session](int by) {
        return [=, &session] { moveRow(session, address.withKey({}), position.row, position.row + by); };
    };
    return {
        {"moveEarlier", Tr::tr("Move &Earlier"), rows > 0 && position.row > 0, moveBy(-1), Qt::ALT | Qt::Key_Up},
        {"moveLater", Tr::tr("Move L&ater"), position.row + 1 < rows, moveBy(1), Qt::ALT | Qt::Key_Down},
        {"duplicateChain", Tr::tr("Duplicate with All That Fo&llows"), !piece.isNull() && kind != Kind::Enemy,
         [=, &session] { duplicatePiece(session, window, piece, Followers::Copied); }},
        {"splitEvent", Tr::tr("&Split the Event in Two"), kind == Kind::Event,
         [=, &session] { splitEventInTwo(session, window, piece.file); }},
    };
}

} // namespace

void addPieceCommands(Workbench &bench)
{
    const auto current = [&bench] { return pieceCommands(bench.session(), &bench, bench.session().current()); };
    for (qsizetype index = 0; const PieceCommand &command : current()) {
        QAction *action = bench.addCommand(MenuGroup::Rearranging, {command.name, command.text}, [current, index] {
            if (const PieceCommand now = current().at(index); now.applies)
                now.run();
        });
        QObject::connect(&bench, &Workbench::aboutToListCommands, action,
                         [=] { action->setEnabled(current().at(index).applies); });
        ++index;
    }
}

void takePieceEdits(QWidget &widget, Session &session, const std::function<Address()> &address,
                    const EditTarget::Offer &first)
{
    new EditTarget(widget, [=, &widget, &session](EditVerb verb) {
        const std::optional<Edit> own = first ? first(verb) : std::nullopt;
        return own ? own : editOfPiece(session, widget.window(), address(), verb);
    });
    for (qsizetype index = 0; const PieceCommand &command : pieceCommands(session, nullptr, {})) {
        const auto run = [=, &widget, &session] {
            if (const PieceCommand now = pieceCommands(session, widget.window(), address()).at(index); now.applies)
                now.run();
        };
        if (!command.key.isEmpty())
            widget.addAction(command.text, command.key, &widget, run)->setShortcutContext(Qt::WidgetShortcut);
        ++index;
    }
}

void addPieceActions(QMenu &menu, Session &session, QWidget *window, const Address &address)
{
    for (const EditVerb verb : editVerbs) {
        if (const std::optional<Edit> edit = editOfPiece(session, window, address, verb))
            menu.addAction(editTitle(verb, edit->object), window, edit->run);
    }
    menu.addSeparator();
    for (const PieceCommand &command : pieceCommands(session, window, address)) {
        if (command.applies)
            menu.addAction(command.text, window, command.run);
    }
    menu.addSeparator();
}

} // namespace itomaki
