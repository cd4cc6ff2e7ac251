#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/images/palette.h"
#include "core/project/loading.h"
#include "core/screens/corrections.h"
#include "core/screens/painting.h"

#include <QDir>

namespace itomaki {
namespace {

constexpr int maxScale = 16;

QString paletteNames()
{
    QStringList names;
    for (const Palette &palette : palettes())
        names.append(palette.name);
    return names.join(", ");
}

Result<Exit> runRender(const Call &call)
{
    const Result<int> scale = call.number("scale", 1, maxScale);
    if (!scale)
        return scale.error();
    const Palette *palette = findPalette(call.options.value("palette"));
    if (!palette)
        return Error{
            Tr::tr("There is no palette %1. There are: %2.").arg(call.options.value("palette"), paletteNames())};
    const Result<Item> item = loadItem(call.arguments[0]);
    if (!item)
        return item.error();
    if (const QString ignored = userLayoutsError(); !ignored.isEmpty())
        call.err << ignored << '\n';

    QList<std::pair<QString, Screen>> screens = namedScreens(*item);
    if (screens.isEmpty())
        return Error{Tr::tr("%1 has no screens: it is not a mystery, an event or an enemy.").arg(call.arguments[0])};
    if (call.options.isSet("screen")) {
        const QString wanted = call.options.value("screen");
        QStringList names;
        for (const auto &named : std::as_const(screens))
            names.append(named.first);
        screens.removeIf([&wanted](const auto &named) { return pathKey(named.first) != pathKey(wanted); });
        if (screens.isEmpty())
            return Error{Tr::tr("There is no screen %1. There are: %2.").arg(wanted, names.join(", "))};
    }

    for (const auto &[name, screen] : std::as_const(screens)) {
        const QImage image =
            inPalette(paintLayout(layOut(item->snapshot(), screen)), *palette).scaled(screenSize * *scale);
        const QString path = QDir(call.options.value("out")).filePath(name + ".png");
        if (const Status written = writePicture(path, encodePng(image)); !written)
            return written.error();
        call.out << QDir::toNativeSeparators(path) << '\n';
    }
    return Exit::Done;
}

} // namespace

QList<CliCommand> renderCommands()
{
    return {{"render",
             {"FILE"},
             Tr::tr("Saves each of the game's screens as a PNG."),
             {{"out", Tr::tr("The folder for the pictures."), "DIR"},
              {"screen", Tr::tr("Only this screen, such as intro-1 or event-door-a-success."), "NAME"},
              {"scale", Tr::tr("Pixels of the picture to one of the game, from 1 to %1.").arg(maxScale), "N", "1"},
              {"palette", Tr::tr("One of: %1.").arg(paletteNames()), "NAME", "raw"}},
             {"out"},
             runRender}};
}

} // namespace itomaki
