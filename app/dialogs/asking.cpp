#include "app/dialogs/asking.h"

#include "app/widgets/plaintext.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace itomaki {

QString askText(QWidget *parent, const QString &title, const QString &question, const QString &proposal, QWidget *extra)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto *input = new QLineEdit(proposal);
    input->setAccessibleName(question);
    input->setMinimumWidth(input->fontMetrics().averageCharWidth() * 56);
    input->selectAll();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(question));
    layout->addWidget(input);
    if (extra)
        layout->addWidget(extra);
    layout->addWidget(buttons);
    QObject::connect(input, &QLineEdit::textChanged, buttons, [buttons](const QString &text) {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!text.trimmed().isEmpty());
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? input->text().trimmed() : QString();
}

} // namespace itomaki
