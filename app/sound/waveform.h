#pragma once

#include "core/sound/sound.h"

#include <QWidget>

namespace itomaki {

/// A sound's waveform, with a handle at each end of what is kept.
class Waveform : public QWidget
{
    Q_OBJECT

public:
    Waveform(QList<float> peaks, int milliseconds, QWidget *parent = nullptr);

    void showEdit(const SoundEdit &edit);
    void showPlayhead(std::optional<int> milliseconds);

    QSize sizeHint() const override { return {720, 170}; }

signals:
    void startDragged(int milliseconds);
    void endDragged(int milliseconds);
    /// Between the handles.
    void clicked(int milliseconds);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    enum class Handle { None, Start, End };

    double xAt(int milliseconds) const;
    int timeAt(double x) const;
    Handle handleAt(double x) const;

    QList<float> m_peaks;
    int m_length;
    SoundEdit m_edit;
    std::optional<int> m_playhead;
    Handle m_held = Handle::None;
};

} // namespace itomaki
