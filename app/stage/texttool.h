#pragma once

#include "app/session/session.h"
#include "core/screens/caret.h"
#include "core/screens/textmap.h"

class QInputMethodEvent;
class QKeyEvent;

namespace itomaki {

class PreviewPane;

/// The caret in a field on the game's screen. It keeps no text: that is the project's, and its lines are the layout's.
class TextTool
{
public:
    TextTool(Session &session, PreviewPane &preview) : m_session(session), m_preview(preview) {}

    /// Null while there is no caret.
    const Address &field() const { return m_field; }
    /// Starts at the end of the text, where the caret was if it has only been away, or with all of a stand-in selected.
    void begin(const Address &field);
    void end();

    QString value() const { return m_session.text(m_field); }
    Caret caret() const;
    void setCaret(Caret caret);
    void selectAll() { setCaret({0, int(value().size())}); }
    /// A point is one of the game's screen.
    std::optional<int> positionAt(QPoint point) const;
    void moveTo(QPoint point, bool extend);
    void selectWordAt(QPoint point);
    bool covers(QPoint point) const;

    /// Replaces the selection.
    void insert(const QString &typed);
    void copy() const;
    void cut();
    void paste();

    /// Tells whether the key was one for the text.
    bool handleKey(const QKeyEvent &event);
    void compose(const QInputMethodEvent &event);
    /// Has the input method give up what it still holds, to this field.
    void finishComposing() const;
    /// Invalid for what is not about the text.
    QVariant query(Qt::InputMethodQuery wanted) const;

    /// In the screen's pixels.
    QRect caretRect() const;
    QList<QRect> selectionRects() const;
    QList<QRect> composingRects() const;

private:
    std::optional<TextMap> map() const;
    int shownPosition() const { return caret().position + m_composingCaret; }
    std::optional<int> targetOf(const QKeyEvent &event, bool &extend);
    int lineAway(int lines);
    bool erase(const QKeyEvent &event);

    Session &m_session;
    PreviewPane &m_preview;
    Address m_field;
    Caret m_caret;
    Address m_lastField;
    QString m_lastValue;
    std::optional<int> m_column; ///< Where Up and Down aim, across shorter lines.
    int m_composingLength = 0;   ///< Of what an input method shows at the caret and has not committed yet.
    int m_composingCaret = 0;
    Span m_clause; ///< The part of that which is being converted. It is marked like a selection.
};

} // namespace itomaki
