#include "app/work/background.h"

#include "core/base/workers.h"

#include <QCoreApplication>
#include <QSettings>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(Q_OS_LINUX)
#include <sys/resource.h>
#endif

namespace itomaki {

QThreadPool *backgroundPool()
{
    // The application owns it, and so waits for the cancelled jobs as it ends.
    static QThreadPool *const pool = [] {
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(std::numeric_limits<int>::max());
        made->setThreadPriority(QThread::LowPriority);
        return made;
    }();
    return pool;
}

void giveWayToWindow()
{
#ifdef Q_OS_LINUX
    // There this is the thread's own value, and goes on to the threads that it starts.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

void leaveCancelledWork(int exitCode)
{
    constexpr int patience = 10;
    if (backgroundPool()->waitForDone(patience) && picturePool()->waitForDone(patience))
        return;
    QSettings().sync();
#ifdef Q_OS_WIN
    // Any gentler way has Qt's libraries wait for their threads.
    TerminateProcess(GetCurrentProcess(), exitCode);
#endif
    std::_Exit(exitCode);
}

} // namespace itomaki
