#include "app/art/picturemenu.h"

#include "app/art/artimport.h"
#include "app/art/otherprograms.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/images/fit.h"
#include "core/project/formedits.h"
#include "core/project/pictures.h"
#include "core/project/references.h"
#include "core/project/sidecar.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QStandardPaths>

namespace itomaki {
namespace {

void saveBlankArt(Session &session, QWidget *window, const ArtSpec &spec)
{
    QFileDialog dialog(window, Tr::tr("Save Blank Picture"),
                       QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
                       Tr::tr("PNG pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    dialog.selectFile(QString("%1-%2x%3.png").arg(spec.name).arg(spec.size.width()).arg(spec.size.height()));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    if (const Status written = writeFile(path, encodePng(blankArt(spec.slot))); !written)
        showError(window, Tr::tr("The blank picture could not be saved."), written.message());
    else
        session.notify(
            Tr::tr("Saved %1. Draw on it in black, white, #FF40FF and #C000C0.").arg(QDir::toNativeSeparators(path))
            + (spec.isKeyed() ? ' ' + Tr::tr("The green is see-through, and has to stay along the edges.")
                              : QString()));
}

void addPaintActions(QMenu &menu, Session &session, QWidget *window, const Address &place)
{
    menu.addAction(Tr::tr("&Paint"), window, [=, &session] { session.paint(place); });
    if (const QString program = paintProgramName(); !program.isEmpty())
        menu.addAction(Tr::tr("Paint &in %1").arg(withoutMnemonic(program)), window,
                       [=, &session] { paintElsewhere(session, window, place); });
    menu.addAction(Tr::tr("Paint in An&other Program..."), window, [=, &session] {
        if (choosePaintProgram(window))
            paintElsewhere(session, window, place);
    });
}

/// Lists the pictures from the one with that key on. Each has to be read, so a further menu has those past a screenful.
void addArtOfMod(QMenu &menu, Session &session, QWidget *window, const Address &field, QSize size,
                 const QString &from = {})
{
    constexpr int screenful = 24;
    const QMap<QString, File> &files = session.snapshot().files();
    const File *current = linkedFile(session.snapshot(), field);
    for (auto file = files.lowerBound(from); file != files.end(); ++file) {
        if (file->isIto() || &*file == current || isInSidecar(file->path()) || file->pictureHeader().size != size)
            continue;
        if (menu.actions().size() == screenful) {
            QMenu *more = menu.addMenu(Tr::tr("More"));
            fillWhenShown(*more,
                          [=, &session, next = file.key()] { addArtOfMod(*more, session, window, field, size, next); });
            return;
        }
        const auto link = [&session, field, path = file->path()](Snapshot &edited) {
            relinkPicture(edited, field, path, session.project().saved());
        };
        menu.addAction(QPixmap::fromImage(inPalette(file->picture(), Session::gamePalette())),
                       withoutMnemonic(nameOf(file->path())), window,
                       [=, &session] { changePicture(session, window, field, link); });
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("No other picture has this size"))->setEnabled(false);
}

} // namespace

void addPictureActions(QMenu &menu, Session &session, QWidget *parent, const Address &place)
{
    // The widget that asks may be rebuilt while a dialog is open.
    QWidget *window = parent->window();
    addPaintActions(menu, session, window, place);
    const std::optional<ArtSlot> slot = slotAt(session.snapshot(), place);
    if (!slot || place.key.isEmpty())
        return;
    const ArtSpec &spec = artSpec(*slot);
    menu.addAction(Tr::tr("&Crop and Adjust..."), window, [=, &session] { refitPicture(session, window, place); })
        ->setEnabled(linkedFile(session.snapshot(), place) != nullptr);
    menu.addSeparator();
    menu.addAction(Tr::tr("C&hoose a Picture..."), window, [=, &session] { choosePicture(session, window, place); });
    menu.addAction(Tr::tr("Pa&ste a Picture"), window, [=, &session] { pastePicture(session, window, place); })
        ->setEnabled(holdsPicture(QGuiApplication::clipboard()->mimeData()));
    QMenu *art = menu.addMenu(Tr::tr("&Use Art from This Mod"));
    fillWhenShown(*art, [=, &session] { addArtOfMod(*art, session, window, place, spec.size); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Save a &Blank of This Size..."), window,
                   [=, &session] { saveBlankArt(session, window, spec); });
    const auto remove = [&session, place](Snapshot &edited) {
        CardRenames none;
        enterValue(edited, session.project().saved(), place, {}, none);
    };
    menu.addAction(Tr::tr("&Remove"), window, [=, &session] { changePicture(session, window, place, remove); })
        ->setEnabled(session.snapshot().has(place));
}

} // namespace itomaki
