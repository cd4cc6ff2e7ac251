#include "core/project/largepictures.h"

#include "core/base/workers.h"

#include <QCoreApplication>
#include <QThread>
#include <QtConcurrentRun>

namespace itomaki {
namespace {

std::atomic<const QThread *> guardedThread = nullptr;

} // namespace

LargePictures *LargePictures::instance()
{
    static LargePictures *const only = [] {
        guardedThread = QThread::currentThread();
        return new LargePictures(QCoreApplication::instance());
    }();
    return only;
}

bool LargePictures::exists()
{
    return guardedThread != nullptr;
}

bool LargePictures::guardsThisThread()
{
    return guardedThread == QThread::currentThread();
}

void LargePictures::start(std::function<void()> decode)
{
    QtConcurrent::run(picturePool(), std::move(decode)).then(this, [this] { emit decoded(); });
}

} // namespace itomaki
