#include "tests/bench/stopwatch.h"

#include "app/work/background.h"
#include "tests/bench/measuring.h"

namespace {

void runLoopUntil(const std::function<bool()> &done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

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

QJsonObject Stopwatch::measure(const std::function<void()> &step, bool cancels)
{
    // Longer than any pause before work in the background.
    constexpr int quietFor = itomaki::typingPause + 30;
    m_answerer.begin(cancels);
    m_longest = 0;
    m_sinceTick.start();
    QElapsedTimer clock;
    clock.start();
    step();

    QJsonObject result;
    if (m_answerer.sinceCancel().isValid())
        result["stop"] = milliseconds(m_answerer.sinceCancel());
    double busyUntil = milliseconds(clock);
    runLoopUntil([&] {
        if (itomaki::backgroundPool()->activeThreadCount() > 0 || QApplication::activeModalWidget()
            || QApplication::activePopupWidget())
            busyUntil = milliseconds(clock);
        return milliseconds(m_sinceTick) < 1 && milliseconds(clock) > busyUntil + quietFor;
    });
    result["gap"] = m_longest;
    result["time"] = busyUntil;
    result["progress"] = m_answerer.sawProgress();
    return result;
}

double Stopwatch::measureBriefly(const std::function<void()> &step)
{
    m_longest = 0;
    m_sinceTick.start();
    step();
    // Layouts, what waits for them, and the painting.
    for (int pass = 0; pass < 4; ++pass)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return std::max(m_longest, milliseconds(m_sinceTick));
}
