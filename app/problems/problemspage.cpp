#include "app/problems/problemspage.h"

#include "app/commands/applyfix.h"
#include "app/problems/fixing.h"
#include "app/problems/problemchecker.h"
#include "app/problems/problemview.h"
#include "app/widgets/icons.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace itomaki {

ProblemsPage::ProblemsPage(Session &session, const ProblemChecker &checker, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_checker(checker)
    , m_model(new ProblemModel(session, this))
    , m_view(new ProblemView)
{
    m_view->setModel(m_model);
    setFocusProxy(m_view);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(createControls());
    layout->addWidget(m_view);

    connect(m_view, &ProblemView::problemChosen, this, &ProblemsPage::goToRow);
    connect(m_view, &ProblemView::fixChosen, this,
            [this](int row, int fix) { applyFix(m_session, this, *m_model->problem(row), fix); });
    const auto refreshIfSeen = [this] {
        if (isVisible())
            refresh();
    };
    connect(&session, &Session::problemsChanged, this, refreshIfSeen);
    connect(&session.project(), &Project::opened, this, refreshIfSeen);
}

QLayout *ProblemsPage::createControls()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(2);
    const QStringList hints{tr("Show errors: the game loses or breaks something"),
                            tr("Show warnings: something is probably wrong"), tr("Show notes: advice")};
    const auto addToggle = [&](const QString &name, const QIcon &mark, const QString &hint, bool checked) {
        auto *toggle = new QToolButton;
        toggle->setObjectName(name);
        toggle->setIcon(mark);
        toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        toggle->setToolTip(hint);
        toggle->setAutoRaise(true);
        toggle->setCheckable(true);
        toggle->setChecked(checked);
        connect(toggle, &QToolButton::toggled, this, &ProblemsPage::refresh);
        row->addWidget(toggle);
        return toggle;
    };
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        m_toggles.insert(
            severity,
            addToggle(QString("severity%1").arg(int(severity)), severityIcon(severity), hints[int(severity)], true));
    m_toDos =
        addToggle("toDos", icon("to-do"), tr("Show what is still to be written or translated, and your notes"), false);
    m_search = new QLineEdit;
    m_search->setObjectName("problemFilter");
    m_search->setPlaceholderText(tr("Filter"));
    m_search->setAccessibleName(tr("Filter the problems"));
    // Not before it is needed: finding the button's icon in the system's theme would slow down start-up.
    connect(m_search, &QLineEdit::textChanged, m_search, [this] { m_search->setClearButtonEnabled(true); });
    connect(m_search, &QLineEdit::textChanged, this, &ProblemsPage::refresh);
    row->addWidget(m_search, 1);

    m_fixAll = new QPushButton(icon("fix"), tr("Fix All..."));
    m_fixAll->setToolTip(tr("Shows the fixes that keep every word you meant, and applies them at once."));
    connect(m_fixAll, &QPushButton::clicked, this, [this] { fixAll(m_session, this); });
    row->addWidget(m_fixAll);
    return row;
}

void ProblemsPage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void ProblemsPage::refresh()
{
    const Problems &problems = m_session.problems();
    ProblemFilter filter{{}, m_search->text().trimmed(), m_toDos->isChecked()};
    m_toDos->setText(tr("%n to do", nullptr, int(std::ranges::count_if(problems, &Problem::isToDo))));
    for (const auto &[severity, toggle] : m_toggles.asKeyValueRange()) {
        toggle->setText(countedSeverity(severity, countProblems(problems, severity)));
        if (!toggle->isChecked())
            filter.hidden.append(severity);
    }
    m_fixAll->setEnabled(std::ranges::any_of(
        problems, [](const Problem &problem) { return std::ranges::any_of(problem.fixes, &Fix::safe); }));
    m_view->setPlaceholder(placeholder());
    reloadKeepingPlace(filter);
}

void ProblemsPage::reloadKeepingPlace(const ProblemFilter &filter)
{
    const auto remember = [this](int row) { return m_model->problem(row) ? *m_model->problem(row) : Problem(); };
    const int current = m_view->currentIndex().row();
    const bool selected = m_view->selectionModel()->hasSelection();
    const Problem currentProblem = remember(current);
    const int top = m_view->verticalScrollBar()->value();
    const Problem topProblem = remember(top);

    m_model->refresh(filter);
    // Where the problem has gone, its successor waits unselected, so that F8 does not skip it.
    const int same = m_model->rowLike(currentProblem, current);
    m_view->selectionModel()->setCurrentIndex(
        m_model->index(same >= 0 ? same : std::min(current, m_model->rowCount() - 1)),
        same >= 0 && selected ? QItemSelectionModel::ClearAndSelect : QItemSelectionModel::NoUpdate);
    m_view->doItemsLayout();
    const int sameTop = m_model->rowLike(topProblem, top);
    m_view->verticalScrollBar()->setValue(sameTop >= 0 ? sameTop : top);
}

QString ProblemsPage::placeholder() const
{
    if (!std::ranges::all_of(m_session.problems(), &Problem::isToDo))
        return tr("No problem matches the filter.");
    return m_checker.isUpToDate() ? tr("No problems found.") : tr("Checking...");
}

void ProblemsPage::step(int direction)
{
    const int count = m_model->rowCount();
    if (count == 0) {
        m_session.notify(placeholder());
        return;
    }
    int row = std::max(0, m_view->currentIndex().row());
    if (direction < 0 || m_view->selectionModel()->hasSelection())
        row = (row + direction + count) % count;
    while (!m_model->problem(row))
        row = (row + direction + count) % count;
    goToRow(row);
}

void ProblemsPage::goToRow(int row)
{
    m_view->selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::ClearAndSelect);
    m_view->scrollTo(m_model->index(row));
    const Address address = m_model->problem(row)->address;
    if (m_session.snapshot().file(address.file))
        m_session.reveal(address);
}

} // namespace itomaki
