#pragma once

#include "app/session/session.h"
#include "core/screens/hotspots.h"

class QMenu;

namespace itomaki {

class PreviewPane;
class TextTool;

/// Does what a click on it does, but for text and corners.
void useHotspot(Session &session, PreviewPane &preview, const Hotspot &spot, QPoint globalPosition);

/// The clipboard, and the spelling of the word at a position. `done` follows each action.
void addTextActions(QMenu &menu, Session &session, TextTool &text, int position, const std::function<void()> &done);

/// All that can be added to, changed on or done with the shown screen, so that the keyboard reaches it too.
void addScreenActions(QMenu &menu, Session &session, PreviewPane &preview, const QList<Hotspot> &spots);

} // namespace itomaki
