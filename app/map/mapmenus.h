#pragma once

#include "app/map/mapdrawing.h"
#include "app/session/session.h"

class QMenu;
class QWidget;

namespace itomaki {

/// All that can be done at a spot, dragging included, so that the keyboard reaches it too.
void addMapActions(QMenu &menu, Session &session, QWidget *window, const StoryMap &map, const MapSpot &spot);

} // namespace itomaki
