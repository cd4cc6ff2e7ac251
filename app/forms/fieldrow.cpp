#include "app/forms/fieldrow.h"

#include "app/common/applyfix.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"

#include <QGridLayout>
#include <QToolButton>

namespace itomaki {
namespace {

QString labelOf(const Field &field)
{
    if (field.type == FieldType::Flag)
        return {};
    if (field.prizeKey.isEmpty())
        return field.label;
    switch (field.type) {
    case FieldType::Number:
        return FieldRow::tr("Amount");
    case FieldType::EventLink:
        return FieldRow::tr("Event");
    case FieldType::EnemyLink:
        return FieldRow::tr("Enemy");
    case FieldType::CardCode:
        return FieldRow::tr("Card");
    case FieldType::EndingIndex:
        return FieldRow::tr("Ending");
    case FieldType::Name:
        return FieldRow::tr("Name");
    default:
        return field.label;
    }
}

} // namespace

FieldRow::FieldRow(Session &session, Address address, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_address(std::move(address))
    , m_layout(new QGridLayout(this))
    , m_label(plainLabel())
{
    m_label->setFixedWidth(fontMetrics().horizontalAdvance('n') * 13);
    m_label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_label->setContentsMargins(0, 4, 0, 0);
    m_label->setToolTip(plainToolTip('[' + m_address.section + "] " + m_address.key));
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(2);
    m_layout->setColumnStretch(1, 1);
    m_layout->addWidget(m_label, 0, 0);
}

void FieldRow::refresh(bool contextChanged)
{
    const Field field = currentField();
    const bool retyped = !m_editor || field.type != m_editor->field().type || field.names != m_editor->field().names
        || field.slot != m_editor->field().slot;
    if (retyped)
        replaceEditor(field);
    const QString value = m_session.snapshot().value(m_address);
    // The room for a text depends on other keys, such as the number of buttons.
    if (std::exchange(m_value, value) != value || retyped || contextChanged || field.type == FieldType::Text)
        m_editor->showValue(value);
}

void FieldRow::showProblems()
{
    const Problems problems = m_session.problemsAt(m_address);
    QStringList messages;
    for (const Problem &problem : problems)
        messages.append(problem.message);
    if (std::exchange(m_messages, messages) == messages)
        return;
    if (QWidget *old = std::exchange(m_problems, nullptr)) {
        old->hide();
        old->deleteLater();
    }
    if (problems.isEmpty())
        return;
    m_problems = new QWidget;
    m_problems->setObjectName(m_address.section + '/' + m_address.key + "/problems");
    auto *column = new QVBoxLayout(m_problems);
    column->setContentsMargins(0, 0, 0, 4);
    for (const Problem &problem : problems)
        column->addWidget(createProblemNote(m_session, problem));
    m_layout->addWidget(m_problems, 1, 1, 1, 2);
}

void FieldRow::focusEditor()
{
    if (m_editor)
        m_editor->setFocus();
}

void FieldRow::setCaret(int position)
{
    if (m_editor)
        m_editor->setCaret(position);
}

void FieldRow::addTools(const QList<QWidget *> &tools)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    for (QWidget *tool : tools)
        column->addWidget(tool);
    column->addStretch();
    m_layout->addLayout(column, 0, 2);
}

Field FieldRow::currentField() const
{
    const Document document = m_session.snapshot().document(m_address.file);
    if (const std::optional<Field> known = fieldIn(document, m_address.section, m_address.key))
        return *known;
    const Entry *entry = document.entry(m_address.section, m_address.key);
    return {.key = m_address.key, .label = entry ? entry->key : m_address.key};
}

void FieldRow::replaceEditor(const Field &field)
{
    if (m_editor) {
        m_editor->hide();
        m_editor->deleteLater();
    }
    m_editor = FieldEditor::create(m_session, m_address, field);
    m_layout->addWidget(m_editor, 0, 1, Qt::AlignTop);
    m_editor->show();
    m_label->setText(labelOf(field));
}

QWidget *createProblemNote(Session &session, const Problem &problem)
{
    auto *note = new QWidget;
    auto *mark = new QLabel;
    mark->setPixmap(severityIcon(problem.severity).pixmap({16, 16}, note->devicePixelRatio()));
    QLabel *message = plainLabel(problem.message);
    message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message->setWordWrap(true);
    QSizePolicy policy = message->sizePolicy();
    policy.setHeightForWidth(true);
    message->setSizePolicy(policy);

    auto *layout = new QGridLayout(note);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(1, 1);
    layout->addWidget(mark, 0, 0, Qt::AlignTop);
    layout->addWidget(message, 0, 1);
    if (!problem.fixes.isEmpty()) {
        auto *fix = new QToolButton;
        fix->setObjectName("fix");
        fix->setIcon(icon("fix"));
        fix->setText(
            withoutMnemonic(note->fontMetrics().elidedText(problem.fixes.first().title, Qt::ElideMiddle, 300)));
        fix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout->addWidget(fix, 1, 1, Qt::AlignLeft);
        QObject::connect(fix, &QToolButton::clicked, note,
                         [&session, note, problem] { applyFix(session, note->window(), problem); });
    }
    return note;
}

} // namespace itomaki
