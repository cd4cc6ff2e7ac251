#include "app/help/helpfeature.h"

#include "app/help/manualwindow.h"
#include "core/base/tr.h"
#include "core/base/version.h"

#include <QMessageBox>
#include <QPointer>

namespace itomaki {

namespace {

QStringList credits()
{
    const QList<std::pair<QString, QString>> works{
        {"Qt " + QString::fromLatin1(qVersion()), "LGPL 3.0"},
        {"Hunspell, uchardet", "MPL 1.1"},
        {"libwebp, libzip", "BSD 3-Clause"},
        {"zlib", Tr::tr("the zlib licence")},
        {"stb_image, stb_vorbis", "MIT"},
        {Tr::tr("The font Galmuri"), "SIL Open Font License 1.1"},
        {Tr::tr("The M+ bitmap fonts"), Tr::tr("the M+ licence")},
        {"Bitstream Charter", Tr::tr("Bitstream's licence")},
        {Tr::tr("The English dictionary"), Tr::tr("the SCOWL licence")},
        {Tr::tr("The GCC runtime"), "GPL 3.0, GCC Runtime Library Exception"},
#ifdef Q_OS_WIN
        {Tr::tr("The MinGW-w64 runtime"), "ZPL 2.1, MIT, BSD 3-Clause"},
#endif
    };
    QStringList lines;
    for (const auto &[work, licence] : works)
        lines.append(QChar(u'•') + (' ' + Tr::tr("%1: %2").arg(work, licence)));
    return lines;
}

} // namespace

QAction *addHelpCommands(Workbench &bench)
{
    const auto manual = std::make_shared<QPointer<ManualWindow>>();
    const auto addPage = [&](const QString &page, const QString &text, const QString &iconName,
                             const QKeySequence &key) {
        // The tutorial leads to the other pages.
        return bench.addCommand(key.isEmpty() ? MenuGroup::Unlisted : MenuGroup::Help,
                                {page, text, iconName, key, false, false}, [&bench, manual, page] {
                                    if (!*manual)
                                        *manual = new ManualWindow(&bench);
                                    (*manual)->showPage(page);
                                });
    };
    QAction *tutorial = addPage("tutorial", Tr::tr("&Tutorial and Manual"), "help", Qt::Key_F1);
    addPage("format", Tr::tr("The File &Format"), {}, {});
    addPage("problems", Tr::tr("&Problem Codes"), {}, {});
    addPage("command-line", Tr::tr("The &Command Line"), {}, {});

    const auto about = [&bench] {
        QMessageBox::about(
            &bench, Tr::tr("About Itomaki"),
            Tr::tr("Itomaki %1\nAn editor for mods of World of Horror, under the MIT licence.\n\n"
                   "It is not affiliated with the game's makers, and nothing that it shows has been "
                   "tried in the game itself. The Japanese and Spanish interfaces are model-translated.\n\n"
                   "It uses these works of others, whose licences come with the program:")
                    .arg(version())
                + '\n' + credits().join('\n'));
    };
    bench
        .addCommand(MenuGroup::Help, {.name = "about", .text = Tr::tr("&About Itomaki"), .needsProject = false}, about)
        ->setMenuRole(QAction::AboutRole);
    return tutorial;
}

} // namespace itomaki
