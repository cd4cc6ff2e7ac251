#include "core/project/largepictures.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace itomaki {
namespace {

thread_local bool isGuarded = false;

} // namespace

LargePictures *LargePictures::instance()
{
    static LargePictures *const only = [] {
        isGuarded = true;
        return new LargePictures(QCoreApplication::instance());
    }();
    return only;
}

bool LargePictures::guardsThisThread()
{
    return isGuarded;
}

void LargePictures::start(std::function<void()> decode)
{
    QtConcurrent::run(std::move(decode)).then(this, [this] { emit decoded(); });
}

} // namespace itomaki
