#include "app/find/gotodialog.h"

#include "app/widgets/icons.h"
#include "app/widgets/matchdelegate.h"
#include "app/widgets/plaintext.h"
#include "app/work/background.h"
#include "core/base/tr.h"
#include "core/search/jumps.h"
#include "core/search/search.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace itomaki {

namespace {

QList<Jump> jumpsTo(const QList<QAction *> &commands)
{
    QList<Jump> found;
    for (const QAction *action : commands) {
        if (action->isEnabled() && !action->menu() && action->objectName() != "goTo")
            found.append({.kind = Jump::Kind::Command,
                          .title = withoutMenuMarks(action->text()),
                          .detail = action->shortcut().toString(QKeySequence::NativeText),
                          .command = action->objectName()});
    }
    return found;
}

class GoToDialog : public QDialog
{
public:
    explicit GoToDialog(Workbench &bench)
        : QDialog(&bench)
        , m_session(bench.session())
        , m_commands(jumpsTo(bench.commands()))
    {
        setWindowTitle(Tr::tr("Go To"));
        m_input->setObjectName("goToText");
        m_input->setPlaceholderText(Tr::tr("A part, a field, a phrase or a command"));
        m_input->setAccessibleName(m_input->placeholderText());
        m_input->setMaxLength(longestSearch);
        m_input->installEventFilter(this);
        m_list->setObjectName("goToList");
        m_list->setAccessibleName(Tr::tr("Matches"));
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setItemDelegateForColumn(
            0,
            new MatchDelegate([this](const QString &text, int) { return matchesIn(text, {m_input->text().trimmed()}); },
                              this));
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(m_input);
        layout->addWidget(m_list);
        resize(
            QSize(fontMetrics().averageCharWidth() * 110, fontMetrics().height() * 26).boundedTo(bench.size() * 0.9));
        m_list->header()->resizeSection(0, width() * 55 / 100);

        connect(m_input, &QLineEdit::textChanged, this, &GoToDialog::search);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        search();
    }

    Jump chosen() const { return m_found.value(m_list->currentIndex().row()); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            // A quick typist is ahead of the search, and means its result.
            if (!m_isUpToDate)
                present(job()({}));
            if (!m_found.isEmpty())
                accept();
            return true;
        }
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            QCoreApplication::sendEvent(m_list, event);
            return true;
        }
        return QDialog::eventFilter(watched, event);
    }

private:
    static constexpr int longestSearch = 200;

    std::function<QList<Jump>(const Progress &)> job() const
    {
        return [item = m_session.item(), files = m_session.storyboard().files(), commands = m_commands,
                typed = m_input->text()](const Progress &progress) {
            return findJumps(item, files, commands, typed, progress);
        };
    }

    void search()
    {
        m_isUpToDate = false;
        m_search.request(job());
    }

    void present(const QList<Jump> &found)
    {
        static const QStringList icons{"screen", "next", "edit", "find"};
        m_isUpToDate = true;
        m_found = found;
        m_list->clear();
        for (const Jump &jump : found) {
            auto *row = new QTreeWidgetItem(m_list, {jump.title, jump.detail});
            row->setIcon(0, icon(icons[int(jump.kind)]));
            row->setForeground(1, palette().placeholderText());
        }
        if (found.isEmpty())
            (new QTreeWidgetItem(m_list, {Tr::tr("Nothing found")}))->setDisabled(true);
        else
            m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    Session &m_session;
    QLineEdit *m_input = new QLineEdit;
    QTreeWidget *m_list = new QTreeWidget;
    QList<Jump> m_commands;
    QList<Jump> m_found;
    bool m_isUpToDate = false;
    Background<QList<Jump>> m_search{std::bind_front(&GoToDialog::present, this)};
};

} // namespace

void goToAnything(Workbench &bench)
{
    Jump jump;
    // Gone before a command opens a dialog of its own, which would hand the keyboard back to it.
    if (GoToDialog dialog(bench); dialog.exec() == QDialog::Accepted)
        jump = dialog.chosen();
    Session &session = bench.session();
    if (auto *command =
            jump.command.isEmpty() ? nullptr : bench.findChild<QAction *>(jump.command, Qt::FindDirectChildrenOnly))
        command->trigger();
    else if (jump.phrase)
        session.revealText(jump.address, *jump.phrase);
    else if (!jump.address.isNull())
        session.reveal(jump.kind == Jump::Kind::Part ? mainFieldOf(session.snapshot(), jump.address) : jump.address);
}

} // namespace itomaki
