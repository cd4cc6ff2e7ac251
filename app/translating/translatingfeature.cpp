#include "app/translating/translatingfeature.h"

#include "app/dialogs/languagechoice.h"
#include "app/session/attempt.h"
#include "app/session/workbench.h"
#include "app/translating/updatecommand.h"
#include "core/mod/sidecarfiles.h"
#include "core/text/exchange.h"
#include "core/text/languages.h"

#include <QActionGroup>
#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QMenu>
#include <QToolButton>
#include <QUrl>

namespace itomaki {

namespace {

void chooseLanguage(Workbench &bench)
{
    QStringList languages = languagesInUse(bench.session());
    std::ranges::transform(translationLanguages(), std::back_inserter(languages), &Choice::value);
    languages.removeDuplicates();
    if (const std::optional<QString> language =
            askForLanguage(&bench, Tr::tr("In which language do you want to work?"), languages))
        bench.session().translator().setLanguage(*language);
}

void listLanguages(QMenu &menu, QAction *before, Session &session)
{
    qDeleteAll(menu.findChildren<QActionGroup *>());
    auto *group = new QActionGroup(&menu);
    for (const QString &language : languagesInUse(session)) {
        QAction *action = group->addAction(languageLabel(language));
        action->setCheckable(true);
        action->setChecked(language == session.translator().language());
        QObject::connect(action, &QAction::triggered, &session,
                         [&session, language] { session.translator().setLanguage(language); });
    }
    menu.insertActions(before, group->actions());
}

QMenu *addLanguageMenu(Workbench &bench)
{
    Session &session = bench.session();
    auto *menu = new QMenu(&bench);
    menu->setObjectName("languages");
    QAction *separator = menu->addSeparator();
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, separator, &session] { listLanguages(*menu, separator, session); });

    QAction *action =
        bench.addCommand(MenuGroup::ShareText, {"language", Tr::tr("Trans&late"), "translate", {}, true}, {});
    action->setMenu(menu);
    for (QObject *user : action->associatedObjects()) {
        if (auto *button = qobject_cast<QToolButton *>(user))
            button->setPopupMode(QToolButton::InstantPopup);
    }
    const auto name = [action, &session] {
        action->setIconText(session.isTranslating() ? languageName(session.translator().language())
                                                    : Tr::tr("Translate"));
    };
    QObject::connect(&session.translator(), &Translator::switched, action, name);
    name();
    return menu;
}

void deleteTranslation(Workbench &bench)
{
    Session &session = bench.session();
    const QString language = session.translator().language();
    if (ask(&bench, Tr::tr("Delete the translation into %1?").arg(languageName(language)),
            Tr::tr("The file leaves the disk when you save. Undo brings it back."), {Tr::tr("Delete")})
        != 0)
        return;
    const QString file = session.item().file();
    if (attemptEdit(session, &bench, Tr::tr("Delete Translation"), {file}, [&](Snapshot &edited) {
            return writeSidecarFile(edited, file, Translation::fileName(language), {});
        }))
        session.translator().setLanguage({});
}

void openInPoedit(Workbench &bench)
{
    Session &session = bench.session();
    if (session.project().isModified()
        && ask(&bench, Tr::tr("Save the mod?"), Tr::tr("Poedit works on the saved translation."), {Tr::tr("&Save")})
            != 0)
        return;
    // A translation that cannot be read is opened as it is, since that may be the way to mend it.
    if (session.translator().error().isEmpty()
        && !attemptEdit(session, &bench, Tr::tr("Open in Poedit"), {}, [&session](Snapshot &edited) {
               return completeTranslation(edited, session.item().file(), session.translator().translation());
           }))
        return;
    if (!bench.save())
        return;
    const QString path = session.snapshot().diskPath(session.item().sidecar() + '/'
                                                     + Translation::fileName(session.translator().language()));
    if (QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        session.notify(Tr::tr("Each time that you save it there, the translation changes here."));
    else
        showError(&bench, Tr::tr("The system has no program for this kind of file."),
                  Tr::tr("Install Poedit, or open this file in another translation tool: %1")
                      .arg(QDir::toNativeSeparators(path)));
}

void explainLock(Workbench &bench)
{
    Session &session = bench.session();
    if (session.isTranslating() && !QApplication::activeModalWidget()
        && ask(&bench, Tr::tr("The mod itself stays as it is while you translate."),
               Tr::tr("Nothing was changed. To change it for every language, go back to the mod as it is written, and "
                      "try again."),
               {Tr::tr("&Leave the Translation")})
            == 0)
        session.translator().setLanguage({});
}

} // namespace

void addTranslating(Workbench &bench)
{
    Session &session = bench.session();
    QMenu *menu = addLanguageMenu(bench);
    menu->addAction(bench.addCommand(MenuGroup::Unlisted, {"translate", Tr::tr("&Translate Into...")},
                                     [&bench] { chooseLanguage(bench); }));
    menu->addAction(bench.addCommand(MenuGroup::Unlisted, {"update", Tr::tr("&Update from a New Version...")},
                                     [&bench] { updateFromNewVersion(bench); }));
    const auto addForTranslation = [&](const QString &name, const QString &text, void (*run)(Workbench &)) {
        QAction *action = bench.addCommand(MenuGroup::Unlisted, {.name = name, .text = text, .needsProject = false},
                                           [&bench, run] { run(bench); });
        menu->addAction(action);
        action->setVisible(false);
        QObject::connect(&session.translator(), &Translator::switched, action,
                         [action, &session] { action->setVisible(session.isTranslating()); });
    };
    addForTranslation("openInPoedit", Tr::tr("Open in Po&edit"), openInPoedit);
    addForTranslation("deleteTranslation", Tr::tr("&Delete This Translation..."), deleteTranslation);
    // Later, since the edit that has been refused is still under way.
    QObject::connect(
        &session.project(), &Project::refused, &bench, [&bench] { explainLock(bench); }, Qt::QueuedConnection);
}

} // namespace itomaki
