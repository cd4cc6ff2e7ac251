#include "app/shell/theme.h"
#include "core/base/application.h"
#include "tests/bench/jobs.h"

#include <QApplication>
#include <QMap>

int main(int argc, char *argv[])
{
    // No player or file manager is to be found, and so none is started.
    qputenv("PATH", "/nowhere");
    const QApplication application(argc, argv);
    itomaki::setUpApplication();
    itomaki::applyChosenTheme();
    const QMap<QString, bool (*)(const QStringList &)> jobs{
        {"write", writeMod}, {"typing", measureTyping}, {"painting", measurePainting}, {"sweep", sweepWindow}};
    const QStringList arguments = QCoreApplication::arguments();
    const auto job = jobs.value(arguments.value(1));
    return job && job(arguments.mid(2)) ? 0 : 1;
}
