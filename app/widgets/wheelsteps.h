#pragma once

#include <QDeadlineTimer>
#include <QWheelEvent>

namespace itomaki {

/// Makes sense of a wheel's turns and of a touchpad's, which come in small pieces.
class WheelSteps
{
public:
    /// The whole notches so far, upwards. The rest is kept for the next call.
    int take(const QWheelEvent &event)
    {
        m_rest += event.angleDelta().y();
        return std::exchange(m_rest, m_rest % QWheelEvent::DefaultDeltasPerStep) / QWheelEvent::DefaultDeltasPerStep;
    }

    /// Windows tells no phase, so there only its uneven steps give a touchpad away. One of those may be even by chance.
    bool isTouchpad(const QWheelEvent &event)
    {
        constexpr int gestureMilliseconds = 300;
        const QPoint delta = event.angleDelta();
        if (event.phase() != Qt::NoScrollPhase || delta.x() != 0 || delta.y() % QWheelEvent::DefaultDeltasPerStep != 0)
            m_gesture.setRemainingTime(gestureMilliseconds);
        return !m_gesture.hasExpired();
    }

private:
    int m_rest = 0;
    QDeadlineTimer m_gesture;
};

} // namespace itomaki
