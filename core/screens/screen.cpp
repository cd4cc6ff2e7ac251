#include "core/screens/screen.h"

#include "core/base/tr.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/parts.h"
#include "core/mod/references.h"

namespace itomaki {
namespace {

QList<Screen> mysteryScreens(const Snapshot &snapshot, const QString &file)
{
    const Mystery mystery(snapshot, file);
    // A part that has art or a title but no text yet still gets its first page.
    const auto orFirst = [](const QList<int> &pages) { return pages.isEmpty() ? QList<int>{0} : pages; };

    QList<Screen> screens{{ScreenKind::List, file}};
    for (const int card : mystery.cards())
        screens.append({ScreenKind::Card, file, card});
    for (const int page : orFirst(mystery.introPages()))
        screens.append({ScreenKind::Intro, file, 0, page});
    for (const Step &step : mystery.steps())
        screens.append({ScreenKind::Step, file, step.index});
    for (const int ending : mystery.endings()) {
        for (const int page : orFirst(mystery.endingPages(ending)))
            screens.append({ScreenKind::Ending, file, ending, page});
        screens.append({ScreenKind::Summary, file, ending});
    }
    return screens;
}

QList<Screen> eventScreens(const Snapshot &snapshot, const QString &file)
{
    const Event event(snapshot, file);
    QList<Screen> screens{{ScreenKind::Event, file}};
    for (int option = 0; option < event.optionCount(); ++option) {
        screens.append({ScreenKind::Outcome, file, option});
        if (event.canFail(option))
            screens.append({ScreenKind::Outcome, file, option, 0, false});
    }
    return screens;
}

QString commandLineName(const Screen &screen, const QString &stem)
{
    const QString letter = keys::letter(screen.index);
    switch (screen.kind) {
    case ScreenKind::Card:
        return "card-" + letter;
    case ScreenKind::Intro:
        return "intro-" + QString::number(screen.page + 1);
    case ScreenKind::Step:
        return "step-" + QString::number(screen.index + 1);
    case ScreenKind::Ending:
        return "ending-" + letter + '-' + QString::number(screen.page + 1);
    case ScreenKind::Summary:
        return "summary-" + letter;
    case ScreenKind::Event:
        return "event-" + stem;
    case ScreenKind::Outcome:
        return "event-" + stem + '-' + letter + (screen.success ? "-success" : "-failure");
    case ScreenKind::EnemyIntro:
        return "enemy-" + stem + "-intro";
    case ScreenKind::Fight:
        return "enemy-" + stem;
    case ScreenKind::Selection:
        return "character-" + stem;
    case ScreenKind::Outfits:
        return "character-" + stem + "-outfits";
    case ScreenKind::Sprites:
        return "character-" + stem + "-sprites";
    default:
        return "list";
    }
}

int finalStep(const Mystery &mystery)
{
    const QList<Step> steps = mystery.steps();
    const auto found = std::ranges::find_if(steps, &Step::isFinal);
    return found == steps.end() ? -1 : found->index;
}

} // namespace

QList<Screen> screensOf(const Snapshot &snapshot, const QString &file)
{
    switch (snapshot.document(file).kind()) {
    case Kind::Mystery:
        return mysteryScreens(snapshot, file);
    case Kind::Event:
        return eventScreens(snapshot, file);
    case Kind::Enemy:
        return {{ScreenKind::EnemyIntro, file}, {ScreenKind::Fight, file}};
    case Kind::Character:
        return {{ScreenKind::Selection, file}, {ScreenKind::Outfits, file}, {ScreenKind::Sprites, file}};
    default:
        return {};
    }
}

QList<Screen> screensOfPart(const Snapshot &snapshot, const Address &part)
{
    QList<Screen> screens = screensOf(snapshot, part.file);
    screens.removeIf([&](const Screen &screen) { return partOf(snapshot, mainFieldOf(snapshot, screen)) != part; });
    if (const Screen other = screens.isEmpty() ? screenFor(snapshot, part) : Screen(); other.kind != ScreenKind::None)
        screens.append(other);
    return screens;
}

Screen coverScreen(const Item &item)
{
    return screenFor(item.snapshot(), {item.topFiles().value(0), "intro"});
}

QList<NamedScreen> namedScreens(const Item &item)
{
    QList<NamedScreen> named;
    QSet<QString> taken;
    QHash<QString, int> namesakes;
    for (const QString &file : item.usedDocuments()) {
        // A link to another mystery is a mistake, and leads to none of its screens.
        const bool isOther = file != item.file() && item.snapshot().document(file).kind() == Kind::Mystery;
        if (isOther && !item.isPack())
            continue;
        const QList<Screen> screens = screensOf(item.snapshot(), file);
        // Files in different folders may share a name, and their pictures must not replace each other.
        QString stem = stemOf(file);
        const auto nameFor = [&](const Screen &screen) {
            return (isOther ? "mystery-" + stem + '-' : QString()) + commandLineName(screen, stem);
        };
        const auto isTaken = [&](const Screen &screen) { return taken.contains(pathKey(nameFor(screen))); };
        while (std::ranges::any_of(screens, isTaken))
            stem = stemOf(file) + '-' + QString::number(++namesakes[stemOf(file)] + 1);
        for (const Screen &screen : screens) {
            named.append({nameFor(screen), screen});
            taken.insert(pathKey(named.last().first));
        }
    }
    return named;
}

QString screenTitle(const Snapshot &snapshot, const Screen &screen)
{
    const QString letter = keys::capital(screen.index);
    const auto pageCount = [&](const QList<int> &pages) {
        return std::max(screen.page, pages.isEmpty() ? 0 : pages.last()) + 1;
    };
    switch (screen.kind) {
    case ScreenKind::None:
        return {};
    case ScreenKind::List:
        return Tr::tr("List entry");
    case ScreenKind::Card:
        return Tr::tr("Card %1").arg(letter);
    case ScreenKind::Intro:
        return Tr::tr("Intro, page %1 of %2")
            .arg(screen.page + 1)
            .arg(pageCount(Mystery(snapshot, screen.file).introPages()));
    case ScreenKind::Step:
        return Tr::tr("Step %1").arg(screen.index + 1);
    case ScreenKind::Encounter:
        return Tr::tr("Random encounter");
    case ScreenKind::Ending:
        return Tr::tr("Ending %1, page %2 of %3")
            .arg(letter)
            .arg(screen.page + 1)
            .arg(pageCount(Mystery(snapshot, screen.file).endingPages(screen.index)));
    case ScreenKind::Summary:
        return Tr::tr("Summary %1").arg(letter);
    case ScreenKind::Event:
        return Tr::tr("Event");
    case ScreenKind::Outcome:
        return (screen.success ? Tr::tr("Option %1, success") : Tr::tr("Option %1, failure")).arg(letter);
    case ScreenKind::EnemyIntro:
        return Tr::tr("Before the fight");
    case ScreenKind::Fight:
        return Tr::tr("Fight");
    case ScreenKind::Selection:
        return Tr::tr("Character selection");
    case ScreenKind::Outfits:
        return Tr::tr("Outfits");
    case ScreenKind::Sprites:
        return Tr::tr("Sprites");
    }
    return {};
}

QString screenCaption(const Snapshot &snapshot, const Screen &screen)
{
    const QString letter = keys::capital(screen.index);
    switch (screen.kind) {
    case ScreenKind::Intro:
        return Tr::tr("Intro %1").arg(screen.page + 1);
    case ScreenKind::Ending:
        return Tr::tr("Ending %1, %2").arg(letter).arg(screen.page + 1);
    case ScreenKind::Outcome:
        return Tr::tr("%1: %2").arg(letter,
                                    oneLine(Event(snapshot, screen.file).value(keys::option(screen.index).label)));
    case ScreenKind::Event:
    case ScreenKind::EnemyIntro:
    case ScreenKind::Selection:
        return fileTitle(snapshot, screen.file);
    case ScreenKind::List:
        return snapshot.isPack() ? fileTitle(snapshot, screen.file) : screenTitle(snapshot, screen);
    default:
        return screenTitle(snapshot, screen);
    }
}

ScreenKind screenKindOfBox(const QString &box)
{
    static const QHash<QString, ScreenKind> kinds{
        {"list", ScreenKind::List},       {"card", ScreenKind::Card},           {"intro", ScreenKind::Intro},
        {"step", ScreenKind::Step},       {"ending", ScreenKind::Ending},       {"summary", ScreenKind::Summary},
        {"event", ScreenKind::Event},     {"outcome", ScreenKind::Outcome},     {"enemyIntro", ScreenKind::EnemyIntro},
        {"fight", ScreenKind::Fight},     {"selection", ScreenKind::Selection}, {"outfits", ScreenKind::Outfits},
        {"sprites", ScreenKind::Sprites},
    };
    return kinds.value(box.left(box.indexOf('.')), ScreenKind::None);
}

Screen screenFor(const Snapshot &snapshot, const Address &address, const Screen &shown)
{
    if (address.file == packFile)
        return coverScreen({snapshot, packFile});
    if (const File *file = snapshot.file(address.file); file && !file->isIto()) {
        const QList<Reference> uses = referencesOf(snapshot).to(address.file);
        const auto use = std::ranges::find(uses, FieldType::Picture, &Reference::type);
        return use == uses.end() ? Screen() : screenFor(snapshot, use->address, shown);
    }
    const KindSpec &kind = kindSpec(snapshot.document(address.file).kind());
    if (kind.sections.isEmpty())
        return {};
    const SectionSpec &section =
        *sectionSpec(kindOfSection(address.section) == kind.kind ? address.section : kind.section);
    const Field *field = fieldSpec(section.name, address.key);
    const SeriesPosition position = field ? field->position : SeriesPosition();
    if (position.success)
        return {ScreenKind::Outcome, address.file, position.row, 0, *position.success};

    const QString box = field && !field->box.isEmpty() ? field->box : section.screen;
    Screen screen{screenKindOfBox(box), address.file, section.index};
    if (position.series == Series::Pages)
        screen.page = position.row;
    else if (position.series == Series::Steps || position.series == Series::Summaries)
        screen.index = position.row;
    else if (const int last = box == "step.final" ? finalStep({snapshot, address.file}) : -1; last >= 0)
        screen.index = last;
    else if (shown.kind == screen.kind && shown.file == screen.file
             && (shown.index == screen.index || screen.kind == ScreenKind::Step))
        return shown;
    return screen;
}

Address mainFieldOf(const Snapshot &snapshot, const Address &part)
{
    const bool isEnemy = snapshot.document(part.file).kind() == Kind::Enemy;
    const Address field =
        mainFieldOf(snapshot, isEnemy ? Screen{ScreenKind::EnemyIntro, part.file} : screenFor(snapshot, part));
    return partOf(snapshot, field) == partOf(snapshot, part) ? field : part;
}

Address mainFieldOf(const Snapshot &snapshot, const Screen &screen)
{
    switch (screen.kind) {
    case ScreenKind::None:
        return {};
    case ScreenKind::List:
        return {screen.file, "mystery", "description"};
    case ScreenKind::Card:
        return {screen.file, keys::cardSection(screen.index), "flavor"};
    case ScreenKind::Intro:
        return {screen.file, "intro", keys::introPage(screen.page)};
    case ScreenKind::Step:
        return {screen.file, "progress", keys::step(screen.index).text};
    case ScreenKind::Encounter:
        return {screen.file, "progress", keys::step(screen.index).event};
    case ScreenKind::Ending:
        return {screen.file, keys::endingSection(screen.index), keys::endingPage(screen.page)};
    case ScreenKind::Summary:
        return Mystery(snapshot, screen.file).summary(screen.index);
    case ScreenKind::Event:
        return {screen.file, "event", "flavor"};
    case ScreenKind::Outcome:
        return {screen.file, "event", keys::outcome(screen.index, screen.success).text};
    case ScreenKind::EnemyIntro:
        return {screen.file, "enemy", "intro"};
    case ScreenKind::Fight:
        return {screen.file, "enemy", "name"};
    case ScreenKind::Selection:
        return {screen.file, "character", "menu_desc"};
    case ScreenKind::Outfits:
        return {screen.file, "character", "name_a"};
    case ScreenKind::Sprites:
        return {screen.file, "character", "sprite_back"};
    }
    return {};
}

} // namespace itomaki
