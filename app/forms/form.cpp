#include "app/forms/form.h"

#include "app/commands/piececommands.h"
#include "app/forms/fieldrow.h"
#include "app/forms/optionheader.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/parts.h"
#include "core/mod/relevance.h"
#include "core/schema/keys.h"
#include "core/sidecar/steptitles.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace itomaki {
namespace {

constexpr int outcomeIndent = 9;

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
    emphasise(m_title, 1.2);
    m_titleRow->setSpacing(2);
    m_titleRow->addWidget(m_title, 1);

    auto *page = new QVBoxLayout(this);
    page->setContentsMargins(10, 6, 4, 10);
    page->setSpacing(4);
    setMaximumWidth(fontMetrics().averageCharWidth() * 84);
    page->addLayout(m_titleRow);
    page->addLayout(m_layout);
    page->addStretch(1);
}

void Form::addPartTools(const QList<Tool> &tools)
{
    for (const Tool &tool : tools)
        m_titleRow->addWidget(createTool(tool, false));
}

void Form::addHeading(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setWordWrap(false);
    label->setContentsMargins(0, 10, 0, 0);
    label->setForegroundRole(QPalette::Link);
    emphasise(label);
    append({label, nullptr, true});
}

void Form::beginOption(int option)
{
    auto *header = new OptionHeader(m_part.file, option);
    append({header, nullptr, false, [this, header] { return header->isInUse(m_session); }});
    connect(header, &OptionHeader::clicked, this, [this, header, index = m_options.size()](bool open) {
        m_options[index].second = open;
        refresh(false);
        emit foldsChanged(open ? header : nullptr);
    });
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this, [this, header, option](QPoint point) {
        QMenu *menu = createPopup(window());
        addPieceActions(*menu, m_session, window(), {m_part.file, "event", keys::option(option).label});
        menu->popup(header->mapToGlobal(point));
    });
    m_options.append({header, std::nullopt});
    m_option = header;
}

void Form::addRemark(const std::function<QString()> &text)
{
    QLabel *label = hintLabel();
    label->setObjectName("remark");
    append({label, nullptr, false, [label, text] {
                label->setText(text());
                return !label->text().isEmpty();
            }});
}

void Form::addHint(const QString &text, const Condition &shown)
{
    append({hintLabel(text), nullptr, false, shown});
}

void Form::addField(const Address &field, const Condition &shown, const QList<Tool> &tools)
{
    auto *added = new FieldRow(m_session, field);
    QList<QWidget *> buttons;
    for (const Tool &tool : tools)
        buttons.append(createTool(tool, false));
    if (!buttons.isEmpty())
        added->addTools(buttons);
    append({added, added, false, shown});
}

void Form::addFields(const Address &section, const SeriesPosition &position, Group first, Group last)
{
    QList<const Field *> fields;
    for (const Field &field : sectionSpec(section.section)->fields) {
        if (field.position == position && field.group >= first && field.group <= last
            && !row(section.withKey(field.key)) && partOf(snapshot(), section.withKey(field.key)) == m_part)
            fields.append(&field);
    }
    std::ranges::stable_sort(fields, {}, [](const Field *field) { return std::pair(field->group, field->formOrder); });
    Group group = Group::Main;
    for (const Field *field : std::as_const(fields)) {
        const Address address = section.withKey(field->key);
        const bool isRare = field->group == Group::Details;
        if (std::exchange(group, field->group) != field->group && !m_option)
            isRare ? addFold() : addHeading(groupLabel(group));
        addField(address, isRare ? Condition([this, address] { return isWanted(address); }) : Condition());
        if (!field->prizeKey.isEmpty())
            pairLastRows();
    }
}

void Form::addFold()
{
    QToolButton *fold = createTool({"moreFields", "next", groupLabel(Group::Details), [this] { toggleRare(); }}, true);
    fold->setAutoRaise(true);
    append({fold, nullptr, false, [this, fold] {
                if (fold->property("open").toBool() != m_showsRare)
                    fold->setIcon(icon(m_showsRare ? QString("unfolded") : QString("next")));
                fold->setProperty("open", m_showsRare);
                return true;
            }});
}

void Form::pairLastRows()
{
    auto *pair = new QBoxLayout(QBoxLayout::TopToBottom);
    for (const Item &item : m_items.last(2)) {
        m_layout->removeWidget(item.widget);
        item.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        pair->addWidget(item.widget, pair->count() == 0 ? 5 : 2);
    }
    m_layout->addLayout(pair);
    m_items.last().pair = pair;
}

bool Form::isWanted(const Address &rareField) const
{
    // An outcome has room for its effect, but an event's details always have values.
    return m_showsRare || (rareField.option() && snapshot().has(rareField))
        || !std::ranges::all_of(m_session.problemsAt(rareField), &Problem::isToDo);
}

void Form::toggleRare()
{
    m_showsRare = !m_showsRare;
    refresh(false);
    emit foldsChanged(nullptr);
}

void Form::addBelow(const Address &field, QWidget *widget)
{
    m_layout->insertWidget(m_layout->indexOf(row(field)) + 1, widget);
}

void Form::addButtons(const QList<Tool> &tools)
{
    auto *buttons = new QWidget;
    auto *line = new QHBoxLayout(buttons);
    line->setContentsMargins(0, 2, 0, 0);
    // Those of an option stand for themselves by their icons.
    for (const Tool &tool : tools)
        line->addWidget(createTool(tool, !m_option));
    line->insertStretch(m_option ? 0 : -1);
    append({buttons});
}

void Form::addWidget(QWidget *widget, const std::function<void()> &update)
{
    append({widget});
    if (update)
        m_updates.append(update);
}

void Form::refresh(bool contextChanged)
{
    m_title->setText(authorsTitle(m_session.item(), m_part));
    const QList<QWidget *> before = findChildren<QWidget *>();

    // Each row that is shown would have all the others laid out again.
    layout()->setEnabled(false);
    refreshOptions();
    // From the bottom, so that a heading knows whether anything below it is shown.
    bool shownUnder = false;
    for (auto item = m_items.crbegin(); item != m_items.crend(); ++item) {
        const bool shown = item->isHeading ? shownUnder : isShown(*item);
        // What follows an outcome is not the outcome's.
        shownUnder = !item->isHeading && (shownUnder || shown);
        if (const auto above = std::next(item); above != m_items.crend() && above->outcome != item->outcome)
            shownUnder = false;
        if (item->widget->isHidden() == shown)
            update();
        // A row that was hidden has missed changes, and gets its editor only now.
        if (shown && item->row)
            item->row->refresh(contextChanged || item->row->isHidden());
        if (shown && item->pair)
            item->pair->setDirection(item->row->isAmount() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        item->widget->setVisible(shown);
    }
    layout()->setEnabled(true);
    for (const auto &[button, enabled] : std::as_const(m_enabling))
        button->setEnabled(enabled());
    if (contextChanged)
        std::ranges::for_each(m_updates, [](const auto &run) { run(); });
    if (findChildren<QWidget *>() != before)
        restoreTabOrder();
}

void Form::showProblems()
{
    // A problem brings a rare field out.
    refresh(false);
    for (const Item &item : std::as_const(m_items)) {
        if (item.row)
            item.row->showProblems();
    }
}

void Form::unfold(const Address &field)
{
    for (auto &[header, chosen] : m_options) {
        if (header->holds(field) && std::exchange(chosen, true) != true)
            refresh(false);
    }
}

void Form::focusFirstField()
{
    const auto first =
        std::ranges::find_if(m_items, [](const Item &item) { return item.row && !item.row->isHidden(); });
    if (first != m_items.end())
        first->row->focusEditor();
}

void Form::paintEvent(QPaintEvent * /*event*/)
{
    // A bar beside each outcome: whole for success and broken for failure, so that it does not rest on colour alone.
    QHash<std::pair<OptionHeader *, bool>, QRect> outcomes;
    for (const Item &item : std::as_const(m_items)) {
        if (item.outcome && !item.widget->isHidden())
            outcomes[{item.option, *item.outcome}] |= item.widget->geometry();
    }
    QPainter painter(this);
    for (const auto &[outcome, rect] : outcomes.asKeyValueRange()) {
        QColor colour(outcome.second ? 0x2DA44E : 0xDC3A3A);
        painter.setPen(QPen(colour, 3, outcome.second ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
        painter.drawLine(rect.topLeft() + QPoint(1, 0), rect.bottomLeft() + QPoint(1, 3));
        colour.setAlpha(20);
        painter.fillRect(rect.adjusted(0, 0, 0, 3), colour);
    }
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

void Form::append(Item item)
{
    item.option = m_option;
    item.outcome = m_outcome;
    if (m_outcome)
        item.widget->setContentsMargins(outcomeIndent, 0, 0, 0);
    m_layout->addWidget(item.widget);
    m_items.append(item);
}

void Form::refreshOptions()
{
    for (const auto &[header, chosen] : std::as_const(m_options)) {
        header->refresh(m_session);
        header->setChecked(header->isInUse(m_session) && chosen.value_or(header->holds(m_session.current())));
    }
}

bool Form::isShown(const Item &item) const
{
    if (item.option && !item.option->isChecked())
        return false;
    if (item.row && item.row->address() == m_session.current())
        return true;
    return (!item.shown || item.shown()) && (!item.row || isRelevant(snapshot(), item.row->address()));
}

// Qt tabs through widgets in the order in which they were made, and editors are made as they are needed.
void Form::restoreTabOrder()
{
    QList<QWidget *> widgets;
    // Deleting the part is the last thing to come to.
    collectFocusable(*m_layout, widgets);
    collectFocusable(*m_titleRow, widgets);
    QWidget *previous = parentWidget() ? parentWidget()->parentWidget() : nullptr;
    for (QWidget *widget : std::as_const(widgets)) {
        if (previous)
            setTabOrder(previous, widget);
        previous = widget;
    }
}

} // namespace itomaki
