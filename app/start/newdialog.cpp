#include "app/start/newdialog.h"

#include "app/commands/storycommands.h"
#include "app/start/folderfield.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/edits/templates.h"
#include "core/mod/naming.h"
#include "core/safety/saving.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace itomaki {

NewDialog::NewDialog(Workbench &bench, Kind kind)
    : QDialog(&bench)
    , m_bench(bench)
    , m_title(new QLineEdit)
    , m_folder(new QLineEdit)
    , m_templates(new QButtonGroup(this))
    , m_result(hintLabel())
{
    setWindowTitle(tr("New"));
    m_title->setObjectName("title");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("Start from"), createTemplateChoice(kind));
    form->addRow(tr("Folder"), createFolderField(m_folder));
    form->addRow(QString(), m_result);
    form->addRow(buttons);
    m_result->setMinimumSize(fontMetrics().averageCharWidth() * 96, fontMetrics().height() * 2);
    m_result->setAlignment(Qt::AlignTop);

    connect(m_templates, &QButtonGroup::idToggled, this, &NewDialog::describeResult);
    connect(m_title, &QLineEdit::textChanged, this, &NewDialog::describeResult);
    connect(m_folder, &QLineEdit::textChanged, this, &NewDialog::describeResult);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &NewDialog::reject);
    describeResult();
}

void NewDialog::accept()
{
    const Result<Item> mod = newMod(QDir::fromNativeSeparators(m_folder->text().trimmed()), m_title->text(),
                                    templates()[m_templates->checkedId()].name);
    if (mod && !m_bench.mayLeaveProject())
        return;
    const auto save = [mod](const Progress &progress) { return mod ? saveNew(*mod, progress) : mod.error(); };
    if (!ModalTask{this, tr("Saving..."), tr("The mod was not created.")}.write(save))
        return;
    m_createdFile = mod->diskPath();
    QDialog::accept();
}

QLayout *NewDialog::createTemplateChoice(Kind kind)
{
    auto *mysteries = new QVBoxLayout;
    auto *others = new QVBoxLayout;
    for (const Template &choice : templates()) {
        auto *button = new QRadioButton(choice.label);
        button->setObjectName(choice.name);
        button->setAccessibleDescription(choice.description);
        button->setChecked(choice.kind == kind && !m_templates->checkedButton());
        m_templates->addButton(button, int(m_templates->buttons().size()));
        QLabel *description = hintLabel(choice.description);
        description->setContentsMargins(22, 0, 0, 6);
        QVBoxLayout *column = choice.kind == Kind::Mystery ? mysteries : others;
        column->addWidget(button);
        column->addWidget(description);
    }
    auto *columns = new QHBoxLayout;
    for (QVBoxLayout *column : {mysteries, others}) {
        column->setSpacing(2);
        column->addStretch();
        columns->addLayout(column, 1);
    }
    return columns;
}

void NewDialog::describeResult()
{
    const bool ready = !isBlank(m_title->text()) && !isBlank(m_folder->text());
    const Kind kind = templates()[m_templates->checkedId()].kind;
    const QString result = kind == Kind::Unknown
        ? tr("Creates the folder %1 there, laid out as the game's.")
        : tr("Creates %1.ito there, and the folder %1 for its art and events.");
    m_create->setEnabled(ready);
    m_title->setPlaceholderText(tr("Type one, such as %1").arg(proposedTitle(kind)));
    m_result->setText(ready ? result.arg(fileStemFor(m_title->text(), kind)) : QString());
}

void askForNewMod(Workbench &bench, Kind kind)
{
    if (NewDialog dialog(bench, kind); dialog.exec() == QDialog::Accepted)
        bench.loadFile(dialog.createdFile());
}

} // namespace itomaki
