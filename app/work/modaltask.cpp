#include "app/work/modaltask.h"

#include "app/widgets/plaintext.h"
#include "app/work/background.h"

#include <QApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QScopedValueRollback>

namespace itomaki {

namespace {

bool taskIsRunning = false;
std::optional<int> overriddenDelay;

class TaskDialog : public QProgressDialog
{
public:
    /// Begins without a button, since Escape would otherwise belong to two and press neither.
    TaskDialog(QWidget *parent, const QString &label) : QProgressDialog({}, {}, 0, 0, parent)
    {
        setWindowTitle(QCoreApplication::applicationName());
        setWindowModality(Qt::ApplicationModal);
        setLabel(plainLabel(label));
        // A space that was meant for the text must not press it. Escape still does.
        auto *button = new QPushButton(Tr::tr("Cancel"));
        button->setFocusPolicy(Qt::NoFocus);
        button->setAutoDefault(false);
        setCancelButton(button);
        // Escape closes the dialog without that button while the window is not yet the active one.
        connect(this, &QDialog::rejected, this, &QProgressDialog::canceled);
        setAutoReset(false);
        // Or the dialog would show itself after a while.
        reset();
    }

    void showProgress(int done)
    {
        if (!isVisible() || done == 0)
            return;
        setMaximum(progressRange);
        setValue(done);
    }
};

/// An event loop that holds back keys and clicks still lets drops through.
class DropRefuser : public QObject
{
public:
    DropRefuser() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const bool refused =
            event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove || event->type() == QEvent::Drop;
        if (refused)
            event->ignore();
        return refused;
    }
};

} // namespace

bool ModalTask::isAnyRunning()
{
    return taskIsRunning;
}

void ModalTask::overrideDialogDelay(int milliseconds)
{
    overriddenDelay = milliseconds;
}

bool ModalTask::askFromWork(const std::function<bool()> &question)
{
    bool answer = false;
    QMetaObject::invokeMethod(qApp, question, Qt::BlockingQueuedConnection, &answer);
    return answer;
}

void ModalTask::wait(const std::function<void(const Progress &)> &work) const
{
    const QScopedValueRollback running(taskIsRunning, true);
    const DropRefuser refuser;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    // On the window, since the widget that asks may be rebuilt meanwhile.
    TaskDialog dialog(parent ? parent->window() : nullptr, label);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, &TaskDialog::showProgress);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        watcher.cancel();
        loop.quit();
    });
    QTimer::singleShot(overriddenDelay.value_or(dialogDelay), &loop, [&] {
        dialog.show();
        dialog.showProgress(watcher.progressValue());
        loop.quit();
    });
    watcher.setFuture(
        QtConcurrent::run(backgroundPool(), [&work](QPromise<void> &promise) { work(progressOf(promise)); }));

    QApplication::setOverrideCursor(Qt::BusyCursor);
    // Cancelled work is waited for too, since it may have files to put back. The end of the session ends every loop.
    for (int code = 0; code == 0 && !watcher.isFinished();)
        code = loop.exec(dialog.isVisible() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
    QApplication::restoreOverrideCursor();
    // This throws what the work has thrown, such as a lack of memory, which must not pass for a cancel.
    watcher.waitForFinished();
}

void ModalTask::report(const Error &error) const
{
    if (!error.isCancel && !failure.isEmpty())
        showError(parent, failure, error.message);
}

} // namespace itomaki
