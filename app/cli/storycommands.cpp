#include "app/cli/command.h"

#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/mod/labels.h"
#include "core/story/falls.h"
#include "core/story/routes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace itomaki {
namespace {

/// Twelve places keep the answer and drop the noise of floating point, so that a certain ending reads 1.
double tidy(double number)
{
    return std::round(number * 1e12) / 1e12 + 0.0;
}

/// A pack stands for its one item of that kind.
Result<Item> loadOnly(Kind kind, const QString &path)
{
    Result<Item> mod = loadItem(path);
    if (!mod || !mod->isPack())
        return mod;
    QList<Item> items = itemsOf(mod->snapshot());
    items.removeIf([kind](const Item &item) { return item.kind() != kind; });
    if (items.size() != 1)
        return Error{Tr::tr("%1 has %2, and this command takes one. Name its .ito.")
                         .arg(path, countLabel(kind, int(items.size())))};
    return items.first();
}

/// Reads each option into its place.
Status readNumbers(const Call &call, const QList<std::tuple<QString, int *, int, int>> &options)
{
    for (const auto &[name, place, least, most] : options) {
        const Result<int> number = call.number(name, least, most);
        if (!number)
            return number.error();
        *place = *number;
    }
    return ok();
}

QJsonObject routesAsJson(const Routes &routes, const FallShares &falls)
{
    const auto orNull = [](std::optional<qint64> change) { return change ? QJsonValue(*change) : QJsonValue(); };
    QJsonArray endings;
    for (const EndingRoute &ending : routes.endings) {
        endings.append(QJsonObject{{"ending", QString(keys::letter(ending.ending))},
                                   {"written", ending.written},
                                   {"reachable", ending.reachable},
                                   {"chance", tidy(ending.chance)},
                                   {"route", QJsonArray::fromStringList(ending.route.lines)}});
    }
    QJsonObject extremes;
    for (const Extremes &range : routes.extremes) {
        extremes.insert(quantityCode(range.quantity),
                        QJsonObject{{"best", orNull(range.best)}, {"worst", orNull(range.worst)}});
    }
    return {{"endings", endings},
            {"no_ending", tidy(routes.chanceOfNoEnding)},
            {"extremes", extremes},
            {"falls",
             QJsonObject{{"stamina", tidy(falls.stamina)}, {"reason", tidy(falls.reason)}, {"doom", tidy(falls.doom)}}},
            {"complete", routes.caveats.isEmpty()}};
}

void printRoutes(const Routes &routes, const FallShares &falls, QTextStream &out)
{
    for (const EndingRoute &ending : routes.endings) {
        const QString title = ending.written ? ending.title : Tr::tr("%1 (not written)").arg(ending.title);
        out << (ending.reachable ? Tr::tr("%1: reachable, chance %2").arg(title, chanceLabel(ending.chance))
                                 : Tr::tr("%1: cannot be reached").arg(title))
            << '\n';
        for (const QString &line : ending.route.lines)
            out << "    " << line << '\n';
    }
    if (routes.chanceOfNoEnding > 0)
        out << Tr::tr("Stuck before any ending: chance %1").arg(chanceLabel(routes.chanceOfNoEnding)) << '\n';
    for (const Extremes &range : routes.extremes) {
        out << Tr::tr("%1: at best %2, at worst %3")
                   .arg(quantityLabel(range.quantity), extremeLabel(range.best), extremeLabel(range.worst))
            << '\n';
    }
    out << Tr::tr("Falls before the ending, as an estimate: %1").arg(fallsLabel(falls)) << '\n';
}

Result<Exit> runRoutes(const Call &call)
{
    const Result<Item> item = loadOnly(Kind::Mystery, call.arguments.first());
    if (!item)
        return item.error();
    if (item->kind() != Kind::Mystery)
        return Error{Tr::tr("%1 is not a mystery, so it has no endings.").arg(call.arguments.first())};
    Player player;
    int stat = 0;
    int stamina = 0;
    int reason = 0;
    int doom = 0;
    if (const Status read = readNumbers(call,
                                        {{"stat", &stat, 0, 999},
                                         {"threat", &player.threat, 0, maxThreat},
                                         {"stamina", &stamina, 1, 999},
                                         {"reason", &reason, 1, 999},
                                         {"doom", &doom, 0, 99}});
        !read)
        return read.error();
    player.sheet[Quantity::Stamina] = stamina;
    player.sheet[Quantity::Reason] = reason;
    player.sheet[Quantity::Doom] = doom;
    for (int index = 0; index < statCount; ++index)
        player.sheet[Quantity(index)] = stat;

    const Story story = compileStory(*item);
    const Routes routes = findRoutes(story, player);
    const Falls falls = estimateFalls(story, player);
    if (call.options.isSet("json"))
        call.out << QString::fromUtf8(QJsonDocument(routesAsJson(routes, falls.shares)).toJson());
    else
        printRoutes(routes, falls.shares, call.out);
    if (falls.skipsAFight)
        call.err << Tr::tr("A fight with a ghost, or with an enemy that this weapon never hits, is not counted.")
                 << '\n';
    for (const QString &caveat : routes.caveats)
        call.err << caveat << '\n';
    return Exit::Done;
}

Result<Exit> runFight(const Call &call)
{
    const Result<Item> item = loadOnly(Kind::Enemy, call.arguments.first());
    if (!item)
        return item.error();
    if (item->kind() != Kind::Enemy)
        return Error{Tr::tr("%1 is not an enemy.").arg(call.arguments.first())};
    Fighter fighter;
    Weapon &weapon = fighter.weapon;
    const Status read = readNumbers(call,
                                    {{"damage", &weapon.damage, 1, maxWeaponDamage},
                                     {"hit", &weapon.hit, 0, 999},
                                     {"attacks", &weapon.attacks, 1, maxAttacks},
                                     {"level", &fighter.level, 0, maxLevel}});
    if (!read)
        return read.error();

    const StoryEnemy enemy = readEnemy(item->snapshot(), item->file());
    const std::optional<double> rounds = meanRounds(enemy, fighter);
    const FightCost cost = costOfBlows(enemy, rounds.value_or(1) - 1);
    if (call.options.isSet("json")) {
        const auto figure = [&rounds](double value) { return rounds ? QJsonValue(tidy(value)) : QJsonValue(); };
        const QJsonObject figures{{"rounds", figure(rounds.value_or(0))},
                                  {"stamina", figure(cost.stamina)},
                                  {"reason", figure(cost.reason)},
                                  {"doom", figure(cost.doom)}};
        call.out << QString::fromUtf8(QJsonDocument(figures).toJson());
    } else if (rounds) {
        call.out << fightLabel(*rounds, cost) << '\n' << fightVerdict(enemy, Weapon()) << '\n';
    }
    if (!rounds)
        call.err << Tr::tr("This weapon never hits an enemy of that power.") << '\n';
    call.err << fightCaveat() << '\n';
    return Exit::Done;
}

} // namespace

QList<CliCommand> storyCommands()
{
    const QCommandLineOption json("json", Tr::tr("The answer as JSON."));
    const Weapon usual;
    return {
        {.name = "routes",
         .arguments = {"FILE"},
         .summary = Tr::tr("Tells for each ending whether it can be reached, a route to it and its chance."),
         .options = {json,
                     {"stat", Tr::tr("Each of the player's stats; 7 unless told."), "N", "7"},
                     {"threat", Tr::tr("What the place adds to each roll: 0 (safe) unless told, 1 or 2."), "N", "0"},
                     {"stamina", Tr::tr("The player's stamina at the start; 17 unless told."), "N", "17"},
                     {"reason", Tr::tr("Their reason; 17 unless told."), "N", "17"},
                     {"doom", Tr::tr("Their doom; 0 unless told."), "N", "0"}},
         .run = runRoutes},
        {.name = "fight",
         .arguments = {"ENEMY"},
         .summary = Tr::tr("Estimates how many rounds it takes to beat an enemy, and what that costs."),
         .options = {{"damage", Tr::tr("The weapon's damage; %1 unless told.").arg(usual.damage), "N",
                      QString::number(usual.damage)},
                     {"hit", Tr::tr("Its chance to hit, before level and power; %1 unless told.").arg(usual.hit),
                      "PERCENT", QString::number(usual.hit)},
                     {"attacks", Tr::tr("Attacks in a round; %1 unless told.").arg(usual.attacks), "N",
                      QString::number(usual.attacks)},
                     {"level", Tr::tr("The player's level; 1 unless told."), "N", "1"},
                     json},
         .run = runFight}};
}

} // namespace itomaki
