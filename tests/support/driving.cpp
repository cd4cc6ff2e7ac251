#include "tests/support/driving.h"

#include "app/work/modaltask.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QTest>
#include <QTreeWidget>

namespace itomaki::testing {

std::unique_ptr<MainWindow> openWindow(const QString &file)
{
    // A progress dialog takes the keyboard, and without a window manager nothing gives it back.
    ModalTask::overrideDialogDelay(std::numeric_limits<int>::max());
    auto window = std::make_unique<MainWindow>();
    window->setWindowState(Qt::WindowNoState);
    window->resize(1366, 700);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        qWarning("The window did not become active");
    if (!file.isEmpty())
        window->openFile(file);
    return window;
}

Page &pageOf(const QWidget &window, const QString &name)
{
    return *window.findChild<Page *>("page/" + name);
}

QAction *commandOf(const QWidget &window, const QString &name)
{
    return window.findChild<QAction *>(name, Qt::FindDirectChildrenOnly);
}

void trigger(QWidget &window, const QString &actionName)
{
    if (auto *bench = qobject_cast<Workbench *>(&window))
        bench->commands();
    QAction *action = commandOf(window, actionName);
    action = action ? action : window.findChild<QAction *>(actionName);
    QVERIFY2(action && action->isEnabled(), qPrintable("No enabled action " + actionName));
    action->trigger();
}

void prefer(QWidget &window, const QString &list, const QString &item)
{
    const Dialogs dialogs({[=](QDialog &dialog) {
        auto *box = dialog.findChild<QComboBox *>(list);
        const int index = box->findText(item, Qt::MatchStartsWith);
        QVERIFY(index >= 0);
        box->setCurrentIndex(index);
        emit box->activated(index);
        dialog.reject();
    }});
    trigger(window, "preferences");
}

void click(QWidget &parent, const QString &button)
{
    QCoreApplication::processEvents();
    for (QAbstractButton *candidate : parent.findChildren<QAbstractButton *>()) {
        const bool named = candidate->objectName() == button || candidate->text().remove('&') == button;
        if (named && candidate->isVisible() && candidate->isEnabled()) {
            // Near the left edge, which is inside a check box as well as a push button.
            QTest::mouseClick(candidate, Qt::LeftButton, {}, {8, candidate->height() / 2});
            return;
        }
    }
    QFAIL(qPrintable("No enabled button " + button));
}

bool pickFromMenu(QMenu &menu, const QStringList &path)
{
    menu.popup({});
    for (QAction *action : menu.actions()) {
        if (!action->isEnabled() || !action->text().remove('&').startsWith(path.first()))
            continue;
        if (action->menu()) {
            // A popup may be deleted while the command's dialog is open.
            const QPointer<QMenu> alive(&menu);
            const bool picked = pickFromMenu(*action->menu(), path.mid(1));
            if (alive)
                menu.close();
            return picked;
        }
        menu.setActiveAction(action);
        QTest::keyClick(&menu, Qt::Key_Return);
        return true;
    }
    menu.close();
    return false;
}

bool reactivate(QWidget &window)
{
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window);
}

Dialogs::Dialogs(QList<Handler> handlers) : m_handlers(std::move(handlers))
{
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { poll(); });
    m_timer.start(5);
}

Dialogs::~Dialogs()
{
    if (!m_handlers.isEmpty())
        QTest::qFail("An expected dialog never opened", __FILE__, __LINE__);
}

void Dialogs::poll()
{
    const QPointer dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || dialog->inherits("QProgressDialog") || dialog->property("handled").toBool())
        return;
    dialog->setProperty("handled", true);
    // It may come back.
    QObject::connect(dialog, &QDialog::finished, [dialog] { dialog->setProperty("handled", false); });
    const Handler handler = m_handlers.isEmpty() ? Handler() : m_handlers.takeFirst();
    // Queued, since a timer does not fire while its own slot runs and a handler may open the next dialog.
    QTimer::singleShot(0, dialog, [dialog, handler] {
        if (handler) {
            handler(*dialog);
        } else {
            QStringList texts{"Unexpected dialog:", dialog->windowTitle()};
            for (const QLabel *label : dialog->findChildren<QLabel *>())
                texts.append(label->text());
            QTest::qFail(qPrintable(texts.join(' ')), __FILE__, __LINE__);
        }
        if (dialog && QTest::currentTestFailed())
            dialog->reject();
    });
}

Dialogs::Handler Dialogs::press(const QString &button, const QString &expectedText)
{
    return [=](QDialog &dialog) {
        const auto shown = [&dialog] {
            QString texts;
            for (const QLabel *label : dialog.findChildren<QLabel *>())
                texts += label->text() + '\n';
            return texts;
        };
        // Some are filled in from the background.
        QTRY_VERIFY2_WITH_TIMEOUT(shown().contains(expectedText), qPrintable(shown()), patience);
        click(dialog, button);
    };
}

Dialogs::Handler Dialogs::share(const QString &destination, const QString &expectedText, const QString &button)
{
    return [=](QDialog &dialog) {
        click(dialog, destination);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QWidget *>("share")->isEnabled(), patience);
        QString shown = dialog.findChild<QLabel *>("verdict")->text();
        for (QTreeWidgetItemIterator row(dialog.findChild<QTreeWidget *>()); *row; ++row)
            shown += '\n' + (*row)->text(0) + ": " + (*row)->text(1);
        QVERIFY2(shown.contains(expectedText), qPrintable(shown));
        click(dialog, button);
    };
}

Dialogs::Handler Dialogs::answer(const QString &text)
{
    return [text](QDialog &dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit *>(), text);
        QTest::keyClick(dialog.findChild<QLineEdit *>(), Qt::Key_Return);
    };
}

Dialogs::Handler Dialogs::recipe(const QString &label, const QString &name, const QString &expectedText)
{
    return [=](QDialog &dialog) {
        auto *list = visibleChild<QListWidget>(dialog, "recipes");
        list->setCurrentItem(list->findItems(label, Qt::MatchStartsWith).at(0));
        QTest::keyClicks(visibleChild(dialog, "title"), name);
        press("Add", expectedText)(dialog);
    };
}

Dialogs::Handler Dialogs::choose(const QString &path)
{
    return [=](QDialog &dialog) {
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        QVERIFY(name);
        name->setText(path);
        dialog.accept();
    };
}

} // namespace itomaki::testing
