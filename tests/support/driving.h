#pragma once

#include "app/shell/mainwindow.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDialog>
#include <QTimer>

#include <functional>

/// Uses the real window as an author would.
namespace itomaki::testing {

/// A shown, active window, with `file` open if one is given.
std::unique_ptr<MainWindow> openWindow(const QString &file = {});

/// These find a page by its name, and a command by its object name.
Page &pageOf(const QWidget &window, const QString &name);
QAction *commandOf(const QWidget &window, const QString &name);

/// Triggers the window's action with that object name.
void trigger(QWidget &window, const QString &actionName);

/// Picks the item that begins with that text from a list of the Preferences.
void prefer(QWidget &window, const QString &list, const QString &item);

/// The visible child with that object name. A field's editor is named `section/key`.
template <typename T = QWidget>
T *visibleChild(const QWidget &parent, const QString &name = {})
{
    QCoreApplication::processEvents();
    for (T *child : parent.findChildren<T *>(name.isEmpty() ? QString() : name)) {
        if (child->isVisible())
            return child;
    }
    return nullptr;
}

/// Clicks the visible button with that object name or, ignoring `&`, that text.
void click(QWidget &parent, const QString &button);

/// Chooses the item that begins with each of the texts in turn, through the submenus. False if one is not there.
[[nodiscard]] bool pickFromMenu(QMenu &menu, const QStringList &path);

/// Without a window manager, nothing does this when a dialog or a menu closes.
[[nodiscard]] bool reactivate(QWidget &window);

/// Handles the modal dialogs that open while it lives, one handler each, in order. A dialog that
/// nobody expects, or an expected one that never opens, fails the test.
class Dialogs
{
public:
    using Handler = std::function<void(QDialog &)>;

    explicit Dialogs(QList<Handler> handlers);
    ~Dialogs();
    Q_DISABLE_COPY_MOVE(Dialogs)

    /// Clicks a button, first checking that one of the dialog's labels contains `expectedText`.
    static Handler press(const QString &button, const QString &expectedText = {});
    /// Chooses `toZip`, `toGame` or `toFolder` in the Share dialog, checks that it lists `expectedText`, and clicks.
    static Handler share(const QString &destination, const QString &expectedText = {}, const QString &button = "share");
    /// Types over what a dialog's line proposes, and accepts it.
    static Handler answer(const QString &text);
    /// Picks the recipe that begins with `label`, checks that the dialog says `expectedText`, names it and adds it.
    static Handler recipe(const QString &label, const QString &name, const QString &expectedText = {});
    /// Types a path into a file dialog and accepts it.
    static Handler choose(const QString &path);

private:
    void poll();

    QList<Handler> m_handlers;
    QTimer m_timer;
};

} // namespace itomaki::testing
