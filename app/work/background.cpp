#include "app/work/background.h"

#include <QCoreApplication>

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

} // namespace itomaki
