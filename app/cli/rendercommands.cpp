#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/images/palette.h"
#include "core/screens/corrections.h"
#include "core/screens/painting.h"

#include <QDir>

namespace itomaki {
namespace {

constexpr int maxScale = 16;

Result<Exit> runRender(const Call &call)
{
    const Result<int> scale = call.number("scale", 1, maxScale);
    if (!scale)
        return scale.error();
    const Result<Palette> palette = paletteFor(call);
    if (!palette)
        return palette.error();
    const Result<Item> item = inChosenLanguage(call, loadItem(call.arguments[0]));
    if (!item)
        return item.error();
    if (const QString ignored = userLayoutsError(); !ignored.isEmpty())
        call.err << ignored << '\n';

    QList<NamedScreen> screens = namedScreens(*item);
    if (screens.isEmpty())
        return Error{Tr::tr("%1 has no screens: it is not a mystery, an event, an enemy or a character.")
                         .arg(call.arguments[0])};
    if (call.options.isSet("screen")) {
        const Result<NamedScreen> wanted = findScreen(screens, call.options.value("screen"));
        if (!wanted)
            return wanted.error();
        screens = {*wanted};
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

QString paletteNames()
{
    QStringList names;
    for (const Palette &palette : palettes())
        names.append(palette.name);
    return names.join(", ");
}

Result<Palette> paletteFor(const Call &call)
{
    if (const std::optional<Palette> palette = findPalette(call.options.value("palette")))
        return *palette;
    return Error{Tr::tr("There is no palette %1. There are: %2.").arg(call.options.value("palette"), paletteNames())};
}

Result<NamedScreen> findScreen(const QList<NamedScreen> &screens, const QString &name)
{
    QStringList names;
    for (const NamedScreen &screen : screens) {
        if (pathKey(screen.first) == pathKey(name))
            return screen;
        names.append(screen.first);
    }
    return Error{Tr::tr("There is no screen %1. There are: %2.").arg(name, names.join(", "))};
}

QList<CliCommand> renderCommands()
{
    return {{"render",
             {"FILE"},
             Tr::tr("Saves each of the game's screens as a PNG."),
             {{"out", Tr::tr("The folder for the pictures."), "DIR"},
              {"screen", Tr::tr("Only this screen, such as intro-1 or event-door-a-success."), "NAME"},
              {"scale", Tr::tr("Pixels of the picture to one of the game, from 1 to %1.").arg(maxScale), "N", "1"},
              {"palette", Tr::tr("One of: %1.").arg(paletteNames()), "NAME", "raw"},
              languageOption()},
             {"out"},
             runRender}};
}

} // namespace itomaki
