#pragma once

#include "app/session/session.h"

#include <QImage>
#include <QWidget>

namespace itomaki {

/// A picture in the chosen palette, fitted into the widget, or a dashed outline where there is none.
class Thumbnail : public QWidget
{
    Q_OBJECT

public:
    explicit Thumbnail(const Session &session, QWidget *parent = nullptr);

    void setPicture(const QImage &picture);
    /// While a file is dragged over it.
    void setHighlighted(bool highlighted);

    QSize sizeHint() const override { return {104, 66}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_picture;
    QImage m_scaled;
    bool m_highlighted = false;
};

} // namespace itomaki
