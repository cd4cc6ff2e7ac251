#include "app/art/artimport.h"

#include "app/art/fitdialog.h"
#include "app/session/attempt.h"
#include "app/widgets/asking.h"
#include "app/widgets/plaintext.h"
#include "app/work/longwork.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/fileedits.h"
#include "core/project/formedits.h"
#include "core/project/labels.h"
#include "core/project/references.h"
#include "core/project/standins.h"

#include "core/project/sidecar.h"
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QStandardPaths>

namespace itomaki {
namespace {

struct OpenedPicture
{
    FitSource source;
    bool valid = false; ///< The file is fit for the game as it is.
};

std::optional<ArtSlot> slotOfField(const Snapshot &snapshot, const Address &field)
{
    const std::optional<Field> spec = fieldIn(snapshot.document(field.file), field.section, field.key);
    return spec && spec->type == FieldType::Picture ? std::optional(spec->slot) : std::nullopt;
}

Result<OpenedPicture> openPicture(const File &file, ArtSlot slot)
{
    const Result<QByteArray> bytes = file.bytes();
    const Result<QImage> picture = bytes ? uprightPicture(*bytes) : bytes.error();
    if (!picture)
        return picture.error();
    constexpr int longest = 1200;
    const QSize reduced = picture->size().scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1});
    const bool large = std::max(picture->width(), picture->height()) > longest;
    return OpenedPicture{{nameOf(file.path()), slot, *picture, large ? picture->scaled(reduced) : *picture},
                         picture->size() == artSpec(slot).size && inspectPicture(*bytes).isValidFor(slot)};
}

/// Keeps the window alive meanwhile. Empty if the author cancels, or has been told why it failed.
std::optional<OpenedPicture> openInBackground(QWidget *parent, const File &file, ArtSlot slot)
{
    // Decoding cannot be interrupted.
    const auto result = std::make_shared<Result<OpenedPicture>>();
    const auto open = [result, file, slot](const Progress &) { *result = openPicture(file, slot); };
    if (!runBehindDialog(parent, Tr::tr("Reading the picture..."), open, OnCancel::Leave))
        return std::nullopt;

    const Result<OpenedPicture> &opened = *result;
    if (!opened) {
        showError(parent, Tr::tr("%1 cannot be used as art.").arg(nameOf(file.path())), opened.message());
        return std::nullopt;
    }
    return *opened;
}

void changePicture(Session &session, QWidget *parent, const Address &field,
                   const std::function<Status(Snapshot &)> &change)
{
    attemptEdit(session, parent, Tr::tr("Set %1").arg(addressLabel(session.snapshot(), field)), field,
                [&](Snapshot &edited) {
                    const Status changed = change(edited);
                    if (changed)
                        settleNewPicture(edited, session.snapshot(), field);
                    return changed;
                });
}

void fitIntoField(Session &session, QWidget *parent, const Address &field, const FitSource &source)
{
    FitDialog dialog(session.snapshot(), field, source, parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    changePicture(session, parent, field, [&](Snapshot &edited) {
        attachFile(edited, field, stemOf(source.name) + ".png", dialog.art());
        return Status();
    });
}

/// The widget that asks may be rebuilt while a dialog is open, so dialogs hang on its window.
QWidget *lastingParent(QWidget *asker)
{
    return asker ? asker->window() : nullptr;
}

void saveBlankArt(Session &session, QWidget *parent, const Address &field)
{
    const std::optional<ArtSlot> slot = slotOfField(session.snapshot(), field);
    if (!slot)
        return;
    const ArtSpec &spec = artSpec(*slot);
    QFileDialog dialog(lastingParent(parent), Tr::tr("Save Blank Picture"),
                       QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
                       Tr::tr("PNG pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    dialog.selectFile(QString("%1-%2x%3.png").arg(spec.name).arg(spec.size.width()).arg(spec.size.height()));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    if (const Status written = writeFile(path, encodePng(blankArt(*slot))); !written)
        showError(dialog.parentWidget(), Tr::tr("The blank picture could not be saved."), written.message());
    else
        session.notify(
            Tr::tr("Saved %1. Draw on it in black, white, #FF40FF and #C000C0.").arg(QDir::toNativeSeparators(path)));
}

} // namespace

QString droppedPicture(const QMimeData &data)
{
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(".ito", Qt::CaseInsensitive) || path.endsWith(".zip", Qt::CaseInsensitive) ? QString() : path;
}

void importDroppedPicture(Session &session, QWidget *parent, const Address &field, const QMimeData &data)
{
    const auto import = [&session, window = lastingParent(parent), field, path = droppedPicture(data)] {
        session.setCurrent(field);
        importPicture(session, window, field, path);
    };
    QMetaObject::invokeMethod(&session, import, Qt::QueuedConnection);
}

void choosePicture(Session &session, QWidget *parent, const Address &field)
{
    QWidget *window = lastingParent(parent);
    const Address target = field.withKey(field.key);
    const QString source = askForSource(window, addressLabel(session.snapshot(), target),
                                        Tr::tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"));
    if (!source.isEmpty())
        importPicture(session, window, target, source);
}

void addPictureActions(QMenu &menu, Session &session, QWidget *parent, const Address &field)
{
    QWidget *window = lastingParent(parent);
    const Snapshot &snapshot = session.snapshot();
    const File *current = linkedFile(snapshot, field);
    menu.addAction(Tr::tr("&Crop and Adjust..."), window, [=, &session] { refitPicture(session, window, field); })
        ->setEnabled(current != nullptr);

    QMenu *reuse = menu.addMenu(Tr::tr("&Use Art from This Mod"));
    const QSize size = artSpec(slotOfField(snapshot, field).value_or(ArtSlot::Icon)).size;
    for (const File &file : snapshot.files()) {
        if (file.isIto() || &file == current || isInSidecar(file.path()) || file.pictureInfo().size != size)
            continue;
        const auto link = [field, path = file.path()](Snapshot &edited) {
            linkFile(edited, field, path);
            return Status();
        };
        reuse->addAction(QPixmap::fromImage(inPalette(file.picture(), Session::gamePalette())),
                         withoutMnemonic(nameOf(file.path())), window,
                         [=, &session] { changePicture(session, window, field, link); });
    }
    reuse->setEnabled(!reuse->isEmpty());

    menu.addAction(Tr::tr("Save a &Blank of This Size..."), window,
                   [=, &session] { saveBlankArt(session, window, field); });
    menu.addSeparator();
    const auto remove = [&session, field](Snapshot &edited) {
        CardRenames none;
        enterValue(edited, session.project().saved(), field, {}, none);
        return Status();
    };
    menu.addAction(Tr::tr("&Remove"), window, [=, &session] { changePicture(session, window, field, remove); })
        ->setEnabled(snapshot.has(field));
}

void importPicture(Session &session, QWidget *parent, const Address &field, const QString &diskPath)
{
    QWidget *window = lastingParent(parent);
    // Copies, since the arguments may belong to that widget too.
    const Address target = field.withKey(field.key);
    const QFileInfo source(diskPath);
    const std::optional<ArtSlot> slot = slotOfField(session.snapshot(), target);
    const File file = File::onDisk(source.fileName(), diskPath);
    const std::optional<OpenedPicture> opened = slot ? openInBackground(window, file, *slot) : std::nullopt;
    if (!opened)
        return;
    if (!opened->valid || source.suffix().toLower() != "png") {
        fitIntoField(session, window, target, opened->source);
        return;
    }
    changePicture(session, window, target,
                  [&](Snapshot &edited) { return attachDiskFile(edited, target, source.filePath()); });
}

void refitPicture(Session &session, QWidget *parent, const Address &field)
{
    QWidget *window = lastingParent(parent);
    const Address target = field.withKey(field.key);
    const std::optional<ArtSlot> slot = slotOfField(session.snapshot(), target);
    const File *file = linkedFile(session.snapshot(), target);
    if (!slot || !file) {
        session.notify(Tr::tr("There is no picture to fit yet. Choose one first."));
        return;
    }
    if (const std::optional<OpenedPicture> opened = openInBackground(window, File(*file), *slot))
        fitIntoField(session, window, target, opened->source);
}

} // namespace itomaki
