#include "app/forms/pictureeditor.h"

#include "app/art/artimport.h"
#include "app/forms/prompts.h"
#include "app/forms/thumbnail.h"
#include "app/widgets/plaintext.h"
#include "core/project/references.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace itomaki {
namespace {

/// Mods are left to the window, which opens them.
QString droppedPicture(const QMimeData &data)
{
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(".ito", Qt::CaseInsensitive) || path.endsWith(".zip", Qt::CaseInsensitive) ? QString() : path;
}

QString sizeText(QSize size)
{
    return QString::number(size.width()) + 'x' + QString::number(size.height());
}

} // namespace

PictureEditor::PictureEditor(Session &session, const Address &address, const Field &field)
    : FieldEditor(session, address, field)
    , m_thumbnail(new Thumbnail)
    , m_name(plainLabel())
    , m_size(hintLabel())
{
    setObjectName(address.section + '/' + address.key);
    setAcceptDrops(true);
    m_thumbnail->setFixedSize(120, 72);
    m_size->setObjectName(objectName() + "/size");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QToolButton *choose = addButton("choose", "picture", tr("Choose..."));
    QToolButton *more = addButton("more", {}, tr("More"));
    auto *menu = new QMenu(more);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setToolButtonStyle(Qt::ToolButtonTextOnly);
    more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    choose->setAccessibleName(tr("Choose a picture for %1").arg(field.label));
    setFocusProxy(choose);
    connect(choose, &QToolButton::clicked, this, &PictureEditor::chooseFile);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });

    auto *buttons = new QHBoxLayout;
    for (QToolButton *button : {choose, more}) {
        row().removeWidget(button);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto *details = new QVBoxLayout;
    details->setSpacing(2);
    details->addWidget(m_name);
    details->addWidget(m_size);
    details->addStretch();
    details->addLayout(buttons);
    row().setSpacing(8);
    row().addWidget(m_thumbnail, 0, Qt::AlignTop);
    row().addLayout(details, 1);
}

void PictureEditor::showValue(const QString &value)
{
    const File *file = linkedFile(snapshot(), address());
    m_thumbnail->setPicture(file ? file->picture() : QImage());
    m_name->setText(file                 ? nameOf(file->path())
                        : isBlank(value) ? tr("Choose a picture, or drop one here")
                                         : tr("%1 (missing)").arg(value));
    m_name->setToolTip(plainToolTip(value));
    m_size->setText(describeSize(file));
}

void PictureEditor::dragEnterEvent(QDragEnterEvent *event)
{
    if (droppedPicture(*event->mimeData()).isEmpty())
        return;
    event->acceptProposedAction();
    m_thumbnail->setHighlighted(true);
}

void PictureEditor::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    m_thumbnail->setHighlighted(false);
}

void PictureEditor::dropEvent(QDropEvent *event)
{
    m_thumbnail->setHighlighted(false);
    event->acceptProposedAction();
    // Later, so that the import dialog does not hold up the program that the file came from.
    const auto import = [this, path = droppedPicture(*event->mimeData())] {
        session().setCurrent(address());
        importPicture(session(), window(), address(), path);
    };
    QMetaObject::invokeMethod(this, import, Qt::QueuedConnection);
}

QString PictureEditor::describeSize(const File *file) const
{
    const QSize needed = artSpec(field().slot).size;
    const QSize found = file ? file->pictureInfo().size : QSize();
    if (!found.isValid())
        return tr("Needs %1").arg(sizeText(needed));
    return found == needed ? tr("%1, the right size").arg(sizeText(found))
                           : tr("%1, but needs %2").arg(sizeText(found), sizeText(needed));
}

void PictureEditor::chooseFile()
{
    const QString source =
        askForSource(window(), artSpec(field().slot).label, tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"));
    if (!source.isEmpty())
        importPicture(session(), window(), address(), source);
}

void PictureEditor::fillMenu(QMenu &menu)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu *>());
    const File *current = linkedFile(snapshot(), address());
    menu.addAction(tr("&Crop and Adjust..."), this, [this] { refitPicture(session(), window(), address()); })
        ->setEnabled(current != nullptr);

    QMenu *reuse = menu.addMenu(tr("&Use Art from This Mod"));
    for (const File &file : snapshot().files()) {
        if (!file.isIto() && &file != current && file.pictureInfo().size == artSpec(field().slot).size)
            reuse->addAction(QPixmap::fromImage(file.picture()), withoutMnemonic(nameOf(file.path())), this,
                             [this, path = file.path()] { commit(spellPath(snapshot(), address(), path)); });
    }
    reuse->setEnabled(!reuse->isEmpty());
    menu.addAction(tr("Save a &Blank of This Size..."), this, [this] { saveBlankArt(session(), window(), address()); });
    menu.addSeparator();
    menu.addAction(tr("&Remove"), this, [this] { commit({}); })->setEnabled(snapshot().has(address()));
}

} // namespace itomaki
