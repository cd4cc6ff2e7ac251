#include "app/paint/painttools.h"

#include "app/art/marks.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/base/tr.h"
#include "core/images/fit.h"

#include <QActionGroup>
#include <QPainter>

namespace itomaki {
namespace {

constexpr int swatchSide = 40;
constexpr int mostColours = 6;

/// One square for each colour, from back to front.
QIcon swatchIcon(const QList<std::pair<QRgb, QRect>> &squares, const Palette &palette)
{
    QImage image(swatchSide, swatchSide, QImage::Format_ARGB32);
    image.fill(ink::clear);
    QPainter painter(&image);
    for (const auto &[colour, square] : squares) {
        painter.fillRect(square, Qt::gray);
        painter.fillRect(square.adjusted(2, 2, -2, -2), colour == ink::clear ? chequers() : QBrush(QColor(colour)));
    }
    painter.end();
    return QPixmap::fromImage(inPalette(image, palette));
}

QIcon patternIcon(quint16 pattern)
{
    QImage image(8, 8, QImage::Format_ARGB32);
    image.fill(ink::white);
    Drawing(image, image.rect(), {.pattern = pattern, .fillsShapes = true}).rectangle(image.rect());
    return QPixmap::fromImage(image.scaled(16, 16));
}

void stepThrough(QComboBox &box, int direction)
{
    box.setCurrentIndex(std::clamp(box.currentIndex() + direction, 0, box.count() - 1));
}

} // namespace

QAction *addPaneCommand(QWidget &pane, const QString &name, const QString &iconName, const QString &text,
                        const QList<QKeySequence> &keys, const std::function<void()> &run)
{
    QAction *action = pane.addAction(icon(iconName), text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!keys.isEmpty())
        action->setToolTip(Tr::tr("%1 (%2)").arg(text, keys.first().toString(QKeySequence::NativeText)));
    if (run)
        QObject::connect(action, &QAction::triggered, &pane, run);
    return action;
}

PaintTools::PaintTools(QWidget &pane)
    : m_pane(pane)
    , m_tools(new QActionGroup(this))
    , m_swatches(new QActionGroup(this))
    , m_size(new ComboBox(this))
    , m_pattern(new ComboBox(this))
{
    setOrientation(Qt::Vertical);
    setIconSize({20, 20});
    setContextMenuPolicy(Qt::PreventContextMenu);
    addTools();
    addSeparator();
    addColours();
}

void PaintTools::addBrushOptions(QToolBar &bar)
{
    const auto add = [&](QComboBox *box, const QString &name, const QString &text, const QString &keys) {
        box->setObjectName(name);
        box->setAccessibleName(text);
        box->setToolTip(Tr::tr("%1 (%2)").arg(text, keys));
        // With the keyboard, a list would take the tools' letters.
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::currentIndexChanged, this, &PaintTools::changed);
        bar.addWidget(box);
    };
    for (const int size : {1, 2, 3, 4, 6, 8, 12, 16, 24, 32})
        m_size->addItem(tr("%1 px").arg(size), size);
    for (const BrushPattern &pattern : brushPatterns())
        m_pattern->addItem(patternIcon(pattern.bits), pattern.label, pattern.bits);
    add(m_size, "brushSize", tr("Size"), "+ -");
    add(m_pattern, "brushPattern", tr("Pattern"), "D");
    addPaneCommand(m_pane, "smallerBrush", {}, tr("Smaller"), {Qt::Key_Minus}, [this] { stepThrough(*m_size, -1); });
    addPaneCommand(m_pane, "largerBrush", {}, tr("Larger"), {Qt::Key_Plus, Qt::Key_Equal},
                   [this] { stepThrough(*m_size, 1); });
    addPaneCommand(m_pane, "nextPattern", {}, tr("Pattern"), {Qt::Key_D},
                   [this] { m_pattern->setCurrentIndex((m_pattern->currentIndex() + 1) % m_pattern->count()); });
    addPaneCommand(m_pane, "solidPattern", {}, tr("Solid"), {Qt::Key_S}, [this] { m_pattern->setCurrentIndex(0); });

    const auto addOption = [&](const QString &name, const QString &iconName, const QString &text,
                               const QList<QKeySequence> &keys) {
        QAction *option = addPaneCommand(m_pane, name, iconName, text, keys);
        option->setCheckable(true);
        connect(option, &QAction::toggled, this, &PaintTools::changed);
        bar.addAction(option);
        return option;
    };
    m_fillsShapes = addOption("fillsShapes", "filled", tr("Fill rectangles and ellipses"), {Qt::SHIFT | Qt::Key_F});
    m_mirrorsAcross = addOption("mirrorsAcross", "mirror-across", tr("Mirror all strokes left and right"), {});
    m_mirrorsDown = addOption("mirrorsDown", "mirror-down", tr("Mirror all strokes up and down"), {});
    m_pixelPerfect =
        addOption("pixelPerfect", "pixel-perfect", tr("Pixel-perfect: the pencil leaves no doubled corners"), {});
    m_pixelPerfect->setChecked(true);
}

void PaintTools::setColours(ArtSlot slot, const Palette &palette)
{
    if (std::exchange(m_slot, slot) != slot) {
        // Transparency and the window come last.
        const QRgb special = coloursFor(slot).constLast();
        m_second = isInk(special) ? ink::white : special;
        m_first = isAllowed(m_first, artSpec(slot)) ? m_first : ink::black;
    } else if (palette.name == m_palette.name) {
        return;
    }
    m_palette = palette;
    showColours();
}

PaintTool PaintTools::tool() const
{
    return PaintTool(m_tools->actions().indexOf(m_tools->checkedAction()));
}

void PaintTools::setTool(PaintTool tool)
{
    m_tools->actions().at(int(tool))->trigger();
}

QString PaintTools::toolName(PaintTool tool) const
{
    return m_tools->actions().at(int(tool))->text();
}

QString PaintTools::hint() const
{
    switch (tool()) {
    case PaintTool::Pencil:
    case PaintTool::Eraser:
        return tr("Shift joins to the last point. Alt picks a colour.");
    case PaintTool::Line:
    case PaintTool::Rectangle:
    case PaintTool::Ellipse:
        return tr("Shift keeps it even. Esc cancels.");
    case PaintTool::Select:
    case PaintTool::Lasso:
    case PaintTool::Wand:
        return tr("Shift adds, and the right button takes away. Drag it to move it, with Ctrl to copy. Esc lets go.");
    case PaintTool::Replace:
        return tr("Click the colour to paint over, wherever it is.");
    default:
        return tr("The right button has the second colour.");
    }
}

Brush PaintTools::brush(bool second) const
{
    return {second ? m_second : m_first,
            m_size->currentData().toInt(),
            quint16(m_pattern->currentData().toUInt()),
            m_fillsShapes->isChecked(),
            m_pixelPerfect->isChecked(),
            Qt::Orientations()
                .setFlag(Qt::Horizontal, m_mirrorsAcross->isChecked())
                .setFlag(Qt::Vertical, m_mirrorsDown->isChecked())};
}

QRgb PaintTools::paper() const
{
    return emptyColour(artSpec(slot()), m_second);
}

void PaintTools::pick(QRgb colour, bool second)
{
    const QRgb allowed = nearestAllowed(colour, artSpec(slot()), m_second);
    (second ? m_second : m_first) = isWindowGreen(allowed) ? ink::window : allowed;
    showColours();
}

void PaintTools::addTools()
{
    const auto add = [this](const QString &name, const QString &iconName, const QString &text,
                            const QList<QKeySequence> &keys) {
        QAction *action = m_tools->addAction(addPaneCommand(m_pane, name, iconName, text, keys));
        action->setCheckable(true);
        addAction(action);
    };
    // In the order of PaintTool. The keys are Aseprite's, then those of other programs.
    add("pencil", "edit", tr("Pencil"), {Qt::Key_B, Qt::Key_P});
    add("eraser", "eraser", tr("Eraser"), {Qt::Key_E});
    add("fill", "bucket", tr("Fill"), {Qt::Key_G, Qt::Key_F});
    add("line", "line", tr("Line"), {Qt::Key_L});
    add("rectangle", "rectangle", tr("Rectangle"), {Qt::Key_U, Qt::Key_R});
    add("ellipse", "ellipse", tr("Ellipse"), {Qt::SHIFT | Qt::Key_U, Qt::Key_O});
    add("picker", "picker", tr("Pick a Colour"), {Qt::Key_I});
    add("select", "select", tr("Select and Move"), {Qt::Key_M, Qt::Key_V});
    add("lasso", "lasso", tr("Lasso"), {Qt::Key_Q});
    add("wand", "wand", tr("Magic Wand"), {Qt::Key_W});
    add("replace", "replace", tr("Replace a Colour"), {Qt::SHIFT | Qt::Key_R, Qt::Key_C});
    m_tools->actions().constFirst()->setChecked(true);
    connect(m_tools, &QActionGroup::triggered, this, &PaintTools::changed);
}

void PaintTools::addColours()
{
    for (int index = 0; index < mostColours; ++index) {
        const auto take = [this, index](bool second) { pick(coloursFor(slot()).value(index), second); };
        QAction *swatch =
            addPaneCommand(m_pane, "colour" + QString::number(index + 1), {}, {}, {}, [take] { take(false); });
        m_swatches->addAction(swatch)->setCheckable(true);
        addAction(swatch);
        widgetForAction(swatch)->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(widgetForAction(swatch), &QWidget::customContextMenuRequested, this, [take] { take(true); });
    }
    const auto step = [this](int direction) {
        const QList<QRgb> colours = coloursFor(slot());
        pick(colours[(colours.indexOf(m_first) + direction + colours.size()) % colours.size()], false);
    };
    addPaneCommand(m_pane, "previousColour", {}, {}, {Qt::Key_BracketLeft}, [step] { step(-1); });
    addPaneCommand(m_pane, "nextColour", {}, {}, {Qt::Key_BracketRight}, [step] { step(1); });
    addSeparator();
    m_swap = addPaneCommand(m_pane, "swapColours", {}, tr("Swap the colours of the left and right button"), {Qt::Key_X},
                            [this] {
                                std::swap(m_first, m_second);
                                showColours();
                            });
    addAction(m_swap);
}

void PaintTools::showColours()
{
    const QList<QRgb> colours = coloursFor(slot());
    for (int index = 0; index < mostColours; ++index) {
        QAction *swatch = m_swatches->actions().at(index);
        const QRgb colour = colours.value(index);
        swatch->setVisible(index < colours.size());
        swatch->setText(colourName(colour, slot()));
        swatch->setToolTip(
            tr("%1 (%2). A right click gives it to the right button.").arg(colourName(colour, slot()), u"[ ]"));
        swatch->setIcon(swatchOf(colour, m_palette));
        swatch->setChecked(index == colours.indexOf(m_first));
    }
    constexpr int side = swatchSide * 2 / 3;
    m_swap->setIcon(swatchIcon(
        {{m_second, {swatchSide - side, swatchSide - side, side, side}}, {m_first, {0, 0, side, side}}}, m_palette));
    emit changed();
}

} // namespace itomaki
