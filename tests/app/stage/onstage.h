#pragma once

#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/stage/screeneditor.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"

#include <QApplication>
#include <QTest>

namespace itomaki::testing {

/// A window with a template open, which is used as the system would: keys go to whatever has the focus.
class OnStage
{
protected:
    void open(const QString &name)
    {
        m_window.reset();
        isolateUser();
        m_folder.emplace();
        m_window = openWindow(m_folder->writeTemplate(name));
    }

    Session &session() const { return m_window->session(); }
    const Snapshot &mod() const { return session().snapshot(); }
    QString currentValue() const { return mod().value(session().current()); }
    ScreenEditor &stage() const { return *m_window->findChild<ScreenEditor *>(); }
    ScreenView &view() const { return m_window->preview().view(); }
    Screen shown() const { return m_window->preview().shownScreen(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
        QCoreApplication::processEvents();
    }

    static void type(const QString &text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    QPoint inWindow(QPoint onScreen) const { return view().mapTo(m_window.get(), view().mapFromScreen(onScreen)); }

    void clickAt(QPoint onScreen, Qt::KeyboardModifiers modifiers = {}) const
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, modifiers, inWindow(onScreen));
    }

    void drag(QPoint from, QPoint to) const
    {
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(m_window->windowHandle(), (from + to) / 2);
        QTest::mouseMove(m_window->windowHandle(), to);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, to);
        QCoreApplication::processEvents();
    }

    std::optional<Folder> m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace itomaki::testing
