#include "app/widgets/barchart.h"

#include <QPainter>

#include <algorithm>

namespace itomaki {

BarChart::BarChart(QWidget *parent) : QWidget(parent)
{
    setFixedHeight(0);
}

void BarChart::setBars(const QList<Bar> &bars, double least, double most)
{
    m_bars = bars;
    m_least = least;
    m_most = most;
    QStringList spoken;
    for (const Bar &bar : bars)
        spoken.append(tr("%1: %2").arg(bar.name, bar.value));
    setAccessibleDescription(spoken.join('\n'));
    setFixedHeight(int(bars.size()) * rowHeight());
    update();
}

void BarChart::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int gap = 10;
    const QFontMetrics metrics = fontMetrics();
    int nameWidth = 0;
    int valueWidth = 0;
    for (const Bar &bar : std::as_const(m_bars)) {
        nameWidth = std::min(std::max(nameWidth, metrics.horizontalAdvance(bar.name) + 2), width() * 2 / 5);
        valueWidth = std::max(valueWidth, metrics.horizontalAdvance(bar.value));
    }
    QColor ground = palette().color(QPalette::WindowText);
    ground.setAlphaF(0.1F);

    QPainter painter(this);
    QRect row(0, 0, width(), rowHeight());
    for (const Bar &bar : std::as_const(m_bars)) {
        const QRect track = row.adjusted(nameWidth + gap, 4, -valueWidth - gap, -4);
        const auto xOf = [&](double value) {
            return track.left() + qRound((value - m_least) / (m_most - m_least) * track.width());
        };
        painter.fillRect(track, ground);
        if (bar.from != 0 || bar.to != 0) {
            painter.fillRect(xOf(bar.from), track.top(), std::max(2, xOf(bar.to) - xOf(bar.from)), track.height(),
                             palette().brush(QPalette::Active, QPalette::Highlight));
        }
        painter.fillRect(xOf(0), row.top(), 1, row.height(), palette().windowText());
        painter.drawText(row, Qt::AlignVCenter, metrics.elidedText(bar.name, Qt::ElideRight, nameWidth));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, bar.value);
        row.translate(0, row.height());
    }
}

} // namespace itomaki
