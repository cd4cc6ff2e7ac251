#include "app/script/scriptedit.h"

#include "app/commands/piececommands.h"
#include "app/script/proposalbox.h"
#include "app/textview/spellingmarks.h"
#include "app/textview/textcursors.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/edits/clip.h"
#include "core/ito/writing.h"
#include "core/mod/parts.h"

#include <QMenu>
#include <QMimeData>
#include <QScrollBar>

namespace itomaki {
namespace {

Span spanOfBlock(const QTextBlock &block)
{
    return {block.position(), block.position() + block.length() - 1};
}

bool erasesBackwards(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Backspace || event.matches(QKeySequence::DeleteStartOfWord);
}

bool erasesForwards(const QKeyEvent &event)
{
    return event.matches(QKeySequence::Delete) || event.matches(QKeySequence::DeleteEndOfWord)
        || event.matches(QKeySequence::DeleteEndOfLine);
}

} // namespace

ScriptEdit::ScriptEdit(Session &session, QWidget *parent) : ScriptSheet(session, parent), m_session(session)
{
    setObjectName("scriptText");
    setAccessibleName(tr("Script"));
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    connect(document(), &QTextDocument::contentsChange, this, [this](int position) { m_changedAt = position; });
    connect(this, &QPlainTextEdit::textChanged, this, &ScriptEdit::commit);
    connect(this, &QPlainTextEdit::selectionChanged, this, &ScriptEdit::countsChanged);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (isUpdating() || lines().size() != blockCount())
            return;
        m_session.setCurrent(currentRow().field);
        emit countsChanged();
    });
}

QList<ScriptLine> ScriptEdit::linesOf(const QList<Screen> &screens) const
{
    QSet<QString> drafts;
    for (const Branch &branch : m_session.storyboard().branches()) {
        if (branch.isDraft)
            drafts.insert(branch.file);
    }
    QList<ScriptLine> wanted;
    for (const ScriptRow &row : scriptRows(m_session.snapshot(), screens)) {
        // There is nothing to translate in an empty text.
        if (row.isText && !row.isHeading && texts().isTranslation() && !m_session.snapshot().has(row.field))
            continue;
        wanted.append(texts().lineOf(row));
        wanted.last().isDraft = drafts.contains(row.field.file);
    }
    if (m_only) {
        QSet<Address> parts;
        for (const Address &field : *m_only)
            parts.insert(partOf(m_session.snapshot(), field));
        wanted.removeIf([&](const ScriptLine &line) {
            return line.row.isHeading ? !parts.contains(line.row.part) : !m_only->contains(line.row.field);
        });
    }
    return wanted;
}

void ScriptEdit::setScreens(const QList<Screen> &screens)
{
    m_screens = screens;
    const QList<ScriptLine> wanted = linesOf(screens);
    const auto outlineOf = [](const ScriptLine &line) { return std::pair(line.row, line.isDraft); };
    if (std::exchange(m_showsTranslation, texts().isTranslation()) != texts().isTranslation()
        || !std::ranges::equal(lines(), wanted, {}, outlineOf, outlineOf))
        restore(wanted);
    for (int index = 0; index < lines().size(); ++index) {
        if (lines()[index].shown != wanted[index].shown || lines()[index].remark != wanted[index].remark)
            syncLine(index);
    }
    setReadOnly(lines().isEmpty() || (m_showsTranslation && !m_session.translator().error().isEmpty()));
    viewport()->update();
    emit filled();
    emit countsChanged();
}

void ScriptEdit::restore(const QList<ScriptLine> &wanted)
{
    const Address top = lines().value(firstVisibleBlock().blockNumber()).row.field;
    const int column = textCursor().positionInBlock();
    setLines(wanted);
    m_lineOfField.clear();
    m_linesOfFile.clear();
    for (int index = 0; index < lines().size(); ++index) {
        m_lineOfField.insert(lines()[index].row.field, index);
        m_linesOfFile.insert(lines()[index].row.field.file, index);
    }
    const auto guard = updating();
    const QTextBlock block = document()->findBlockByNumber(std::max(0, lineFor(m_session.current())));
    const int caret = block.position() + std::min(column, block.length() - 1);
    setTextCursor(cursorOver(document(), {caret, caret}));
    scrollToLine(m_lineOfField.value(top));
    showCaret();
}

bool ScriptEdit::follow(const QStringList &files)
{
    for (const QString &file : files) {
        QSet<Address> fields;
        for (const QList<Address> &onScreen :
             m_linesOfFile.contains(file) ? textsByScreen(m_session.snapshot(), file) : QHash<Screen, QList<Address>>())
            fields += QSet<Address>(onScreen.begin(), onScreen.end());
        for (const int index : m_linesOfFile.values(file)) {
            if (lines()[index].row.isText && !fields.remove(lines()[index].row.field))
                return false;
            syncLine(index);
        }
        if (!fields.isEmpty())
            return false;
    }
    emit countsChanged();
    return true;
}

void ScriptEdit::followTitles()
{
    for (int index = 0; index < lines().size(); ++index) {
        if (!lines()[index].row.isText || !lines()[index].remark.isEmpty())
            syncLine(index);
    }
    viewport()->update();
}

void ScriptEdit::syncLine(int index)
{
    const auto guard = updating();
    setLine(index, texts().lineOf(lines()[index].row));
    const std::optional<int> end =
        replaceChanged(document(), spanOfBlock(document()->findBlockByNumber(index)), lines()[index].shown);
    // So that undo shows what it has changed.
    if (end && !m_typing && index == currentLine())
        setTextCursor(cursorOver(document(), {*end, *end}));
}

void ScriptEdit::commit()
{
    if (isUpdating() || lines().isEmpty())
        return;
    const QTextBlock block = document()->findBlock(std::min(m_changedAt, document()->characterCount() - 1));
    const int index = block.blockNumber();
    // Whatever has got past mayEdit(), such as a menu's Cut, is taken back.
    if (blockCount() != lines().size() || (!lines()[index].row.isText && block.text() != lines()[index].shown)) {
        QMetaObject::invokeMethod(this, [this] { restore(QList(lines())); }, Qt::QueuedConnection);
        return;
    }
    if (block.text() == lines()[index].shown)
        return;
    const QScopedValueRollback typing(m_typing, true);
    m_session.type(Address(lines()[index].row.field), rawText(block.text()));
    syncLine(index);
    emit countsChanged();
}

int ScriptEdit::lineFor(const Address &address) const
{
    if (m_lineOfField.contains(address) && !address.isNote)
        return m_lineOfField[address];
    const Address part = partOf(m_session.snapshot(), address);
    const auto distance = [&](int index) {
        return std::tuple(lines()[index].row.field.position() != address.position(),
                          lines()[index].row.field.option() != address.option(), index);
    };
    QList<int> candidates = m_linesOfFile.values(address.file);
    candidates.removeIf([&](int index) { return lines()[index].row.part != part; });
    return candidates.isEmpty() ? -1 : *std::ranges::min_element(candidates, {}, distance);
}

void ScriptEdit::goToLine(int index)
{
    if (index < 0 || index == currentLine())
        return;
    const auto guard = updating();
    const QTextBlock block = document()->findBlockByNumber(index);
    const int top = verticalScrollBar()->value();
    setTextCursor(cursorOver(document(), {spanOfBlock(block).end, spanOfBlock(block).end}));
    verticalScrollBar()->setValue(top);
    showCaret();
    emit countsChanged();
}

void ScriptEdit::scrollToLine(int index)
{
    verticalScrollBar()->setValue(document()->findBlockByNumber(index).firstLineNumber());
}

void ScriptEdit::showCaret()
{
    // From its part's heading on, rather than on the page's last line.
    if (!lines().isEmpty() && !viewport()->rect().contains(cursorRect()))
        scrollToLine(lineFor(currentRow().part));
    ensureCursorVisible();
}

void ScriptEdit::select(Span span)
{
    const Span block = spanOfBlock(textCursor().block());
    setTextCursor(cursorOver(
        document(), {std::min(block.begin + span.begin, block.end), std::min(block.begin + span.end, block.end)}));
}

TextCount ScriptEdit::selectedCount() const
{
    const Span selection{textCursor().selectionStart(), textCursor().selectionEnd()};
    TextCount count;
    for (QTextBlock block = document()->findBlock(selection.begin); block.isValid() && block.position() < selection.end;
         block = block.next()) {
        const int begin = std::max(0, selection.begin - block.position());
        if (lines().value(block.blockNumber()).row.isText)
            count += countText(block.text().mid(begin, selection.end - block.position() - begin));
    }
    return count;
}

void ScriptEdit::propose()
{
    if (lines().isEmpty())
        return;
    ensureCursorVisible();
    const QRect caret(viewport()->mapToGlobal(cursorRect().topLeft()), cursorRect().size());
    (new ProposalBox(m_session, currentRow().field, caret, this))->show();
}

bool ScriptEdit::focusNextPrevChild(bool next)
{
    for (int index = currentLine() + (next ? 1 : -1); hasFocus() && index >= 0 && index < lines().size();
         index += next ? 1 : -1) {
        if (lines()[index].row.isText) {
            m_session.setCurrent(lines()[index].row.field);
            return true;
        }
    }
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): an editor would type a tab.
    return QAbstractScrollArea::focusNextPrevChild(next);
}

bool ScriptEdit::mayEdit()
{
    const QTextCursor cursor = textCursor();
    if (document()->findBlock(cursor.anchor()) != cursor.block())
        m_session.notify(
            tr("The selection runs over several texts. You can copy it, but change only one text at a time."));
    else if (!currentRow().isText)
        m_session.notify(tr("This heading only names the part. Players do not see it."));
    else
        return !isReadOnly();
    return false;
}

void ScriptEdit::selectStandIn()
{
    if (!textCursor().hasSelection() && texts().isStandIn(currentRow().field))
        setTextCursor(cursorOver(document(), spanOfBlock(textCursor().block())));
}

void ScriptEdit::keyPressEvent(QKeyEvent *event)
{
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enters && !currentRow().field.takesLines()) {
        focusNextPrevChild(true);
        return;
    }
    const QTextCursor cursor = textCursor();
    const bool types = enters || typesText(*event);
    const bool edits = types || erasesBackwards(*event) || erasesForwards(*event) || event->matches(QKeySequence::Cut);
    const bool joins = !cursor.hasSelection()
        && ((erasesBackwards(*event) && cursor.atBlockStart()) || (erasesForwards(*event) && cursor.atBlockEnd()));
    if (edits && (!mayEdit() || joins))
        return;
    if (types)
        selectStandIn();
    if (enters)
        insertPlainText(QString(QChar::LineSeparator));
    else
        ScriptSheet::keyPressEvent(event);
    if (edits)
        ensureCursorVisible();
}

void ScriptEdit::inputMethodEvent(QInputMethodEvent *event)
{
    if (!event->commitString().isEmpty() || !event->preeditString().isEmpty()) {
        if (!mayEdit())
            return;
        selectStandIn();
    }
    ScriptSheet::inputMethodEvent(event);
}

void ScriptEdit::insertFromMimeData(const QMimeData *source)
{
    if (source->text().isEmpty() || !mayEdit())
        return;
    selectStandIn();
    insertPlainText(currentRow().field.takesLines() ? asOneBlock(source->text()) : source->text().simplified());
    ensureCursorVisible();
}

QMimeData *ScriptEdit::createMimeDataFromSelection() const
{
    auto *mime = new QMimeData;
    mime->setText(readable(rawText(textCursor().selectedText().replace(QChar::ParagraphSeparator, "\n\n"))));
    return mime;
}

void ScriptEdit::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() == QContextMenuEvent::Mouse && !textCursor().hasSelection())
        setTextCursor(cursorForPosition(event->pos()));
    const QTextCursor cursor = textCursor();
    const ScriptRow row = currentRow();
    QMenu *menu = withoutUndo(createStandardContextMenu());
    menu->addSeparator();
    if (texts().isTranslation() && row.isText && !isReadOnly())
        addTranslationActions(*menu);
    else if (!texts().isTranslation() && !pieceAt(m_session.snapshot(), row.field).isNull())
        addPieceActions(*menu->addMenu(tr("Rearran&ge or Delete")), m_session, window(), row.field);
    addSpellingActions(*menu, m_session, texts().speller(), row.field, cursor.block().text(), cursor.positionInBlock(),
                       [this](Span word, const QString &replacement) {
                           select(word);
                           insertPlainText(replacement);
                       });
    menu->popup(event->globalPos());
}

void ScriptEdit::addTranslationActions(QMenu &menu)
{
    const Address field = currentRow().field;
    const auto add = [&](const QString &title, const QString &text) {
        return menu.addAction(title, this, [this, title, field, text] {
            if (const Status stored = m_session.translator().revise(withoutMenuMarks(title), {{field, {}, text}});
                !stored)
                m_session.notify(stored.message());
        });
    };
    add(tr("Start from the &Original Text"), m_session.snapshot().value(field));
    add(tr("The Translation Still &Fits"), m_session.translator().translation().text(field))
        ->setEnabled(texts().isMarked(field));
}

} // namespace itomaki
