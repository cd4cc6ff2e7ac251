#include "app/shell/commands.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/schema/choices.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QStyle>

namespace itomaki {
namespace {

QPalette themePalette(bool dark)
{
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    const QColor text = pick(0x1A181C, 0xE9E6EC);
    QPalette palette(pick(0xEFEEF0, 0x3A373F), pick(0xF2F1F3, 0x2B292F));
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1D1B20));
    palette.setColor(QPalette::AlternateBase, pick(0xF6F5F7, 0x26242A));
    palette.setColor(QPalette::Highlight, pick(0x9C2A9C, 0xA53CA5));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x8A1C8A, 0xF08CF0));
    palette.setColor(QPalette::PlaceholderText, pick(0x6A666E, 0xA39EA9));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0xA5A1A9, 0x77727D));
    }
    return palette;
}

void addChoiceMenu(Workbench &bench, const MenuCommand &command, const Choices &choices, const QString &chosen,
                   const std::function<void(const QString &)> &choose)
{
    auto *menu = new QMenu(&bench);
    auto *group = new QActionGroup(menu);
    for (const Choice &choice : choices) {
        QAction *action = menu->addAction(choice.label, &bench, [choose, value = choice.value] { choose(value); });
        action->setObjectName(command.name + '/' + choice.value);
        action->setCheckable(true);
        action->setChecked(choice.value == chosen);
        group->addAction(action);
    }
    bench.addCommand(MenuGroup::ViewOptions, command, {})->setMenu(menu);
}

} // namespace

void addSettingsCommands(Workbench &bench)
{
    const Choice system{{}, Tr::tr("Follow the System")};
    addChoiceMenu(bench, {.name = "theme", .text = Tr::tr("&Theme"), .needsProject = false},
                  {system, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}}, QSettings().value("theme").toString(),
                  [](const QString &theme) {
                      QSettings().setValue("theme", theme);
                      applyChosenTheme();
                  });
    // Each language is named in itself, for someone who cannot read the present one.
    addChoiceMenu(
        bench, {.name = "language", .text = Tr::tr("&Language"), .needsProject = false},
        {system, {"en", "English"}, {"es", QString::fromUtf16(u"Español")}, {"ja", QString::fromUtf16(u"日本語")}},
        chosenLanguage(), [&bench](const QString &code) {
            setChosenLanguage(code);
            QMessageBox::information(&bench, Tr::tr("Language"),
                                     Tr::tr("The language changes the next time you start Itomaki."));
        });
    addChoiceMenu(bench,
                  {.name = "gameLanguage", .text = Tr::tr("Language of the &Game's Names"), .needsProject = false},
                  gameLanguages(), Session::gameLanguage(),
                  [&bench](const QString &code) { bench.session().setGameLanguage(code); });
}

void applyChosenTheme()
{
    static const QString systemStyle = QApplication::style()->name();
    static bool overridden = false;
    const QString theme = QSettings().value("theme").toString();
    if (theme.isEmpty() && !overridden)
        return;
    overridden = !theme.isEmpty();
    // The native style of Windows ignores the palette.
    if (const QString style = overridden ? QString("fusion") : systemStyle; style != QApplication::style()->name())
        QApplication::setStyle(style);
    QApplication::setPalette(overridden ? themePalette(theme == "dark") : QPalette());
}

} // namespace itomaki
