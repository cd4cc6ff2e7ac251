#include "app/textview/sourcestyle.h"

#include <QApplication>
#include <QFontDatabase>

namespace itomaki {

SourceColours::SourceColours(const QPalette &palette)
{
    const bool dark = palette.color(QPalette::Base).lightness() < 128;
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    header = pick(0x9A1B9A, 0xF08CF0);
    key = pick(0x1A56A8, 0x82B8FF);
    mark = pick(0x00756A, 0x5FD3C4);
    comment = pick(0x686868, 0xA0A0A0);
    error = pick(0xD01818, 0xFF7070);
    warning = pick(0xA86400, 0xF0B840);
    badGround = pick(0xFFDEDE, 0x542428);
    goodGround = pick(0xD8F5DC, 0x1E4428);
    doubtfulGround = pick(0xFFEFB8, 0x4C3E14);
}

QFont sourceFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows names Courier New here, while its own Notepad has long used Consolas.
    font.setFamilies({"Consolas", font.family()});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace itomaki
