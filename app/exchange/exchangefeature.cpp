#include "app/exchange/exchangefeature.h"

#include "app/dialogs/filedialogs.h"
#include "app/dialogs/languagechoice.h"
#include "app/dialogs/prompts.h"
#include "app/exchange/commentcommands.h"
#include "app/exchange/mergedialog.h"
#include "app/preview/gamepalette.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/draft/markdown.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/page/comments.h"
#include "core/page/page.h"
#include "core/safety/versions.h"
#include "core/shipping/shipment.h"
#include "core/sidecar/decoding.h"
#include "core/sidecar/po.h"
#include "core/text/csv.h"

#include <QDir>

namespace itomaki {
namespace {

TextTable tableOf(const Item &item, const Translation &translation)
{
    return extractText(item, translation.language().isEmpty() ? nullptr : &translation);
}

/// The file dialog has only asked about a name, and not about a translator's work.
bool mayReplace(Workbench &bench, const QString &path, const TextTable &table)
{
    const Status harmless = checkHandoutLosesNothing(path, table);
    return harmless || confirmLoss(&bench, Tr::tr("Replace it all the same?"), harmless.message(), Tr::tr("Replace"));
}

/// Empty if cancelled.
QString askForHandout(Workbench &bench, const Translation &translation, const QString &title, const QString &suffix,
                      const QString &filter)
{
    const QString name = stemIn(bench.session().item(), translation.language());
    const QString path = askForTarget(&bench, title, lastFolder("text") + '/' + name + '.' + suffix, filter);
    if (!path.isEmpty())
        setLastFolder("text", folderOf(path));
    return path;
}

void writeHandout(Workbench &bench, const QString &path, const QString &advice,
                  const std::function<Result<QByteArray>(const Progress &)> &make)
{
    const ModalTask task{&bench, Tr::tr("Writing..."), Tr::tr("The file was not written.")};
    const auto written = task.write([&](const Progress &progress) {
        const Result<QByteArray> bytes = make(progress);
        return bytes ? writeKeepingVersion(path, *bytes) : bytes.error();
    });
    if (written)
        announce(&bench, Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)) + "\n\n" + advice, folderOf(path));
}

/// Nothing if the author cancels.
std::optional<bool> wantsSound(Workbench &bench)
{
    const Result<qint64> bytes = ModalTask{&bench, Tr::tr("Reading...")}.read(
        [item = bench.session().item()](const Progress &) { return soundBytesOf(item); });
    if (!bytes)
        return std::nullopt;
    if (*bytes == 0)
        return false;
    const int answer =
        ask(&bench, Tr::tr("Shall the page have your music and sounds?"),
            Tr::tr("They make it larger by %1.").arg(QLocale().formattedDataSize(*bytes, 1, QLocale::DataSizeSIFormat)),
            {Tr::tr("&With Sound"), Tr::tr("With&out")});
    return answer < 0 ? std::nullopt : std::optional(answer == 0);
}

void saveForReaders(Workbench &bench)
{
    const std::optional<Translation> translation =
        chooseTranslation(bench.session(), &bench, Tr::tr("In which language shall they read it?"));
    const std::optional<bool> withSound = translation ? wantsSound(bench) : std::nullopt;
    const QString path = withSound
        ? askForHandout(bench, *translation, Tr::tr("Save a Playable Page"), "html", Tr::tr("Web pages (*.html)"))
        : QString();
    if (path.isEmpty())
        return;
    const PageOptions options{gamePalette(), bench.session().item(), true, *withSound};
    writeHandout(bench, path, Tr::tr("Anyone can play it in a browser, without the game, and comment on each screen."),
                 [&](const Progress &progress) {
                     return pageOfMod(shippedItem(*options.source, *translation, {}, false), options, progress);
                 });
}

void handOutText(Workbench &bench)
{
    const std::optional<Translation> translation =
        chooseTranslation(bench.session(), &bench, Tr::tr("Which text do you want to hand out?"));
    const QString path = translation
        ? askForHandout(bench, *translation, Tr::tr("Hand the Text Out"), "csv",
                        Tr::tr("For a spreadsheet (*.csv)") + ";;" + Tr::tr("For Poedit (*.po)"))
        : QString();
    const Item item = bench.session().item();
    if (path.isEmpty() || (QFileInfo::exists(path) && !mayReplace(bench, path, tableOf(item, *translation))))
        return;
    const bool isPo = path.endsWith(".po", Qt::CaseInsensitive);
    const QString advice = Tr::tr("When it comes back, use Share > Take Text Back In.");
    writeHandout(bench, path,
                 isPo ? advice : Tr::tr("Corrections or translations go into the column “target”.") + ' ' + advice,
                 [&](const Progress &) -> Result<QByteArray> {
                     const TextTable table = tableOf(item, *translation);
                     return isPo ? PoFile::create(itemTitle(item), table).bytes() : writeCsv(table);
                 });
}

void saveAsDraft(Workbench &bench)
{
    const Item story = bench.session().story();
    const QString path = askForHandout(bench, {}, Tr::tr("Save the Story as a Draft"), "md", Tr::tr("Markdown (*.md)"));
    if (!path.isEmpty())
        writeHandout(bench, path, Tr::tr("Opening it makes a new mystery with the same story, and without the art."),
                     [story](const Progress &) {
                         const Result<QString> draft = draftOfMystery(story);
                         return draft ? Result<QByteArray>(draft->toUtf8()) : draft.error();
                     });
}

void mergeText(Workbench &bench)
{
    const QString path =
        askForFile(&bench, Tr::tr("Take Text Back In"), lastFolder("text"),
                   Tr::tr("PO and CSV files (*.po *.csv *.tsv *.txt)") + ";;" + Tr::tr("All files (*)"));
    if (path.isEmpty())
        return;
    setLastFolder("text", QFileInfo(path).path());
    const ModalTask task{&bench, Tr::tr("Reading..."), Tr::tr("Nothing was taken in.")};
    const Result<QByteArray> bytes = task.read([path](const Progress &) -> Result<QByteArray> {
        Result<QByteArray> read = readFile(path, limits::textFileBytes);
        // What is not Unicode can only be judged once the dialog has its encoding.
        if (const auto table = read && unicodeText(*read) && !holdsComments(decodeText(*read))
                ? parseTextTable(*read, path)
                : TextTable();
            !table)
            return table.error();
        return read;
    });
    if (bytes && holdsComments(decodeText(*bytes)))
        takeComments(bench, decodeText(*bytes));
    else if (bytes)
        MergeDialog(bench.session(), *bytes, QFileInfo(path).fileName(), &bench).exec();
}

} // namespace

void addExchange(Workbench &bench)
{
    bench.addCommand(MenuGroup::SharePages, {"savePage", Tr::tr("Save a &Playable Page..."), "summary"},
                     [&bench] { saveForReaders(bench); });
    bench.addCommand(MenuGroup::SharePages, {"takeComments", Tr::tr("Take In &Readers' Comments...")},
                     [&bench] { askForComments(bench); });
    bench.addCommand(MenuGroup::ShareText, {"handOut", Tr::tr("&Hand the Text Out..."), "export"},
                     [&bench] { handOutText(bench); });
    bench.addCommand(MenuGroup::Unlisted, {"saveDraft", Tr::tr("Save the Story as a &Draft...")},
                     [&bench] { saveAsDraft(bench); });
    bench.addCommand(MenuGroup::ShareText, {"mergeText", Tr::tr("Take Text &Back In..."), "install"},
                     [&bench] { mergeText(bench); });
}

} // namespace itomaki
