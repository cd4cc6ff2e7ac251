#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/mod/safenames.h"
#include "core/page/page.h"
#include "core/safety/saving.h"
#include "core/shipping/publishing.h"

#include <QDir>

namespace itomaki {
namespace {

Result<Exit> runPlay(const Call &call)
{
    const QString target = call.options.value("to");
    if (!safeSuffix(target).startsWith("htm"))
        return Error{Tr::tr("--to takes a name that ends in .html.")};
    const Result<Item> source = loadItem(call.arguments.first());
    const Result<Item> item = inChosenLanguage(call, source);
    const Result<QByteArray> page =
        !item ? item.error() : pageOfMod(*item, {.source = *source, .withSound = call.options.isSet("music")});
    if (const Status written = page ? writeKeepingVersion(target, *page) : page.error(); !written)
        return written.error();
    call.out << QDir::toNativeSeparators(target) << '\n';
    return Exit::Done;
}

Result<Exit> runPublish(const Call &call)
{
    const Result<Item> item = loadItem(call.arguments.first());
    const Result<Item> shipped = inChosenLanguage(call, item, false);
    if (!shipped)
        return shipped.error();
    if (isBlockedByErrors(*shipped, call))
        return Exit::ModHasErrors;
    const QString language = chosenLanguageOf(call, *item);
    const Result<ReleaseNotes> notes = proposedNotes(*item, *shipped, language, call.options.isSet("spoilers"));
    const Result<Publication> plan = !notes
        ? notes.error()
        : planPublication(*item, *shipped, {call.options.value("version"), true, language, *notes},
                          call.options.isSet("beside"), call.options.value("out"));
    if (const Status written = plan ? deliver(plan->delivery) : plan.error(); !written)
        return written.error();
    for (const QString &path : plan->delivery.replaced + plan->delivery.removals)
        call.err << Tr::tr("Replaced %1").arg(QDir::toNativeSeparators(path)) << '\n';
    Snapshot recorded = item->snapshot();
    applyChanges(recorded, plan->record);
    if (const Status saved = saveChanges(item->snapshot(), recorded); !saved)
        return saved.error();
    call.out << QDir::toNativeSeparators(plan->delivery.folder + '/' + plan->zipName) << '\n';
    return Exit::Done;
}

} // namespace

QList<CliCommand> publishCommands()
{
    return {{"play",
             {"FILE"},
             Tr::tr("Writes one web page on which anyone can play the mod, and comment on it."),
             {{"to", Tr::tr("The file to write."), "NAME.html"},
              languageOption(),
              {"music", Tr::tr("With the mod's own music and sounds.")}},
             {"to"},
             runPlay},
            {"publish",
             {"FILE"},
             Tr::tr("Writes the zip, a readme, the list of changes and the kit, and keeps the release with the mod."),
             QList<QCommandLineOption>{{"version", Tr::tr("The release's version, such as 1.1."), "V"},
                                       {"out", Tr::tr("The folder for them."), "DIR"},
                                       {"spoilers", Tr::tr("Name the parts that have changed.")},
                                       {"force", Tr::tr("Go ahead even if the mod has errors.")}}
                 + editionOptions(),
             {"version", "out"},
             runPublish}};
}

} // namespace itomaki
