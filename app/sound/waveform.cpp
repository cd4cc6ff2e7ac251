#include "app/sound/waveform.h"

#include <QMouseEvent>
#include <QPainter>

namespace itomaki {
namespace {

constexpr int gripWidth = 10;

} // namespace

Waveform::Waveform(QList<float> peaks, int milliseconds, QWidget *parent)
    : QWidget(parent)
    , m_peaks(std::move(peaks))
    , m_length(milliseconds)
{
    setObjectName("waveform");
    setAccessibleName(tr("The sound's waveform"));
    setToolTip(tr("Drag the handles to trim it. Click to listen from there."));
    setMouseTracking(true);
}

void Waveform::showEdit(const SoundEdit &edit)
{
    m_edit = edit;
    update();
}

void Waveform::showPlayhead(std::optional<int> milliseconds)
{
    m_playhead = milliseconds;
    update();
}

double Waveform::xAt(int milliseconds) const
{
    return gripWidth + double(milliseconds) * (width() - 2 * gripWidth) / m_length;
}

int Waveform::timeAt(double x) const
{
    return std::clamp(qRound((x - gripWidth) * m_length / (width() - 2 * gripWidth)), 0, m_length);
}

Waveform::Handle Waveform::handleAt(double x) const
{
    if (x <= xAt(m_edit.trimStart) + gripWidth / 2.0)
        return Handle::Start;
    return x >= xAt(m_length - m_edit.trimEnd) - gripWidth / 2.0 ? Handle::End : Handle::None;
}

void Waveform::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const int start = m_edit.trimStart;
    const int end = m_length - m_edit.trimEnd;
    const double middle = height() / 2.0;
    const double tallest = std::max(0.01F, std::ranges::max(m_peaks));
    const int columns = width() - 2 * gripWidth;
    for (int column = 0; column < columns; ++column) {
        const qsizetype from = column * m_peaks.size() / columns;
        const qsizetype count = std::max<qsizetype>(1, (column + 1) * m_peaks.size() / columns - from);
        const int time = timeAt(gripWidth + column);
        const bool isKept = time >= start && time <= end;
        const double fade =
            std::min({1.0, (time - start + 1.0) / (m_edit.fadeIn + 1), (end - time + 1.0) / (m_edit.fadeOut + 1)});
        const double reach =
            0.5 + std::ranges::max(m_peaks.sliced(from, count)) / tallest * (middle - 8) * (isKept ? fade : 1);
        painter.fillRect(QRectF(gripWidth + column, middle - reach, 1, 2 * reach),
                         isKept ? palette().highlight() : palette().mid());
    }

    // The two stretches that are blended.
    const QBrush hatching(palette().text().color(), Qt::BDiagPattern);
    const double blended = xAt(std::min(m_edit.crossFade, (end - start) / 2)) - xAt(0);
    painter.fillRect(QRectF(xAt(start), 0, blended, height()), hatching);
    painter.fillRect(QRectF(xAt(end) - blended, 0, blended, height()), hatching);
    for (const QRectF &grip :
         {QRectF(xAt(start) - gripWidth, middle - 18, gripWidth, 36), QRectF(xAt(end), middle - 18, gripWidth, 36),
          QRectF(xAt(start) - 1, 0, 1, height()), QRectF(xAt(end), 0, 1, height())})
        painter.fillRect(grip, palette().text());
    if (m_playhead)
        painter.fillRect(QRectF(xAt(*m_playhead) - 1, 0, 2, height()), palette().link());
}

void Waveform::mousePressEvent(QMouseEvent *event)
{
    m_held = handleAt(event->position().x());
    if (m_held == Handle::None)
        emit clicked(timeAt(event->position().x()));
}

void Waveform::mouseMoveEvent(QMouseEvent *event)
{
    const double x = event->position().x();
    if (event->buttons() == Qt::NoButton)
        setCursor(handleAt(x) == Handle::None ? Qt::ArrowCursor : Qt::SizeHorCursor);
    else if (m_held == Handle::Start)
        emit startDragged(timeAt(x));
    else if (m_held == Handle::End)
        emit endDragged(timeAt(x));
}

} // namespace itomaki
