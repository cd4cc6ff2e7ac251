#pragma once

#include <QImage>
#include <QStringList>

/// The game's font: its widths, its word wrap, and free glyphs that stand in for its own.
namespace itomaki::font {

constexpr int lineHeight = 12;

/// An event's title has a wide serif face. Only some of its widths are measured.
enum class Face { Text, Title };

bool hasGlyph(char32_t character);
/// In pixels.
int width(QStringView line, Face face = Face::Text);

/// Cut short with dots if it is wider.
QString elided(const QString &line, int maxWidth);

/// The lines that the game makes of a value. Without a width, only `#` breaks them.
QStringList wrap(QStringView text, int maxWidth = std::numeric_limits<int>::max());

/// Draws one line onto a 32-bit image, with the top left of its line box at `at`.
void draw(QImage &image, QPoint at, QStringView line, QRgb colour, Face face = Face::Text);

} // namespace itomaki::font
