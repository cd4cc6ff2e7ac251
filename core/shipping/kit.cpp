#include "core/shipping/kit.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/edits/pictures.h"
#include "core/images/keying.h"
#include "core/ito/encoding.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"
#include "core/schema/keys.h"
#include "core/screens/layout.h"
#include "core/screens/painting.h"
#include "core/shipping/description.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/following.h"

#include <QDir>
#include <QJsonArray>

namespace itomaki {
namespace {

QStringList titleSpotNames()
{
    return {"bottom", "top", "none"};
}

QString screenPath(const QString &name)
{
    return "screens/" + name + ".png";
}

bool spoils(const Item &item, const Screen &screen)
{
    if (screen.kind == ScreenKind::Outcome)
        return true;
    const QList<Step> steps = Mystery(item.snapshot(), item.file()).steps();
    const std::optional<Step> opening = item.kind() == Kind::Mystery && !steps.isEmpty() && !steps.first().isFinal()
        ? std::optional(steps.first())
        : std::nullopt;
    switch (screen.kind) {
    case ScreenKind::List:
    case ScreenKind::Intro:
    case ScreenKind::Selection:
    case ScreenKind::Outfits:
    case ScreenKind::Sprites:
        return false;
    case ScreenKind::Step:
        return !opening || screen.index != opening->index;
    case ScreenKind::Event:
        if (opening)
            return screen.file
                != resolvePath(item.snapshot(), {item.file(), "progress", keys::step(opening->index).event}).file;
        return screen.file != item.file();
    case ScreenKind::EnemyIntro:
    case ScreenKind::Fight:
        return screen.file != item.file();
    default:
        return true;
    }
}

bool isBestForCover(const Reference &picture)
{
    return picture.slot == ArtSlot::Intro || picture.address.key == "portrait_a";
}

QString idOfScreen(const Item &item, const KitScreen &one)
{
    return FieldIds(item).idOf(mainFieldOf(item.snapshot(), one.screen));
}

/// The names that chosen screens have now. `ids` tell by their old names which fields they showed.
QStringList presentNames(const Item &item, const QList<KitScreen> &screens, const QJsonValue &chosen,
                         const QJsonValue &ids)
{
    QMultiHash<QString, QString> namesById;
    for (const KitScreen &one : screens)
        namesById.insert(idOfScreen(item, one), one.name);
    QStringList names = chosen.toVariant().toStringList();
    for (QString &name : names) {
        if (const QJsonValue id = ids[name]; !id.isUndefined() && !namesById.contains(id.toString(), name))
            name = id.isString() ? namesById.value(id.toString()) : QString();
    }
    return names;
}

KitSettings usualKit(const Item &item)
{
    constexpr int enough = 10;
    KitSettings settings{.art = coverArtChoices(item).value(0)};
    for (const KitScreen &one : kitScreens(item)) {
        if (!one.spoils && one.screen.page == 0 && settings.screens.size() < enough)
            settings.screens.append(one.name);
    }
    return settings;
}

} // namespace

QList<KitScreen> kitScreens(const Item &item)
{
    QList<KitScreen> screens;
    const Snapshot &snapshot = item.snapshot();
    for (const auto &[name, screen] : namedScreens(item)) {
        const QString title = screenTitle(snapshot, screen);
        screens.append(
            {name, screen, spoils(item.isPack() ? ownerOf(snapshot, screen.file) : item, screen),
             screen.file == item.file() ? title : Tr::tr("%1: %2").arg(fileTitle(snapshot, screen.file), title)});
    }
    return screens;
}

QStringList coverArtChoices(const Item &item)
{
    QStringList paths;
    for (const QString &document : item.usedDocuments()) {
        for (const Reference &reference : referencesOf(item.snapshot()).in(document)) {
            if (reference.type == FieldType::Picture && !reference.target.file.isEmpty())
                paths.insert(isBestForCover(reference) ? 0 : paths.size(), reference.target.file);
        }
    }
    paths.removeDuplicates();
    return paths;
}

Result<KitSettings> kitSettingsOf(const Item &item)
{
    const Result<QJsonObject> stored = readSidecarJson(item, kitFileName);
    if (!stored)
        return stored.error();
    KitSettings settings = usualKit(item);
    if (stored->isEmpty())
        return settings;
    const QJsonValue json = *stored;
    if (const QString art = FieldIds(item).fileOf(json["art"].toString()); coverArtChoices(item).contains(art)) {
        settings.art = art;
        settings.cover.zoom = json["zoom"].toInt();
        settings.cover.shift = {json["shift"][0].toInt(), json["shift"][1].toInt()};
    }
    settings.title = json["title"].toString();
    settings.cover.titleSpot = TitleSpot(std::max(0, int(titleSpotNames().indexOf(json["titlePlace"].toString()))));
    settings.cover.namesAuthor = json["namesAuthor"].toBool(true);
    if (findPalette(json["palette"].toString()))
        settings.palette = json["palette"].toString();
    settings.scale = json["scale"] == 3 ? 3 : 2;

    // A screen that has become a spoiler since it was chosen is left out.
    const QList<KitScreen> screens = kitScreens(item);
    const QStringList harmless = presentNames(item, screens, json["screens"], json["ids"]);
    const QStringList spoilers = presentNames(item, screens, json["spoilers"], json["ids"]);
    settings.screens.clear();
    for (const KitScreen &one : screens) {
        if (spoilers.contains(one.name) || (harmless.contains(one.name) && !one.spoils))
            settings.screens.append(one.name);
    }
    return settings;
}

Status keepKitSettings(Snapshot &snapshot, const QString &itemFile, const KitSettings &settings)
{
    const Item item(snapshot, itemFile);
    if (settings == usualKit(item))
        return writeSidecarJson(snapshot, itemFile, kitFileName, {});
    QJsonArray harmless;
    QJsonArray spoilers;
    QJsonObject ids;
    for (const KitScreen &one : kitScreens(item)) {
        if (!settings.screens.contains(one.name))
            continue;
        (one.spoils ? spoilers : harmless).append(one.name);
        ids.insert(one.name, idOfScreen(item, one));
    }
    return writeSidecarJson(snapshot, itemFile, kitFileName,
                            {{"art", FieldIds(item).idOfFile(settings.art)},
                             {"zoom", settings.cover.zoom},
                             {"shift", QJsonArray{settings.cover.shift.x(), settings.cover.shift.y()}},
                             {"title", settings.title},
                             {"titlePlace", titleSpotNames().at(int(settings.cover.titleSpot))},
                             {"namesAuthor", settings.cover.namesAuthor},
                             {"palette", settings.palette},
                             {"scale", settings.scale},
                             {"screens", harmless},
                             {"spoilers", spoilers},
                             {"ids", ids}});
}

Layout kitLayout(const Item &item, const Screen &screen, const QString &language)
{
    const Speaking speaking(language);
    return layOut(item.snapshot(), screen);
}

QImage kitCover(const Item &item, const KitSettings &settings)
{
    const File *art = item.snapshot().file(settings.art);
    const QString title = settings.title.trimmed().isEmpty() ? oneLine(readable(itemTitle(item))) : settings.title;
    const ArtSlot slot = slotAt(item.snapshot(), {settings.art}).value_or(ArtSlot::Enemy);
    return paintCover(art ? withoutKeyColour(art->picture(), slot) : QImage(), title, plainValue(item, "author"),
                      settings.cover, *findPalette(settings.palette));
}

Result<Delivery> planKit(const Item &item, const KitSettings &settings, const QString &folder, const Progress &progress)
{
    const QList<KitScreen> screens = kitScreens(item);
    if (screens.isEmpty())
        return Error{Tr::tr("%1 has no screens: it is not a mystery, an event, an enemy or a character.")
                         .arg(nameOf(item.diskPath()))};
    if (settings.screens.size() > limits::kitScreens)
        return Error{Tr::tr("A kit can have at most %1 screens.").arg(limits::kitScreens)};

    QList<File> files{File::fromBytes("cover.png", encodePng(kitCover(item, settings))),
                      File::fromBytes("description.txt", pageDescription(item, settings.release).toUtf8())};
    const SourceGuard guard(item);
    const QString language = languageOfText(item);
    QStringList leftOver;
    for (const KitScreen &one : screens) {
        if (const Status going = reportProgress(progress, files.size(), settings.screens.size() + 2); !going)
            return going.error();
        const QString path = screenPath(one.name);
        if (settings.screens.contains(one.name)) {
            const QImage image =
                inPalette(paintLayout(kitLayout(item, one.screen, language)), *findPalette(settings.palette));
            files.append(File::fromBytes(path, encodePng(image.scaled(image.size() * settings.scale))));
        } else if (const QFileInfo old(QDir(folder), path);
                   old.isFile() && guard.mayWrite(old.filePath()) && !crossesLink(folder, path)) {
            leftOver.append(path);
        }
    }
    Result<Delivery> plan = planDelivery(item, files, folder);
    if (plan)
        plan->removals = leftOver;
    return plan;
}

} // namespace itomaki
