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

inline void openPage(const QWidget &window, const QString &name)
{
    window.findChild<itomaki::Page *>("page/" + name)->open();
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

inline double percentile99(QList<double> costs)
{
    std::ranges::sort(costs);
    return costs[costs.size() * 99 / 100];
}

/// Waits as an idle editor does.
inline void idle(int duration)
{
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}
