#pragma once

#include <QFont>
#include <QPalette>

namespace itomaki {

/// Colours for a file's text that can be read on the palette's base colour, be it light or dark.
struct SourceColours
{
    explicit SourceColours(const QPalette &palette);

    QColor header;
    QColor key;
    QColor mark; ///< Quotes and line breaks.
    QColor comment;
    QColor error;
    QColor warning;
    QColor badGround; ///< Behind what is removed or dropped.
    QColor goodGround;
    QColor doubtfulGround;
};

QFont sourceFont();

} // namespace itomaki
