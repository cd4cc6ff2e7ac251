#include "app/shell/newdialog.h"

#include "app/shell/recentfiles.h"
#include "app/widgets/plaintext.h"
#include "core/project/templates.h"
#include "core/safety/saving.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace itomaki {

NewDialog::NewDialog(Workbench &bench)
    : QDialog(&bench)
    , m_bench(bench)
    , m_title(new QLineEdit)
    , m_folder(new QLineEdit(QDir::toNativeSeparators(usualFolder())))
    , m_templates(new QButtonGroup(this))
    , m_result(hintLabel())
{
    setWindowTitle(tr("New Mystery"));
    m_title->setObjectName("title");
    m_title->setPlaceholderText(tr("THE TALE OF THE LAST TRAIN"));
    m_folder->setObjectName("folder");
    m_folder->setAccessibleName(tr("Folder"));
    auto *browse = new QPushButton(tr("&Choose..."));
    browse->setAutoDefault(false);
    auto *folderRow = new QHBoxLayout;
    folderRow->addWidget(m_folder);
    folderRow->addWidget(browse);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("Start from"), createTemplateChoice());
    form->addRow(tr("Folder"), folderRow);
    form->addRow(QString(), m_result);
    form->addRow(buttons);
    m_result->setMinimumSize(fontMetrics().averageCharWidth() * 72, fontMetrics().height() * 2);
    m_result->setAlignment(Qt::AlignTop);

    connect(browse, &QPushButton::clicked, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Folder for the Mystery"), m_folder->text());
        if (!folder.isEmpty())
            m_folder->setText(QDir::toNativeSeparators(folder));
    });
    connect(m_title, &QLineEdit::textChanged, this, &NewDialog::describeResult);
    connect(m_folder, &QLineEdit::textChanged, this, &NewDialog::describeResult);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &NewDialog::reject);
    describeResult();
}

void NewDialog::accept()
{
    const Result<Item> mystery = newMystery(QDir::fromNativeSeparators(m_folder->text().trimmed()), m_title->text(),
                                            templates()[m_templates->checkedId()].name);
    if (mystery && !m_bench.mayLeaveProject())
        return;
    if (const Status saved = mystery ? saveNew(*mystery) : mystery.error(); !saved) {
        showError(this, tr("The mystery was not created."), saved.message());
        return;
    }
    m_createdFile = mystery->diskPath();
    QDialog::accept();
}

QLayout *NewDialog::createTemplateChoice()
{
    auto *column = new QVBoxLayout;
    column->setSpacing(2);
    for (const Template &choice : templates()) {
        auto *button = new QRadioButton(choice.label);
        button->setObjectName(choice.name);
        button->setAccessibleDescription(choice.description);
        m_templates->addButton(button, int(m_templates->buttons().size()));
        QLabel *description = hintLabel(choice.description);
        description->setContentsMargins(22, 0, 0, 6);
        column->addWidget(button);
        column->addWidget(description);
    }
    m_templates->button(0)->setChecked(true);
    return column;
}

void NewDialog::describeResult()
{
    const bool ready = !isBlank(m_title->text()) && !isBlank(m_folder->text());
    m_create->setEnabled(ready);
    m_result->setText(
        ready ? tr("Creates %1.ito there, and the folder %1 for its art and events.").arg(fileStemFor(m_title->text()))
              : QString());
}

} // namespace itomaki
