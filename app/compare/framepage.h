#pragma once

#include <QImage>
#include <QWidget>

class QLabel;
class QMimeData;
class QSpinBox;

namespace itomaki {

class BoxView;

/// Takes a screenshot, and lets the author frame the game's 512x288 panel in it.
class FramePage : public QWidget
{
    Q_OBJECT

public:
    explicit FramePage(QWidget *parent = nullptr);

    void chooseScreenshot();
    static bool holdsScreenshot(const QMimeData &content);
    /// From the clipboard or a drop.
    void takeScreenshot(const QMimeData *content);

    /// What the frame holds; null without a screenshot.
    QImage panel() const;
    /// Whether the frame is the one that has been found in a screenshot of the whole window.
    bool isRecognised() const { return m_found == m_frame; }

signals:
    /// `framed` tells that it is as large as the one before, whose frame it has kept.
    void screenshotTaken(bool framed);
    void finished();

private:
    void openScreenshot(const QString &path);
    void setScreenshot(const QImage &screenshot);
    void setFrame(const QRect &frame);
    void rememberFrame() const;

    QImage m_screenshot;
    QRect m_frame;
    std::optional<QRect> m_found;

    BoxView *m_view;
    QWidget *m_framing;
    QSpinBox *m_left;
    QSpinBox *m_top;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QLabel *m_scale;
};

} // namespace itomaki
