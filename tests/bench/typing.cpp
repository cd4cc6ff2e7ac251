// Types into an event's text in the real window and prints what it cost, as JSON. The screen is at 2x.
// bench_typing MYSTERY EVENT screen|script|translation

#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/problems/problemchecker.h"
#include "app/shell/mainwindow.h"
#include "app/shell/theme.h"
#include "core/base/application.h"

#include "core/text/script.h"
#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace itomaki;

namespace {

double milliseconds(const QElapsedTimer &clock)
{
    return double(clock.nsecsElapsed()) / 1e6;
}

/// Waits as an idle editor does, and returns the longest time for which it could not have answered.
double idle(int duration)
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

void translateAll(Session &session)
{
    QList<Revision> revisions;
    for (const Address &field : scriptOf(session.item()))
        revisions.append({field, {}, session.snapshot().value(field)});
    session.translator().setLanguage("en");
    std::ignore = session.translator().revise({}, revisions);
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    setUpApplication();
    applyChosenTheme();
    MainWindow window;
    window.openFile(QCoreApplication::arguments().value(1));
    window.setWindowState(Qt::WindowNoState);
    window.resize(1920, 1080);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        return 1;
    const Address field{QCoreApplication::arguments().value(2), "event", "flavor"};
    const QString editor = QCoreApplication::arguments().value(3);
    if (editor == "translation")
        translateAll(window.session());
    if (editor != "screen")
        window.showPage("script");
    window.session().reveal(field);
    const auto *checker = window.findChild<ProblemChecker *>();
    do
        idle(500);
    while (!checker->isUpToDate() || !window.session().spelling().speller().dictionary());
    const bool isOnStage = window.preview().view().scale() == 2
        && window.preview().isAncestorOf(QApplication::focusWidget())
        && window.findChild<QWidget *>("storyboard")->isVisible();
    if (editor == "screen" ? !isOnStage : QApplication::focusWidget()->objectName() != "scriptText")
        return 1;
    const auto text = [&] { return window.preview().shownFiles().value(field); };

    // Words with pauses between them, so that checks start in the background and later keys meet them.
    const qint64 decodedBefore = decodedPictureCount();
    const QByteArray word = "thread ";
    QList<double> costs;
    double longestWait = 0;
    for (int round = 0; round < 72; ++round) {
        for (const char letter : word) {
            const QString before = text();
            QElapsedTimer clock;
            clock.start();
            if (round % 2 == 0)
                QTest::keyClick(QApplication::focusWidget(), letter);
            else
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backspace);
            // The second pass paints what the layouts of the first have moved.
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            costs.append(milliseconds(clock));
            if (text() == before)
                return 1;
            longestWait = std::max(longestWait, idle(10));
        }
        longestWait = std::max(longestWait, idle(round % 4 == 0 ? 300 : 125));
    }

    std::ranges::sort(costs);
    const QJsonObject result{{"median", costs[costs.size() / 2]},
                             {"p99", costs[costs.size() * 99 / 100]},
                             {"decoded", decodedPictureCount() - decodedBefore},
                             {"wait", longestWait}};
    QTextStream(stdout) << QJsonDocument(result).toJson(QJsonDocument::Compact) << '\n';
    return 0;
}
