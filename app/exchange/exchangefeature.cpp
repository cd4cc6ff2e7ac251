#include "app/exchange/exchangefeature.h"

#include "app/dialogs/filedialogs.h"
#include "app/dialogs/languagechoice.h"
#include "app/dialogs/prompts.h"
#include "app/exchange/mergedialog.h"
#include "app/preview/gamepalette.h"
#include "app/work/modaltask.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/safety/versions.h"
#include "core/sidecar/decoding.h"
#include "core/sidecar/po.h"
#include "core/text/csv.h"
#include "core/text/proof.h"
#include "core/text/translateditem.h"

#include <QDir>

namespace itomaki {
namespace {

struct Handout
{
    QString suffix;
    QString filter;
    QString advice;
    std::function<Result<QByteArray>(const Item &, const Translation &, const Progress &)> write;
};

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

void saveHandout(Workbench &bench, const Handout &handout)
{
    const std::optional<Translation> translation =
        chooseTranslation(bench.session(), &bench, Tr::tr("Which text do you want to hand out?"));
    if (!translation)
        return;
    const Item item = bench.session().item();
    const QString language = translation->language();
    const QString name = item.stem() + (language.isEmpty() ? language : '-' + language) + '.' + handout.suffix;
    const QFileInfo target(
        askForTarget(&bench, Tr::tr("Hand the Text Out"), lastFolder("text") + '/' + name, handout.filter));
    if (target.filePath().isEmpty())
        return;
    if (handout.suffix != "html" && target.exists()
        && !mayReplace(bench, target.filePath(), tableOf(item, *translation)))
        return;
    setLastFolder("text", target.path());
    const ModalTask task{&bench, Tr::tr("Writing..."), Tr::tr("The file was not written.")};
    const auto written = task.write([&](const Progress &progress) {
        const Result<QByteArray> bytes = handout.write(item, *translation, progress);
        return bytes ? writeKeepingVersion(target.filePath(), *bytes) : bytes.error();
    });
    if (written)
        announce(&bench, Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(target.filePath())) + "\n\n" + handout.advice,
                 target.path());
}

void mergeText(Workbench &bench)
{
    const QString path =
        askForFile(&bench, Tr::tr("Merge Text"), lastFolder("text"),
                   Tr::tr("PO and CSV files (*.po *.csv *.tsv *.txt)") + ";;" + Tr::tr("All files (*)"));
    if (path.isEmpty())
        return;
    setLastFolder("text", QFileInfo(path).path());
    const ModalTask task{&bench, Tr::tr("Reading..."), Tr::tr("Nothing was merged.")};
    const Result<QByteArray> bytes = task.read([path](const Progress &) -> Result<QByteArray> {
        Result<QByteArray> read = readFile(path, limits::textFileBytes);
        // What is not Unicode can only be judged once the dialog has its encoding.
        if (const auto table = read && unicodeText(*read) ? parseTextTable(*read, path) : TextTable(); !table)
            return table.error();
        return read;
    });
    if (bytes)
        MergeDialog(bench.session(), *bytes, QFileInfo(path).fileName(), &bench).exec();
}

} // namespace

void addExchange(Workbench &bench)
{
    const auto add = [&bench](const MenuCommand &command, const Handout &handout) {
        bench.addCommand(MenuGroup::TextExchange, command, [&bench, handout] { saveHandout(bench, handout); });
    };
    add({"saveProof", Tr::tr("Save a &Proof Copy..."), "summary"},
        {"html", Tr::tr("Web pages (*.html)"), Tr::tr("It holds all screens and all text, and opens in any browser."),
         [](const Item &item, const Translation &translation, const Progress &progress) {
             return proofCopy(translation.language().isEmpty() ? item : translateItem(item, translation, {}).item,
                              gamePalette(), translation.language(), progress);
         }});
    add({"savePo", Tr::tr("Save for P&oedit..."), "export"},
        {"po", Tr::tr("PO files (*.po)"), Tr::tr("When it comes back, use Text > Merge."),
         [](const Item &item, const Translation &translation, const Progress &) {
             return PoFile::create(itemTitle(item), tableOf(item, translation)).bytes();
         }});
    add({"saveCsv", Tr::tr("Save for a Spreads&heet..."), "export"},
        {"csv", Tr::tr("CSV files (*.csv)"),
         Tr::tr("Corrections or translations go into the column “target”. When it comes back, use Text > Merge."),
         [](const Item &item, const Translation &translation, const Progress &) {
             return writeCsv(tableOf(item, translation));
         }});
    bench.addCommand(MenuGroup::TextExchange, {"mergeText", Tr::tr("&Merge..."), "install"},
                     [&bench] { mergeText(bench); });
}

} // namespace itomaki
