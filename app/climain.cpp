#include "app/cli/cli.h"
#include "core/base/application.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    itomaki::setUpApplication();
    QTextStream out(stdout);
    QTextStream err(stderr);
    return itomaki::runCli(QCoreApplication::arguments().mid(1), out, err);
}
