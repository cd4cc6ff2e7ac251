#include "app/source/sourcefeature.h"

#include "app/dialogs/encodingchoice.h"
#include "app/source/sourcepage.h"
#include "core/base/tr.h"
#include "core/mod/paths.h"
#include <QApplication>

namespace itomaki {

void addSourcePage(Workbench &bench)
{
    // Later, since the edit that has been refused is still under way.
    QObject::connect(
        &bench.session().project(), &Project::conversionRefused, &bench,
        [&bench](const QString &file) {
            bench.session().notify(
                Tr::tr("The encoding of %1 cannot hold that text. Convert the file, and then try again.")
                    .arg(nameOf(file)));
            if (!QApplication::activeModalWidget())
                chooseEncoding(bench.session(), &bench, file);
        },
        Qt::QueuedConnection);
    bench.addPage({.name = "source",
                   .title = Tr::tr("Source"),
                   .icon = "file",
                   .create = [&bench] { return new SourcePage(bench.session()); },
                   .claims = [](const Target &target) { return target.address.line > 0; },
                   .canEdit = [](const Target &) { return true; },
                   .reveal = revealIn<SourcePage>});
}

} // namespace itomaki
