#include "app/preview/gamepalette.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace itomaki {

namespace {

/// It lasts while another palette is chosen.
const Setting<QString> ownPaletteSetting{"preview/ownPalette"};

/// Six hexadecimal digits, with a swatch that opens a colour picker.
QLineEdit *createColourField(QRgb colour)
{
    auto *field = new QLineEdit;
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("#?[[:xdigit:]]{6}"), field));
    const auto colourOf = [field] { return QColor('#' + field->text().right(6)); };
    QAction *swatch = field->addAction(QIcon(), QLineEdit::LeadingPosition);
    swatch->setToolTip(Tr::tr("Pick a colour"));
    QObject::connect(swatch, &QAction::triggered, field, [field, colourOf] {
        if (const QColor picked = QColorDialog::getColor(colourOf(), field); picked.isValid())
            field->setText(picked.name().sliced(1).toUpper());
    });
    QObject::connect(field, &QLineEdit::textChanged, swatch, [swatch, colourOf] {
        QPixmap patch(16, 16);
        patch.fill(colourOf());
        swatch->setIcon(patch);
    });
    field->setText(QColor(colour).name().sliced(1).toUpper());
    return field;
}

std::optional<Palette> askForOwnPalette(QWidget *parent, const Palette &start)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Your Own Palette"));
    auto *form = new QFormLayout(&dialog);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QList<QLineEdit *> fields;
    const auto entered = [&fields] {
        QStringList colours;
        for (const QLineEdit *field : std::as_const(fields))
            colours.append(field->text().remove('#'));
        return findPalette(colours.join(','));
    };
    for (const QString &label :
         {Tr::tr("&Black:"), Tr::tr("&White:"), Tr::tr("&Light accent:"), Tr::tr("&Dark accent:")}) {
        fields.append(createColourField(start.colours.at(fields.size())));
        form->addRow(label, fields.last());
        QObject::connect(fields.last(), &QLineEdit::textChanged, buttons, [buttons, entered] {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(entered().has_value());
        });
    }
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? entered() : std::nullopt;
}

} // namespace

Palette gamePalette()
{
    return findPalette(paletteSetting.get()).value_or(defaultPalette());
}

QComboBox *createPaletteBox(const Palette &first, const std::function<void(const Palette &)> &chosen)
{
    auto *box = new ComboBox;
    box->setObjectName("palette");
    box->setAccessibleName(Tr::tr("Palette"));
    box->setToolTip(box->accessibleName());
    for (const Palette &palette : palettes())
        box->addItem(palette.label, palette.name);
    box->addItem(Tr::tr("Your own..."));
    const auto show = [box](const Palette &palette) {
        const int index = box->findData(palette.name);
        box->setCurrentIndex(index < 0 ? box->count() - 1 : index);
    };
    show(first);
    QObject::connect(box, &QComboBox::activated, box, [box, show, chosen, current = first](int index) mutable {
        if (index < palettes().size()) {
            current = palettes()[index];
        } else if (const std::optional<Palette> own =
                       askForOwnPalette(box->window(), findPalette(ownPaletteSetting.get()).value_or(current))) {
            ownPaletteSetting.set(own->name);
            current = *own;
        }
        show(current);
        chosen(current);
    });
    return box;
}

} // namespace itomaki
