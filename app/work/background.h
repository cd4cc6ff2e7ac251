#pragma once

#include "core/base/progress.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QTimer>
#include <QtConcurrentRun>

namespace itomaki {

/// Has a thread for every Background, so that no job waits for another's: the recovery copy least of all.
QThreadPool *backgroundPool();

constexpr int progressRange = 1000;
constexpr int typingPause = 150;

/// Reports to the promise in progressRange, and cancels with it.
template <typename T>
Progress progressOf(QPromise<T> &promise)
{
    promise.setProgressRange(0, progressRange);
    return [&promise](qint64 done, qint64 total) {
        if (total > 0)
            promise.setProgressValue(int(done * progressRange / total));
        return !promise.isCanceled();
    };
}

/// Works out, off the UI thread, what is derived from the mod. It runs one job at a time; a new request cancels the one
/// before, and nothing of a cancelled job is delivered. A job must own all that it reads.
template <typename T>
class Background
{
public:
    using Deliver = std::function<void(const T &)>;

    explicit Background(Deliver deliver = {})
    {
        m_pause.setSingleShot(true);
        m_pause.callOnTimeout([this] { startWaitingJob(); });
        QObject::connect(&m_watcher, &QFutureWatcherBase::resultReadyAt,
                         [this, deliver = std::move(deliver)](int index) {
                             if (deliver && !m_watcher.isCanceled())
                                 deliver(m_watcher.resultAt(index));
                         });
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this] {
            m_running = false;
            if (!m_pause.isActive())
                startWaitingJob();
        });
    }
    ~Background() { cancel(); }
    Q_DISABLE_COPY_MOVE(Background)

    /// A pause lets a burst of typing end first.
    void request(std::function<T(const Progress &)> job, int pauseMilliseconds = 0)
    {
        stream([job = std::move(job)](QPromise<T> &promise) { promise.addResult(job(progressOf(promise))); },
               pauseMilliseconds);
    }

    /// Requests a job that has many results, each delivered as it comes.
    void stream(std::function<void(QPromise<T> &)> job, int pauseMilliseconds = 0)
    {
        cancel();
        m_waiting = std::move(job);
        m_pause.start(pauseMilliseconds);
        if (pauseMilliseconds == 0)
            startWaitingJob();
    }

    void cancel()
    {
        m_waiting = nullptr;
        m_watcher.cancel();
    }

    /// Blocks until the job that has begun is over.
    void wait() { m_watcher.waitForFinished(); }
    bool isBusy() const { return m_running || m_waiting; }

    /// The watcher has signals of progress and of a job's end.
    const QFutureWatcherBase *watcher() const { return &m_watcher; }

private:
    void startWaitingJob()
    {
        if (m_running || !m_waiting)
            return;
        m_running = true;
        m_watcher.setFuture(QtConcurrent::run(backgroundPool(), std::exchange(m_waiting, nullptr)));
    }

    QTimer m_pause;
    QFutureWatcher<T> m_watcher;
    std::function<void(QPromise<T> &)> m_waiting;
    bool m_running = false;
};

} // namespace itomaki
