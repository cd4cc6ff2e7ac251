#include "app/cli/command.h"

#include "core/base/tr.h"
#include "core/project/loading.h"
#include "core/story/routes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace itomaki {
namespace {

QJsonObject routesAsJson(const Routes &routes)
{
    // Twelve places keep the answer and drop the noise of floating point, so that a certain ending reads 1.
    const auto tidy = [](double chance) { return std::round(chance * 1e12) / 1e12; };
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
            {"complete", routes.caveats.isEmpty()}};
}

void printRoutes(const Routes &routes, QTextStream &out)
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
}

Result<Exit> runRoutes(const Call &call)
{
    const Result<Item> item = loadItem(call.arguments.first());
    if (!item)
        return item.error();
    if (item->kind() != Kind::Mystery)
        return Error{Tr::tr("%1 is not a mystery, so it has no endings.").arg(call.arguments.first())};
    const Routes routes = findRoutes(compileStory(*item));
    if (call.options.isSet("json"))
        call.out << QString::fromUtf8(QJsonDocument(routesAsJson(routes)).toJson());
    else
        printRoutes(routes, call.out);
    for (const QString &caveat : routes.caveats)
        call.err << caveat << '\n';
    return Exit::Done;
}

} // namespace

QList<CliCommand> storyCommands()
{
    return {{.name = "routes",
             .arguments = {"FILE"},
             .summary = Tr::tr("Tells for each ending whether it can be reached, a route to it and its chance."),
             .options = {QCommandLineOption("json", Tr::tr("The answer as JSON."))},
             .run = runRoutes}};
}

} // namespace itomaki
