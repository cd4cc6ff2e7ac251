#include "app/shell/commands.h"

#include "app/session/installedgame.h"
#include "app/shell/theme.h"
#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/schema/choices.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>

namespace itomaki {
namespace {

void addChoiceMenu(Workbench &bench, const MenuCommand &command, const Choices &choices,
                   const Setting<QString> &setting, const std::function<void()> &chosen = {})
{
    auto *menu = new QMenu(&bench);
    auto *group = new QActionGroup(menu);
    for (const Choice &choice : choices) {
        QAction *action = menu->addAction(choice.label, &bench, [setting, chosen, value = choice.value] {
            setting.set(value);
            if (chosen)
                chosen();
        });
        action->setObjectName(command.name + '/' + choice.value);
        action->setCheckable(true);
        action->setChecked(choice.value == setting.get());
        group->addAction(action);
    }
    bench.addCommand(MenuGroup::ViewOptions, command, {})->setMenu(menu);
}

} // namespace

void addSettingsCommands(Workbench &bench)
{
    const Choice system{{}, Tr::tr("Follow the System")};
    addChoiceMenu(bench, {.name = "theme", .text = Tr::tr("&Theme"), .needsProject = false},
                  {{"dark", Tr::tr("Dark")}, {"light", Tr::tr("Light")}, system}, themeSetting, applyChosenTheme);
    // Each language is named in itself, for someone who cannot read the present one.
    addChoiceMenu(
        bench, {.name = "language", .text = Tr::tr("&Language"), .needsProject = false},
        {system, {"en", "English"}, {"es", QString::fromUtf16(u"Español")}, {"ja", QString::fromUtf16(u"日本語")}},
        languageSetting, [&bench] {
            QMessageBox::information(&bench, Tr::tr("Language"),
                                     Tr::tr("The language changes the next time you start Itomaki."));
        });
    addChoiceMenu(
        bench, {.name = "gameLanguage", .text = Tr::tr("Language of the &Game's Names"), .needsProject = false},
        gameLanguages(), gameLanguageSetting, [&session = bench.session()] {
            if (const QString code = gameLanguageSetting.get();
                code != "eng" && !InstalledGame::of(session).text().languages().contains(code))
                session.notify(Tr::tr("The names stay English until a game that has this language is found."));
        });
}

} // namespace itomaki
