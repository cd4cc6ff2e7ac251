#include "app/cli/cli.h"

#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/base/version.h"

#include <algorithm>

namespace itomaki {
namespace {

constexpr int exitFailed = 2;

QString optionSyntax(const QCommandLineOption &option)
{
    return ("--" + option.names().first() + ' ' + option.valueName()).trimmed();
}

bool isHelpOption(const QString &argument)
{
    return argument == "--help" || argument == "-h";
}

void printOverview(QTextStream &stream)
{
    stream << Tr::tr("Usage: itomaki-cli COMMAND [ARGUMENTS]") << "\n\n";
    for (const CliCommand &command : cliCommands())
        stream << "  " << synopsis(command) << "\n      " << command.summary << '\n';
    stream << '\n'
           << Tr::tr("itomaki-cli COMMAND --help explains a command's options, and --version prints the version.")
           << '\n'
           << Tr::tr("Exit status: 0 done, 1 the mod has errors, 2 the command could not be carried out.") << '\n';
}

void printHelp(const CliCommand &command, QTextStream &stream)
{
    stream << Tr::tr("Usage: itomaki-cli %1").arg(synopsis(command)) << "\n\n" << command.summary << '\n';
    for (const QCommandLineOption &option : command.options)
        stream << "\n  " << optionSyntax(option) << "\n      " << option.description() << '\n';
}

Result<Exit> runCommand(const CliCommand &command, const QStringList &words, QTextStream &out, QTextStream &err)
{
    const auto misuse = [&command](const QString &cause) {
        return Error{cause + '\n' + Tr::tr("Usage: itomaki-cli %1").arg(synopsis(command))};
    };
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (command.literalArguments)
        parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    if (!parser.parse(words))
        return misuse(parser.errorText());
    if (parser.isSet("help")) {
        printHelp(command, out);
        return Exit::Done;
    }

    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() < command.arguments.size())
        return misuse(Tr::tr("%1 is missing.").arg(command.arguments[arguments.size()]));
    if (arguments.size() > command.arguments.size() && !command.arguments.last().endsWith("..."))
        return misuse(Tr::tr("Unexpected argument: %1").arg(arguments[command.arguments.size()]));
    for (const QString &option : command.requiredOptions) {
        if (parser.value(option).isEmpty())
            return misuse(Tr::tr("%1 is missing.").arg("--" + option));
    }
    return command.run({arguments, parser, out, err});
}

Result<Exit> dispatch(const QStringList &arguments, QTextStream &out, QTextStream &err)
{
    const QString name = arguments.value(0);
    if (name == "--version" || name == "-v") {
        out << "itomaki-cli " << version() << '\n';
        return Exit::Done;
    }
    if (isHelpOption(name) || name == "help") {
        printOverview(out);
        return Exit::Done;
    }
    const QList<CliCommand> commands = cliCommands();
    const auto command = std::ranges::find(commands, name, &CliCommand::name);
    if (command != commands.end())
        return runCommand(*command, arguments, out, err);
    if (!arguments.isEmpty())
        return Error{Tr::tr("There is no command %1. itomaki-cli --help lists them.").arg(name)};
    printOverview(err);
    return Error{Tr::tr("No command was given.")};
}

} // namespace

QList<CliCommand> cliCommands()
{
    return editCommands() + checkCommands() + renderCommands() + artCommands() + soundCommands() + storyCommands()
        + textCommands() + mergeCommands() + publishCommands() + shippingCommands();
}

QString synopsis(const CliCommand &command)
{
    QStringList words = QStringList{command.name} + command.arguments;
    for (const QCommandLineOption &option : command.options) {
        const bool required = command.requiredOptions.contains(option.names().first());
        words.append(required ? optionSyntax(option) : '[' + optionSyntax(option) + ']');
    }
    return words.join(' ');
}

bool needsGuiApplication(const QStringList &arguments)
{
    return std::ranges::any_of(arguments, [command = arguments.value(0)](const QString &argument) {
        return (command == "new" && argument.startsWith("--from"))
            || (command == "extract" && argument.endsWith(".md", Qt::CaseInsensitive));
    });
}

int runCli(const QStringList &arguments, QTextStream &out, QTextStream &err)
{
    Result<Exit> result = dispatch(arguments, out, err);
    out.flush();
    if (result && out.status() == QTextStream::WriteFailed)
        result = Error{Tr::tr("Cannot write to the standard output.")};
    if (!result)
        err << "itomaki-cli: " << result.message() << '\n';
    err.flush();
    return result ? int(*result) : exitFailed;
}

} // namespace itomaki
