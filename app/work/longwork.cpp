#include "app/work/longwork.h"

#include "app/work/background.h"

#include <QApplication>
#include <QProgressDialog>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSemaphore>

namespace itomaki {
namespace {

int awaitedWork = 0;
// A dialog that came and went any sooner would only flash.
int quietTime = 400;

class AwaitedWork
{
public:
    explicit AwaitedWork(const std::function<void(const Progress &)> &work)
    {
        ++awaitedWork;
        QObject::connect(m_background.watcher(), &QFutureWatcherBase::finished, &m_loop, &QEventLoop::quit);
        m_background.request([work, finished = m_finished](const Progress &progress) {
            work(progress);
            finished->release();
            return true;
        });
    }
    ~AwaitedWork() { --awaitedWork; }
    Q_DISABLE_COPY_MOVE(AwaitedWork)

    /// Holds input back. Returns whether the work is done; without a time, it waits until it is.
    bool waitQuietly(std::optional<int> milliseconds = {})
    {
        // Most work is done before a frame is due, and then nothing else happens in between.
        constexpr int blink = 4;
        if (m_finished->tryAcquire(1, blink) || isDone())
            return true;
        QTimer patience;
        patience.callOnTimeout(&m_loop, &QEventLoop::quit);
        if (milliseconds)
            patience.start(*milliseconds);
        m_loop.exec(QEventLoop::ExcludeUserInputEvents);
        // The end of the session ends every loop.
        if (!milliseconds)
            m_background.wait();
        return isDone();
    }

    /// Returns whether the work is done. If not, the author has cancelled it.
    bool waitBehindDialog(QWidget *parent, const QString &label)
    {
        QProgressDialog dialog(label, {}, 0, 0, parent);
        // A space that was meant for the text must not press it. Escape still does.
        auto *cancel = new QPushButton(Tr::tr("Cancel"));
        cancel->setFocusPolicy(Qt::NoFocus);
        cancel->setAutoDefault(false);
        dialog.setCancelButton(cancel);
        dialog.setWindowTitle(QCoreApplication::applicationName());
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoReset(false);
        const auto showProgress = [&dialog](int value) {
            dialog.setMaximum(value > 0 ? progressSteps : 0);
            dialog.setValue(value);
        };
        showProgress(m_background.watcher()->progressValue());
        QObject::connect(m_background.watcher(), &QFutureWatcherBase::progressValueChanged, &dialog, showProgress);
        QObject::connect(&dialog, &QProgressDialog::canceled, &m_loop, &QEventLoop::quit);
        dialog.show();
        if (!isDone())
            m_loop.exec();
        if (isDone())
            return true;
        m_background.cancel();
        return false;
    }

private:
    bool isDone()
    {
        // This throws what the work has thrown, such as a lack of memory, which must not pass for success.
        if (!m_background.isBusy())
            m_background.wait();
        return !m_background.isBusy();
    }
    Background<bool> m_background;
    QEventLoop m_loop;
    std::shared_ptr<QSemaphore> m_finished = std::make_shared<QSemaphore>();
};

} // namespace

bool isAwaitingWork()
{
    return awaitedWork > 0;
}

void whenNotAwaiting(QObject *context, const std::function<void()> &run)
{
    constexpr int pause = 20;
    QTimer::singleShot(isAwaitingWork() ? pause : 0, context, [context, run] {
        if (isAwaitingWork())
            whenNotAwaiting(context, run);
        else
            run();
    });
}

void runAside(const std::function<void()> &work)
{
    AwaitedWork awaited([&work](const Progress &) { work(); });
    if (awaited.waitQuietly(quietTime))
        return;
    QApplication::setOverrideCursor(Qt::WaitCursor);
    awaited.waitQuietly();
    QApplication::restoreOverrideCursor();
}

void setQuietTime(int milliseconds)
{
    quietTime = milliseconds;
}

bool runBehindDialog(QWidget *parent, const QString &label, const std::function<void(const Progress &)> &work,
                     OnCancel onCancel)
{
    AwaitedWork awaited(work);
    if (awaited.waitQuietly(quietTime) || awaited.waitBehindDialog(parent, label))
        return true;
    if (onCancel == OnCancel::Wait)
        awaited.waitQuietly();
    return false;
}

void letWindowPaint()
{
    const QScopedValueRollback waiting(awaitedWork, awaitedWork + 1);
    QEventLoop loop;
    QTimer::singleShot(1, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

bool askFromWork(const std::function<bool()> &question)
{
    bool answer = false;
    QMetaObject::invokeMethod(qApp, question, Qt::BlockingQueuedConnection, &answer);
    return answer;
}

} // namespace itomaki
