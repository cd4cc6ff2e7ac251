#pragma once

#include <QWidget>

namespace itomaki {

/// Rows of a name, a bar that lies somewhere on a common scale, and its value in words.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    struct Bar
    {
        QString name;
        double from = 0;
        double to = 0;
        QString value;
    };

    explicit BarChart(QWidget *parent = nullptr);

    const QList<Bar> &bars() const { return m_bars; }
    void setBars(const QList<Bar> &bars, double least, double most);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 8; }

    QList<Bar> m_bars;
    double m_least = 0;
    double m_most = 1;
};

} // namespace itomaki
