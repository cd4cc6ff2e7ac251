#include "app/commands/packcommands.h"
#include "app/forms/formbuilders.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/sidecarfiles.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace itomaki {
namespace {

void typeDetail(Session &session, const QString &key, const QString &text)
{
    const QString before = packDetail(session.snapshot(), key);
    if (text == before)
        return;
    const Status stored = session.project().type(Form::tr("Edit the Pack"), {packFile, {}, key}, {before, text},
                                                 [&](Snapshot &edited) { return setPackDetail(edited, key, text); });
    if (!stored)
        session.notify(stored.message());
}

void addDetail(Form &form, const QString &key, const QString &label, QWidget *input,
               const std::function<void()> &update)
{
    input->setObjectName("pack/" + key);
    input->setAccessibleName(label);
    form.addWidget(plainLabel(label));
    form.addWidget(input, update);
}

} // namespace

void buildPackForm(Form &form)
{
    Session &session = form.session();
    auto *title = new QLineEdit;
    title->setPlaceholderText(session.item().stem());
    addDetail(form, "title", Form::tr("Title"), title, [&session, title] {
        if (const QString text = packDetail(session.snapshot(), "title"); text != title->text())
            title->setText(text);
    });
    QObject::connect(title, &QLineEdit::textEdited, title,
                     [&session](const QString &text) { typeDetail(session, "title", text); });

    auto *about = new QPlainTextEdit;
    about->setPlaceholderText(Form::tr("For the pack's page. The game shows neither this nor the title."));
    about->setTabChangesFocus(true);
    about->setUndoRedoEnabled(false);
    about->setFixedHeight(4 * about->fontMetrics().lineSpacing());
    addDetail(form, "about", Form::tr("Description"), about, [&session, about] {
        const QSignalBlocker showing(about);
        if (const QString text = packDetail(session.snapshot(), "about"); text != about->toPlainText())
            about->setPlainText(text);
    });
    QObject::connect(about, &QPlainTextEdit::textChanged, about,
                     [&session, about] { typeDetail(session, "about", about->toPlainText()); });

    const auto adding = [&form](Kind kind, const QString &text) {
        return Form::Tool{"add/" + kindSpec(kind).section, kindIconName(kind), text,
                          [&form, kind] { askForNewMember(form.session(), form.window(), kind); }};
    };
    form.addButtons(
        {adding(Kind::Event, Form::tr("Add an event...")), adding(Kind::Enemy, Form::tr("Add an enemy..."))});
    form.addButtons(
        {adding(Kind::Character, Form::tr("Add a character...")), adding(Kind::Mystery, Form::tr("Add a mystery..."))});
    form.addButtons({{"importMembers", "open", Form::tr("Import from elsewhere..."),
                      [&form] { askToImportMembers(form.session(), form.window()); }}});
}

} // namespace itomaki
