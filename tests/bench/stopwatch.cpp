#include "tests/bench/stopwatch.h"

#include "app/work/background.h"
#include "tests/bench/measuring.h"

#include <sys/resource.h>

Stopwatch::Stopwatch(const QStringList &files) : m_answerer(files)
{
    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.callOnTimeout([this] {
        m_longest = std::max(m_longest, milliseconds(m_sinceTick));
        m_sinceTick.start();
    });
    m_sinceTick.start();
    m_tick.start(1);
}

QJsonObject Stopwatch::measure(const std::function<void()> &step)
{
    m_answerer.begin();
    m_longest = 0;
    m_sinceTick.start();
    QElapsedTimer clock;
    clock.start();
    step();

    QJsonObject result;
    // Longer than any pause before work in the background.
    result["time"] = waitForQuiet(clock, itomaki::typingPause + 20);
    result["gap"] = m_longest;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    result["mib"] = int(usage.ru_maxrss / 1024);
    return result;
}

void Stopwatch::prepare(const std::function<void()> &step)
{
    m_answerer.begin();
    QElapsedTimer clock;
    clock.start();
    step();
    waitForQuiet(clock, 20);
}

double Stopwatch::waitForQuiet(const QElapsedTimer &clock, int duration)
{
    double busyUntil = milliseconds(clock);
    while (milliseconds(clock) < busyUntil + duration || milliseconds(m_sinceTick) > 1) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (itomaki::backgroundPool()->activeThreadCount() > 0 || QApplication::activeModalWidget()
            || QApplication::activePopupWidget())
            busyUntil = milliseconds(clock);
    }
    return busyUntil;
}
