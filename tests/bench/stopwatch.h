#pragma once

#include "tests/bench/answerer.h"

#include <QJsonObject>

/// Runs one step of the sweep at a time, and finds the longest gap of the event loop until all is quiet again.
class Stopwatch
{
public:
    explicit Stopwatch(const QStringList &files);

    /// Has that `gap`, the `time` until all is quiet, and the process's peak memory so far in `mib`.
    QJsonObject measure(const std::function<void()> &step);
    /// For what only leads up to a step.
    void prepare(const std::function<void()> &step);

private:
    /// Returns when it was last busy.
    double waitForQuiet(const QElapsedTimer &clock, int duration);
    Answerer m_answerer;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};
