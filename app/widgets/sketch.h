#pragma once

#include "core/story/diagram.h"

#include <QWidget>

namespace itomaki {

/// A few boxes with arrows between them, to explain something.
class Sketch : public QWidget
{
    Q_OBJECT

public:
    struct Line
    {
        int from = 0;
        int to = 0;
        QString label;
    };

    void draw(const QStringList &boxes, const QList<Line> &lines);
    QSize minimumSizeHint() const override { return {0, 18 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QStringList m_boxes;
    QList<Line> m_lines;
    Diagram m_diagram;
};

} // namespace itomaki
