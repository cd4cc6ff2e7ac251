
#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/problems/problemchecker.h"
#include "app/shell/mainwindow.h"
#include "app/textview/spellcheck.h"
#include "tests/bench/jobs.h"
#include "tests/bench/measuring.h"

#include <QApplication>
#include <QTest>

using namespace itomaki;

bool measureTyping(const QStringList &arguments)
{
    MainWindow window;
    if (!window.openFile(arguments.value(0)) || !showWindow(window))
        return false;
    const Address field{arguments.value(1), "event", "flavor"};
    const QString editor = arguments.value(2);
    if (editor == "translation")
        translateAll(window.session());
    openPage(window, QLatin1String(editor == "screen" ? "screen" : "script"));
    window.session().reveal(field);
    const auto *checker = window.findChild<ProblemChecker *>();
    do
        idle(500);
    while (!checker->isUpToDate() || !SpellCheck::of(window.session()).own().speller().dictionary());
    const bool isOnStage = window.preview().view().scale() == 2
        && window.preview().isAncestorOf(QApplication::focusWidget())
        && window.findChild<QWidget *>("storyboard")->isVisible();
    if (editor == "screen" ? !isOnStage : QApplication::focusWidget()->objectName() != "scriptText")
        return false;
    const auto text = [&] { return window.preview().shownFiles().value(field); };

    // Words with pauses between them, so that checks start in the background and later keys meet them.
    const QByteArray word = "thread ";
    QList<double> costs;
    for (int round = 0; round < 44; ++round) {
        for (const char letter : word) {
            const QString before = text();
            costs.append(costOf([&] {
                if (round % 2 == 0)
                    QTest::keyClick(QApplication::focusWidget(), letter);
                else
                    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backspace);
            }));
            if (text() == before)
                return false;
            idle(10);
        }
        idle(round % 4 == 0 ? 300 : 125);
    }
    QTextStream(stdout) << percentile99(costs) << '\n';
    return true;
}
