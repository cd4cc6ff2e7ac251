#include "app/work/longwork.h"

#include "app/work/background.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QSemaphore>

namespace itomaki {

bool runBehindDialog(QWidget *parent, const QString &label, const std::function<void(const Progress &)> &work,
                     OnCancel onCancel)
{
    constexpr int quietMilliseconds = 300;
    Background<bool> background;
    QEventLoop loop;
    QObject::connect(background.watcher(), &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    const auto finished = std::make_shared<QSemaphore>();
    background.request([work, finished](const Progress &progress) {
        work(progress);
        finished->release();
        return true;
    });
    // Without events meanwhile, so that nothing else can begin.
    if (finished->tryAcquire(1, quietMilliseconds))
        return true;

    QProgressDialog dialog(label, Tr::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    QObject::connect(background.watcher(), &QFutureWatcherBase::progressValueChanged, &dialog, [&dialog](int value) {
        dialog.setMaximum(value > 0 ? progressSteps : 0);
        dialog.setValue(value);
    });
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    dialog.show();
    loop.exec();
    if (!background.isBusy())
        return true;

    background.cancel();
    if (onCancel == OnCancel::Wait) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        background.wait();
    }
    return false;
}

} // namespace itomaki
