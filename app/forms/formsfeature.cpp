#include "app/forms/formsfeature.h"

#include "app/commands/filecommands.h"
#include "app/commands/storycommands.h"
#include "app/forms/formpage.h"
#include "app/forms/helppane.h"
#include "app/forms/notepane.h"
#include "core/base/tr.h"
#include "core/edits/formedits.h"
#include "core/mod/labels.h"
#include "core/sidecar/notes.h"

#include <QBoxLayout>

namespace itomaki {

namespace {

/// The form, with the author's note and the help below it.
class FormColumn : public QWidget
{
public:
    explicit FormColumn(Session &session) : m_form(new FormPage(session)), m_note(new NotePane(session))
    {
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(m_form, 1);
        column->addWidget(m_note);
        column->addWidget(new HelpPane(session, this));
        setFocusProxy(m_form);
    }

    void reveal(const Target &target)
    {
        if (target.address.isNote)
            m_note->reveal(target);
        else
            m_form->reveal(target);
    }

private:
    FormPage *m_form;
    NotePane *m_note;
};

void addFormPage(Workbench &bench)
{
    Session &session = bench.session();
    Page *page = bench.addPage({.area = PageArea::Side,
                                .name = "form",
                                .title = Tr::tr("Form"),
                                .icon = "edit",
                                .create = [&session] { return new FormColumn(session); },
                                .claims = [](const Target &target) { return target.address.isNote; },
                                .canEdit = [](const Target &) { return true; },
                                .reveal = revealIn<FormColumn>,
                                .isFallback = true});
    QObject::connect(&session, &Session::playingChanged, page, [&session, page] {
        if (!session.isPlaying())
            page->open();
    });
    bench.addCommand(MenuGroup::ViewPages, {"view/form", Tr::tr("Form"), "edit", Qt::CTRL | Qt::Key_0},
                     [page] { page->open()->setFocus(Qt::ShortcutFocusReason); });
    bench.addCommand(MenuGroup::TextRevise,
                     {.name = "writeNote",
                      .text = Tr::tr("Write a &Note on This Part"),
                      .icon = "sticky",
                      .shortcut = Qt::CTRL | Qt::Key_M,
                      .isForPart = [](const Address &) { return true; }},
                     [&session] { session.reveal(noteOn(session.snapshot(), session.current())); });
}

bool isCharacterPart(const Session &session, const Address &part)
{
    const File *file = session.snapshot().file(part.file);
    return file && file->isIto() && file->document().kind() == Kind::Character;
}

Item currentOwner(const Session &session)
{
    return ownerOf(session.snapshot(), session.current().file);
}

/// Adds the first of the mystery's cards or endings that is not in use.
void addFirstUnused(Session &session, const QList<int> &used, int most, void (*add)(Session &, int),
                    const QString &whenFull)
{
    int index = 0;
    while (used.contains(index))
        ++index;
    if (index < most)
        add(session, index);
    else
        session.notify(whenFull);
}

} // namespace

void addForms(Workbench &bench)
{
    Session &session = bench.session();
    addFormPage(bench);

    const auto mystery = [&session] { return Mystery(session.snapshot(), session.story().file()); };

    using enum MenuGroup;
    QList<QAction *> forMysteries;
    const auto add = [&](MenuCommand command, const std::function<void()> &run) {
        command.isForPart = [&session](const Address &part) {
            return part.isNull() ? !session.item().isPack()
                                 : !part.section.isEmpty() && !isCharacterPart(session, part);
        };
        forMysteries.append(bench.addCommand(MysteryAdd, command, run));
    };
    add({"addStep", Tr::tr("Add a &Step"), "step"},
        [&] { addStepAt(session, &bench, usualStepRow(session.snapshot(), session.story().file())); });
    add({"addCard", Tr::tr("Add a C&ard"), "card"}, [&session, mystery] {
        addFirstUnused(session, mystery().cards(), keys::maxCards, addCardAt,
                       Tr::tr("A mystery can have two cards at most."));
    });
    add({"addEnding", Tr::tr("Add an End&ing"), "ending"}, [&session, mystery] {
        addFirstUnused(session, mystery().endings(), keys::maxEndings, addEndingAt,
                       Tr::tr("A mystery can have three endings at most."));
    });
    add({"addBoss", Tr::tr("Add &Boss Fight..."), "enemy"}, [&] { askForBossFight(session, &bench); });
    add({"addChoice", Tr::tr("Add a &Choice That Decides the Ending..."), "ending"},
        [&] { askForEndingChoice(session, &bench); });
    add({"addEvent", Tr::tr("Add an &Unlinked Event..."), "event"}, [&] { askForUnlinkedEvent(session, &bench); });
    QAction *personal = bench.addCommand(MysteryAdd,
                                         {.name = "addPersonalEvent",
                                          .text = Tr::tr("Add a Pe&rsonal Event..."),
                                          .icon = "character",
                                          .isForPart = std::bind_front(isCharacterPart, std::cref(session))},
                                         [&] { askForPersonalEvent(session, &bench, currentOwner(session).file()); });

    const auto isFile = [&session](const Address &part) {
        return session.snapshot().file(part.file)
            && (part.section.isEmpty() || (part.section == "mystery" && session.item().isPack()));
    };
    QAction *rename = bench.addCommand(MysteryFiles,
                                       {.name = "renameFile",
                                        .text = Tr::tr("Re&name or Move This File..."),
                                        .icon = "edit",
                                        .shortcut = Qt::Key_F2,
                                        .isForPart = isFile},
                                       [&] { askToRename(session, &bench, QString(session.current().file)); });
    QAction *remove = bench.addCommand(
        MysteryFiles,
        {.name = "deleteFile", .text = Tr::tr("&Delete This File..."), .icon = "remove", .isForPart = isFile},
        [&] { askToDelete(session, &bench, QString(session.current().file)); });
    const auto enable = [=, &session] {
        personal->setEnabled(currentOwner(session).kind() == Kind::Character);
        rename->setEnabled(session.snapshot().file(session.current().file) != nullptr);
        for (QAction *action : forMysteries)
            action->setEnabled(session.isMystery());
        remove->setEnabled(session.current().file != session.item().file());
    };
    QObject::connect(&session.project(), &Project::opened, remove, enable);
    QObject::connect(&session, &Session::currentChanged, remove, enable);
}

} // namespace itomaki
