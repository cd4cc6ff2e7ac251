#pragma once

#include "app/shell/mainwindow.h"
#include "core/text/script.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QTimer>

/// At 1920x1080. False if the window does not become active.
inline bool showWindow(itomaki::MainWindow &window)
{
    window.setWindowState(Qt::WindowNoState);
    window.resize(1920, 1080);
    window.show();
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window);
}

/// The same with the mod that the first argument names.
inline bool showMod(itomaki::MainWindow &window)
{
    return window.openFile(QCoreApplication::arguments().value(1)) && showWindow(window);
}

/// Gives every text a translation, and leaves the author in that language.
inline void translateAll(itomaki::Session &session)
{
    QList<itomaki::Revision> revisions;
    for (const itomaki::Address &field : scriptOf(session.item()))
        revisions.append({field, {}, session.snapshot().value(field)});
    session.translator().setLanguage("en");
    std::ignore = session.translator().revise({}, revisions);
}

inline double milliseconds(const QElapsedTimer &clock)
{
    return double(clock.nsecsElapsed()) / 1e6;
}

/// What an input costs until all that it changes is painted.
template <typename Input>
double costOf(Input input)
{
    QElapsedTimer clock;
    clock.start();
    input();
    // The second pass paints what the layouts of the first have moved.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    return milliseconds(clock);
}

inline double percentile(QList<double> costs, int percent)
{
    std::ranges::sort(costs);
    return costs[costs.size() * percent / 100];
}

/// Waits as an idle editor does, and returns the longest time for which it could not have answered.
inline double idle(int duration)
{
    double longest = 0;
    QElapsedTimer sinceTick;
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    tick.callOnTimeout([&] {
        longest = std::max(longest, milliseconds(sinceTick));
        sinceTick.start();
    });
    sinceTick.start();
    tick.start(1);
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
    return longest;
}
