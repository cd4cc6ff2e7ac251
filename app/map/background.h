#pragma once

#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>

namespace itomaki {

/// Works something out off the UI thread, one job at a time. Only the answer to the latest request is delivered.
template <typename T>
class Background
{
public:
    explicit Background(std::function<void(const T &)> deliver)
    {
        m_pause.setSingleShot(true);
        QObject::connect(&m_pause, &QTimer::timeout, &m_pause, [this] { startWaitingJob(); });
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, deliver = std::move(deliver)] {
            m_running = false;
            if (std::exchange(m_wanted, false))
                deliver(m_watcher.result());
            else if (!m_pause.isActive())
                startWaitingJob();
        });
    }

    /// The job must own all that it reads. A pause lets a burst of typing end first.
    void request(std::function<T()> job, int pauseMilliseconds = 0)
    {
        m_wanted = false;
        m_waiting = std::move(job);
        m_pause.start(pauseMilliseconds);
    }

    void cancel()
    {
        m_wanted = false;
        m_waiting = nullptr;
    }

private:
    void startWaitingJob()
    {
        if (m_running || !m_waiting)
            return;
        m_running = m_wanted = true;
        m_watcher.setFuture(QtConcurrent::run(std::exchange(m_waiting, nullptr)));
    }

    QTimer m_pause;
    QFutureWatcher<T> m_watcher;
    std::function<T()> m_waiting;
    bool m_running = false;
    bool m_wanted = false;
};

constexpr int typingPause = 150;

} // namespace itomaki
