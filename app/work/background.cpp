#include "app/work/background.h"

#include <QCoreApplication>

namespace itomaki {

QThreadPool *backgroundPool()
{
    static QThreadPool *const pool = [] {
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(std::numeric_limits<int>::max());
        // Cancelled jobs may still paint, so they have to end before the application frees its fonts and its own pool.
        qAddPostRoutine([] { backgroundPool()->waitForDone(); });
        return made;
    }();
    return pool;
}

} // namespace itomaki
