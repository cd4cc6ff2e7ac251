#include "app/forms/formsfeature.h"

#include "app/commands/filecommands.h"
#include "app/commands/piececommands.h"
#include "app/commands/recipedialog.h"
#include "app/commands/storycommands.h"
#include "app/forms/formpage.h"
#include "app/forms/helppane.h"
#include "app/forms/notepane.h"
#include "core/base/tr.h"
#include "core/edits/formedits.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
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
        connect(m_form, &FormPage::roomWanted, this,
                [this] { emit static_cast<Page *>(parentWidget())->roomWanted(); });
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
    bench.addCommand(MenuGroup::Unlisted, {"view/form", Tr::tr("Form"), "edit", Qt::CTRL | Qt::Key_0},
                     [page] { page->open()->setFocus(Qt::ShortcutFocusReason); });
    bench.addCommand(MenuGroup::EditText,
                     {.name = "writeNote",
                      .text = Tr::tr("Write a &Note on This Part"),
                      .icon = "sticky",
                      .shortcut = Qt::CTRL | Qt::Key_M,
                      .isForPart = [](const Address &part) { return !part.isNull(); }},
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

int firstUnused(const QList<int> &used)
{
    int index = 0;
    while (used.contains(index))
        ++index;
    return index;
}

void addMysteryCommands(Workbench &bench)
{
    Session &session = bench.session();
    const auto mystery = [&session] { return Mystery(session.snapshot(), session.story().file()); };
    const auto add = [&](MenuCommand command, const QString &sectionStart, const std::function<bool()> &fits,
                         const std::function<void()> &run) {
        command.isForPart = [&session, sectionStart](const Address &part) {
            return part.isNull() ? !session.item().isPack() : part.section.startsWith(sectionStart) && !part.step();
        };
        QAction *action = bench.addCommand(MenuGroup::StoryAdd, command, run);
        const auto enable = [action, &session, fits] { action->setEnabled(session.isMystery() && (!fits || fits())); };
        QObject::connect(&session, &Session::storyChanged, action, enable);
        QObject::connect(&session.project(), &Project::opened, action, enable);
        QObject::connect(&session.project(), &Project::changed, action, enable);
    };
    const QString steps("progress");
    const QString cards("card_");
    const QString endings("ending_");
    add(
        {"addStep", Tr::tr("Add a &Step"), "step"}, steps,
        [&session] { return Sequence::steps(session.story().file()).length(session.snapshot()) < keys::maxSteps; },
        [&] { addStepAt(session, &bench, usualStepRow(session.snapshot(), session.story().file())); });
    add({"addEvent", Tr::tr("Add an &Event..."), "event"}, steps, {},
        [&] { askForEvent(session, &bench, partOf(session.snapshot(), session.current()).step()); });
    add(
        {"addCard", Tr::tr("Add a C&ard"), "card"}, cards,
        [mystery] { return mystery().cards().size() < keys::maxCards; },
        [&session, mystery] { addCardAt(session, firstUnused(mystery().cards())); });
    add(
        {"addEnding", Tr::tr("Add an End&ing"), "ending"}, endings,
        [mystery] { return mystery().endings().size() < keys::maxEndings; },
        [&session, mystery] { addEndingAt(session, firstUnused(mystery().endings())); });
    add({"addRecipe", Tr::tr("Add from a &Recipe: Endings, a Boss, a Clue..."), "flow"}, steps, {},
        [&] { askForRecipe(session, &bench, partOf(session.snapshot(), session.current()).step()); });
}

} // namespace

void addForms(Workbench &bench)
{
    Session &session = bench.session();
    addFormPage(bench);

    addMysteryCommands(bench);
    using enum MenuGroup;
    QAction *personal = bench.addCommand(StoryAdd,
                                         {.name = "addPersonalEvent",
                                          .text = Tr::tr("Add a Pe&rsonal Event..."),
                                          .icon = "character",
                                          .isForPart = std::bind_front(isCharacterPart, std::cref(session))},
                                         [&] { askForPersonalEvent(session, &bench, currentOwner(session).file()); });

    const auto isFile = [&session](const Address &part) {
        return session.snapshot().file(part.file) && (part.section.isEmpty() || part.section == "mystery");
    };
    QAction *rename = bench.addCommand(Rearranging,
                                       {.name = "renameFile",
                                        .text = Tr::tr("Re&name or Move This File..."),
                                        .icon = "edit",
                                        .shortcut = Qt::Key_F2,
                                        .isForPart = isFile},
                                       [&] { askToRename(session, &bench, QString(session.current().file)); });
    const auto enable = [=, &session] {
        personal->setEnabled(currentOwner(session).kind() == Kind::Character);
        rename->setEnabled(session.snapshot().file(session.current().file) != nullptr);
    };
    QObject::connect(&session.project(), &Project::opened, rename, enable);
    QObject::connect(&session, &Session::currentChanged, rename, enable);
    addPieceCommands(bench);
}

} // namespace itomaki
