#pragma once

class QWidget;

/// What Qt leaves to Windows itself. Elsewhere these do nothing.
namespace itomaki {

/// Gives a window's title bar the darkness of its palette.
void matchTitleBar(QWidget &window);
/// Whether a pen that rests on the widget's window counts as a right click.
void setPressAndHold(QWidget &widget, bool enabled);

} // namespace itomaki
