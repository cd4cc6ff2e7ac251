#include "app/forms/texteditors.h"

#include "app/commands/storycommands.h"
#include "app/forms/proseinputs.h"
#include "app/textview/textcursors.h"
#include "app/widgets/plaintext.h"
#include "core/screens/textfit.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTextBlock>
#include <QToolButton>

#include <cmath>

namespace itomaki {

LineEditor::LineEditor(Session &session, const Address &address, const Field &field)
    : FieldEditor(session, address, field)
    , m_input(new ProseLine(session, address))
{
    const bool numeric = field.type == FieldType::Number || field.type == FieldType::Decimal;
    // The default limit would cut a long value short, and the next keystroke would store that.
    m_input->setMaxLength(std::numeric_limits<int>::max());
    m_input->setAcceptDrops(false);
    m_input->setPlaceholderText(field.fallback);
    addInput(m_input);
    if (numeric) {
        m_input->setMaximumWidth(fontMetrics().averageCharWidth() * 14);
        row().addStretch();
    }
    connect(m_input, &QLineEdit::textEdited, this,
            [this](const QString &text) { this->session().type(this->address(), text); });
}

void LineEditor::showValue(const QString &value)
{
    markStandIn(*m_input);
    if (value == m_input->text())
        return;
    const int caret = m_input->hasFocus() ? m_input->cursorPosition() + int(value.size() - m_input->text().size()) : 0;
    m_input->setText(value);
    m_input->setCursorPosition(caret);
}

void LineEditor::select(Span selection)
{
    m_input->setCursorPosition(selection.begin);
    m_input->setSelection(selection.begin, selection.length());
}

void LineEditor::keyPressEvent(QKeyEvent *event)
{
    const int step = (event->key() == Qt::Key_Up) - (event->key() == Qt::Key_Down);
    if (step == 0 || field().type != FieldType::Number) {
        FieldEditor::keyPressEvent(event);
        return;
    }
    const int number = wholeNumber(m_input->text()).value_or(field().fallback.toInt());
    commit(QString::number(std::clamp(number + step, int(field().minimum), int(field().maximum))),
           Project::Merge::Typing);
}

TextEditor::TextEditor(Session &session, const Address &address, const Field &field)
    : FieldEditor(session, address, field)
    , m_input(new ProseBox(session, address))
    , m_corner(new QWidget(this))
    , m_count(hintLabel())
{
    m_input->setUndoRedoEnabled(false);
    m_input->setTabChangesFocus(true);
    m_input->setAcceptDrops(false);
    m_input->viewport()->setAcceptDrops(false);
    m_count->setObjectName(address.section + '/' + address.key + "/count");
    m_count->setWordWrap(false);
    // Its text changes with every line typed, which must not lay the form out again.
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    addInput(m_input);
    m_input->viewport()->installEventFilter(this);
    auto *cornerRow = new QHBoxLayout(m_corner);
    cornerRow->setContentsMargins({});
    cornerRow->addWidget(m_count, 1);
    if (address.page() && !session.isTranslating()) {
        m_flow = addButton("flow", "flow", tr("Move the rest to the next page"));
        m_flow->setFixedHeight(fontMetrics().height() + 4);
        cornerRow->addWidget(m_flow);
        connect(m_flow, &QToolButton::clicked, this, [this] { flowPage(this->session(), window(), this->address()); });
    }
    connect(m_input, &QPlainTextEdit::cursorPositionChanged, this, &TextEditor::keepCaretInView, Qt::QueuedConnection);

    // Queued, since the document is still being laid out when it reports a new size.
    connect(m_input->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextEditor::fitHeight, Qt::QueuedConnection);
    connect(m_input, &QPlainTextEdit::textChanged, this, [this] {
        // A new squiggle and an input method that is still composing also report a change, with the text as it was.
        if (!m_showing && m_input->text() != m_shown)
            this->session().type(this->address(), m_input->text());
    });
    connect(&session, &Session::layoutsChanged, this,
            [this] { TextEditor::showValue(this->session().text(this->address())); });
    fitHeight();
}

void TextEditor::showValue(const QString &value)
{
    {
        const QScopedValueRollback showing(m_showing, true);
        replaceChanged(m_input->document(), {0, m_input->document()->characterCount()}, shownValue(value));
        m_shown = m_input->text();
    }
    markStandIn(*m_input);
    const std::optional<TextFit> fit = textFit(session().shown(), address());
    if (!fit)
        m_count->clear();
    if (m_flow)
        m_flow->setVisible(fit && fit->extraLines() > 0);
    if (!fit)
        return;
    const QString lines = tr("%1 of %n line(s)", nullptr, fit->maxLines).arg(fit->lines.size());
    const QString withAdded =
        fit->addedLines > 0 ? tr("%1, and %2 from the game").arg(lines).arg(fit->addedLines) : lines;
    m_count->setText(fit->extraWidth() > 0 ? tr("%1, and too wide").arg(lines) : withAdded);
    m_count->setForegroundRole(fit->overflows() || fit->isCrowded() ? QPalette::WindowText : QPalette::PlaceholderText);
}

void TextEditor::select(Span selection)
{
    m_input->setTextCursor(cursorOver(m_input->document(), selection));
}

void TextEditor::resizeEvent(QResizeEvent * /*event*/)
{
    fitHeight();
}

void TextEditor::fitHeight()
{
    constexpr int mostLines = 20;
    const int fewestLines = field().box == "event.button" ? 1 : 2;
    // The editor wraps only the paragraphs that it has painted, unless it is asked for their size.
    const QTextDocument *document = m_input->document();
    int lines = 0;
    for (QTextBlock block = document->begin(); block.isValid() && lines < mostLines; block = block.next()) {
        document->documentLayout()->blockBoundingRect(block);
        lines += block.lineCount();
    }
    lines = std::clamp(lines, fewestLines, mostLines);
    const qreal lineHeight = std::ceil(QFontMetricsF(m_input->font()).lineSpacing());
    m_input->setFixedHeight(int(lines * lineHeight + 2 * (document->documentMargin() + m_input->frameWidth())) + 3);
    m_input->setVerticalScrollBarPolicy(lines == mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
}

void TextEditor::keepCaretInView()
{
    if (!m_input->hasFocus() || QGuiApplication::mouseButtons() != Qt::NoButton)
        return;
    // A new line first makes the field, and then the form, higher.
    fitHeight();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QWidget *above = parentWidget(); above; above = above->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(above);
            area && area->widget() && area->widget()->isAncestorOf(this)) {
            const QPoint caret = m_input->viewport()->mapTo(area->widget(), m_input->cursorRect().center());
            area->ensureVisible(0, caret.y(), 0, fontMetrics().height());
        }
    }
}

} // namespace itomaki
