#include "app/cli/cli.h"
#include "core/base/application.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include "app/cli/windowsstream.h"
#endif

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    itomaki::setUpApplication();
#ifdef Q_OS_WIN
    itomaki::WindowsStream output(stdout, STD_OUTPUT_HANDLE);
    itomaki::WindowsStream errors(stderr, STD_ERROR_HANDLE);
    QTextStream out(&output);
    QTextStream err(&errors);
#else
    QTextStream out(stdout);
    QTextStream err(stderr);
#endif
    return itomaki::runCli(QCoreApplication::arguments().mid(1), out, err);
}
