#include "app/cli/command.h"
#include "core/project/file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/images/fit.h"

#include <QDir>

namespace itomaki {
namespace {

QString slotNames()
{
    QStringList names;
    for (const ArtSpec &spec : artSpecs())
        names.append(spec.name);
    return names.join(", ");
}

Result<Exit> runFit(const Call &call)
{
    const QString source = call.arguments.first();
    const QString target = call.options.value("out");
    const QString slot = call.options.value("for");
    const auto spec = std::ranges::find(artSpecs(), slot, &ArtSpec::name);
    if (spec == artSpecs().end())
        return Error{Tr::tr("There is no slot called %1. The slots are: %2.").arg(slot, slotNames())};

    const Result<QByteArray> picture = readFile(source, limits::assetBytes);
    if (!picture)
        return picture.error();
    if (QFileInfo(source) == QFileInfo(target))
        return Error{Tr::tr("The original picture is never changed. Give --out another name.")};

    const Result<QByteArray> art = fitToSlot(*picture, spec->slot);
    if (!art)
        return Error{QDir::toNativeSeparators(source) + ": " + art.message()};
    if (const Status written = writePicture(target, *art); !written)
        return written.error();
    call.out << QDir::toNativeSeparators(target) << '\n';
    return Exit::Done;
}

} // namespace

QList<CliCommand> artCommands()
{
    return {{"fit",
             {"IMAGE"},
             Tr::tr("Makes any picture into valid art."),
             {{"for", Tr::tr("Where the game will show it: %1.").arg(slotNames()), "SLOT"},
              {"out", Tr::tr("The file to write."), "PNG"}},
             {"for", "out"},
             runFit}};
}

} // namespace itomaki
