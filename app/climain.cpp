#include "app/cli/cli.h"
#include "core/base/application.h"
#include <QGuiApplication>

#ifdef Q_OS_WIN
#include "app/cli/windowsstream.h"
#endif

int main(int argc, char *argv[])
{
    QStringList words;
    std::transform(argv + 1, argv + argc, std::back_inserter(words),
                   [](const char *word) { return QString::fromLocal8Bit(word); });
#ifndef Q_OS_WIN
    // There may be no display.
    qputenv("QT_QPA_PLATFORM", "minimal");
#endif
    const std::unique_ptr<QCoreApplication> application = itomaki::needsGuiApplication(words)
        ? std::make_unique<QGuiApplication>(argc, argv)
        : std::make_unique<QCoreApplication>(argc, argv);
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
