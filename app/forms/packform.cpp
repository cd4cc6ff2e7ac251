#include "app/commands/packcommands.h"
#include "app/forms/formbuilders.h"
#include "app/forms/sidecartext.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"
#include "core/mod/sidecarfiles.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace itomaki {
namespace {

SidecarText packText(const QString &key, const QString &label, const QString &placeholder)
{
    return {"pack/" + key,
            label,
            placeholder,
            excerptLength,
            {packFile, {}, key},
            [key](const Item &item) { return packDetail(item.snapshot(), key); },
            [key](Snapshot &edited, const QString &, const QString &text) { return setPackDetail(edited, key, text); }};
}

} // namespace

void buildPackForm(Form &form)
{
    Session &session = form.session();
    addSidecarLine(form, packText("title", Form::tr("Title"), session.item().stem()));
    addSidecarLine(form, packText("author", Form::tr("Author"), {}));

    const SidecarText description = packText("about", Form::tr("Description"), {});
    auto *about = new QPlainTextEdit;
    about->setObjectName(description.name);
    about->setAccessibleName(description.label);
    about->setPlaceholderText(Form::tr("For the pack's page. The game shows none of these three."));
    about->setTabChangesFocus(true);
    about->setUndoRedoEnabled(false);
    about->setFixedHeight(4 * about->fontMetrics().lineSpacing());
    form.addWidget(plainLabel(description.label));
    form.addWidget(about, [&session, about] {
        const QSignalBlocker showing(about);
        if (const QString text = packDetail(session.snapshot(), "about"); text != about->toPlainText())
            about->setPlainText(text);
    });
    QObject::connect(about, &QPlainTextEdit::textChanged, about,
                     [&session, about, description] { description.type(session, about->toPlainText()); });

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
