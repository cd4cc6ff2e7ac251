#include "app/paint/canvaseditor.h"

#include "app/art/marks.h"
#include "app/paint/painttools.h"
#include "app/widgets/controls.h"
#include "core/images/fit.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace itomaki {

CanvasEditor::CanvasEditor(PaintTools &tools, QWidget *parent) : CanvasView(parent), m_tools(tools)
{
    setObjectName("canvas");
    setAccessibleName(tr("The picture that is being painted"));
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    new EditTarget(*this, std::bind_front(&CanvasEditor::editOfPixels, this));
    connect(&tools, &PaintTools::changed, this, [this] {
        m_canvas.setPaper(m_tools.paper());
        setPointer(m_pointer);
        viewport()->update();
    });
}

void CanvasEditor::setImage(const QImage &image)
{
    m_canvas.setImage(image);
    showCanvas();
}

void CanvasEditor::letGo()
{
    m_canvas.cancel();
    m_canvas.select({});
    showCanvas();
}

void CanvasEditor::flip(Qt::Orientation orientation)
{
    run(tr("Flip"), [&] { m_canvas.flip(orientation); });
}

void CanvasEditor::snapStrays()
{
    run(tr("Snap to the Palette"), [this] { m_canvas.snapStrays(m_tools.slot()); });
}

void CanvasEditor::paintOverlay(QPainter &painter)
{
    if (!m_canvas.selection().isNull())
        paintDashedFrame(painter, mapFromPicture(m_canvas.selection()));
    QPainterPath tip;
    tip.addRegion(tipRegion());
    tip = tip.simplified();
    painter.strokePath(tip, QPen(QColor(0, 0, 0, 160), 3));
    painter.strokePath(tip, QPen(Qt::white));
}

bool CanvasEditor::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        setPointer({});
    // Whoever comes from the outline or a button expects the tools' keys to work. Typing is not interrupted.
    const QWidget *focused = QApplication::focusWidget();
    if (event->type() == QEvent::Enter && isActiveWindow()
        && !(focused && focused->testAttribute(Qt::WA_InputMethodEnabled)))
        setFocus();
    return CanvasView::viewportEvent(event);
}

void CanvasEditor::mousePressEvent(QMouseEvent *event)
{
    if (m_button != Qt::NoButton)
        return;
    CanvasView::mousePressEvent(event);
    if (isPanning() || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    event->accept();
    m_button = event->button();
    m_strokeTool = event->modifiers().testFlag(Qt::AltModifier) ? PaintTool::Picker : m_tools.tool();
    m_canvas.press({m_strokeTool, m_tools.brush(m_button == Qt::RightButton), mapToPicture(event->position()),
                    event->modifiers().testFlag(Qt::ShiftModifier), event->modifiers().testFlag(Qt::ControlModifier)});
    mouseMoveEvent(event);
}

void CanvasEditor::mouseMoveEvent(QMouseEvent *event)
{
    CanvasView::mouseMoveEvent(event);
    const QPoint pixel = mapToPicture(event->position());
    if (m_button != Qt::NoButton && m_strokeTool == PaintTool::Picker) {
        if (image().valid(pixel))
            m_tools.pick(image().pixel(pixel), m_button == Qt::RightButton);
    } else if (m_canvas.isPressed()) {
        m_canvas.drag(pixel, event->modifiers().testFlag(Qt::ShiftModifier));
        showCanvas();
        emit sketched();
    }
    setPointer(pixel);
}

void CanvasEditor::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == m_button)
        endStroke();
    else
        CanvasView::mouseReleaseEvent(event);
}

void CanvasEditor::keyPressEvent(QKeyEvent *event)
{
    const QPoint arrow = arrowStep(*event);
    if (event->key() == Qt::Key_Escape && m_canvas.isPressed()) {
        m_canvas.cancel();
        endStroke();
    } else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
               || event->keyCombination() == (Qt::CTRL | Qt::Key_D)) {
        run({}, [this] { m_canvas.select({}); });
    } else if (event->matches(QKeySequence::SelectAll)) {
        run({}, [this] { m_canvas.select(image().rect()); });
    } else if (event->key() == Qt::Key_Backspace && !m_canvas.selection().isNull()) {
        run(tr("Erase"), [this] { m_canvas.clear(); });
    } else if (!arrow.isNull() && !m_canvas.selection().isNull()) {
        run(tr("Move"), [&] { m_canvas.moveBy(arrow); });
    } else {
        CanvasView::keyPressEvent(event);
    }
}

void CanvasEditor::focusOutEvent(QFocusEvent *event)
{
    CanvasView::focusOutEvent(event);
    // The release may never come.
    if (m_button != Qt::NoButton)
        QMetaObject::invokeMethod(this, &CanvasEditor::endStroke, Qt::QueuedConnection);
}

void CanvasEditor::run(const QString &title, const std::function<void()> &command)
{
    if (m_canvas.isPressed())
        return;
    command();
    showCanvas();
    setPointer(m_pointer);
    emit finished(title);
}

std::optional<Edit> CanvasEditor::editOfPixels(EditVerb verb)
{
    // Ctrl+D deselects, as in every paint program.
    if (verb == EditVerb::Duplicate || (verb == EditVerb::Delete && m_canvas.selection().isNull()))
        return std::nullopt;
    return Edit{tr("Pixels"), [this, verb] {
                    if (verb == EditVerb::Cut || verb == EditVerb::Copy)
                        QGuiApplication::clipboard()->setImage(m_canvas.copy());
                    if (verb == EditVerb::Cut || verb == EditVerb::Delete)
                        run(verb == EditVerb::Cut ? tr("Cut") : tr("Erase"), [this] { m_canvas.clear(); });
                    if (verb == EditVerb::Paste)
                        paste();
                }};
}

void CanvasEditor::endStroke()
{
    m_button = Qt::NoButton;
    m_canvas.release();
    run(m_strokeTool == PaintTool::Select ? tr("Move") : m_tools.toolName(m_strokeTool), [] {});
}

void CanvasEditor::paste()
{
    const QImage piece = QGuiApplication::clipboard()->image();
    if (piece.isNull() || !isPieceOfArt(piece, image().size(), m_tools.slot())) {
        emit importWanted();
        return;
    }
    // Around the pointer, or else in the middle of what is in sight.
    const QSize spare = image().size() - piece.size();
    const QPoint wanted = m_pointer.value_or(mapToPicture(viewport()->rect().center())) - piece.rect().center();
    const QPoint corner(std::clamp(wanted.x(), 0, spare.width()), std::clamp(wanted.y(), 0, spare.height()));
    m_tools.setTool(PaintTool::Select);
    run(tr("Paste"), [&] { m_canvas.paste(snappedToSlot(piece, m_tools.slot()), corner); });
}

void CanvasEditor::showCanvas()
{
    showPicture(image(), m_tools.slot());
    if (std::exchange(m_shownSelection, m_canvas.selection()) != m_canvas.selection())
        viewport()->update();
}

void CanvasEditor::setPointer(std::optional<QPoint> pixel)
{
    constexpr QMargins pen(3, 3, 3, 3);
    viewport()->update(tipRegion().boundingRect() + pen);
    m_pointer = pixel;
    viewport()->update(tipRegion().boundingRect() + pen);

    QStringList facts;
    if (pixel && image().valid(*pixel))
        facts.append(QString("%1, %2").arg(pixel->x()).arg(pixel->y()));
    if (const QRect &selection = m_canvas.selection(); !selection.isNull())
        facts.append(tr("%1x%2 selected").arg(selection.width()).arg(selection.height()));
    facts.append(m_tools.hint());
    emit described(facts.join(u" · "));
}

QRegion CanvasEditor::tipRegion() const
{
    using enum PaintTool;
    const PaintTool tool = m_tools.tool();
    if (!m_pointer || isPanning() || tool == Select)
        return {};
    const Brush brush = tool == Pencil || tool == Eraser || tool == Line ? m_tools.brush(false) : Brush();
    QRegion region;
    for (const QRect &row : brush.tipAt(*m_pointer))
        region += mapFromPicture(row).toAlignedRect();
    return region;
}

} // namespace itomaki
