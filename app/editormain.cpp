#include "app/safety/safety.h"
#include "app/shell/mainwindow.h"
#include "app/shell/theme.h"
#include "app/widgets/icons.h"
#include "core/base/application.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

int main(int argc, char *argv[])
{
    using namespace itomaki;
    const QApplication application(argc, argv);
    setUpApplication();
    QApplication::setWindowIcon(applicationIcon());
    QApplication::setDesktopFileName("itomaki");
    applyChosenTheme();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("An editor for custom mysteries of World of Horror."));
    parser.addPositionalArgument("FILE", Tr::tr("An .ito file or a zip to open."), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    MainWindow window;
    if (const QStringList files = parser.positionalArguments(); !files.isEmpty())
        window.openFile(files.first());
    window.show();
    QTimer::singleShot(0, &window, [&window] { window.safety().offerRecovery(); });
    return QApplication::exec();
}
