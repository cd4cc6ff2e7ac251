
#include "app/preview/previewpane.h"
#include "app/shell/mainwindow.h"
#include "core/mod/changes.h"
#include "tests/bench/jobs.h"
#include "tests/bench/measuring.h"
#include "tests/bench/painted.h"
#include "tests/bench/stopwatch.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QHeaderView>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace itomaki;

namespace {

using Action = std::function<void()>;

/// What an author would do with the widget; null if nothing.
Action useOf(QWidget *widget)
{
    if (!widget->isVisible() || !widget->isEnabled() || qobject_cast<QHeaderView *>(widget))
        return {};
    if (auto *button = qobject_cast<QAbstractButton *>(widget))
        return [button] { button->click(); };
    if (qobject_cast<QLineEdit *>(widget) || qobject_cast<QPlainTextEdit *>(widget)) {
        return [widget] {
            widget->setFocus();
            QTest::keyClick(widget, 'e');
        };
    }
    if (qobject_cast<QAbstractItemView *>(widget)) {
        // Ctrl+Enter is a list's second action, such as a problem's fix.
        return [widget] {
            widget->setFocus();
            QTest::keyClick(widget, Qt::Key_Down);
            QTest::keyClick(widget, Qt::Key_Return, Qt::ControlModifier);
        };
    }
    return {};
}

QList<QWidget *> controlsOf(const QWidget &page)
{
    QList<QWidget *> controls = page.findChildren<QWidget *>();
    controls.removeIf([](QWidget *widget) { return !useOf(widget); });
    // Past these, a form only repeats its row for an unknown key.
    constexpr int most = 50;
    return controls.mid(0, most);
}

class Sweep
{
public:
    explicit Sweep(const QStringList &arguments)
        : m_mod(arguments.value(0))
        , m_text{arguments.value(1), "event", "flavor"}
        , m_pattern(arguments.value(2))
        , m_stopwatch(QStringList(m_mod) + arguments.mid(3))
    {}

    bool run()
    {
        if (!showWindow(m_window))
            return false;
        take("opening", [this] { m_window.loadFile(m_mod); }, [] {});
        sweepPages();
        sweepCommands();
        replaceAll();
        sweepTranslation();
        return true;
    }

private:
    Session &session() { return m_window.session(); }
    bool wants(const QString &name) const { return m_pattern.match(name).hasMatch(); }

    void report(const QString &name, QJsonObject result) const
    {
        result["step"] = name;
        QTextStream(stdout) << QJsonDocument(result).toJson(QJsonDocument::Compact) << Qt::endl;
    }

    /// Measures a step and its undoing.
    void take(const QString &name, const Action &step, const Action &prepare)
    {
        if (!wants(name))
            return;
        m_stopwatch.prepare(prepare);
        if (!testing::keepsPainting(m_window))
            qFatal("The window has stopped painting before %s", qPrintable(name));
        const Snapshot before = session().snapshot();
        report(name, m_stopwatch.measure(step));
        while (session().project().history().next(Direction::Undo)
               && !changesBetween(before, session().snapshot()).isEmpty())
            report(name + ", undone", m_stopwatch.measure([this] { trigger("undo"); }));
    }

    void trigger(const QString &command) { m_window.findChild<QAction *>(command)->trigger(); }

    /// Every step starts from the same window, so that it can be repeated by itself.
    void reset(const Address &address)
    {
        for (QWidget *other : QApplication::topLevelWidgets()) {
            if (other != &m_window && other->isVisible())
                other->close();
        }
        if (!session().project().isOpen() || QFileInfo(session().project().savedItem().diskPath()) != QFileInfo(m_mod))
            m_window.loadFile(m_mod);
        m_window.preview().stopPlaying();
        m_window.closeDrawer();
        m_window.activateWindow();
        trigger("view/screen");
        session().reveal(address);
    }

    void sweepPages()
    {
        for (QWidget *page : m_window.findChildren<QWidget *>(QRegularExpression("^page/"))) {
            const QString name = page->objectName().section('/', 1);
            const Action show = [this, name] { openPage(m_window, name); };
            const Action start = [this] { reset(m_text); };
            take("page " + name, show, start);

            const Action prepare = [&] {
                start();
                m_stopwatch.prepare(show);
            };
            if (wants("in " + name))
                m_stopwatch.prepare(prepare);
            // By number, since a step may have the page build its controls anew.
            for (qsizetype index = 0, count = wants("in " + name) ? controlsOf(*page).size() : 0; index < count;
                 ++index) {
                const auto use = [page, index] {
                    if (QWidget *control = controlsOf(*page).value(index))
                        useOf(control)();
                };
                const QWidget *control = controlsOf(*page).value(index, page);
                take(QString("in %1 #%2 %3").arg(name).arg(index).arg(control->objectName()), use, prepare);
            }
        }
        take("typing", [] { QTest::keyClick(QApplication::focusWidget(), 'e'); }, [this] { reset(m_text); });
    }

    void sweepCommands()
    {
        for (QAction *command : m_window.commands()) {
            const QString name = command->objectName();
            const auto use = [this, command] {
                if (command->menu())
                    command->menu()->popup(m_window.geometry().center());
                else
                    command->trigger();
            };
            // The window would not come back.
            if (command->menuRole() != QAction::QuitRole)
                take("command " + name, use, [this, command] { enable(*command); });
        }
    }

    void replaceAll()
    {
        QPushButton *button = nullptr;
        take(
            "command replaceAll", [&button] { button->click(); },
            [&] {
                reset(m_text);
                trigger("find");
                m_window.findChild<QLineEdit *>("findText")->setText("the");
                button = m_window.findChild<QPushButton *>("replaceAll");
                if (!QTest::qWaitFor([button] { return button->isEnabled(); }))
                    qFatal("Nothing was found to replace");
            });
    }

    void sweepTranslation()
    {
        if (!wants("translated"))
            return;
        m_stopwatch.prepare([this] { reset(m_text); });
        translateAll(session());
        const Action show = [this] { trigger("view/script"); };
        take("translated #0 page", show, [this] { reset(m_text); });
        take("translated #1 typing", [] { QTest::keyClick(QApplication::focusWidget(), 'e'); }, show);
    }

    /// Goes on until the command can be used: with something to save and to undo, at other places, and in a playtest.
    void enable(const QAction &command)
    {
        reset(m_text);
        if (!session().project().isModified())
            session().type(m_text, session().snapshot().value(m_text) + '.');
        const QList<Action> attempts{
            [this] { session().project().undo(); },
            [this] { session().reveal(mainFieldOf(session().snapshot(), session().storyboard().screens().value(2))); },
            [this] { session().go(-1); }, [this] { trigger("play"); },
            [] { QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return); }};
        for (auto attempt = attempts.begin(); attempt != attempts.end() && !command.isEnabled(); ++attempt)
            m_stopwatch.prepare(*attempt);
    }

    QString m_mod;
    Address m_text;
    QRegularExpression m_pattern;
    Stopwatch m_stopwatch;
    MainWindow m_window;
};

} // namespace

bool sweepWindow(const QStringList &arguments)
{
    return Sweep(arguments).run();
}
