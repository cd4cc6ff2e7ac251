#include "app/forms/fieldrow.h"

#include "app/forms/sourcelabel.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/event.h"
#include "core/text/script.h"

#include <QBoxLayout>
#include <QToolButton>

namespace itomaki {

FieldRow::FieldRow(Session &session, Address address, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_address(std::move(address))
    , m_column(new QVBoxLayout(this))
    , m_line(new QHBoxLayout)
    , m_label(plainLabel())
{
    m_label->setToolTip(plainToolTip('[' + m_address.section + "] " + m_address.key));
    m_column->setContentsMargins(0, 0, markWidth, 0);
    m_column->setSpacing(2);
    m_column->addLayout(m_line);
    if (session.isTranslating()) {
        m_source = new SourceLabel(session, m_address);
        m_column->addWidget(m_source);
    }
    m_line->setSpacing(2);
    m_line->addWidget(m_label);
}

void FieldRow::refresh(bool contextChanged)
{
    const Field field = currentField();
    const bool retyped = !m_editor || field.type != m_editor->field().type || field.names != m_editor->field().names
        || field.slot != m_editor->field().slot;
    if (retyped)
        replaceEditor(field);
    if (m_source)
        m_source->refresh();
    else if (const SeriesPosition position = m_address.position(); position.success && field.type == FieldType::Text)
        m_label->setText(!Event(m_session.snapshot(), m_address.file).canFail(position.row) ? tr("What happens")
                             : *position.success                                            ? tr("On success")
                                                                                            : tr("On failure"));
    const QString value = m_session.text(m_address);
    // The room for a text depends on other keys, such as the number of buttons.
    if (std::exchange(m_value, value) != value || retyped || contextChanged || field.type == FieldType::Text)
        m_editor->showValue(value);
}

bool FieldRow::isAmount() const
{
    return m_editor && m_editor->field().type == FieldType::Number && !m_editor->field().prizeKey.isEmpty();
}

void FieldRow::showProblems()
{
    Problems problems = m_session.problemsAt(m_address);
    problems.removeIf(std::mem_fn(&Problem::isToDo));
    if (!m_mark && problems.isEmpty())
        return;
    if (!m_mark) {
        m_mark = iconButton({}, {}, m_address.section + '/' + m_address.key + "/problems");
        m_mark->setParent(this);
        m_mark->setFocusPolicy(Qt::NoFocus);
        m_mark->setGeometry(width() - markWidth, 0, markWidth, markWidth);
        connect(m_mark, &QToolButton::clicked, this, &FieldRow::focusEditor);
    }
    m_mark->setVisible(!problems.isEmpty());
    if (problems.isEmpty())
        return;
    const Problem &worst = *std::ranges::min_element(problems, {}, &Problem::severity);
    m_mark->setIcon(severityIcon(worst.severity));
    m_mark->setToolTip(plainToolTip(worst.message));
    m_mark->setAccessibleName(worst.message);
}

void FieldRow::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_mark)
        m_mark->move(width() - markWidth, 0);
}

void FieldRow::focusEditor()
{
    if (m_editor)
        m_editor->setFocus();
}

void FieldRow::select(Span selection)
{
    if (m_editor)
        m_editor->select(selection);
}

void FieldRow::addTools(const QList<QWidget *> &tools)
{
    for (QWidget *tool : tools)
        m_line->addWidget(tool);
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
    for (QWidget *old : QList<QWidget *>{m_editor, m_editor ? m_editor->corner() : nullptr}) {
        if (old) {
            old->hide();
            old->deleteLater();
        }
    }
    m_editor = FieldEditor::create(m_session, m_address, field);
    const bool isWide = m_editor->isWide() || m_source;
    m_label->setText(m_source && m_address.position().success ? scriptLabel(m_address) : field.label);
    m_label->setHidden(field.type == FieldType::Flag || isAmount());
    if (m_address.position().success && field.type == FieldType::Text)
        emphasise(m_label);
    m_label->setWordWrap(!isWide);
    if (isWide) {
        m_label->setMinimumWidth(0);
        m_label->setMaximumWidth(QWIDGETSIZE_MAX);
        m_column->addWidget(m_editor);
        if (m_editor->corner())
            m_line->insertWidget(1, m_editor->corner(), 1);
    } else {
        m_label->setFixedWidth(labelWidth(*this));
        m_line->insertWidget(1, m_editor, 1, Qt::AlignTop);
    }
    m_label->setAlignment(Qt::AlignLeft | (isWide ? Qt::AlignVCenter : Qt::AlignTop));
    m_label->setContentsMargins(0, isWide ? 2 : 4, 0, isWide ? 2 : 0);
    m_editor->show();
}

} // namespace itomaki
