#include "app/source/sourceedit.h"

#include "app/textview/spellcheck.h"
#include "app/textview/spellingmarks.h"
#include "app/textview/textcursors.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"

#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolTip>

namespace itomaki {

SourceEdit::SourceEdit(Session &session, QWidget *parent) : NumberedEdit(parent), m_session(session)
{
    connect(&SpellCheck::of(session), &SpellCheck::changed, viewport(), qOverload<>(&QWidget::update));
    setObjectName("sourceText");
    setAccessibleName(tr("The file's text"));
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    // Dragging text would be reported as one change of all that lies between, and files are for the window to open.
    setAcceptDrops(false);
    connect(document(), &QTextDocument::contentsChange, this, &SourceEdit::takeChange);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (!m_updating)
            emit caretMoved();
    });
}

void SourceEdit::load(const Document &document)
{
    const QScopedValueRollback updating(m_updating, true);
    m_text = EditorText(document);
    m_held = m_text.shown();
    m_readingMarks.clear();
    m_problemMarks.clear();
    setPlainText(m_held);
}

std::optional<int> SourceEdit::follow(const Document &document)
{
    if (document.text() != m_text.document().text())
        m_problemMarks.clear();
    m_text = EditorText(document);
    return catchUp();
}

std::optional<int> SourceEdit::catchUp()
{
    const QList<Splice> splices = splicesBetween(m_held, m_text.shown());
    if (splices.isEmpty())
        return std::nullopt;
    const QScopedValueRollback updating(m_updating, true);
    m_held = m_text.shown();
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (auto splice = splices.rbegin(); splice != splices.rend(); ++splice)
        cursorOver(document(), splice->span).insertText(splice->text);
    batch.endEditBlock();
    return m_text.toDocument(splices.first().span.begin + int(splices.first().text.size()));
}

void SourceEdit::takeChange(int position, int removed, int added)
{
    if (m_updating)
        return;
    // Qt may count in the text around a change, and a paragraph mark beyond the end.
    const int size = document()->characterCount() - 1;
    const int beyond = std::max(0, position + added - size);
    const Span old{position, std::min(position + removed - beyond, int(m_held.size()))};
    QString now = cursorOver(document(), {position, position + added - beyond}).selectedText();
    const Splice edit = narrowed({old, now.replace(QChar::ParagraphSeparator, '\n')}, m_held);
    if (edit.span.isEmpty() && edit.text.isEmpty())
        return;

    const Splice splice = m_text.toDocument(edit);
    m_held.replace(edit.span.begin, edit.span.length(), edit.text);
    m_text = EditorText(m_text.document().spliced({splice}));
    for (SourceMarks *marks : {&m_readingMarks, &m_problemMarks}) {
        for (SourceMark &mark : *marks)
            mark.span = shifted(mark.span, splice);
    }
    // Stand-ins have to wait, since the text cannot be changed while it reports a change.
    if (m_held != m_text.shown())
        QMetaObject::invokeMethod(this, [this] { catchUp(); }, Qt::QueuedConnection);
    emit typed(splice);
}

int SourceEdit::caret() const
{
    return m_text.toDocument(textCursor().position());
}

void SourceEdit::setCaret(int position)
{
    const QScopedValueRollback updating(m_updating, true);
    const int shown = m_text.toShown(position);
    setCenterOnScroll(true);
    setTextCursor(cursorOver(document(), {shown, shown}));
    setCenterOnScroll(false);
}

void SourceEdit::setReadingMarks(const SourceMarks &marks)
{
    m_readingMarks = marks;
    viewport()->update();
}

void SourceEdit::setProblemMarks(const SourceMarks &marks)
{
    m_problemMarks = marks;
    viewport()->update();
}

std::pair<Address, Span> SourceEdit::valueIn(const QTextBlock &block) const
{
    const auto [section, entry] = contextOfLine(m_text.document(), block.blockNumber());
    if (!section || !entry)
        return {};
    const auto inBlock = [&](int position) {
        return std::clamp(m_text.toShown(position) - block.position(), 0, block.length() - 1);
    };
    return {{m_session.current().file, section->name.toLower(), entry->key.toLower()},
            {inBlock(entry->valueSpan.begin), inBlock(entry->valueSpan.end)}};
}

SourceMarks SourceEdit::marksIn(Span span) const
{
    SourceMarks found;
    for (const SourceMarks *marks : {&m_problemMarks, &m_readingMarks}) {
        std::ranges::copy_if(*marks, std::back_inserter(found), [span](const SourceMark &mark) {
            return mark.span.begin <= span.end && mark.span.end >= span.begin;
        });
    }
    return found;
}

QIcon SourceEdit::lineIcon(int line) const
{
    std::optional<Severity> worst;
    for (const SourceMark &mark : m_visibleMarks) {
        if (!mark.problem.code.isEmpty() && m_text.document().lineAt(mark.span.begin) == line)
            worst = std::min(worst.value_or(Severity::Note), mark.problem.severity);
    }
    return worst ? severityIcon(*worst) : QIcon();
}

// QSyntaxHighlighter would go through the whole file, however little of it is seen.
void SourceEdit::highlightVisibleLines()
{
    const QList<QTextBlock> blocks = visibleBlocks();
    if (blocks.isEmpty())
        return;
    const QScopedValueRollback updating(m_updating, true);
    const SourceColours colours(palette());
    m_visibleMarks = marksIn({m_text.toDocument(blocks.first().position()),
                              m_text.toDocument(blocks.last().position() + blocks.last().length())});
    for (const QTextBlock &block : blocks) {
        const auto [field, value] = valueIn(block);
        const int caret = textCursor().position() - block.position() - value.begin;
        const QList<Span> words = markedWords(SpellCheck::of(m_session).own().speller(), field,
                                              block.text().mid(value.begin, value.length()), caret);
        setBlockFormats(document(), block,
                        lineFormats(m_text.document(), block.blockNumber(), m_visibleMarks, colours)
                            + squiggleFormats(words, value.begin));
    }
}

void SourceEdit::paintEvent(QPaintEvent *event)
{
    highlightVisibleLines();
    NumberedEdit::paintEvent(event);
}

bool SourceEdit::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return NumberedEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const int position = m_text.toDocument(cursorForPosition(help->pos()).position());
    QStringList messages;
    for (const SourceMark &mark : marksIn({position, position}))
        messages.append(mark.problem.message);
    QToolTip::showText(help->globalPos(), plainToolTip(messages.join("\n\n")), this);
    return true;
}

void SourceEdit::keyPressEvent(QKeyEvent *event)
{
    // Qt would type U+2028, which ends no line for the game.
    if (event->matches(QKeySequence::InsertLineSeparator) && !isReadOnly())
        insertPlainText("\n");
    else
        NumberedEdit::keyPressEvent(event);
}

void SourceEdit::contextMenuEvent(QContextMenuEvent *event)
{
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QTextCursor cursor = byMouse ? cursorForPosition(event->pos()) : textCursor();
    const int line = cursor.blockNumber();
    QMenu *menu = withoutUndo(createStandardContextMenu());
    QAction *standard = menu->actions().value(0);
    if (line < m_text.document().lines().size()) {
        for (const SourceMark &mark : marksIn(m_text.document().lines()[line].span)) {
            for (int fix = 0; fix < mark.problem.fixes.size(); ++fix) {
                auto *action = new QAction(icon("fix"), withoutMnemonic(mark.problem.fixes[fix].title), menu);
                connect(action, &QAction::triggered, this, [this, mark, fix] { emit fixChosen(mark.problem, fix); });
                menu->insertAction(standard, action);
            }
        }
    }
    const auto [field, value] = valueIn(cursor.block());
    const int start = cursor.block().position() + value.begin;
    if (!isReadOnly()) {
        addSpellingActions(*menu, m_session, SpellCheck::of(m_session).own().speller(), field,
                           cursor.block().text().mid(value.begin, value.length()), cursor.position() - start,
                           [this, start](Span word, const QString &replacement) {
                               cursorOver(document(), {start + word.begin, start + word.end}).insertText(replacement);
                           });
    }
    menu->popup(event->globalPos());
}

QMimeData *SourceEdit::createMimeDataFromSelection() const
{
    // From the document, since the widget has stand-ins and would turn a no-break space into a plain one.
    const QTextCursor cursor = textCursor();
    const Span span{m_text.toDocument(cursor.selectionStart()), m_text.toDocument(cursor.selectionEnd())};
    auto *mime = new QMimeData;
    mime->setText(readable(span.in(m_text.document().text()).toString()).replace("\r\n", "\n"));
    return mime;
}

} // namespace itomaki
