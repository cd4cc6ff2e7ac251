#pragma once

#include "app/work/background.h"
#include "core/images/fit.h"
#include "core/images/palette.h"

#include <QListWidget>

namespace itomaki {

/// What each method makes of a picture, side by side and as large as there is room for.
class MethodStrip : public QListWidget
{
    Q_OBJECT

public:
    /// `below` shows through, as a portrait does under its status layer.
    MethodStrip(ArtSlot slot, FitMethod first, QImage below, QWidget *parent = nullptr);

    FitMethod method() const;
    void setMethod(FitMethod method);
    void setGamePalette(const Palette &palette);
    void showResult(FitMethod method, const QImage &art);
    /// Works out those of the methods that are not chosen, after a pause.
    void refreshOthers(const QImage &picture, const FitSettings &settings);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void drawTile(int row);

    ArtSlot m_slot;
    QImage m_below;
    Palette m_palette;
    int m_zoom = 1;
    QList<FitMethod> m_methods;
    QMap<FitMethod, QImage> m_results;
    Background<std::pair<FitMethod, QImage>> m_others{
        [this](const auto &result) { showResult(result.first, result.second); }};
};

} // namespace itomaki
