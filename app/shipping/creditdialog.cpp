#include "app/shipping/creditdialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/paths.h"
#include "core/text/languages.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace itomaki {

std::optional<Credit> askForCredit(QWidget *parent, const Item &item, const Translation &translation)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("The Translation into %1").arg(languageName(translation.language())));
    auto *name = new QLineEdit(translation.translator());
    name->setObjectName("translator");
    name->setMaxLength(limits::translatorName);
    name->setPlaceholderText(Tr::tr("Shown beside the author's name"));
    auto *beside = new QCheckBox(Tr::tr("Let it stand &beside the original"));
    beside->setObjectName("beside");
    beside->setChecked(besideSetting.get());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Translated by:"), name);
    form->addRow(beside);
    form->addRow(hintLabel(
        Tr::tr(
            "Its files then get names of their own, such as %1. Otherwise it takes the original's place in the game.")
            .arg(stemOf(item.topFiles().value(0)) + '-' + translation.language() + ".ito")));
    form->addRow(buttons);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 64);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    besideSetting.set(beside->isChecked());
    return Credit{name->text().simplified(), beside->isChecked()};
}

} // namespace itomaki
