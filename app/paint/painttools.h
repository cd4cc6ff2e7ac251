#pragma once

#include "core/images/canvas.h"

#include <QToolBar>

class QActionGroup;
class QComboBox;

namespace itomaki {

/// Gives a pane a command with keys, which the tooltip names. They work wherever the keyboard is in that pane.
QAction *addPaneCommand(QWidget &pane, const QString &name, const QString &iconName, const QString &text,
                        const QList<QKeySequence> &keys, const std::function<void()> &run = {});

/// The tool and the two colours in hand, as a column of buttons.
class PaintTools : public QToolBar
{
    Q_OBJECT

public:
    /// The keys work in all of `pane`.
    explicit PaintTools(QWidget &pane);

    /// Adds the brush's size and pattern to another bar.
    void addBrushOptions(QToolBar &bar);
    /// Offers that slot's colours, as they look in the palette.
    void setColours(ArtSlot slot, const Palette &palette);

    PaintTool tool() const;
    void setTool(PaintTool tool);
    QString toolName(PaintTool tool) const;
    /// What the keys add to the tool in hand.
    QString hint() const;
    /// The right button paints in the second colour.
    Brush brush(bool second) const;
    /// What erasing leaves: transparency where the slot has it, else the second colour.
    QRgb paper() const;
    /// Takes the nearest colour that the slot allows.
    void pick(QRgb colour, bool second);
    ArtSlot slot() const { return m_slot.value_or(ArtSlot::Icon); }

signals:
    void changed();

private:
    void addTools();
    void addColours();
    void showColours();

    QWidget &m_pane;
    QActionGroup *m_tools;
    QActionGroup *m_swatches;
    QAction *m_swap = nullptr;
    QAction *m_fillsShapes = nullptr;
    QAction *m_pixelPerfect = nullptr;
    QAction *m_mirrorsAcross = nullptr;
    QAction *m_mirrorsDown = nullptr;
    QComboBox *m_size;
    QComboBox *m_pattern;
    std::optional<ArtSlot> m_slot;
    Palette m_palette = palettes().first();
    QRgb m_first = ink::black;
    QRgb m_second = ink::white;
};

} // namespace itomaki
