// Preloaded into an unchanged Qt program, this ends it as soon as its first window has been painted. With
// PROBE_COMMANDS, it triggers those commands instead, a second apart, and prints the time of each.

#include <QCoreApplication>
#include <QDateTime>
#include <QTextStream>
#include <QTimer>
#include <QWidget>

#include <cstdlib>

namespace {

void act(QWidget *window)
{
    if (!qEnvironmentVariableIsSet("PROBE_COMMANDS"))
        std::_Exit(0);
    window->activateWindow();
    for (int seconds = 0; const QString &name : qEnvironmentVariable("PROBE_COMMANDS").split(',')) {
        QTimer::singleShot(1000 * ++seconds, window, [command = window->findChild<QObject *>(name)] {
            QTextStream(stdout) << QDateTime::currentMSecsSinceEpoch() << '\n';
            QMetaObject::invokeMethod(command, "trigger");
        });
    }
}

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
            QMetaObject::invokeMethod(this, [watched] { act(static_cast<QWidget *>(watched)); }, Qt::QueuedConnection);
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
