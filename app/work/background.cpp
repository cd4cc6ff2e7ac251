#include "app/work/background.h"

#include "core/base/workers.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QSettings>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <ole2.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#include <sys/resource.h>
#endif

namespace itomaki {

QThreadPool *backgroundPool()
{
    static QThreadPool *const pool = [] {
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(std::numeric_limits<int>::max());
        made->setThreadPriority(QThread::LowPriority);
        // Cancelled jobs may still paint, so they have to end before the application frees its fonts and its own pool.
        qAddPostRoutine([] {
            backgroundPool()->waitForDone();
            picturePool()->waitForDone();
        });
        return made;
    }();
    return pool;
}

void runModestly(const std::function<void()> &job)
{
#ifdef __GLIBC__
    // Qt's priorities do nothing on Linux. This one is the thread's own, and goes on to the threads that it starts.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
    QElapsedTimer clock;
    clock.start();
    job();
    // Freed memory otherwise stays with the thread that had it, and a large mod then takes its share in each.
    if (constexpr int longJob = 300; clock.hasExpired(longJob))
        malloc_trim(0);
#else
    job();
#endif
}

void leaveCancelledWork(int exitCode)
{
    if (backgroundPool()->activeThreadCount() == 0 && picturePool()->activeThreadCount() == 0)
        return;
    QSettings().sync();
#ifdef Q_OS_WIN
    // What was copied is only promised to the clipboard until now.
    OleFlushClipboard();
    // Any gentler way has Qt's libraries wait for their threads.
    TerminateProcess(GetCurrentProcess(), exitCode);
#endif
    std::_Exit(exitCode);
}

} // namespace itomaki
