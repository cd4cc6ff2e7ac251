#include "app/forms/fieldeditor.h"

#include "app/forms/choiceeditors.h"
#include "app/forms/linkeditor.h"
#include "app/forms/pictureeditor.h"
#include "app/forms/soundeditor.h"
#include "app/forms/texteditors.h"
#include "app/widgets/icons.h"
#include "core/edits/choosing.h"
#include "core/mod/labels.h"
#include "core/schema/keys.h"

#include <QFocusEvent>
#include <QHBoxLayout>
#include <QToolButton>

namespace itomaki {

FieldEditor *FieldEditor::create(Session &session, const Address &address, const Field &field)
{
    if (field.position.series == Series::Options && field.key == keys::option(field.position.row).test)
        return new TestEditor(session, address, field);
    if (isPrizeSlot(address) && field.type == FieldType::Choice)
        return new PrizeEditor(session, address, field);
    switch (field.type) {
    case FieldType::Text:
        return new TextEditor(session, address, field);
    case FieldType::Flag:
        return new FlagEditor(session, address, field);
    case FieldType::Choice:
    case FieldType::CardCode:
    case FieldType::EndingIndex:
        return new ChoiceEditor(session, address, field);
    case FieldType::Name:
        return new NameEditor(session, address, field);
    case FieldType::Picture:
        return new PictureEditor(session, address, field);
    case FieldType::Music:
    case FieldType::Sound:
        return new SoundEditor(session, address, field);
    case FieldType::EventLink:
    case FieldType::EnemyLink:
        return new LinkEditor(session, address, field);
    default:
        return new LineEditor(session, address, field);
    }
}

FieldEditor::FieldEditor(Session &session, Address address, Field field)
    : m_session(session)
    , m_address(std::move(address))
    , m_field(std::move(field))
    , m_row(new QHBoxLayout(this))
{
    m_row->setContentsMargins({});
    m_row->setSpacing(4);
}

void FieldEditor::addInput(QWidget *input, int stretch)
{
    input->setObjectName(m_address.section + '/' + m_address.key);
    input->setAccessibleName(addressLabel(snapshot(), m_address));
    input->setAccessibleDescription(m_field.help);
    m_row->addWidget(input, stretch);
    setFocusProxy(input);
    input->installEventFilter(this);
}

QToolButton *FieldEditor::addButton(const QString &name, const QString &iconName, const QString &text)
{
    auto *button = new QToolButton;
    button->setObjectName(m_address.section + '/' + m_address.key + '/' + name);
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolTip(iconName.isEmpty() ? QString() : text);
    m_row->addWidget(button);
    return button;
}

void FieldEditor::commit(const QString &value, Project::Merge merge)
{
    m_session.project().setValue(m_address, value, merge);
}

void FieldEditor::markStandIn(QWidget &input) const
{
    const bool ghost = m_session.isStandIn(m_address);
    if (ghost == input.font().italic())
        return;
    QFont style;
    style.setItalic(ghost);
    input.setFont(style);
    QPalette colours;
    if (ghost)
        colours.setBrush(QPalette::Text, palette().placeholderText());
    input.setPalette(colours);
}

bool FieldEditor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        const bool enters =
            reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason && m_session.isStandIn(m_address);
        m_enteredByClick = enters && reason == Qt::MouseFocusReason;
        if (enters)
            select({0, int(snapshot().value(m_address).size())});
    }
    // The click that brought the focus must not go on to place the caret.
    if (event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::ContextMenu)
        return std::exchange(m_enteredByClick, false) && event->type() == QEvent::MouseButtonRelease;
    return m_enteredByClick && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove);
}

} // namespace itomaki
