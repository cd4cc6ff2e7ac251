#include "app/stage/overlaypainter.h"

#include "app/preview/screenview.h"
#include "app/stage/texttool.h"
#include "app/textview/spellingmarks.h"
#include "core/base/tr.h"
#include "core/images/scaling.h"
#include "core/screens/chips.h"
#include "core/screens/textmap.h"

namespace itomaki {

namespace {

// Blue, which no palette of the screen has for an accent, whatever the theme around it.
constexpr QRgb markColour = 0xFF6CC4F0;
constexpr QRgb markGround = 0xFF0C2433;
constexpr QRgb selectionColour = 0x603C9CE0;

} // namespace

OverlayPainter::OverlayPainter(QWidget &overlay, const ScreenView &view, const Snapshot &files)
    : m_painter(&overlay)
    , m_view(view)
    , m_files(files)
{
    m_painter.setClipRect(view.mapFromScreen(QRect({}, screenSize)));
}

void OverlayPainter::markCurrent(const QList<Hotspot> &spots, const Address &current, bool hasKeyboard)
{
    const auto spot = std::ranges::find_if(spots, [&](const Hotspot &candidate) {
        return candidate.field == current
            && (candidate.kind == Hotspot::Kind::Text || candidate.kind == Hotspot::Kind::Picture);
    });
    if (spot == spots.end())
        return;
    const bool awaitsPicture = hasKeyboard && spot->kind == Hotspot::Kind::Picture;
    if (spot->isChip())
        drawChip(*spot, true);
    else
        outline(spot->rect, Qt::SolidLine, awaitsPicture ? 2 : 1);
    if (awaitsPicture && !spot->isChip())
        drawHint(*spot, Tr::tr("Enter: choose a picture"), true);
}

void OverlayPainter::markSpelling(const Speller &speller, const QList<Hotspot> &spots, const Address &typedField,
                                  int caret)
{
    for (const Hotspot &spot : spots) {
        const Box *box = spot.kind == Hotspot::Kind::Text ? editableBox(m_view.shownLayout(), spot.field) : nullptr;
        if (!box || box->ghost)
            continue;
        const QString value = m_files.value(spot.field);
        for (const Span word : markedWords(speller, spot.field, value, spot.field == typedField ? caret : -1)) {
            for (const QRect &line : TextMap(*box, value).rectsOf(word))
                drawSquiggle(m_painter, m_view.mapFromScreen(line), 1.5 * m_view.scale());
        }
    }
}

void OverlayPainter::markText(const TextTool &text, bool withCaret)
{
    if (text.field().isNull())
        return;
    for (const QRect &line : text.selectionRects())
        m_painter.fillRect(m_view.mapFromScreen(line), QColor::fromRgba(selectionColour));
    for (const QRect &line : text.composingRects())
        m_painter.fillRect(m_view.mapFromScreen(line.adjusted(0, line.height() - 1, 0, 0)), markColour);
    if (withCaret) {
        // With a dark edge, to show on a white button too.
        const QRectF caret = m_view.mapFromScreen(text.caretRect());
        m_painter.fillRect(caret.adjusted(-1, -1, 1, 1), markGround);
        m_painter.fillRect(caret, markColour);
    }
}

void OverlayPainter::markEditable(const QList<Hotspot> &spots, const std::optional<Hotspot> &hovered,
                                  const Address &typedField)
{
    for (const Hotspot &spot : spots) {
        const bool lit = spot == hovered;
        if (spot.isChip()) {
            drawChip(spot, lit);
        } else if (spot.kind == Hotspot::Kind::Corner) {
            m_painter.fillRect(m_view.mapFromScreen(spot.rect.adjusted(1, 1, -1, -1)), markGround);
            m_painter.fillRect(m_view.mapFromScreen(spot.rect.adjusted(2, 2, -2, -2)), markColour);
        } else if (lit || spot.kind == Hotspot::Kind::Text) {
            outline(spot.rect, lit ? Qt::SolidLine : Qt::DotLine, lit ? 2 : 1);
        }
        if (spot.kind == Hotspot::Kind::Text && spot.field != typedField && !m_files.has(spot.field))
            drawHint(spot, fieldSpec(spot.field.section, spot.field.key)->label, false);
    }
    if (hovered && hovered->kind == Hotspot::Kind::Picture && !hovered->isChip())
        drawHint(*hovered, Tr::tr("Click, or drop a picture (%1)").arg(pictureSize(hovered->field)), true);
}

void OverlayPainter::outline(const QRect &rect, Qt::PenStyle style, int width)
{
    const QRectF around = m_view.mapFromScreen(rect.adjusted(-2, -2, 2, 2) & QRect({}, screenSize));
    m_painter.setPen(QPen(QColor(markColour), width, style, Qt::SquareCap, Qt::MiterJoin));
    m_painter.drawRect(around.adjusted(1, 1, -1, -1));
}

void OverlayPainter::drawChip(const Hotspot &chip, bool lit)
{
    const QRectF target = m_view.mapFromScreen(chip.rect);
    const QImage image = paintChip(chip, lit ? markColour : markGround, lit ? markGround : markColour);
    m_painter.drawImage(target, scaledSharply(image, (target.size() * m_view.devicePixelRatio()).toSize()));
    m_painter.setPen(markColour);
    m_painter.drawRect(target.adjusted(0, 0, -1, -1));
}

void OverlayPainter::drawHint(const Hotspot &spot, const QString &words, bool lit)
{
    Hotspot hint{.caption = words, .rect = {{}, chipSize(words)}};
    // A picture that is too small to hold it has it below.
    if (hint.rect.width() > spot.rect.width() && spot.kind == Hotspot::Kind::Picture)
        hint.rect.moveTopLeft(spot.rect.bottomLeft() + QPoint(0, 4));
    else if (spot.kind == Hotspot::Kind::Text)
        hint.rect.moveTopLeft(spot.rect.topLeft());
    else
        hint.rect.moveCenter({std::min(spot.rect.center().x(), spot.rect.left() + 110), spot.rect.center().y()});
    drawChip(hint, lit);
}

QString OverlayPainter::pictureSize(const Address &field) const
{
    const QSize size =
        artSpec(fieldIn(m_files.document(field.file), field.section, field.key).value_or(Field()).slot).size;
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

} // namespace itomaki
