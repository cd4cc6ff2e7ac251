#pragma once

#include "core/checks/problem.h"
#include "core/ito/kind.h"

#include <QIcon>
#include <QWidget>

namespace itomaki {

/// One of resources/icons. The black ones take the palette's text colour, and so suit light and dark.
QIcon icon(const QString &name);
/// An icon's picture, which any thread may ask for.
QImage iconImage(const QString &name, QSize size, const QColor &tint);
QString kindIconName(Kind kind);
QIcon severityIcon(Severity severity);
QIcon problemIcon(const Problem &problem);
QIcon applicationIcon();
/// Shows the icon. Unlike a label with a pixmap, it follows a change of theme or screen.
QWidget *iconMark(const QIcon &icon, int side, QWidget *parent = nullptr);

} // namespace itomaki
