// Types into an event's text in the real window and prints what it cost, as JSON. The screen is at 2x.
// bench_typing MYSTERY EVENT screen|script|translation

#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/problems/problemchecker.h"
#include "app/shell/mainwindow.h"
#include "app/shell/theme.h"
#include "app/textview/spellcheck.h"
#include "core/base/application.h"
#include "tests/bench/measuring.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace itomaki;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    setUpApplication();
    applyChosenTheme();
    MainWindow window;
    if (!showMod(window))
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
    while (!checker->isUpToDate() || !SpellCheck::of(window.session()).own().speller().dictionary());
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
            costs.append(costOf([&] {
                if (round % 2 == 0)
                    QTest::keyClick(QApplication::focusWidget(), letter);
                else
                    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backspace);
            }));
            if (text() == before)
                return 1;
            longestWait = std::max(longestWait, idle(10));
        }
        longestWait = std::max(longestWait, idle(round % 4 == 0 ? 300 : 125));
    }

    const QJsonObject result{{"median", percentile(costs, 50)},
                             {"p99", percentile(costs, 99)},
                             {"decoded", decodedPictureCount() - decodedBefore},
                             {"wait", longestWait}};
    QTextStream(stdout) << QJsonDocument(result).toJson(QJsonDocument::Compact) << '\n';
    return 0;
}
