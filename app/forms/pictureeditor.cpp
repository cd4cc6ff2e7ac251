#include "app/forms/pictureeditor.h"

#include "app/art/artimport.h"
#include "app/art/picturemenu.h"
#include "app/forms/thumbnail.h"
#include "app/widgets/edittarget.h"
#include "app/widgets/plaintext.h"
#include "core/images/keying.h"
#include "core/mod/references.h"
#include "core/mod/standins.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>

namespace itomaki {
namespace {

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
    new EditTarget(*this, [this](EditVerb verb) -> std::optional<Edit> {
        if (verb != EditVerb::Paste)
            return std::nullopt;
        return Edit{tr("Picture"), [this] { pastePicture(this->session(), this, this->address()); }};
    });
    // It gives way in a narrow form.
    m_thumbnail->setMinimumWidth(32);
    m_thumbnail->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_size->setObjectName(objectName() + "/size");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QToolButton *choose = addButton("choose", {}, tr("Choose..."));
    QToolButton *paint = addButton("paint", "brush", tr("Paint"));
    QToolButton *more = addButton("more", {}, tr("More"));
    auto *menu = new QMenu(more);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    choose->setAccessibleName(tr("Choose a picture for %1").arg(field.label));
    setFocusProxy(choose);
    connect(choose, &QToolButton::clicked, this, [this] { choosePicture(this->session(), this, this->address()); });
    connect(paint, &QToolButton::clicked, this, [this] { this->session().paint(this->address()); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu *>());
        addPictureActions(*menu, this->session(), this, this->address());
    });

    auto *buttons = new QHBoxLayout;
    for (QToolButton *button : {choose, paint, more}) {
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
    row().addWidget(m_thumbnail, 1, Qt::AlignTop);
    row().addLayout(details, 1);
}

void PictureEditor::showValue(const QString &value)
{
    const File *file = linkedFile(snapshot(), address());
    m_thumbnail->setFile(file, field().slot);
    m_name->setText(file                 ? nameOf(file->path())
                        : isBlank(value) ? tr("Choose, paint, paste or drop a picture")
                                         : tr("%1 (missing)").arg(value));
    m_name->setToolTip(plainToolTip(value));
    m_size->setText(describeSize(file));
}

void PictureEditor::dragEnterEvent(QDragEnterEvent *event)
{
    if (!holdsPicture(event->mimeData()))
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
    importDroppedPicture(session(), this, address(), *event);
}

QString PictureEditor::describeSize(const File *file) const
{
    const QSize needed = artSpec(field().slot).size;
    if (isStandIn(snapshot(), address()))
        return tr("A stand-in; yours needs %1").arg(sizeText(needed));
    const QSize found = file ? file->pictureHeader().size : QSize();
    if (!found.isValid())
        return tr("Needs %1").arg(sizeText(needed));
    return found == needed ? tr("%1, the right size").arg(sizeText(found))
                           : tr("%1, but needs %2").arg(sizeText(found), sizeText(needed));
}

} // namespace itomaki
