#include "app/forms/form.h"

#include "app/forms/fieldrow.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/project/formedits.h"
#include "core/project/parts.h"

#include <QBoxLayout>
#include <QToolButton>

namespace itomaki {
namespace {

void collectFocusable(QLayout &layout, QList<QWidget *> &found)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        QWidget *widget = item->widget();
        if (widget && widget->focusPolicy() & Qt::TabFocus)
            found.append(widget);
        else if (QLayout *inner = widget ? widget->layout() : item->layout())
            collectFocusable(*inner, found);
    }
}

} // namespace

Form::Form(Session &session, const Address &part, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_part(part)
    , m_layout(new QVBoxLayout)
    , m_titleRow(new QHBoxLayout)
    , m_title(plainLabel())
{
    m_title->setObjectName("formTitle");
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    emphasise(m_title, 1.3);
    m_titleRow->setSpacing(2);
    m_titleRow->addWidget(m_title, 1);

    auto *page = new QVBoxLayout(this);
    page->setContentsMargins(12, 10, 12, 12);
    page->setSpacing(6);
    page->addLayout(m_titleRow);
    page->addLayout(m_layout);
    page->addStretch();
}

void Form::addPartTools(const QList<Tool> &tools)
{
    for (const Tool &tool : tools)
        m_titleRow->addWidget(createTool(tool, false));
}

void Form::addHeading(const QString &text, const QList<Tool> &tools, int level)
{
    QLabel *label = level == 1 ? plainLabel(text) : hintLabel(text);
    label->setWordWrap(false);
    emphasise(label, level == 1 ? 1.1 : 1);
    auto *heading = new QWidget;
    auto *line = new QHBoxLayout(heading);
    line->setContentsMargins(0, level == 1 ? 12 : 2, 0, 0);
    line->addWidget(label);
    auto *rule = new QFrame;
    rule->setFrameShape(level == 1 ? QFrame::HLine : QFrame::NoFrame);
    rule->setFrameShadow(QFrame::Sunken);
    line->addWidget(rule, 1);
    for (const Tool &tool : tools)
        line->addWidget(createTool(tool, false));
    m_layout->addWidget(heading);
    m_items.append({heading, nullptr, level});
}

void Form::addHint(const QString &text, const Condition &shown)
{
    m_items.append({hintLabel(text), nullptr, 0, shown});
    m_layout->addWidget(m_items.last().widget);
}

void Form::addField(const Address &field, const Condition &shown, const QList<Tool> &tools)
{
    auto *added = new FieldRow(m_session, field);
    QList<QWidget *> buttons;
    for (const Tool &tool : tools)
        buttons.append(createTool(tool, false));
    if (!buttons.isEmpty())
        added->addTools(buttons);
    m_layout->addWidget(added);
    m_items.append({added, added, 0, shown});
}

void Form::addFields(const Address &section, const FieldPlace &place, Group first, Group last)
{
    QList<const Field *> fields;
    for (const Field &field : sectionSpec(section.section)->fields) {
        if (field.place == place && field.group >= first && field.group <= last)
            fields.append(&field);
    }
    std::ranges::stable_sort(fields, {}, [](const Field *field) { return std::pair(field->group, field->formOrder); });
    Group group = Group::Main;
    for (const Field *field : std::as_const(fields)) {
        if (std::exchange(group, field->group) != field->group)
            addHeading(groupLabel(group));
        addField(section.withKey(field->key));
    }
}

void Form::addBelow(const Address &field, QWidget *widget)
{
    m_layout->insertWidget(m_layout->indexOf(row(field)) + 1, widget);
}

void Form::addButtons(const QList<Tool> &tools)
{
    auto *line = new QHBoxLayout;
    line->setContentsMargins(0, 6, 0, 0);
    for (const Tool &tool : tools)
        line->addWidget(createTool(tool, true));
    line->addStretch();
    m_layout->addLayout(line);
}

void Form::addWidget(QWidget *widget, const std::function<void()> &update)
{
    m_layout->addWidget(widget);
    m_items.append({widget});
    if (update)
        m_updates.append(update);
}

void Form::refresh(bool contextChanged)
{
    m_title->setText(partTitle(snapshot(), m_part));
    const QList<QWidget *> before = findChildren<QWidget *>();

    // From the bottom, so that a heading knows whether anything below it is shown.
    std::array<bool, 3> shownUnder{};
    for (auto item = m_items.crbegin(); item != m_items.crend(); ++item) {
        const bool shown = item->headingLevel > 0 ? shownUnder[item->headingLevel] : isShown(*item);
        if (item->headingLevel > 0)
            std::fill(shownUnder.begin() + item->headingLevel, shownUnder.end(), false);
        else if (shown)
            shownUnder.fill(true);
        // A row that was hidden has missed changes, and gets its editor only now.
        if (shown && item->row)
            item->row->refresh(contextChanged || item->row->isHidden());
        item->widget->setVisible(shown);
    }
    for (const auto &[button, enabled] : std::as_const(m_enabling))
        button->setEnabled(enabled());
    for (const auto &update : contextChanged ? m_updates : decltype(m_updates)())
        update();
    if (findChildren<QWidget *>() != before)
        restoreTabOrder();
}

void Form::showProblems()
{
    const QList<QWidget *> before = findChildren<QWidget *>();
    for (const Item &item : std::as_const(m_items)) {
        if (item.row)
            item.row->showProblems();
    }
    if (findChildren<QWidget *>() != before)
        restoreTabOrder();
}

FieldRow *Form::row(const Address &field) const
{
    const auto found = std::ranges::find_if(m_items, [wanted = field.withKey(field.key)](const Item &item) {
        return item.row && item.row->address() == wanted;
    });
    return found == m_items.end() ? nullptr : found->row;
}

QToolButton *Form::createTool(const Tool &tool, bool withText)
{
    QToolButton *button = iconButton(tool.icon, tool.text, tool.name);
    if (withText) {
        button->setText(withoutMnemonic(tool.text));
        button->setToolTip({});
        button->setAutoRaise(false);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    connect(button, &QToolButton::clicked, this, tool.run);
    if (tool.enabled)
        m_enabling.append({button, tool.enabled});
    return button;
}

bool Form::isShown(const Item &item) const
{
    if (item.row && item.row->address() == m_session.current())
        return true;
    return (!item.shown || item.shown()) && (!item.row || isRelevant(snapshot(), item.row->address()));
}

// Qt tabs through widgets in the order in which they were made, and editors are made as they are needed.
void Form::restoreTabOrder()
{
    QList<QWidget *> widgets;
    collectFocusable(*layout(), widgets);
    QWidget *previous = parentWidget() ? parentWidget()->parentWidget() : nullptr;
    for (QWidget *widget : std::as_const(widgets)) {
        if (previous)
            setTabOrder(previous, widget);
        previous = widget;
    }
}

} // namespace itomaki
