#include "core/base/workers.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

namespace itomaki {

QThreadPool *picturePool()
{
    static QThreadPool pool;
    static std::once_flag once;
    std::call_once(once, [] { qAddPostRoutine([] { pool.waitForDone(); }); });
    return &pool;
}

} // namespace itomaki
