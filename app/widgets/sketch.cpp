#include "app/widgets/sketch.h"

#include <QPainter>

namespace itomaki {

void Sketch::draw(const QStringList &boxes, const QList<Line> &lines)
{
    m_boxes = boxes;
    m_lines = lines;
    const auto sizeOf = [this](const QString &text) {
        return QSizeF(fontMetrics().horizontalAdvance(text), fontMetrics().height());
    };
    QList<QSizeF> sizes;
    for (const QString &box : boxes)
        sizes.append(sizeOf(box) + QSizeF(32, 8));
    QList<Arrow> arrows;
    QStringList spoken;
    for (const Line &line : lines) {
        arrows.append({line.from, line.to, line.label.isEmpty() ? QSizeF(0, 0) : sizeOf(line.label) + QSizeF(8, 0)});
        spoken.append(QStringList{boxes[line.from], line.label, boxes[line.to]}.join(u" → "));
    }
    m_diagram = layOutDiagram(sizes, arrows);
    setAccessibleName(spoken.join('\n'));
    update();
}

void Sketch::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bounds = m_diagram.bounds;
    const qreal scale = std::min({1.0, width() / bounds.width(), height() / bounds.height()});
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    for (const QPolygonF &line : std::as_const(m_diagram.lines)) {
        painter.setPen(palette().placeholderText().color());
        painter.setBrush(palette().placeholderText());
        painter.drawPolyline(line);
        QLineF side(line.last(), line[line.size() - 2]);
        side.setLength(8);
        side.setAngle(side.angle() + 25);
        const QPointF corner = side.p2();
        side.setAngle(side.angle() - 50);
        painter.drawPolygon(QPolygonF({line.last(), corner, side.p2()}));
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        painter.fillRect(m_diagram.labels[index], palette().base());
        painter.drawText(m_diagram.labels[index], Qt::AlignCenter, m_lines[index].label);
    }
    for (qsizetype index = 0; index < m_boxes.size(); ++index) {
        painter.setPen(palette().highlight().color());
        painter.setBrush(palette().window());
        painter.drawRoundedRect(m_diagram.boxes[index], 5, 5);
        painter.setPen(palette().windowText().color());
        painter.drawText(m_diagram.boxes[index], Qt::AlignCenter, m_boxes[index]);
    }
}

} // namespace itomaki
