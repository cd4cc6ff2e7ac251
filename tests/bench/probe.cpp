// Preloaded into an unchanged Qt program, this ends it as soon as its first window has been painted.

#include <QCoreApplication>
#include <QWidget>

#include <cstdlib>

namespace {

class FirstPaint : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        // Queued, so that the children are painted and the result is flushed to the display first.
        if (event->type() == QEvent::Paint && watched->inherits("QMainWindow")) {
            QCoreApplication::instance()->removeEventFilter(this);
            QMetaObject::invokeMethod(this, [] { std::_Exit(0); }, Qt::QueuedConnection);
        }
        return false;
    }
};

void watchForFirstPaint()
{
    QCoreApplication::instance()->installEventFilter(new FirstPaint(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForFirstPaint)
