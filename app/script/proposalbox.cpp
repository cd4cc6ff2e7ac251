#include "app/script/proposalbox.h"

#include "app/session/attempt.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace itomaki {

ProposalBox::ProposalBox(Session &session, const Address &field, const QRect &caret, QWidget *parent)
    : QFrame(parent, Qt::Popup)
    , m_session(session)
    , m_field(field)
    , m_input(new QLineEdit)
    , m_list(new QListWidget)
{
    setObjectName("proposals");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(Box);
    m_input->setPlaceholderText(tr("A few letters, such as “per”, “rea -2” or “event the door”"));
    m_input->setAccessibleName(tr("What to add or set"));
    m_input->setMaxLength(excerptLength);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_input);
    layout->addWidget(m_list);
    resize(fontMetrics().averageCharWidth() * 64, fontMetrics().height() * 14);
    const QRect room = parent->screen()->availableGeometry();
    move(std::min(caret.left(), room.right() - width()),
         caret.bottom() + height() < room.bottom() ? caret.bottom() + 2 : caret.top() - height() - 2);

    connect(m_input, &QLineEdit::textChanged, this, &ProposalBox::search);
    connect(m_list, &QListWidget::itemClicked, this, &ProposalBox::applyCurrent);
    search();
    m_input->setFocus();
}

void ProposalBox::keyPressEvent(QKeyEvent *event)
{
    const int row = m_list->currentRow() + (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        applyCurrent();
    else if (row != m_list->currentRow() && row >= 0 && row < m_list->count())
        m_list->setCurrentRow(row);
    else
        QFrame::keyPressEvent(event);
}

void ProposalBox::search()
{
    constexpr int mostListed = 60;
    const QList<Branch> &branches = m_session.storyboard().branches();
    const auto branch = std::ranges::find(branches, m_field.file, &Branch::file);
    std::optional<int> step = partOf(m_session.snapshot(), m_field).step();
    step = step || branch == branches.end() ? step : branch->step;
    m_found = proposalsAt(m_session.snapshot(), m_field, step, m_input->text()).mid(0, mostListed);
    m_list->clear();
    for (const Proposal &proposal : std::as_const(m_found))
        m_list->addItem(proposal.label);
    m_list->setCurrentRow(0);
}

void ProposalBox::applyCurrent()
{
    if (m_list->currentRow() < 0)
        return;
    // Copies, since this goes with close().
    const Proposal chosen = m_found.at(m_list->currentRow());
    const Address field = m_field;
    Session &session = m_session;
    QWidget *editor = parentWidget();
    close();
    if (const Result<Address> next = attemptEdit(session, editor->window(), chosen.label, field, chosen.apply);
        next && *next != field)
        session.reveal(*next);
}

} // namespace itomaki
