#include "app/safety/conflictdialog.h"

#include "app/safety/comparison.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/mod/paths.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace itomaki {

std::optional<Side> askWhichToKeep(QWidget *parent, const std::optional<File> &mine, const Change &outside)
{
    QDialog dialog(parent);
    dialog.setObjectName("conflictDialog");
    dialog.setWindowTitle(Tr::tr("Changed in Two Places"));
    dialog.resize(760, 480);

    const QString headline = outside.after
        ? Tr::tr("%1 was changed by another program, and you have changed it here too.")
        : Tr::tr("%1 was deleted by another program, but you have changed it here.");
    auto *buttons = new QDialogButtonBox;
    std::optional<Side> kept;
    const auto offer = [&](Side side, const QString &text) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&kept, &dialog, side] {
            kept = side;
            dialog.accept();
        });
    };
    offer(Side::Editor, Tr::tr("&Keep Mine"));
    offer(Side::Disk, outside.after ? Tr::tr("&Use the One on Disk") : Tr::tr("&Delete It Here Too"));
    QPushButton *later = buttons->addButton(Tr::tr("Decide &Later"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(headline.arg(nameOf(outside.path()))));
    layout->addWidget(
        createComparison({Tr::tr("Mine, in the editor"), mine}, {Tr::tr("The one on disk"), outside.after}), 1);
    layout->addWidget(hintLabel(Tr::tr("Neither is lost. Undo brings yours back, and a file that you save over "
                                       "is kept under History in the File menu.")));
    layout->addWidget(buttons);
    // The dialog can open in the middle of typing, and a stray key must not decide anything.
    later->setDefault(true);
    later->setFocus();
    dialog.exec();
    return kept;
}

} // namespace itomaki
