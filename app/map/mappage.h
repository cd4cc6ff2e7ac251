#pragma once

#include "app/map/mappainter.h"
#include "app/work/background.h"

class QLabel;
class QToolButton;

namespace itomaki {

class MapEditor;

/// The map with its buttons. It follows the files only while it can be seen.
class MapPage : public QWidget
{
    Q_OBJECT

public:
    MapPage(Session &session, Trails &trails, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createBar();
    void refresh(int pause);
    void present(const MapDrawing &drawing);
    void summarise();
    void selectNextFault();
    void savePicture();

    Session &m_session;
    Trails &m_trails;
    MapEditor *m_view;
    QLabel *m_summary = nullptr;
    QToolButton *m_nextFault = nullptr;
    QToolButton *m_forget = nullptr;
    Background<MapDrawing> m_background;
    int m_room = 0; ///< The width that the map was laid out for.
    bool m_stale = true;
};

} // namespace itomaki
