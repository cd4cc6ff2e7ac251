#pragma once

#include "core/screens/hotspots.h"

#include <QPainter>

namespace itomaki {

class ScreenView;
class Speller;
class TextTool;

/// Draws the editor's own marks over the game's screen.
class OverlayPainter
{
public:
    OverlayPainter(QWidget &overlay, const ScreenView &view, const Snapshot &files);

    /// The field that the author is at, be it here or in the form.
    void markCurrent(const QList<Hotspot> &spots, const Address &current, bool hasKeyboard);
    /// The caret is in `typedField`.
    void markSpelling(const Speller &speller, const QList<Hotspot> &spots, const Address &typedField, int caret);
    void markText(const TextTool &text, bool withCaret);
    /// All that can be edited, and more strongly what the pointer is over.
    void markEditable(const QList<Hotspot> &spots, const std::optional<Hotspot> &hovered, const Address &typedField);

private:
    void outline(const QRect &rect, Qt::PenStyle style, int width);
    void drawChip(const Hotspot &chip, bool lit);
    /// A few words inside a hotspot's corner.
    void drawHint(const Hotspot &spot, const QString &words, bool lit);
    QString pictureSize(const Address &field) const;

    QPainter m_painter;
    const ScreenView &m_view;
    const Snapshot &m_files;
};

} // namespace itomaki
