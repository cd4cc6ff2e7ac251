#include "app/stage/texttool.h"

#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/textview/textcursors.h"
#include "core/mod/standins.h"
#include "core/screens/font.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QTextFormat>

namespace itomaki {

void TextTool::begin(const Address &field)
{
    end();
    const bool isBack = std::exchange(m_lastField, field) == field;
    m_field = field;
    m_preview.setTyping(field, {});
    const int size = int(value().size());
    if (m_session.isStandIn(field))
        setCaret({0, size});
    else
        setCaret(isBack && value() == m_lastValue ? caret() : Caret{size, size});
}

void TextTool::end()
{
    if (m_composingLength > 0) {
        finishComposing();
        m_composingLength = m_composingCaret = 0;
        m_preview.setDraft({});
    }
    if (!m_field.isNull())
        m_lastValue = value();
    m_field = {};
    m_preview.setTyping({}, {});
}

void TextTool::finishComposing() const
{
    QGuiApplication::inputMethod()->commit();
    // On Windows only this commits, and what is left would land in the next box.
    if (m_composingLength > 0)
        QGuiApplication::inputMethod()->reset();
}

Caret TextTool::caret() const
{
    // The form, Source or another program may have shortened the text.
    const int size = int(value().size());
    return {std::min(m_caret.anchor, size), std::min(m_caret.position, size)};
}

void TextTool::setCaret(Caret caret)
{
    m_caret = caret;
    m_column.reset();
    if (const std::optional<TextMap> text = map()) {
        m_preview.setTyping(m_field, text->scrollShowing(shownPosition()));
        m_preview.bringIntoView(caretRect().center());
    }
}

std::optional<int> TextTool::positionAt(QPoint point) const
{
    const std::optional<TextMap> text = map();
    return text ? std::optional(text->positionAt(point)) : std::nullopt;
}

void TextTool::moveTo(QPoint point, bool extend)
{
    if (const std::optional<int> position = positionAt(point))
        setCaret({extend ? caret().anchor : *position, *position});
}

void TextTool::selectWordAt(QPoint point)
{
    moveTo(point, false);
    const Span word = wordAround(value(), caret().position);
    setCaret({word.begin, word.end});
}

bool TextTool::covers(QPoint point) const
{
    const std::optional<TextMap> text = map();
    return text && std::ranges::any_of(text->rectsOf({0, int(value().size())}), [point](const QRect &line) {
               return line.contains(point);
           });
}

void TextTool::insert(const QString &typed)
{
    const QString before = value();
    const Span selection = caret().selection();
    const auto shown = [this](const QString &part) { return m_field.takesLines() ? shownValue(part) : part; };
    m_session.type(Address(m_field),
                   shown(before.first(selection.begin)) + typed + shown(before.sliced(selection.end)));
    // Counted from the end, since what was typed may have been stored shorter.
    const int position = std::max(0, int(value().size() - (before.size() - selection.end)));
    setCaret({position, position});
}

void TextTool::copy() const
{
    if (const Span selection = caret().selection(); !selection.isEmpty())
        QGuiApplication::clipboard()->setText(shownValue(value().mid(selection.begin, selection.length())));
}

void TextTool::cut()
{
    copy();
    insert({});
}

void TextTool::paste()
{
    if (const QString text = QGuiApplication::clipboard()->text(); !text.isEmpty())
        insert(m_field.takesLines() ? text : text.simplified());
}

bool TextTool::handleKey(const QKeyEvent &event)
{
    bool extend = false;
    if (const std::optional<int> target = targetOf(event, extend)) {
        const bool vertical = event.key() == Qt::Key_Up || event.key() == Qt::Key_Down;
        const std::optional<int> column = vertical ? m_column : std::nullopt;
        setCaret({extend ? caret().anchor : *target, *target});
        m_column = column;
    } else if (event.matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if (event.matches(QKeySequence::Copy)) {
        copy();
    } else if (event.matches(QKeySequence::Cut)) {
        cut();
    } else if (event.matches(QKeySequence::Paste)) {
        paste();
    } else if ((event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && m_field.takesLines()) {
        insert("\n");
    } else if (typesText(event)) {
        insert(event.text());
    } else {
        return erase(event);
    }
    return true;
}

void TextTool::compose(const QInputMethodEvent &event)
{
    m_composingLength = m_composingCaret = 0;
    m_preview.setDraft({});
    if (event.replacementLength() > 0) {
        const int begin = std::max(0, caret().position + event.replacementStart());
        m_caret = {begin, begin + event.replacementLength()};
    }
    const QString composing = storedValue(event.preeditString());
    if (!event.commitString().isEmpty() || event.replacementLength() > 0
        || (!composing.isEmpty() && !caret().selection().isEmpty()))
        insert(event.commitString());
    if (composing.isEmpty())
        return;

    m_composingLength = m_composingCaret = int(composing.size());
    m_clause = {};
    for (const QInputMethodEvent::Attribute &attribute : event.attributes()) {
        if (attribute.type == QInputMethodEvent::TextFormat
            && attribute.value.value<QTextFormat>().hasProperty(QTextFormat::BackgroundBrush))
            m_clause = {attribute.start, attribute.start + attribute.length};
        if (attribute.type == QInputMethodEvent::Cursor)
            m_composingCaret = std::clamp(attribute.start, 0, m_composingLength);
    }
    Snapshot draft = m_session.shown();
    draft.setValue(m_field, value().insert(caret().position, composing));
    m_preview.setDraft(draft);
    setCaret(caret());
}

QVariant TextTool::query(Qt::InputMethodQuery wanted) const
{
    switch (wanted) {
    case Qt::ImCursorRectangle:
        return m_preview.view().mapFromScreen(caretRect());
    case Qt::ImSurroundingText:
        return shownValue(value());
    case Qt::ImCursorPosition:
        return caret().position;
    case Qt::ImAnchorPosition:
        return caret().anchor;
    case Qt::ImCurrentSelection:
        return shownValue(caret().selection().in(value()).toString());
    default:
        return {};
    }
}

QRect TextTool::caretRect() const
{
    const std::optional<TextMap> text = map();
    return text ? text->caretRect(shownPosition()) : QRect();
}

QList<QRect> TextTool::selectionRects() const
{
    const std::optional<TextMap> text = map();
    const int at = caret().position;
    const Span marked = m_composingLength > 0 ? Span{at + m_clause.begin, at + m_clause.end} : caret().selection();
    return text ? text->rectsOf(marked) : QList<QRect>();
}

QList<QRect> TextTool::composingRects() const
{
    const std::optional<TextMap> text = m_composingLength > 0 ? map() : std::nullopt;
    return text ? text->rectsOf({caret().position, caret().position + m_composingLength}) : QList<QRect>();
}

std::optional<TextMap> TextTool::map() const
{
    const Box *box = editableBox(m_preview.view().shownLayout(), m_field);
    return box ? std::optional(TextMap(*box, m_composingLength > 0 ? m_preview.shownFiles().value(m_field) : value()))
               : std::nullopt;
}

std::optional<int> TextTool::targetOf(const QKeyEvent &event, bool &extend)
{
    using Key = QKeySequence;
    const auto is = [&](Key::StandardKey move, Key::StandardKey select) {
        extend = event.matches(select);
        return extend || event.matches(move);
    };
    const QString text = value();
    const int position = caret().position;
    const Span selection = caret().selection();
    const auto line = [&] {
        const std::optional<TextMap> lines = map();
        return lines ? lines->lineAround(position) : Span{position, position};
    };
    if (is(Key::MoveToPreviousChar, Key::SelectPreviousChar))
        return extend || selection.isEmpty() ? positionBefore(text, position, TextUnit::Character) : selection.begin;
    if (is(Key::MoveToNextChar, Key::SelectNextChar))
        return extend || selection.isEmpty() ? positionAfter(text, position, TextUnit::Character) : selection.end;
    if (is(Key::MoveToPreviousWord, Key::SelectPreviousWord))
        return positionBefore(text, position, TextUnit::Word);
    if (is(Key::MoveToNextWord, Key::SelectNextWord))
        return positionAfter(text, position, TextUnit::Word);
    if (is(Key::MoveToPreviousLine, Key::SelectPreviousLine))
        return lineAway(-1);
    if (is(Key::MoveToNextLine, Key::SelectNextLine))
        return lineAway(1);
    if (is(Key::MoveToStartOfLine, Key::SelectStartOfLine))
        return line().begin;
    if (is(Key::MoveToEndOfLine, Key::SelectEndOfLine))
        return line().end;
    if (is(Key::MoveToStartOfDocument, Key::SelectStartOfDocument))
        return 0;
    if (is(Key::MoveToEndOfDocument, Key::SelectEndOfDocument))
        return int(text.size());
    return std::nullopt;
}

int TextTool::lineAway(int lines)
{
    const std::optional<TextMap> text = map();
    if (!text)
        return caret().position;
    const QRect from = text->caretRect(caret().position);
    m_column = m_column.value_or(from.right() + 1);
    return text->positionAt({*m_column, from.top() + lines * font::lineHeight});
}

bool TextTool::erase(const QKeyEvent &event)
{
    const bool word = event.matches(QKeySequence::DeleteStartOfWord) || event.matches(QKeySequence::DeleteEndOfWord);
    const bool backwards = event.key() == Qt::Key_Backspace || event.matches(QKeySequence::DeleteStartOfWord);
    if (!backwards && !word && !event.matches(QKeySequence::Delete))
        return false;
    if (const int position = caret().position; caret().selection().isEmpty())
        m_caret = {position,
                   (backwards ? positionBefore : positionAfter)(value(), position,
                                                                word ? TextUnit::Word : TextUnit::Character)};
    if (!caret().selection().isEmpty())
        insert({});
    return true;
}

} // namespace itomaki
