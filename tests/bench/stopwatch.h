#pragma once

#include "tests/bench/answerer.h"

#include <QJsonObject>

/// Runs one step of the sweep at a time, and finds the longest gap of the event loop until all is quiet again.
class Stopwatch
{
public:
    explicit Stopwatch(const QStringList &files);

    /// Has `gap` and `time`, and `progress` if a progress dialog came up. With `cancels`, that is cancelled, and `stop`
    /// is how long the step went on afterwards.
    QJsonObject measure(const std::function<void()> &step, bool cancels = false);
    /// For what only leads up to a step.
    void prepare(const std::function<void()> &step);
    /// Only the gap, until what the step has changed is painted.
    double measureBriefly(const std::function<void()> &step);

private:
    /// Returns when it was last busy.
    double waitForQuiet(const QElapsedTimer &clock, int duration);
    Answerer m_answerer;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};
