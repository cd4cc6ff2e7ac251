#include "app/preview/gamepalette.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

namespace itomaki {

const Palette &gamePalette()
{
    const Palette *chosen = findPalette(paletteSetting.get());
    return chosen ? *chosen : defaultPalette();
}

QComboBox *createPaletteBox(const Palette &first, const std::function<void(const Palette &)> &chosen)
{
    auto *box = new ComboBox;
    box->setObjectName("palette");
    box->setAccessibleName(Tr::tr("Palette"));
    box->setToolTip(box->accessibleName());
    for (const Palette &palette : palettes())
        box->addItem(palette.label, palette.name);
    box->setCurrentIndex(box->findData(first.name));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [chosen](int index) { chosen(palettes()[index]); });
    return box;
}

} // namespace itomaki
