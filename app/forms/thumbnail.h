#pragma once

#include "app/work/pictureloader.h"

#include <QImage>
#include <QWidget>

namespace itomaki {

/// A picture in the chosen palette, fitted into the widget, or a dashed outline where there is none.
class Thumbnail : public QWidget
{
    Q_OBJECT

public:
    explicit Thumbnail(QWidget *parent = nullptr);

    /// Null for none. With a slot, the picture is as see-through as in the game.
    void setFile(const File *file, std::optional<ArtSlot> slot = {});
    /// While a file is dragged over it.
    void setHighlighted(bool highlighted);

    QSize sizeHint() const override { return {104, 66}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showFile();

    std::optional<File> m_file;
    std::optional<ArtSlot> m_slot;
    PictureLoader m_loader{[this] { showFile(); }};
    QImage m_picture;
    QImage m_scaled;
    bool m_highlighted = false;
};

} // namespace itomaki
