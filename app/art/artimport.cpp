#include "app/art/artimport.h"

#include "app/art/fitdialog.h"
#include "app/art/gallerydialog.h"
#include "app/dialogs/filedialogs.h"
#include "app/session/attempt.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/draft/reading.h"
#include "core/edits/attaching.h"
#include "core/edits/illustrating.h"
#include "core/edits/pictures.h"
#include "core/mod/labels.h"
#include "core/mod/references.h"
#include "core/mod/standins.h"
#include "core/page/comments.h"
#include "core/screens/eventframes.h"
#include "core/sound/codecs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace itomaki {
namespace {

/// A picture that is yet to be read, which is done off the UI thread.
struct Incoming
{
    QString name; ///< Empty if it comes from no file.
    std::function<Result<QByteArray>()> read;
    QString diskPath;
    std::optional<FitSettings> remembered;
    bool isToBeFitted = false; ///< Even if it is valid art.

    std::optional<Original> madeFrom; ///< What stays the original, where this is a painting over it.

    QString title() const { return name.isEmpty() ? Tr::tr("Pasted picture") : name; }
};

struct OpenedPicture
{
    FitSource source;
    QByteArray bytes;
    bool valid = false; ///< The file is fit for the game as it is.
    QImage secondFrame;
};

Incoming incomingFile(const QString &diskPath)
{
    return {QFileInfo(diskPath).fileName(), [diskPath] { return readFile(diskPath, limits::assetBytes); }, diskPath};
}

Incoming incomingIn(const QMimeData &data)
{
    if (const QString path = data.urls().value(0).toLocalFile(); !path.isEmpty())
        return incomingFile(path);
    // The file itself, where it is offered, has not been through a bitmap that lacks transparency.
    for (const char *format : {"image/png", "image/webp", R"(application/x-qt-windows-mime;value="PNG")"}) {
        if (const QByteArray bytes = data.data(QLatin1String(format)); !bytes.isEmpty())
            return {{}, [bytes] { return bytes; }};
    }
    return {{}, [image = data.imageData().value<QImage>()] { return encodePng(image); }};
}

Result<OpenedPicture> openPicture(const Incoming &incoming, ArtSlot slot)
{
    const Result<QByteArray> bytes = incoming.read();
    const Result<QImage> picture = bytes ? uprightPicture(*bytes) : bytes.error();
    if (!picture)
        return picture.error();
    constexpr int longest = 1200;
    const QSize reduced = picture->size().scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1});
    const bool large = std::max(picture->width(), picture->height()) > longest;
    return OpenedPicture{{incoming.title(), slot, *picture, large ? picture->scaled(reduced) : *picture,
                          defaultFit(*picture, slot), incoming.remembered},
                         *bytes,
                         picture->size() == artSpec(slot).size && inspectPicture(*bytes).isValidFor(slot),
                         slot == ArtSlot::Enemy ? secondFrame(*bytes) : QImage()};
}

/// Sources differ on whether the game draws an event's title bar and text box over big art. With them painted in, the
/// art works either way. Empty if the author cancels.
QByteArray offerFrames(const Session &session, QWidget *parent, const Address &field, const QByteArray &png)
{
    const Result<QImage> art = slotAt(session.snapshot(), field) == ArtSlot::EventBig ? decodePicture(png) : Error();
    const Document event = session.snapshot().document(field.file);
    if (!art || !bareArtOf(*art, event).underText)
        return png;
    const int answer =
        ask(parent, Tr::tr("Paint a title bar and a text box into the picture?"),
            Tr::tr("Over big art the game may draw neither, and the words would then lie on the bare picture."),
            {Tr::tr("&Paint Them In"), Tr::tr("&Leave It Bare")});
    return answer == 0 ? encodePng(withEventFrames(*art, event)) : answer == 1 ? png : QByteArray();
}

void fitIntoField(Session &session, QWidget *parent, const Address &field, const Incoming &incoming,
                  const OpenedPicture &opened)
{
    FitSource shown = opened.source;
    if (!incoming.isToBeFitted)
        shown.remembered = settingsOfOtherFrame(session.item(), field, shown.picture.size());
    FitDialog dialog(session.snapshot(), field, shown, parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // Of anything else, the sidecar may be about to have the only copy.
    const bool staysOnDisk =
        !incoming.diskPath.isEmpty() && !ownFileAt(session.snapshot(), incoming.diskPath, opened.bytes);
    const ModalTask fitting{parent, Tr::tr("Fitting the picture...")};
    auto made = fitting.read([&, settings = dialog.settings()](const Progress &) {
        const FitSource &source = opened.source;
        FittedOriginal fitted = fitOriginal({incoming.name, opened.bytes, settings}, source.picture, source.slot);
        if (staysOnDisk)
            fitted.original = reducedIfHuge(fitted.original, source.picture, source.slot);
        fitted.original = incoming.madeFrom.value_or(fitted.original);
        return fitted;
    });
    if (!made)
        return;
    made->png = offerFrames(session, parent, field, made->png);
    if (made->png.isEmpty())
        return;
    QList<std::pair<Address, FittedOriginal>> frames{{field, *made}};
    if (!opened.secondFrame.isNull() && otherFrame(field).key == "art02"
        && (!incoming.isToBeFitted || secondFrameFollows(session.item(), field, incoming.name))) {
        const auto other = fitting.read([&, settings = dialog.settings()](const Progress &) {
            return fitOriginal({incoming.name, encodePng(opened.secondFrame), settings}, opened.secondFrame,
                               shown.slot);
        });
        if (!other)
            return;
        frames.append({otherFrame(field), *other});
    }
    QString unkept;
    changePicture(session, field, [&](Snapshot &edited) {
        for (const auto &[frame, fitted] : std::as_const(frames))
            unkept += placeFitted(edited, session.item().file(), frame, fitted, session.project().saved()).message();
    });
    if (!unkept.isEmpty())
        showError(parent, Tr::tr("The picture is in place, but its original was not kept."), unkept);
}

/// The field is a copy and dialogs hang on the window, since the widget that asks may be rebuilt while one is open.
void bringIn(Session &session, QWidget *asker, const Address &wanted, const Incoming &incoming)
{
    QWidget *window = asker->window();
    const Address field = wanted.withKey(wanted.key);
    const std::optional<ArtSlot> slot = slotAt(session.snapshot(), field);
    if (!slot)
        return;
    const ModalTask reading{window, Tr::tr("Reading the picture..."),
                            Tr::tr("%1 cannot be used as art.").arg(incoming.title())};
    const Result<OpenedPicture> opened =
        reading.read([incoming, slot](const Progress &) { return openPicture(incoming, *slot); });
    if (!opened)
        return;
    if (!opened->valid || incoming.isToBeFitted) {
        fitIntoField(session, window, field, incoming, *opened);
        return;
    }
    const QByteArray png = offerFrames(session, window, field, opened->bytes);
    if (png.isEmpty())
        return;
    changePicture(session, field, [&](Snapshot &edited) {
        const File *own = ownFileAt(session.snapshot(), incoming.diskPath, png);
        if (own && own->path().endsWith(".png", Qt::CaseInsensitive))
            relinkPicture(edited, field, own->path(), session.project().saved());
        else
            replacePicture(edited, field, incoming.name, png, session.project().saved());
    });
}

} // namespace

bool holdsPicture(const QMimeData *data)
{
    const QString path = data ? data->urls().value(0).toLocalFile() : QString();
    if (path.isEmpty())
        return data && (data->hasImage() || data->hasFormat("image/png") || data->hasFormat("image/webp"));
    return !path.endsWith(".ito", Qt::CaseInsensitive) && !path.endsWith(".zip", Qt::CaseInsensitive)
        && !isSoundFile(path) && !isDraftFile(path) && !isCommentsFile(path) && !QFileInfo(path).isDir();
}

void choosePicture(Session &session, QWidget *parent, const Address &field)
{
    const Snapshot &snapshot = session.snapshot();
    const std::optional<ArtSlot> slot = slotAt(snapshot, field);
    const bool lacksArt = !snapshot.has(field) || isStandIn(snapshot, field);
    (slot && hasGallery(*slot) && lacksArt ? chooseFromGallery : choosePictureFile)(session, parent, field);
}

void choosePictureFile(Session &session, QWidget *parent, const Address &field)
{
    QWidget *window = parent->window();
    const Address target = field.withKey(field.key);
    const QString source = askForSource(window, addressLabel(session.snapshot(), target),
                                        Tr::tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.webp *.bmp *.gif"));
    if (!source.isEmpty())
        importPicture(session, window, target, source);
}

bool hasGallery(ArtSlot slot)
{
    return slot == ArtSlot::Ui || !groundsFor(slot).isEmpty();
}

void chooseFromGallery(Session &session, QWidget *parent, const Address &field)
{
    QWidget *window = parent->window();
    const Address target = field.withKey(field.key);
    GalleryDialog dialog(session.item(), target, window);
    const int wish = dialog.exec();
    const Snapshot saved = session.project().saved();
    const std::optional<ArtSlot> slot = slotAt(session.snapshot(), target);
    const std::optional<ExampleArt> whole = dialog.wholePicture();
    if (wish == QDialog::Rejected || !slot)
        return;
    if (wish == GalleryDialog::FromFile) {
        choosePictureFile(session, window, target);
    } else if (wish == GalleryDialog::FillAll) {
        const auto fill = [file = session.item().file(), target, whole, chosen = dialog.collage(),
                           saved](Snapshot &edited) {
            // This field gets what the dialog shows, unless it has art of its own.
            if (const bool isMissing = picturesToFill({edited, file}).contains(target); isMissing && whole)
                replacePicture(edited, target, nameOf(whole->path), encodePng(whole->image), saved);
            else if (isMissing)
                placeCollage(edited, target, chosen, saved);
            illustrate(edited, file, saved);
        };
        std::ignore = attemptDiskEdit(session, window, Tr::tr("Fill the Missing Pictures"), target, fill);
    } else if (whole || slot == ArtSlot::EventBig) {
        const QByteArray png = encodePng(whole ? whole->image : dialog.collage().picture(*slot));
        bringIn(session, window, target,
                {whole ? nameOf(whole->path) : dialog.collage().fileName(), [png] { return png; }});
    } else {
        changePicture(session, target,
                      [&](Snapshot &edited) { placeCollage(edited, target, dialog.collage(), saved); });
    }
}

void importPicture(Session &session, QWidget *parent, const Address &field, const QString &diskPath)
{
    bringIn(session, parent, field, incomingFile(diskPath));
}

void importDroppedPicture(Session &session, QWidget *parent, const Address &field, QDropEvent &drop)
{
    // Never as a move, after which the file would be gone before it is read.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    const auto import = [&session, window = parent->window(), field, incoming = incomingIn(*drop.mimeData())] {
        session.setCurrent(field);
        bringIn(session, window, field, incoming);
    };
    QMetaObject::invokeMethod(&session, import, Qt::QueuedConnection);
}

void pastePicture(Session &session, QWidget *parent, const Address &field)
{
    if (const QMimeData *data = QGuiApplication::clipboard()->mimeData(); holdsPicture(data))
        bringIn(session, parent, field, incomingIn(*data));
    else
        session.notify(Tr::tr("The clipboard holds no picture."));
}

void refitPicture(Session &session, QWidget *parent, const Address &field)
{
    QWidget *window = parent->window();
    const Address target = field.withKey(field.key);
    const File *file = linkedFile(session.snapshot(), target);
    if (!file) {
        session.notify(Tr::tr("There is no picture to fit yet. Choose one first."));
        return;
    }
    Incoming incoming{
        .name = nameOf(file->path()), .read = [own = *file] { return own.bytes(); }, .isToBeFitted = true};
    const Result<std::optional<Original>> found = originalOf(session.item(), file->path());
    if (!found)
        session.notify(found.message());
    if (const std::optional<Original> original = found ? *found : std::nullopt) {
        const int answer = !original->retouched
            ? 0
            : ask(window, Tr::tr("%1 has been painted on since it was fitted.").arg(incoming.name),
                  Tr::tr("Starting from the original leaves out that painting."),
                  {Tr::tr("From the &Original"), Tr::tr("From the &Painted Picture")});
        if (answer < 0)
            return;
        if (answer == 0)
            incoming = {original->name, [bytes = original->bytes] { return bytes; }, {}, original->settings, true};
        else
            incoming.madeFrom = original;
    }
    bringIn(session, window, target, incoming);
}

void changePicture(Session &session, const Address &field, const std::function<void(Snapshot &)> &change)
{
    const Snapshot before = session.snapshot();
    const File *old = linkedFile(before, field);
    session.project().edit(Tr::tr("Set %1").arg(addressLabel(before, field)), field, [&](Snapshot &edited) {
        change(edited);
        // What the author has chosen is no stand-in, wherever it comes from.
        if (isStandIn(edited, field))
            std::ignore = keepStandIn(edited, session.item().file(), field, session.project().saved());
    });
    if (old && !session.snapshot().file(old->path()) && !isStandInPicture(old))
        session.notify(
            Tr::tr("Nothing uses %1 any more, so it is taken out. Undo brings it back.").arg(nameOf(old->path())));
}

} // namespace itomaki
