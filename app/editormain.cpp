#include "app/safety/safety.h"
#include "app/shell/mainwindow.h"
#include "app/shell/theme.h"
#include "app/widgets/icons.h"
#include "core/base/application.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>
#include <QTimer>

using namespace itomaki;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    setUpApplication();
    QApplication::setWindowIcon(applicationIcon());
    QApplication::setDesktopFileName("itomaki");
    applyChosenTheme();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("An editor for mods of World of Horror."));
    parser.addPositionalArgument("FILE", Tr::tr("An .ito file, a pack's folder or a zip to open."), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    MainWindow window;
    if (const QString file = parser.positionalArguments().value(0); !file.isEmpty())
        window.openFile(file);
    window.show();
    QTimer::singleShot(0, &window, [&window] { window.safety().offerRecovery(); });
    std::optional<QStringList> restartWith;
    QObject::connect(&window, &MainWindow::restartWanted, &window,
                     [&restartWith](const QStringList &arguments) { restartWith = arguments; });
    const int status = QApplication::exec();
    if (restartWith)
        QProcess::startDetached(QApplication::applicationFilePath(), *restartWith);
    return status;
}
