#include "app/shell/preferences.h"

#include "app/art/otherprograms.h"
#include "app/dialogs/dictionarybox.h"
#include "app/dialogs/prompts.h"
#include "app/session/installedgame.h"
#include "app/shell/theme.h"
#include "app/textview/spellcheck.h"
#include "app/widgets/plaintext.h"
#include "core/base/application.h"
#include "core/shipping/steam.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace itomaki {
namespace {

QPushButton *sideButton(const QString &name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QString folderOrMissing(const QString &folder)
{
    return folder.isEmpty() ? PreferencesDialog::tr("Not found") : QDir::toNativeSeparators(folder);
}

} // namespace

PreferencesDialog::PreferencesDialog(Workbench &bench)
    : QDialog(&bench)
    , m_session(bench.session())
    , m_form(new QFormLayout(this))
{
    setWindowTitle(tr("Preferences"));
    setMinimumWidth(fontMetrics().averageCharWidth() * 96);
    const QComboBox *theme =
        addChoice("theme", tr("&Theme"), {{"dark", tr("Dark")}, {"light", tr("Light")}, {{}, tr("Follow the System")}},
                  themeSetting);
    connect(theme, &QComboBox::activated, this, applyChosenTheme);
    addLanguage();

    auto *dictionary = new DictionaryBox(m_session);
    const SpellCheck &spelling = SpellCheck::of(m_session);
    const auto list = [dictionary, &spelling] { dictionary->list(spelling.shown().code()); };
    connect(&spelling, &SpellCheck::changed, dictionary, list);
    list();
    m_form->addRow(tr("&Dictionary"), dictionary);
    addLocation({"paintProgram", tr("Paint program"),
                 [] { return paintProgramName().isEmpty() ? tr("None chosen") : paintProgramName(); },
                 [this] { choosePaintProgram(this); }});
    addGame();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *reset = sideButton("resetLayout", tr("Reset the Window's La&yout"));
    buttons->addButton(reset, QDialogButtonBox::ResetRole);
    connect(reset, &QPushButton::clicked, this, &PreferencesDialog::layoutResetWanted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->addRow(buttons);
}

QComboBox *PreferencesDialog::addChoice(const QString &name, const QString &label, const Choices &choices,
                                        const Setting<QString> &setting)
{
    auto *box = new ComboBox;
    box->setObjectName(name);
    for (const Choice &choice : choices) {
        box->addItem(choice.label);
        if (choice.value == setting.get())
            box->setCurrentIndex(box->count() - 1);
    }
    connect(box, &QComboBox::activated, this, [setting, choices](int index) { setting.set(choices[index].value); });
    m_form->addRow(label, box);
    return box;
}

void PreferencesDialog::addLanguage()
{
    // Each language is named in itself, for someone who cannot read the present one.
    const QComboBox *language = addChoice("interfaceLanguage", tr("Itomaki's &language"),
                                          {{{}, tr("Follow the System")},
                                           {"en", "English"},
                                           {"es", QString::fromUtf16(u"Español")},
                                           {"ja", QString::fromUtf16(u"日本語")}},
                                          languageSetting);
    connect(language, &QComboBox::activated, this, [this] {
        if (chosenLanguage() != interfaceLanguage()
            && ask(this, tr("Restart Itomaki in the new language?"),
                   tr("Your mod opens again. Otherwise the language changes the next time that you start."),
                   {tr("&Restart")})
                == 0) {
            accept();
            emit restartWanted();
        }
    });
}

void PreferencesDialog::addGame()
{
    addLocation({"gameFolder", tr("Game's folder"), [] { return folderOrMissing(findGame().game); },
                 [this] { pointToGame(this); }, gameFolderSetting});
    m_form->addRow(QString(), hintLabel(tr("Mysteries are installed there.")));
    addLocation({"dataFolder", tr("Game's data folder"), [] { return folderOrMissing(findGame().data); },
                 [this] { pointToData(this); }, dataFolderSetting});
    m_form->addRow(QString(), hintLabel(tr("Events, enemies and characters are installed there.")));

    const QComboBox *names =
        addChoice("gameLanguage", tr("&Names of the game's cards"), gameLanguages(), gameLanguageSetting);
    QLabel *notices = hintLabel();
    m_form->addRow(QString(), notices);
    const InstalledGame &game = InstalledGame::of(m_session);
    const auto explain = [notices, &game] {
        constexpr int most = 6;
        QStringList lines = game.text().notices().mid(0, most);
        if (const QString code = gameLanguageSetting.get(); code != "eng" && !game.text().languages().contains(code))
            lines.prepend(tr("The names stay English until a game that has this language is found."));
        notices->setText(lines.join('\n'));
    };
    connect(names, &QComboBox::activated, this, explain);
    connect(&game, &InstalledGame::namesChanged, this, explain);
    explain();
}

void PreferencesDialog::addLocation(const Location &location)
{
    QLabel *shown = plainLabel();
    shown->setObjectName(location.name);
    shown->setMinimumWidth(1);
    QPushButton *choose = sideButton(location.name + "/choose", tr("Choose..."));
    choose->setAccessibleName(tr("%1: %2").arg(location.label, choose->text()));
    QPushButton *find = sideButton(location.name + "/find", tr("Let Itomaki Find It"));
    auto *row = new QHBoxLayout;
    row->addWidget(shown, 1);
    row->addWidget(find);
    row->addWidget(choose);
    m_form->addRow(location.label, row);

    const auto refresh = [=] {
        shown->setText(location.describe());
        shown->setToolTip(plainToolTip(shown->text()));
        find->setVisible(location.setting && !location.setting->get().isEmpty());
    };
    connect(choose, &QPushButton::clicked, this, location.choose);
    connect(choose, &QPushButton::clicked, this, refresh);
    connect(find, &QPushButton::clicked, this, [=] {
        location.setting->set({});
        refresh();
    });
    refresh();
}

} // namespace itomaki
