#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/checks/check.h"
#include "core/checks/codes.h"
#include "core/checks/findmods.h"
#include "core/safety/saving.h"
#include "core/shipping/steam.h"
#include "core/text/speller.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace itomaki {
namespace {

/// Lets a problem through once, though several mods may share its file.
class FirstSightings
{
public:
    Problems of(const FoundMod &mod, Problems problems)
    {
        QSet<QString> met;
        problems.removeIf([&](const Problem &problem) {
            const QString file = QDir::cleanPath(QDir::current().absoluteFilePath(mod.pathOf(problem.address.file)));
            const QString key =
                QStringList{file, QString::number(problem.line), problem.code, problem.address.key}.join('\n');
            met.insert(key);
            return m_seen.contains(key);
        });
        m_seen += met;
        return problems;
    }

private:
    QSet<QString> m_seen;
};

QString placeOf(const FoundMod &mod, const Problem &problem)
{
    const QString file = mod.pathOf(problem.address.file);
    return problem.line > 0 ? file + ':' + QString::number(problem.line) : file;
}

QJsonObject problemJson(const FoundMod &mod, const Problem &problem)
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    return {{"code", problem.code},
            {"severity", severityName(problem.severity)},
            {"file", mod.pathOf(problem.address.file)},
            {"line", problem.line > 0 ? QJsonValue(problem.line) : QJsonValue()},
            {"section", orNull(problem.address.section)},
            {"key", orNull(problem.address.key)},
            {"message", problem.message},
            {"fixable", !problem.fixes.isEmpty()},
            {"safe", problem.fixes.value(0).safe}};
}

/// Null unless spelling is asked for.
Result<std::shared_ptr<const Dictionary>> dictionaryOf(const Call &call)
{
    if (!call.options.isSet("spelling") && !call.options.isSet("dictionary"))
        return {nullptr};
    return Dictionary::load(call.options.value("dictionary"));
}

Problems problemsOf(const FoundMod &mod, const GameText &game, const std::shared_ptr<const Dictionary> &dictionary)
{
    if (mod.item)
        return checkItem(*mod.item, {}, game)
            + (dictionary ? checkSpelling(*mod.item, {dictionary, *mod.item, game}) : Problems());
    return {{codeSpec(Code::UnreadableFile).name, Severity::Error, {mod.path}, 0, {}, mod.item.message(), {}}};
}

Result<Exit> runCheck(const Call &call)
{
    const Result<GameText> game = gameTextFor(call);
    if (!game)
        return game.error();
    const auto dictionary = dictionaryOf(call);
    if (!dictionary)
        return dictionary.error();
    const bool asJson = call.options.isSet("json");
    QJsonArray list;
    QMap<Severity, int> counts;
    QStringList failures;
    FirstSightings sightings;
    int mods = 0;
    const auto report = [&](const FoundMod &mod) {
        if (!mod.item && mod.named) {
            failures.append(mod.item.message());
            return;
        }
        ++mods;
        for (const Problem &problem : sightings.of(mod, problemsOf(mod, *game, *dictionary))) {
            ++counts[problem.severity];
            if (asJson)
                list.append(problemJson(mod, problem));
            else
                call.out << placeOf(mod, problem) << ": " << severityName(problem.severity) << ": " << problem.message
                         << " [" << problem.code << "]\n";
        }
    };
    forEachMod(call.arguments, report);
    if (asJson && (mods > 0 || failures.isEmpty()))
        call.out << QString::fromUtf8(QJsonDocument(QJsonObject{{"problems", list}}).toJson());
    if (!failures.isEmpty())
        return Error{failures.join('\n')};
    if (mods == 0)
        call.err << Tr::tr("There is no .ito file to check.") << '\n';
    const bool failed =
        counts.contains(Severity::Error) || (call.options.isSet("strict") && counts.contains(Severity::Warning));
    return failed ? Exit::ModHasErrors : Exit::Done;
}

Result<Exit> runFix(const Call &call)
{
    const Result<GameText> game = gameTextFor(call);
    if (!game)
        return game.error();
    const bool dryRun = call.options.isSet("dry-run");
    QStringList failures;
    FirstSightings sightings;
    forEachMod(call.arguments, [&](const FoundMod &mod) {
        if (!mod.item) {
            failures.append(mod.item.message());
            return;
        }
        const auto [fixed, cleared] = applySafeFixes(*mod.item, *game);
        if (const Status saved = dryRun || cleared.isEmpty()
                ? ok()
                : saveChanges(mod.item->snapshot(), fixed, call.warnWithoutVersion());
            !saved) {
            failures.append(saved.message());
            return;
        }
        for (const Problem &problem : sightings.of(mod, cleared))
            call.out << placeOf(mod, problem) << ": "
                     << (dryRun ? Tr::tr("would fix: %1") : Tr::tr("fixed: %1")).arg(problem.fixes.first().title)
                     << " [" << problem.code << "]\n";
    });
    if (!failures.isEmpty())
        return Error{failures.join('\n')};
    return Exit::Done;
}

} // namespace

Result<GameText> gameTextFor(const Call &call)
{
    if (!call.options.isSet("game"))
        return GameText();
    const Result<QString> folder = gameFolderAt(call.options.value("game"));
    if (!folder)
        return folder.error();
    const GameText game = GameText::read(*folder);
    for (const QString &notice : game.notices())
        call.err << notice << '\n';
    return game;
}

QList<CliCommand> checkCommands()
{
    const QCommandLineOption game("game", Tr::tr("Also know the names in this game's language files."), "DIR");
    return {
        {"check",
         {"PATH..."},
         Tr::tr("Lists the problems of files, or of all the mods in folders."),
         {QCommandLineOption("json", Tr::tr("Print them as JSON.")),
          QCommandLineOption("strict", Tr::tr("Exit with 1 for warnings too.")), game,
          QCommandLineOption("spelling", Tr::tr("Also note misspelt words.")),
          QCommandLineOption("dictionary", Tr::tr("The Hunspell dictionary to do that with; en_US unless told."),
                             "CODE", "en_US")},
         {},
         runCheck},
        {"fix",
         {"PATH..."},
         Tr::tr("Applies the safe fixes, and lists them."),
         {QCommandLineOption("dry-run", Tr::tr("Only list them, and change nothing.")), game},
         {},
         runFix},
    };
}

} // namespace itomaki
