#pragma once

#include "core/base/tr.h"
#include "core/images/palette.h"
#include "core/mod/item.h"
#include "core/safety/versions.h"
#include "core/schema/gametext.h"
#include "core/screens/screen.h"

#include <QCommandLineParser>
#include <QTextStream>

#include <functional>

namespace itomaki {

/// The exit status of a command that could be carried out. One that could not returns an Error, and exits with 2.
enum class Exit { Done = 0, ModHasErrors = 1 };

/// What a command is called with.
struct Call
{
    QStringList arguments;
    const QCommandLineParser &options;
    QTextStream &out;
    QTextStream &err;

    /// An option's whole number.
    Result<int> number(const QString &option, int least, int most) const
    {
        bool valid = false;
        const int value = options.value(option).toInt(&valid);
        if (!valid || value < least || value > most)
            return Error{Tr::tr("--%1 takes a whole number from %2 to %3.").arg(option).arg(least).arg(most)};
        return value;
    }

    /// For a command that takes away no word but those that it is told to: says why no version is kept, and goes on.
    WithoutVersion warnWithoutVersion() const
    {
        return [this](const Error &cause) {
            err << cause.message << '\n';
            return true;
        };
    }
};

struct CliCommand
{
    QString name;
    /// One word each. The last may end in `...` to stand for one or more.
    QStringList arguments;
    QString summary;
    QList<QCommandLineOption> options;
    QStringList requiredOptions;
    std::function<Result<Exit>(const Call &)> run;
    /// An argument after the first may start with `-`, so the command takes no options.
    bool literalArguments = false;
};

QList<CliCommand> editCommands();
QList<CliCommand> checkCommands();
QList<CliCommand> renderCommands();
QList<CliCommand> artCommands();
QList<CliCommand> soundCommands();
QList<CliCommand> storyCommands();
QList<CliCommand> shippingCommands();
QList<CliCommand> textCommands();
QList<CliCommand> mergeCommands();
QList<CliCommand> publishCommands();

/// The names of the game that `--game` points to; none without that.
Result<GameText> gameTextFor(const Call &call);
QCommandLineOption languageOption();
/// The item in the translation that `--language` names, if it names one. Standard error lists what is unfinished.
Result<Item> inChosenLanguage(const Call &call, const Result<Item> &item, bool mayStandBeside = true);
/// The code of that translation; empty without one.
QString chosenLanguageOf(const Call &call, const Item &item);
/// `--language`, with the options for shipping a translation.
QList<QCommandLineOption> editionOptions();
/// Spells the game's names as in the language of the game that `--language` names.
Status respell(const Call &call, Snapshot &snapshot, const QString &itemFile);
/// The one that `--palette` names.
Result<Palette> paletteFor(const Call &call);
QString paletteNames();
Result<NamedScreen> findScreen(const QList<NamedScreen> &screens, const QString &name);
/// Says how many there are, which players would take for the author's.
void noteStandIns(const Item &mod, const Call &call);
/// Lists the errors and warnings of what would be shipped. With `--force`, errors are no obstacle.
bool isBlockedByErrors(const Item &mod, const Call &call);
/// Writes to a folder or a zip, unless errors stand in the way and there is no `--force`.
Result<Exit> exportItem(const Item &mod, const QString &target, const Call &call);
/// Keeps a version of a picture that it replaces, and never takes the place of a file of another kind.
Status writePicture(const QString &diskPath, const QByteArray &png);
/// Says so if the text has needed another encoding.
void noteConversions(const Call &call, const Snapshot &before, const Snapshot &after);

/// All of them, in the order of the help.
QList<CliCommand> cliCommands();
/// As in `render FILE --out DIR [--scale N]`.
QString synopsis(const CliCommand &command);

} // namespace itomaki
