#include "core/base/workers.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

#ifdef Q_OS_LINUX
#include <pthread.h>
#endif

namespace itomaki {
namespace {

/// Linux may queue a new thread behind its maker until the next tick, up to 4 ms, while another core sleeps. A second
/// thread wakes that core, and by ending leaves it to the first.
void wakeAnotherCore()
{
#ifdef Q_OS_LINUX
    const auto nothing = [](void *) -> void * { return nullptr; };
    if (pthread_t passing = {}; pthread_create(&passing, nullptr, nothing, nullptr) == 0)
        pthread_detach(passing);
#endif
}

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
    picturePool()->start(std::move(work));
    wakeAnotherCore();
}

} // namespace itomaki
