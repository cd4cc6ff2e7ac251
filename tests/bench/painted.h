#pragma once

#include <QApplication>
#include <QTest>
#include <QWidget>

namespace itomaki::testing {

/// Whether the window still paints what changes. One that has stopped passes any other test, and is very quick.
[[nodiscard]] inline bool keepsPainting(QWidget &window)
{
    struct : QObject
    {
        bool painted = false;
        bool eventFilter(QObject * /*watched*/, QEvent *event) override
        {
            painted = painted || event->type() == QEvent::Paint;
            return false;
        }
    } watcher;
    qApp->installEventFilter(&watcher);
    window.update(0, 0, 1, 1);
    return QTest::qWaitFor([&watcher] { return watcher.painted; });
}

} // namespace itomaki::testing
