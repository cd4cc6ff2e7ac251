#include "app/problems/fixing.h"

#include "app/session/installedgame.h"
#include "app/textview/diffview.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/checks/check.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace itomaki {
namespace {

class FixAllDialog : public QDialog
{
public:
    FixAllDialog(const Snapshot &before, const Snapshot &after, const Problems &cleared, QWidget *parent)
        : QDialog(parent)
        , m_changes(changesBetween(before, after))
    {
        setWindowTitle(Tr::tr("Fix All"));
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(Tr::tr("%n problem(s) can be fixed without changing a word that you meant. "
                                            "Undo takes it all back.",
                                            nullptr, int(cleared.size()))));
        layout->addWidget(createFixList(before, cleared), 1);

        auto *files = new ComboBox;
        files->setObjectName("changedFiles");
        for (const Change &change : std::as_const(m_changes))
            files->addItem(nameOf(change.path()));
        auto *form = new QFormLayout;
        form->addRow(Tr::tr("&Changes in %n file(s):", nullptr, int(m_changes.size())), files);
        layout->addLayout(form);
        m_diff = createChangeView(0);
        layout->addWidget(m_diff, 2);
        connect(files, &QComboBox::currentIndexChanged, this, [this, layout, files](int index) {
            QWidget *old = std::exchange(m_diff, createChangeView(index));
            delete layout->replaceWidget(old, m_diff);
            delete old;
            setTabOrder(files, m_diff);
        });

        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        layout->addWidget(buttons);
        buttons->addButton(Tr::tr("&Apply Fixes"), QDialogButtonBox::AcceptRole)->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(860, 560);
    }

private:
    static QWidget *createFixList(const Snapshot &snapshot, const Problems &cleared)
    {
        auto *list = new QListWidget;
        list->setObjectName("fixes");
        list->setAccessibleName(Tr::tr("Fixes"));
        list->setUniformItemSizes(true);
        for (const Problem &problem : cleared) {
            const auto fix = std::ranges::find_if(problem.fixes, &Fix::safe);
            const QString what = fix == problem.fixes.end() ? problem.message : fix->title;
            auto *item = new QListWidgetItem(Tr::tr("%1: %2").arg(addressLabel(snapshot, problem.address), what), list);
            item->setToolTip(plainToolTip(problem.message));
        }
        return list;
    }

    QWidget *createChangeView(int index) const
    {
        const auto text = [](const std::optional<File> &file) {
            return file && file->isIto() ? file->document() : Document();
        };
        return createDiffView(text(m_changes[index].before), text(m_changes[index].after));
    }

    QList<Change> m_changes;
    QWidget *m_diff = nullptr;
};

} // namespace

void fixAll(Session &session, QWidget *parent)
{
    const Snapshot before = session.snapshot();
    const Result<SafeFixes> fixes = ModalTask{parent, Tr::tr("Checking the mod...")}.read(
        [item = session.item(), game = InstalledGame::of(session).text()](const Progress &progress) {
            return applySafeFixes(item, game, progress);
        });
    if (!fixes)
        return;
    const Snapshot &after = fixes->fixed;
    const Problems &cleared = fixes->cleared;
    if (changesBetween(before, after).isEmpty()) {
        session.notify(Tr::tr("No problem has a fix that is safe to apply without your choosing it."));
        return;
    }
    if (FixAllDialog(before, after, cleared, parent).exec() != QDialog::Accepted)
        return;
    // Another program may have changed a file meanwhile, and then there is something else to agree to.
    if (!changesBetween(before, session.snapshot()).isEmpty()) {
        fixAll(session, parent);
        return;
    }
    session.project().edit(Tr::tr("Fix All"), session.current(), [&after](Snapshot &snapshot) { snapshot = after; });
    session.notify(Tr::tr("Fixed %n problem(s).", nullptr, int(cleared.size())));
}

} // namespace itomaki
