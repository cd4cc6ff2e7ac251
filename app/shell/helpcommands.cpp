#include "app/shell/commands.h"

#include "app/shell/manualwindow.h"
#include "core/base/tr.h"
#include "core/base/version.h"

#include <QMessageBox>
#include <QPointer>

namespace itomaki {

void addHelpCommands(Workbench &bench)
{
    const auto manual = std::make_shared<QPointer<ManualWindow>>();
    const auto addPage = [&](const QString &page, const QString &text, const QString &iconName,
                             const QKeySequence &key) {
        bench.addCommand(MenuGroup::Help, {page, text, iconName, key, false, false}, [&bench, manual, page] {
            if (!*manual)
                *manual = new ManualWindow(&bench);
            (*manual)->showPage(page);
        });
    };
    addPage("tutorial", Tr::tr("&Tutorial"), "help", Qt::Key_F1);
    addPage("format", Tr::tr("The File &Format"), {}, {});
    addPage("problems", Tr::tr("&Problem Codes"), {}, {});
    addPage("command-line", Tr::tr("The &Command Line"), {}, {});

    const auto about = [&bench] {
        QMessageBox::about(
            &bench, Tr::tr("About Itomaki"),
            Tr::tr("Itomaki %1\nAn editor for custom mysteries of World of Horror, under the MIT licence.\n\n"
                   "It is not affiliated with the game's makers, and nothing that it shows has been "
                   "tried in the game itself. The Japanese and Spanish interfaces are model-translated.\n\n"
                   "Made with Qt %2, stb, libwebp, libzip, Hunspell, and the fonts M+ and Galmuri.")
                .arg(version(), QLatin1String(qVersion())));
    };
    bench
        .addCommand(MenuGroup::Help, {.name = "about", .text = Tr::tr("&About Itomaki"), .needsProject = false}, about)
        ->setMenuRole(QAction::AboutRole);
}

} // namespace itomaki
