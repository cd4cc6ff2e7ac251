#include "app/widgets/controls.h"

#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"

#include <QKeyEvent>
#include <QMenu>
#include <QSpinBox>
#include <QStylePainter>
#include <QToolButton>
#include <QWheelEvent>

namespace itomaki {
namespace {

class NumberBox : public QSpinBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

ComboBox::ComboBox(QWidget *parent) : QComboBox(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(24);
}

void ComboBox::setWidthInLetters(int letters)
{
    m_letters = letters;
    updateGeometry();
}

QSize ComboBox::sizeHint() const
{
    if (m_letters == 0)
        return QComboBox::sizeHint();
    ensurePolished();
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QSize contents(m_letters * fontMetrics().horizontalAdvance('X') + iconSize().width() + 4,
                         std::max(fontMetrics().height(), iconSize().height()) + 2);
    return style()->sizeFromContents(QStyle::CT_ComboBox, &option, contents, this);
}

QSize ComboBox::minimumSizeHint() const
{
    return m_letters == 0 ? QComboBox::minimumSizeHint() : sizeHint();
}

void ComboBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

void ComboBox::paintEvent(QPaintEvent *event)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width()
        - (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
    if (isEditable() || fontMetrics().boundingRect(option.currentText).width() <= room) {
        QComboBox::paintEvent(event);
        return;
    }
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room - 2);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ComboBox::showEvent(QShowEvent *event)
{
    QComboBox::showEvent(event);
    // On Linux, Qt gives a screen reader the chosen item for the box's name. What it is for has to come from a label.
    if (m_spokenLabel || accessibleName().isEmpty() || !parentWidget())
        return;
    m_spokenLabel = plainLabel(withoutMnemonic(accessibleName()), parentWidget());
    m_spokenLabel->hide();
    m_spokenLabel->setBuddy(this);
}

QToolButton *iconButton(const QString &iconName, const QString &text, const QString &objectName)
{
    auto *button = new QToolButton;
    button->setObjectName(objectName);
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

QMenu *createPopup(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void fillWhenShown(QMenu &menu, const std::function<void()> &fill)
{
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, fill, Qt::SingleShotConnection);
}

void fillInScreenfuls(QMenu &menu, qsizetype count, const std::function<void(QMenu &, qsizetype)> &add, qsizetype first)
{
    constexpr int screenful = 26;
    qsizetype next = first;
    while (next < count && menu.actions().size() < screenful)
        add(menu, next++);
    if (next == count)
        return;
    QMenu *more = menu.addMenu(Tr::tr("More"));
    fillWhenShown(*more, [=] { fillInScreenfuls(*more, count, add, next); });
}

QMenu *withoutUndo(QMenu *standardMenu)
{
    standardMenu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction *action : standardMenu->actions()) {
        if (action->objectName() == "edit-undo" || action->objectName() == "edit-redo")
            standardMenu->removeAction(action);
    }
    return standardMenu;
}

QSpinBox *createNumberBox(const QString &objectName, const QString &accessibleName, int minimum, int maximum)
{
    auto *box = new NumberBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setRange(minimum, maximum);
    return box;
}

QPoint arrowStep(const QKeyEvent &event)
{
    const int key = event.key();
    const QPoint step((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    return step * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
}

void emphasise(QWidget *label, qreal factor)
{
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * factor);
    label->setFont(font);
}

} // namespace itomaki
