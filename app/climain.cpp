#include "app/cli/cli.h"
#include "core/base/application.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include "app/cli/windowsstream.h"
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

int main(int argc, char *argv[])
{
#ifdef __GLIBC__
    // Otherwise the memory of each picture goes back to the system, and is fetched again page by page for the next.
    constexpr int reused = 4 << 20;
    mallopt(M_MMAP_THRESHOLD, reused);
    mallopt(M_TRIM_THRESHOLD, reused);
    mallopt(M_TOP_PAD, reused);
#endif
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
