#include "core/text/script.h"

#include "core/base/tr.h"
#include "core/edits/formedits.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/mod/relevance.h"
#include "core/story/routes.h"

namespace itomaki {
namespace {

/// Null if the player never gets to see it.
const Screen *screenAmong(const QList<Screen> &screens, const Snapshot &snapshot, const Address &field)
{
    const Screen own = screenFor(snapshot, field);
    auto found = std::ranges::find(screens, own);
    // An ending's title is on whichever page comes first.
    if (found == screens.end() && own.kind == ScreenKind::Ending && !field.page())
        found = std::ranges::find_if(
            screens, [&own](const Screen &screen) { return screen.kind == own.kind && screen.index == own.index; });
    return found == screens.end() ? nullptr : &*found;
}

} // namespace

QHash<Screen, QList<Address>> textsByScreen(const Snapshot &snapshot, const QString &file)
{
    const Document document = snapshot.document(file);
    const QList<Screen> screens = screensOf(snapshot, file);
    QHash<Screen, QList<Address>> texts;
    for (const SectionSpec &section : sectionSpecs(document.kind())) {
        for (const Field &field : section.fields) {
            const Address address{file, section.name, field.key};
            if (!field.isInScript()
                || (!document.has(section.name, field.key) && needOf(document, section, field) == Need::Optional)
                || !isRelevant(snapshot, address))
                continue;
            if (const std::optional<int> option = address.option(); option && !field.position.success) {
                for (const bool success : {true, false})
                    texts[{ScreenKind::Outcome, file, *option, 0, success}].append(address);
            } else if (const Screen *screen = screenAmong(screens, snapshot, address)) {
                texts[isTitle(address) && section.role == SectionRole::Plain ? screens.first() : *screen].append(
                    address);
            }
        }
    }
    for (QList<Address> &fields : texts) {
        std::ranges::stable_sort(fields, {}, [](const Address &field) {
            const QString &box = fieldSpec(field.section, field.key)->box;
            return std::tuple(!isTitle(field), field.position().success.has_value(), box == "step.final",
                              !fieldSpec(field.section, field.key)->isRequired());
        });
    }
    return texts;
}

QList<Address> scriptOf(const Snapshot &snapshot, const QList<Screen> &screens)
{
    QHash<QString, QHash<Screen, QList<Address>>> files;
    QList<Address> script;
    QSet<Address> seen;
    for (const Screen &screen : screens) {
        if (!files.contains(screen.file))
            files.insert(screen.file, textsByScreen(snapshot, screen.file));
        for (const Address &field : files[screen.file].value(screen)) {
            if (!seen.contains(field))
                script.append(field);
            seen.insert(field);
        }
    }
    return script;
}

QList<Address> scriptOf(const Item &item)
{
    QList<Address> script = scriptOf(item.snapshot(), playedScreens(Storyboard(item)));
    script.removeIf([&item](const Address &field) { return !item.snapshot().has(field); });
    return script;
}

QList<Address> writtenTextsOfPart(const Snapshot &snapshot, const Storyboard &board, const Address &part)
{
    QList<Screen> screens;
    std::ranges::copy_if(board.screens(), std::back_inserter(screens),
                         [&part](const Screen &screen) { return screen.file == part.file; });
    QList<Address> fields = scriptOf(snapshot, screens);
    fields.removeIf([&](const Address &field) { return !snapshot.has(field) || partOf(snapshot, field) != part; });
    return fields;
}

QList<Screen> playedScreens(const Storyboard &board)
{
    QSet<QString> drafts;
    for (const Branch &branch : board.branches()) {
        if (branch.isDraft)
            drafts.insert(branch.file);
    }
    QList<Screen> screens = board.screens();
    screens.removeIf([&drafts](const Screen &screen) { return drafts.contains(screen.file); });
    return screens;
}

QList<Screen> screensAlong(const Item &item, const QList<Visit> &trail)
{
    const Snapshot &snapshot = item.snapshot();
    QList<Screen> screens;
    if (item.kind() == Kind::Mystery)
        screens.append({ScreenKind::List, item.file()});
    for (const Visit &visit : trail) {
        const Address part = partOf(snapshot, visit.part);
        for (const Screen &screen : screensOf(snapshot, part.file)) {
            const bool shown = screen.kind == ScreenKind::Outcome
                ? visit.move == Move{screen.index, screen.success}
                : partOf(snapshot, mainFieldOf(snapshot, screen)) == part;
            if (shown && !screens.contains(screen))
                screens.append(screen);
        }
    }
    return screens;
}

Result<QList<Screen>> screensToEnding(const Item &item, int ending, const Progress &progress)
{
    const Story story = compileStory(item);
    const QList<EndingRoute> endings = findRoutes(story, {}, progress).endings;
    const auto found = std::ranges::find(endings, ending, &EndingRoute::ending);
    if (found == endings.end() || !found->reachable)
        return Error{Tr::tr("No route leads to ending %1.").arg(keys::capital(ending))};
    PlaySetup setup;
    setup.player.cards = found->route.brought;
    return screensAlong(item, play(story, setup, choicesFor(story, setup, found->route.moves)).trail);
}

QList<ScriptRow> scriptRows(const Snapshot &snapshot, const QList<Screen> &screens)
{
    QList<ScriptRow> rows;
    for (const Address &field : scriptOf(snapshot, screens)) {
        const Address part = partOf(snapshot, field);
        const bool opens = rows.isEmpty() || rows.last().part != part;
        if (opens && !isTitle(field))
            rows.append({part, part, true, false});
        rows.append({field, part, opens && isTitle(field)});
    }
    return rows;
}

bool isScriptField(const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    return spec && spec->isInScript();
}

QString scriptRemark(const Snapshot &snapshot, const Address &field)
{
    const SeriesPosition position = field.position();
    if (position.success)
        return outcomeLabel(snapshot, field.file, position.row, *position.success);
    if (position.series != Series::Options)
        return {};
    const Event event(snapshot, field.file);
    QStringList rules{lockLabel(event, position.row)};
    if (field.key != keys::option(position.row).locked && event.canFail(position.row))
        rules.append(testLabel(event, position.row));
    rules.removeAll(QString());
    return rules.join(", ");
}

bool isTitle(const Address &field)
{
    return field.key == "name" || field.key == "end_title";
}

QString scriptLabel(const Address &field)
{
    const SectionSpec &section = *sectionSpec(field.section);
    const SeriesPosition position = field.position();
    if (isTitle(field))
        return section.label;
    if (position.success)
        return *position.success ? Tr::tr("Success") : Tr::tr("Failure");
    if (position.series == Series::Options && field.key == keys::option(position.row).label)
        return Tr::tr("Option %1").arg(keys::capital(position.row));
    return fieldSpec(field.section, field.key)->label;
}

} // namespace itomaki
