#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/images/fit.h"
#include "core/images/picture.h"
#include "core/mod/file.h"
#include "core/shipping/kit.h"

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

/// The option's place among `names`, or `usual` if it is not given.
template <typename Choice>
Result<Choice> chosen(const Call &call, const QString &option, const QStringList &names, Choice usual)
{
    if (!call.options.isSet(option))
        return usual;
    if (const qsizetype index = names.indexOf(call.options.value(option)); index >= 0)
        return Choice(index);
    return Error{Tr::tr("--%1 takes one of: %2.").arg(option, names.join(", "))};
}

Result<FitSettings> fitSettingsFor(const Call &call, const QImage &picture, ArtSlot slot)
{
    FitSettings settings = defaultFit(picture, slot);
    const Result<FitMethod> method = chosen(call, "method", fitMethodNames(), settings.method);
    const Result<Behind> behind = chosen(call, "behind", behindNames(), settings.behind);
    if (!method || !behind)
        return method ? behind.error() : method.error();
    settings.method = *method;
    settings.behind = *behind;
    if (call.options.isSet("knock-out"))
        settings.knockOut = FitSettings::usualKnockOut;
    if (call.options.isSet("whole"))
        settings.crop = wholeFigure(picture, slot, settings.knockOut);
    return settings;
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
    if (isSameOnDisk(source, target))
        return Error{Tr::tr("The original picture is never changed. Give --out another name.")};

    const Result<QImage> upright = uprightPicture(*picture);
    if (!upright)
        return Error{QDir::toNativeSeparators(source) + ": " + upright.message()};
    const Result<FitSettings> settings = fitSettingsFor(call, *upright, spec->slot);
    if (!settings)
        return settings.error();
    if (const Status written = writePicture(target, encodePng(fitPicture(*upright, spec->slot, *settings).image));
        !written)
        return written.error();
    call.out << QDir::toNativeSeparators(target) << '\n';
    return Exit::Done;
}

Result<KitSettings> kitSettingsFor(const Call &call, const Item &item)
{
    Result<KitSettings> settings = kitSettingsOf(item);
    if (!settings)
        return settings;
    settings->release = lastRelease(item, chosenLanguageOf(call, item));
    if (call.options.isSet("scale")) {
        const Result<int> scale = call.number("scale", 2, 3);
        if (!scale)
            return scale.error();
        settings->scale = *scale;
    }
    if (call.options.isSet("palette")) {
        const Result<Palette> palette = paletteFor(call);
        if (!palette)
            return palette.error();
        settings->palette = palette->name;
    }
    if (call.options.isSet("screen"))
        settings->screens.clear();
    for (const QString &wanted : call.options.values("screen")) {
        const Result<NamedScreen> screen = findScreen(namedScreens(item), wanted);
        if (!screen)
            return screen.error();
        settings->screens.append(screen->first);
    }
    return settings;
}

Result<Exit> runKit(const Call &call)
{
    const Result<Item> item = inChosenLanguage(call, loadItem(call.arguments.first()));
    const Result<KitSettings> settings = item ? kitSettingsFor(call, *item) : item.error();
    const Result<Delivery> plan = settings ? planKit(*item, *settings, call.options.value("out")) : settings.error();
    if (const Status written = plan ? deliver(*plan) : plan.error(); !written)
        return written.error();
    noteStandIns(*item, call);
    call.out << QDir::toNativeSeparators(plan->folder) << '\n';
    return Exit::Done;
}

} // namespace

Status writePicture(const QString &diskPath, const QByteArray &png)
{
    const File old = File::onDisk(diskPath, diskPath);
    if (old.isIto() || (QFileInfo(diskPath).size() > 0 && old.pictureHeader().format == PictureFormat::Unknown))
        return Error{Tr::tr("%1 is not a picture, so it is left alone. Give --out another name.")
                         .arg(QDir::toNativeSeparators(diskPath))};
    return writeKeepingVersion(diskPath, png);
}

QList<CliCommand> artCommands()
{
    return {{"fit",
             {"IMAGE"},
             Tr::tr("Makes any picture into valid art."),
             {{"for", Tr::tr("Where the game will show it: %1.").arg(slotNames()), "SLOT"},
              {"out", Tr::tr("The file to write."), "PNG"},
              {"method", Tr::tr("How tones become colours: %1.").arg(fitMethodNames().join(", ")), "NAME"},
              {"behind", Tr::tr("What lies behind transparency: %1.").arg(behindNames().join(", ")), "NAME"},
              {"knock-out", Tr::tr("Make a plain background transparent.")},
              {"whole", Tr::tr("Fit the whole figure instead of cropping.")}},
             {"for", "out"},
             runFit},
            {"kit",
             {"FILE"},
             Tr::tr("Writes a cover, screens and a description for the mod's page, as last set up in the editor."),
             {{"out", Tr::tr("The folder for the kit."), "DIR"},
              {"screen", Tr::tr("This screen instead of the chosen ones, even if it is a spoiler. May be repeated."),
               "NAME"},
              {"scale", Tr::tr("Pixels of a screen's picture to one of the game: 2 or 3."), "N"},
              {"palette", Tr::tr("One of: %1.").arg(paletteNames()), "NAME"},
              languageOption()},
             {"out"},
             runKit}};
}

} // namespace itomaki
