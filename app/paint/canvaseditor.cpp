#include "app/paint/canvaseditor.h"

#include "app/art/marks.h"
#include "app/paint/painttools.h"
#include "app/widgets/controls.h"
#include "core/images/fit.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QPainterPath>

namespace itomaki {

namespace {

/// Where copied pixels were, as "x,y".
constexpr QLatin1String cornerFormat("application/x-itomaki-corner");

} // namespace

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
    m_canvas.setImage(image, m_tools.slot());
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

void CanvasEditor::turn(bool clockwise)
{
    run(tr("Turn"), [&] { m_canvas.turn(clockwise); });
}

void CanvasEditor::snapStrays()
{
    run(tr("Snap to the Palette"), [this] { m_canvas.snapStrays(); });
}

void CanvasEditor::paintOverlay(QPainter &painter)
{
    const QRectF whole = mapFromPicture(image().rect());
    const Qt::Orientations mirrors = m_tools.brush(false).mirrors;
    painter.setPen(palette().highlight().color());
    if (mirrors.testFlag(Qt::Horizontal))
        painter.drawLine(QLineF(whole.center().x(), whole.top(), whole.center().x(), whole.bottom()));
    if (mirrors.testFlag(Qt::Vertical))
        painter.drawLine(QLineF(whole.left(), whole.center().y(), whole.right(), whole.center().y()));

    // Black and white in turn, which shows on any colour.
    const auto corner = [this](QPoint point) { return mapFromPicture({point, point}).topLeft(); };
    for (const QLine &line : std::as_const(m_outline)) {
        painter.setPen((line.x1() + line.y1()) / std::max(1, 4 / zoom()) % 2 == 0 ? Qt::black : Qt::white);
        painter.drawLine(corner(line.p1()), corner(line.p2()));
    }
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
                    event->modifiers().testFlag(Qt::ShiftModifier), event->modifiers().testFlag(Qt::ControlModifier),
                    m_button == Qt::RightButton});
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
    } else if (event->keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_I)) {
        run({}, [this] { m_canvas.invertSelection(); });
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
                        copy();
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
    run(selects(m_strokeTool) ? tr("Move") : m_tools.toolName(m_strokeTool), [] {});
}

void CanvasEditor::copy() const
{
    const QPoint corner = m_canvas.selection().rect().topLeft();
    auto *copied = new QMimeData;
    copied->setImageData(m_canvas.copy());
    copied->setData(cornerFormat, QByteArray::number(corner.x()) + ',' + QByteArray::number(corner.y()));
    QGuiApplication::clipboard()->setMimeData(copied);
}

void CanvasEditor::paste()
{
    const QImage piece = QGuiApplication::clipboard()->image();
    if (piece.isNull() || !isPieceOfArt(piece, image().size(), m_tools.slot())) {
        emit importWanted();
        return;
    }
    const QByteArrayList corner = QGuiApplication::clipboard()->mimeData()->data(cornerFormat).split(',');
    stamp(snappedToSlot(piece, m_tools.slot()),
          corner.size() == 2 ? std::optional(QPoint(corner[0].toInt(), corner[1].toInt())) : std::nullopt);
}

void CanvasEditor::stamp(const QImage &piece, std::optional<QPoint> corner)
{
    const QSize spare = image().size() - piece.size();
    const QPoint wanted =
        corner.value_or(m_pointer.value_or(mapToPicture(viewport()->rect().center())) - piece.rect().center());
    const auto within = [](int at, int room) { return std::clamp(at, std::min(room, 0), std::max(room, 0)); };
    if (!selects(m_tools.tool()))
        m_tools.setTool(PaintTool::Select);
    run(tr("Paste"),
        [&] { m_canvas.paste(piece, {within(wanted.x(), spare.width()), within(wanted.y(), spare.height())}); });
}

void CanvasEditor::showCanvas()
{
    showPicture(image(), m_tools.slot());
    if (std::exchange(m_shownSelection, m_canvas.selection()) != m_canvas.selection()) {
        m_outline = m_shownSelection.outline();
        viewport()->update();
    }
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
    if (const QRect &selection = m_canvas.selection().rect(); !selection.isNull())
        facts.append(tr("%1x%2 selected").arg(selection.width()).arg(selection.height()));
    facts.append(m_tools.hint());
    emit described(facts.join(u" · "));
}

QRegion CanvasEditor::tipRegion() const
{
    using enum PaintTool;
    const PaintTool tool = m_tools.tool();
    if (!m_pointer || isPanning() || selects(tool))
        return {};
    const Brush brush = tool == Pencil || tool == Eraser || tool == Line ? m_tools.brush(false) : Brush();
    QRegion region;
    for (const QRect &row : brush.tipAt(*m_pointer))
        region += mapFromPicture(row).toAlignedRect();
    return region;
}

} // namespace itomaki
