#include "app/art/picturemenu.h"

#include "app/art/artimport.h"
#include "app/art/otherprograms.h"
#include "app/dialogs/filedialogs.h"
#include "app/preview/gamepalette.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/edits/formedits.h"
#include "core/edits/pictures.h"
#include "core/images/fit.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/standins.h"
#include "core/safety/versions.h"
#include "core/screens/guides.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QStandardPaths>

namespace itomaki {
namespace {

/// A picture to start from, what the game lays over it, and the palette.
void saveArtistsKit(Session &session, QWidget *window, const Address &field, const ArtSpec &spec)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    const QString name = QString("%1-%2x%3.png").arg(spec.name).arg(spec.size.width()).arg(spec.size.height());
    const QString path =
        askForTarget(window, Tr::tr("Save Blank Picture"), folder.filePath(name), Tr::tr("PNG pictures (*.png)"));
    if (path.isEmpty())
        return;
    Status written = writeFile(path, encodePng(spec.slot == ArtSlot::Ui ? standardTown() : blankArt(spec.slot)));
    // Nobody was asked about these two.
    if (written)
        written = writeKeepingVersion(withoutSuffix(path) + ".gpl", paletteFileFor(spec.slot));
    if (const QImage guides = guidesFor(session.snapshot(), field); written && !guides.isNull())
        written = writeKeepingVersion(withoutSuffix(path) + "-guides.png", encodePng(guides));
    if (!written)
        showError(window, Tr::tr("The blank picture could not be saved."), written.message());
    else
        session.notify(Tr::tr("Saved %1. Beside it are the palette, and a layer with what the game lays over it.")
                           .arg(QDir::toNativeSeparators(path))
                       + (spec.isKeyed() ? ' ' + Tr::tr("The green is see-through, and has to stay along the edges.")
                                         : QString()));
}

void addPaintActions(QMenu &menu, Session &session, QWidget *window, const Address &address)
{
    menu.addAction(Tr::tr("&Paint"), window, [=, &session] { session.paint(address); });
    if (const QString program = paintProgramName(); !program.isEmpty())
        menu.addAction(Tr::tr("Paint &in %1").arg(withoutMnemonic(program)), window,
                       [=, &session] { paintElsewhere(session, window, address); });
    menu.addAction(Tr::tr("Paint in An&other Program..."), window, [=, &session] {
        if (choosePaintProgram(window))
            paintElsewhere(session, window, address);
    });
}

void addArtOfMod(QMenu &menu, Session &session, QWidget *window, const Address &field, QSize size)
{
    const File *current = linkedFile(session.snapshot(), field);
    const QList<File> files = session.snapshot().files().values();
    fillInScreenfuls(
        menu, files.size(), [=, &session, own = current ? current->path() : QString()](QMenu &page, qsizetype index) {
            const File &file = files[index];
            if (file.isIto() || file.path() == own || isInSidecar(file.path()) || file.pictureHeader().size != size)
                return;
            const auto link = [&session, field, path = file.path()](Snapshot &edited) {
                relinkPicture(edited, field, path, session.project().saved());
            };
            page.addAction(QPixmap::fromImage(inPalette(file.picture(), gamePalette())),
                           withoutMnemonic(nameOf(file.path())), window,
                           [=, &session] { changePicture(session, field, link); });
        });
    if (menu.isEmpty())
        menu.addAction(Tr::tr("No other picture has this size"))->setEnabled(false);
}

} // namespace

void addPictureActions(QMenu &menu, Session &session, QWidget *parent, const Address &address)
{
    // The widget that asks may be rebuilt while a dialog is open.
    QWidget *window = parent->window();
    addPaintActions(menu, session, window, address);
    const std::optional<ArtSlot> slot = slotAt(session.snapshot(), address);
    if (!slot || address.key.isEmpty())
        return;
    const ArtSpec &spec = artSpec(*slot);
    menu.addAction(Tr::tr("&Crop and Adjust..."), window, [=, &session] { refitPicture(session, window, address); })
        ->setEnabled(linkedFile(session.snapshot(), address) != nullptr);
    menu.addSeparator();
    if (hasGallery(*slot))
        menu.addAction(Tr::tr("From the &Gallery..."), window,
                       [=, &session] { chooseFromGallery(session, window, address); });
    menu.addAction(Tr::tr("C&hoose a Picture..."), window,
                   [=, &session] { choosePictureFile(session, window, address); });
    if (isStandIn(session.snapshot(), address))
        menu.addAction(Tr::tr("&Keep This Stand-In"), window,
                       [=, &session] { changePicture(session, address, [](Snapshot &) {}); });
    menu.addAction(Tr::tr("Pa&ste a Picture"), window, [=, &session] { pastePicture(session, window, address); })
        ->setEnabled(holdsPicture(QGuiApplication::clipboard()->mimeData()));
    QMenu *art = menu.addMenu(Tr::tr("&Use Art from This Mod"));
    fillWhenShown(*art, [=, &session] { addArtOfMod(*art, session, window, address, spec.size); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Save a &Blank, with Guides and Palette..."), window,
                   [=, &session] { saveArtistsKit(session, window, address, spec); });
    const auto remove = [&session, address](Snapshot &edited) {
        CardRenames none;
        enterValue(edited, session.project().saved(), address, {}, none);
    };
    menu.addAction(Tr::tr("&Remove"), window, [=, &session] { changePicture(session, address, remove); })
        ->setEnabled(session.snapshot().has(address));
}

} // namespace itomaki
