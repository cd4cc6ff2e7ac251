#include "app/shipping/exporting.h"

#include "app/dialogs/filedialogs.h"
#include "app/dialogs/languagechoice.h"
#include "app/dialogs/prompts.h"
#include "app/session/attempt.h"
#include "app/session/installedgame.h"
#include "app/shipping/creditdialog.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/checks/check.h"
#include "core/mod/labels.h"
#include "core/screens/storyboard.h"
#include "core/shipping/export.h"
#include "core/shipping/steam.h"
#include "core/text/translateditem.h"

#include <QDir>

namespace itomaki {
namespace {

ModalTask exportTask(Workbench &bench)
{
    return {&bench, Tr::tr("Exporting..."), Tr::tr("The mod was not exported.")};
}

QString whereFoldersGo(const Item &mod)
{
    QStringList sentences;
    for (const QString &kindFolder : kindFoldersOf(mod))
        sentences.append(
            kindFolder == mysteryFolder || mod.kind() == Kind::Mystery
                ? Tr::tr("The folder “%1” goes into the game's folder.").arg(kindFolder)
                : Tr::tr("The folder “%1” goes into %2.").arg(kindFolder, QString(R"(%LOCALAPPDATA%\wohgame)")));
    return sentences.join(' ');
}

QString chooseZip(Workbench &bench, const Shipment &shipment)
{
    return askForTarget(&bench, Tr::tr("Export to a Zip"), lastFolder("export") + '/' + shipment.name + ".zip",
                        Tr::tr("Zip files (*.zip)"));
}

QString bulletList(const QStringList &lines, qsizetype most)
{
    QStringList listed;
    for (const QString &line : lines.mid(0, most))
        listed.append(QChar(u'•') + (' ' + line));
    if (lines.size() > most)
        listed.append(Tr::tr("…and %n more", nullptr, int(lines.size() - most)));
    return listed.join('\n');
}

QString listOfFields(const Snapshot &snapshot, const QList<Address> &fields, bool withValues = false)
{
    constexpr int mostListed = 16;
    constexpr int longest = 80;
    QStringList lines(fields.size());
    for (qsizetype index = 0; const Address &field : fields.mid(0, mostListed)) {
        const QString label = addressLabel(snapshot, field).left(longest);
        lines[index++] =
            withValues ? Tr::tr("%1 (%2)").arg(oneLine(snapshot.value(field)).left(longest), label) : label;
    }
    return bulletList(lines, mostListed);
}

bool isClearOfStandIns(Workbench &bench, const Item &mod, const QString &anyway)
{
    const QList<Address> standIns = standInsOf(mod.snapshot(), bench.session().storyboard());
    if (standIns.isEmpty())
        return true;
    const int answer =
        ask(&bench,
            Tr::tr("Players would get %n stand-in(s) instead of your own text and art:", nullptr, int(standIns.size())),
            listOfFields(mod.snapshot(), standIns), {Tr::tr("Go to the First"), anyway});
    if (answer == 0)
        bench.session().reveal(standIns.first());
    return answer == 1;
}

/// Lists texts of the translation that need work, and returns whether to go on all the same.
bool mayShipAsTheyAre(Workbench &bench, const QString &language, const QList<Address> &fields, const QString &question,
                      const QString &anyway)
{
    if (fields.isEmpty())
        return true;
    Session &session = bench.session();
    const int answer =
        ask(&bench, question, listOfFields(session.snapshot(), fields), {Tr::tr("Go to the First"), anyway});
    if (answer == 0) {
        session.translator().setLanguage(language);
        session.reveal(fields.first());
    }
    return answer == 1;
}

bool isFullyTranslated(Workbench &bench, const TranslatedItem &translated, const Translation &translation,
                       const QString &anyway)
{
    const Session &session = bench.session();
    QList<Address> spoilt;
    for (const Problem &problem : checkTranslation(session.item(), translation)) {
        if (problem.severity != Severity::Note && !spoilt.endsWith(problem.address))
            spoilt.append(problem.address);
    }
    const QString unfinished =
        Tr::tr("%n text(s) are not translated, or have changed since:", nullptr, int(translated.unfinished.size()));
    const QString unfit =
        Tr::tr("%n translated text(s) do not fit, or have signs that the game lacks:", nullptr, int(spoilt.size()));
    if (!mayShipAsTheyAre(bench, translation.language(), translated.unfinished, unfinished, anyway)
        || !mayShipAsTheyAre(bench, translation.language(), spoilt, unfit, anyway))
        return false;
    return translated.unspelt.isEmpty()
        || ask(&bench, translated.unspeltAdvice, listOfFields(session.snapshot(), translated.unspelt, true), {anyway})
        == 0;
}

Status keepCredit(Workbench &bench, Translation &translation, const QString &translator)
{
    if (translation.translator() == translator)
        return ok();
    translation.setTranslator(translator);
    const QString file = bench.session().item().file();
    return attemptEdit(bench.session(), &bench, Tr::tr("Credit the Translator"), {},
                       [&](Snapshot &edited) { return translation.store(edited, file); });
}

bool mayIgnoreWarnings(Workbench &bench, const Item &mod, const Problems &warnings, const QString &anyway)
{
    if (warnings.isEmpty())
        return true;
    QStringList lines;
    for (const Problem &warning : warnings)
        lines.append(Tr::tr("%1: %2").arg(addressLabel(mod.snapshot(), warning.address), warning.message).left(240));
    const int answer = ask(&bench, Tr::tr("The mod has %n warning(s):", nullptr, int(warnings.size())),
                           bulletList(lines, 6), {Tr::tr("Go to the First"), anyway});
    if (answer == 0)
        bench.session().reveal(warnings.first().address);
    return answer == 1;
}

bool isClearOfProblems(Workbench &bench, const Shipment &shipment, const QString &anyway)
{
    const Result<Problems> problems = checkForShipping(bench, shipment.mod);
    if (!problems)
        return false;
    Problems errors;
    Problems warnings;
    for (const Problem &problem : *problems) {
        // What does not fit in a translation has been listed.
        if (problem.severity == Severity::Error)
            errors.append(problem);
        else if (shipment.language.isEmpty() || !isAboutWording(problem))
            warnings.append(problem);
    }
    return errors.isEmpty() ? mayIgnoreWarnings(bench, shipment.mod, warnings, anyway)
                            : mayIgnoreErrors(bench, shipment.mod, errors, anyway);
}

} // namespace

Result<Problems> checkForShipping(Workbench &bench, const Item &mod)
{
    // The session's problems may be a keystroke old.
    const ModalTask checking{&bench, Tr::tr("Checking the mod..."), Tr::tr("This cannot be sent to the game.")};
    return checking.read([mod, game = InstalledGame::of(bench.session()).text()](const Progress &) -> Result<Problems> {
        if (const Result<QList<GameFile>> files = shippedFiles(mod); !files)
            return files.error();
        return shippedProblems(mod, game);
    });
}

bool mayIgnoreErrors(Workbench &bench, const Item &mod, const Problems &errors, const QString &anyway)
{
    if (errors.isEmpty())
        return true;
    constexpr int longest = 400;
    const Problem &first = errors.first();
    const int answer =
        ask(&bench, Tr::tr("The mod has %n error(s) that players would run into.", nullptr, int(errors.size())),
            addressLabel(mod.snapshot(), first.address).left(longest) + '\n' + first.message.left(longest),
            {Tr::tr("Show the Error"), anyway});
    if (answer == 0)
        bench.session().reveal(first.address);
    return answer == 1;
}

std::optional<Shipment> prepareShipment(Workbench &bench, const QString &anyway)
{
    Session &session = bench.session();
    std::optional<Translation> translation =
        chooseTranslation(session, &bench, Tr::tr("In which language shall players get it?"));
    if (!translation)
        return std::nullopt;
    Shipment shipment{session.item(), translation->language(), session.item().stem()};
    std::optional<Credit> credit;
    if (!shipment.language.isEmpty()) {
        credit = askForCredit(&bench, shipment.mod, *translation);
        if (!credit || !keepCredit(bench, *translation, credit->translator))
            return std::nullopt;
        const TranslatedItem translated = translateItem(shipment.mod, *translation, InstalledGame::of(session).text());
        if (!isFullyTranslated(bench, translated, *translation, anyway))
            return std::nullopt;
        shipment.mod = translated.item;
        shipment.name += '-' + shipment.language;
    }
    if (!isClearOfProblems(bench, shipment, anyway) || !isClearOfStandIns(bench, shipment.mod, anyway))
        return std::nullopt;
    if (credit && credit->standsBeside)
        shipment.mod = besideOriginal(shipment.mod, shipment.language);
    return shipment;
}

void exportToFolder(Workbench &bench)
{
    const std::optional<Shipment> shipment = prepareShipment(bench, Tr::tr("Export Anyway"));
    if (!shipment)
        return;
    const Item &mod = shipment->mod;
    const QString chosen = chooseFolder(&bench, Tr::tr("Choose the Folder to Export Into"), "export");
    if (chosen.isEmpty())
        return;
    // Someone who picks an earlier export's `mystery` or `custom` folder does not want a second one inside it.
    const Result<QString> above = dataFolderAt(chosen);
    const QString folder = above ? *above : chosen;

    const ModalTask task = exportTask(bench);
    const auto plan = task.read([&](const Progress &progress) { return planExport(mod, folder, progress); });
    if (!plan)
        return;
    const QString shown = QDir::toNativeSeparators(plan->folder);
    if (!plan->replaced.isEmpty()
        && !confirmLoss(&bench, Tr::tr("Replace %n file(s) in %1?", nullptr, int(plan->replaced.size())).arg(shown),
                        Tr::tr("What is there now differs from your mod:") + '\n' + shortList(plan->replaced),
                        Tr::tr("Replace")))
        return;
    if (!task.write([&](const Progress &progress) { return deliver(*plan, progress); }))
        return;
    announce(&bench,
             Tr::tr("Exported %n file(s) to %1", nullptr, int(plan->fileCount)).arg(shown) + "\n\n"
                 + whereFoldersGo(mod) + ' ' + Tr::tr("Install does that for you."),
             folder);
}

void exportToZip(Workbench &bench)
{
    const std::optional<Shipment> shipment = prepareShipment(bench, Tr::tr("Export Anyway"));
    const QString path = shipment ? chooseZip(bench, *shipment) : QString();
    if (!shipment || path.isEmpty())
        return;
    const QString folder = QFileInfo(path).absolutePath();
    setLastFolder("export", folder);
    // The file dialog has asked about replacing an old zip.
    const WithoutVersion asked = [](const Error &) { return true; };
    const auto count = exportTask(bench).write(
        [&](const Progress &progress) { return exportZip(shipment->mod, path, progress, asked); });
    if (!count)
        return;
    announce(&bench,
             Tr::tr("Exported %n file(s) to %1", nullptr, int(*count)).arg(QDir::toNativeSeparators(path)) + "\n\n"
                 + Tr::tr("This zip is all that players need.") + ' ' + whereFoldersGo(shipment->mod),
             folder);
}

} // namespace itomaki
