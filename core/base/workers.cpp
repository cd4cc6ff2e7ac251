#include "core/base/workers.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

#ifdef Q_OS_LINUX
#include <sched.h>
#endif

namespace itomaki {
namespace {

#ifdef Q_OS_LINUX
/// Moves this thread to another core if it is on that one, and leaves it free to come back.
void leaveCore(int core)
{
    cpu_set_t allowed;
    if (core < 0 || sched_getcpu() != core || sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    cpu_set_t others = allowed;
    CPU_CLR(core, &others);
    sched_setaffinity(0, sizeof others, &others);
    sched_setaffinity(0, sizeof allowed, &allowed);
}
#endif

} // namespace

QThreadPool *picturePool()
{
    static QThreadPool pool;
    static std::once_flag once;
    std::call_once(once, [] {
        // The last core is for whoever asks, who has work of its own and then joins in.
        pool.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
        qAddPostRoutine([] { pool.waitForDone(); });
    });
    return &pool;
}

void startAtOnce(std::function<void()> work)
{
#ifdef Q_OS_LINUX
    // Linux may queue a new thread behind its maker until the next tick, up to 4 ms, while another core sleeps.
    picturePool()->start([work = std::move(work), taken = sched_getcpu()] {
        leaveCore(taken);
        work();
    });
    QThread::yieldCurrentThread();
#else
    picturePool()->start(std::move(work));
#endif
}

} // namespace itomaki
