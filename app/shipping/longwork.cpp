#include "app/shipping/longwork.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <atomic>

namespace itomaki {

bool runBehindDialog(QWidget *parent, const QString &label, const std::function<void(const Progress &)> &work)
{
    constexpr int steps = 1000;
    constexpr int quietMilliseconds = 300;
    constexpr int tickMilliseconds = 50;

    std::atomic<int> reached = 0;
    std::atomic<bool> cancelled = false;
    const Progress progress = [&](qint64 done, qint64 total) {
        reached = total > 0 ? int(done * steps / total) : 0;
        return !cancelled;
    };
    // A thread of its own, since the pool may be busy with checks.
    const std::unique_ptr<QThread> worker(QThread::create([&] { work(progress); }));
    worker->start();
    if (worker->wait(quietMilliseconds))
        return true;

    QProgressDialog dialog(label, Tr::tr("Cancel"), 0, steps, parent);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    QEventLoop loop;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, &loop, [&] {
        if (!dialog.wasCanceled())
            dialog.setValue(reached);
        if (worker->isFinished())
            loop.quit();
    });
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        cancelled = true;
        loop.quit();
    });
    ticker.start(tickMilliseconds);
    dialog.show();
    loop.exec();
    // Cancelled work still has to clear up, and nothing else may start meanwhile.
    while (!worker->wait(tickMilliseconds))
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    return !cancelled;
}

} // namespace itomaki
