#include "app/script/scriptsheet.h"

#include "app/textview/sourcestyle.h"
#include "app/textview/spellcheck.h"
#include "app/textview/spellingmarks.h"
#include "app/textview/textcursors.h"
#include "app/widgets/icons.h"
#include "core/mod/labels.h"
#include "core/schema/keys.h"
#include "core/text/revision.h"

#include <QPainter>
#include <QPlainTextDocumentLayout>
#include <QScrollBar>

namespace itomaki {
namespace {

constexpr int columnGutter = 12;
constexpr int markSide = 14;

bool isButton(const ScriptRow &row)
{
    const std::optional<int> option = row.field.option();
    return option && row.field.key == keys::option(*option).label;
}

} // namespace

/// Leaves room below a block, which plain text has no format for.
class ScriptSheet::Spacing : public QPlainTextDocumentLayout
{
public:
    Spacing(QTextDocument *document, const ScriptSheet &sheet) : QPlainTextDocumentLayout(document), m_sheet(sheet) {}

    QRectF blockBoundingRect(const QTextBlock &block) const override
    {
        QRectF rect = QPlainTextDocumentLayout::blockBoundingRect(block);
        if (block.isValid())
            rect.setHeight(m_sheet.heightOf(block, rect.height()));
        return rect;
    }

private:
    const ScriptSheet &m_sheet;
};

ScriptSheet::ScriptSheet(Session &session, QWidget *parent) : MarginEdit(parent), m_texts(session)
{
    auto *text = new QTextDocument(this);
    text->setDocumentLayout(new Spacing(text, *this));
    text->setDocumentMargin(columnGutter);
    setDocument(text);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.15);
    setFont(larger);
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto repaint = [this] {
        viewport()->update();
        updateMargins();
    };
    connect(&SpellCheck::of(session), &SpellCheck::changed, this, repaint);
    connect(&session, &Session::problemsChanged, this, repaint);
    connect(&session, &Session::layoutsChanged, this, repaint);
}

void ScriptSheet::setLines(const QList<ScriptLine> &lines)
{
    const auto guard = updating();
    // First, or the old text would be laid out at the new width.
    document()->clear();
    m_lines = lines;
    m_sources.clear();
    fitColumns();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (int index = 0; index < lines.size(); ++index) {
        QTextCharFormat format;
        format.setFont(fontOf(lines[index].row));
        if (index == 0)
            cursor.setBlockCharFormat(format);
        else
            cursor.insertBlock({}, format);
        cursor.insertText(lines[index].shown, format);
    }
    cursor.endEditBlock();
}

void ScriptSheet::setLine(int index, const ScriptLine &line)
{
    const bool isDraft = m_lines[index].isDraft;
    const bool remarkChanged = std::exchange(m_lines[index], line).remark != line.remark;
    m_lines[index].isDraft = isDraft;
    const std::unique_ptr<QTextLayout> old(m_sources.take(index));
    if (remarkChanged || (old && old->boundingRect().height() != sourceOf(index).boundingRect().height())) {
        viewport()->update();
        updateMargins();
    } else if (const QTextBlock block = document()->findBlockByNumber(index); visibleBlocks().contains(block)) {
        updateMarginsBeside(blockBoundingGeometry(block).translated(contentOffset()).toAlignedRect());
    }
}

void ScriptSheet::resizeEvent(QResizeEvent *event)
{
    MarginEdit::resizeEvent(event);
    fitColumns();
}

void ScriptSheet::fitColumns()
{
    const int letter = fontMetrics().averageCharWidth();
    const int columns = m_texts.isTranslation() ? 2 : 1;
    const int countWidth = QFontMetrics(smallFont()).horizontalAdvance("00/00") + markSide + columnGutter;
    m_labelWidth = QFontMetrics(smallFont()).averageCharWidth() * (columns == 1 ? 18 : 13);
    const int room = std::max(0, width() - verticalScrollBar()->sizeHint().width() - m_labelWidth - countWidth);
    const int column = std::min(letter * 80, room / columns);
    const int slack = room - columns * column;
    if (const int sourceWidth = (columns - 1) * column; std::exchange(m_sourceWidth, sourceWidth) != sourceWidth)
        m_sources.clear();
    setMargins(slack / 2 + m_labelWidth + m_sourceWidth, slack / 2 + countWidth);
}

QFont ScriptSheet::fontOf(const ScriptRow &row) const
{
    QFont own = font();
    own.setBold(row.isHeading || isButton(row));
    if (row.isHeading)
        own.setPointSizeF(own.pointSizeF() * (row.part.section.isEmpty() ? 1.15 : 1.3));
    return own;
}

QFont ScriptSheet::smallFont() const
{
    QFont own = font();
    own.setPointSizeF(own.pointSizeF() * 0.8);
    return own;
}

qreal ScriptSheet::heightOf(const QTextBlock &block, qreal textHeight) const
{
    const int index = block.blockNumber();
    if (index >= m_lines.size())
        return textHeight;
    const ScriptLine &line = m_lines[index];
    const ScriptRow &next = m_lines[std::min(index + 1, int(m_lines.size()) - 1)].row;
    const qreal leading = fontMetrics().height();
    qreal height = textHeight + (line.remark.isEmpty() ? 0 : leading);
    if (m_sourceWidth > 0 && line.row.isText)
        height = std::max(height, sourceOf(index).boundingRect().height());
    // Between pages there has to be more than the empty line that a page can hold.
    const qreal gap = next.isHeading ? 2 : isButton(next) || (next.field.page() && !line.row.isHeading) ? 1.5 : 0.5;
    return std::round(height + leading * gap);
}

const QTextLayout &ScriptSheet::sourceOf(int index) const
{
    const ScriptRow &row = m_lines[index].row;
    const QString text = m_texts.source(row.field);
    if (const QTextLayout *known = m_sources.object(index); known && known->text() == text)
        return *known;
    auto *layout = new QTextLayout(text, fontOf(row));
    m_sources.insert(index, layout);
    layout->setCacheEnabled(true);
    layout->setTextOption(document()->defaultTextOption());
    layout->beginLayout();
    qreal top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(m_sourceWidth - 2 * columnGutter);
        line.setPosition({0, top});
        top += line.height();
    }
    layout->endLayout();
    return *layout;
}

QList<QTextLayout::FormatRange> ScriptSheet::formatsOf(const QTextBlock &block) const
{
    const ScriptRow row = m_lines.value(block.blockNumber()).row;
    if (row.isText && !m_texts.isStandIn(row.field))
        return squiggleFormats(markedWords(m_texts.speller(), row.field, block.text(),
                                           hasFocus() ? textCursor().position() - block.position() : -1));
    QTextCharFormat format;
    format.setForeground(row.isText ? palette().placeholderText() : palette().link());
    format.setFontItalic(row.isText);
    return {{0, block.length() - 1, format}};
}

void ScriptSheet::paintEvent(QPaintEvent *event)
{
    const QList<QTextBlock> blocks = m_lines.isEmpty() ? QList<QTextBlock>() : visibleBlocks();
    for (const auto guard = updating(); const QTextBlock &block : blocks)
        setBlockFormats(document(), block, formatsOf(block));
    MarginEdit::paintEvent(event);

    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.setFont(smallFont());
    const int room = viewport()->width() - 2 * columnGutter;
    for (const QTextBlock &block : blocks) {
        const int bottom = topOf(block) + qRound(block.layout()->boundingRect().height());
        // An empty text still shows where it goes.
        if (block.length() == 1)
            painter.fillRect(columnGutter, bottom - 1, room, 1, palette().mid());
        const QString remark = m_lines.value(block.blockNumber()).remark;
        painter.drawText(
            QRect(columnGutter, bottom, room, fontMetrics().height()), Qt::AlignVCenter | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(
                remark.isEmpty() ? remark : QStringLiteral("▸ ") + remark.left(excerptLength), Qt::ElideRight, room));
    }
}

void ScriptSheet::paintMargins(QPainter &painter)
{
    painter.fillRect(rect(), palette().base());
    const int textLeft = viewportMargins().left();
    const int sourceLeft = textLeft - m_sourceWidth;
    painter.fillRect(sourceLeft + columnGutter / 2, 0, std::max(0, m_sourceWidth - columnGutter / 2), height(),
                     palette().alternateBase());
    for (const QTextBlock &block : visibleBlocks()) {
        if (block.blockNumber() >= m_lines.size())
            break;
        const ScriptRow &row = m_lines[block.blockNumber()].row;
        const int top = topOf(block);
        if (!painter.clipBoundingRect().intersects(QRectF(0, top, width(), blockBoundingRect(block).height())))
            continue;
        const int line = QFontMetrics(fontOf(row)).height();
        painter.setFont(smallFont());
        paintLabel(painter, block, {sourceLeft - m_labelWidth, top, m_labelWidth, line});
        paintCount(painter, row, {textLeft + viewport()->width(), top, viewportMargins().right(), line});
        if (m_sourceWidth > 0 && row.isText) {
            paintSource(painter, block.blockNumber(), {sourceLeft + columnGutter, top});
        } else if (m_sourceWidth > 0) {
            const int room = m_sourceWidth - 2 * columnGutter;
            painter.setFont(fontOf(row));
            painter.setPen(palette().color(QPalette::Link));
            painter.drawText(QRect(sourceLeft + columnGutter, top, room, line), Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(block.text(), Qt::ElideRight, room));
        }
    }
}

void ScriptSheet::paintLabel(QPainter &painter, const QTextBlock &block, const QRect &rect) const
{
    const ScriptLine &line = m_lines[block.blockNumber()];
    if (!line.row.isText)
        return;
    const bool isCurrent = block == textCursor().block();
    painter.setPen(palette().color(isCurrent ? QPalette::Text : QPalette::PlaceholderText));
    const QString label = line.isDraft && line.row.isHeading ? tr("Not in the story yet") : scriptLabel(line.row.field);
    painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(label, Qt::ElideRight, rect.width() - 2));
}

void ScriptSheet::paintSource(QPainter &painter, int index, QPoint at) const
{
    const ScriptRow &row = m_lines[index].row;
    const QTextLayout &layout = sourceOf(index);
    QList<QTextLayout::FormatRange> changed;
    if (m_texts.isMarked(row.field)) {
        const SourceColours colours(palette());
        const bool isHeldBack = m_texts.stateOf(row.field) == Translation::State::Unsure;
        painter.fillRect(at.x() - columnGutter / 2, at.y(), isHeldBack ? 5 : 3, qCeil(layout.boundingRect().height()),
                         isHeldBack ? QBrush(colours.error, Qt::Dense3Pattern) : QBrush(colours.warning));
        QTextCharFormat format;
        format.setBackground(colours.doubtfulGround);
        for (const Span words : changedWords(m_texts.sourceThen(row.field), layout.text()).after)
            changed.append({words.begin, words.length(), format});
    }
    painter.setPen(palette().color(QPalette::Text));
    layout.draw(&painter, at, changed);
}

void ScriptSheet::paintCount(QPainter &painter, const ScriptRow &row, const QRect &rect) const
{
    const int countWidth = painter.fontMetrics().horizontalAdvance("00/00");
    const std::optional<TextFit> fit = row.isText ? m_texts.fitOf(row.field) : std::nullopt;
    if (fit && (fit->maxLines > 1 || fit->overflows())) {
        painter.setPen(fit->overflows() ? SourceColours(palette()).error : palette().color(QPalette::PlaceholderText));
        painter.drawText(QRect(rect.topLeft(), QSize(countWidth, rect.height())),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         QString("%1/%2").arg(fit->lines.size()).arg(fit->maxLines));
    }
    const Problems problems = m_texts.problemsAt(row);
    if (!problems.isEmpty())
        problemIcon(*std::ranges::min_element(problems, {}, &Problem::severity))
            .paint(&painter, rect.left() + countWidth + 5, rect.center().y() - markSide / 2, markSide, markSide);
}

QString ScriptSheet::marginToolTip(QPoint point) const
{
    const ScriptRow row = m_lines.value(cursorForPosition({0, point.y()}).blockNumber()).row;
    QStringList sentences;
    if (point.x() > viewportMargins().left()) {
        if (const std::optional<TextFit> fit = row.isText ? m_texts.fitOf(row.field) : std::nullopt)
            sentences.append(tr("%1 of %n line(s)", nullptr, fit->maxLines).arg(fit->lines.size()));
        for (const Problem &problem : m_texts.problemsAt(row))
            sentences.append(problem.message);
    } else if (m_sourceWidth > 0 && row.isText && m_texts.isMarked(row.field)) {
        if (m_texts.stateOf(row.field) == Translation::State::Unsure)
            sentences << tr(
                "This is a draft, or may belong to another text. Players do not get it until you edit it, or "
                "say that it still fits.");
        if (m_texts.sourceThen(row.field) != m_texts.source(row.field))
            sentences << tr("The translation needs another look. It was made from this:")
                      << rawText(m_texts.sourceThen(row.field));
    } else if (row.isText) {
        sentences << scriptLabel(row.field);
    }
    return sentences.join("\n\n");
}

} // namespace itomaki
