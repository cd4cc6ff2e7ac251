#include "app/forms/sidecartext.h"

#include "app/forms/fieldrow.h"
#include "app/widgets/plaintext.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace itomaki {

void SidecarText::type(Session &session, const QString &text) const
{
    const QString before = read(session.item());
    if (text == before)
        return;
    const QString itemFile = session.item().file();
    const Status stored = session.project().type(Form::tr("Edit %1").arg(label), address, {before, text},
                                                 [&](Snapshot &edited) { return write(edited, itemFile, text); });
    if (!stored)
        session.notify(stored.message());
}

void addSidecarLine(Form &form, const SidecarText &text)
{
    auto *input = new QLineEdit;
    input->setObjectName(text.name);
    input->setAccessibleName(text.label);
    input->setPlaceholderText(text.placeholder);
    input->setMaxLength(text.longest);
    QLabel *label = plainLabel(text.label);
    label->setFixedWidth(FieldRow::labelWidth(form));
    auto *row = new QWidget;
    auto *line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, FieldRow::markWidth, 0);
    line->setSpacing(2);
    line->addWidget(label);
    line->addWidget(input);

    Session &session = form.session();
    form.addWidget(row, [&session, input, text] {
        if (const QString stored = text.read(session.item()); stored != input->text())
            input->setText(stored);
    });
    QObject::connect(input, &QLineEdit::textEdited, input,
                     [&session, text](const QString &typed) { text.type(session, typed); });
}

} // namespace itomaki
