#include "app/textview/diffview.h"

#include "app/textview/sourcestyle.h"
#include "core/base/tr.h"
#include "core/ito/linediff.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace itomaki {
namespace {

/// Writes a difference into a view, as far as anyone would read it.
class DiffWriter
{
public:
    explicit DiffWriter(QPlainTextEdit &view) : m_cursor(view.document()), m_colours(view.palette()) {}

    void write(const Document &before, const Document &after)
    {
        m_cursor.beginEditBlock();
        if (before.encoding() != after.encoding())
            remark(Tr::tr("The encoding changes from %1 to %2.")
                       .arg(encodingName(before.encoding()), encodingName(after.encoding())));
        const QString endsBefore = lineEndNames(before).join('+');
        const QString endsAfter = lineEndNames(after).join('+');
        if (endsBefore != endsAfter && !endsBefore.isEmpty() && !endsAfter.isEmpty())
            remark(Tr::tr("The line ends change from %1 to %2.").arg(endsBefore, endsAfter));
        writeHunks(before, after);
        if (m_written == 0)
            remark(Tr::tr("No line differs."));
        if (m_skipped > 0)
            remark(Tr::tr("%n more line(s) are not shown.", nullptr, m_skipped));
        m_cursor.endEditBlock();
    }

private:
    void writeHunks(const Document &before, const Document &after)
    {
        constexpr int context = 2;
        const QList<Hunk> hunks = diffLines(before, after);
        int shown = 0;
        for (qsizetype index = 0; index < hunks.size(); ++index) {
            const Hunk &hunk = hunks[index];
            const int first = std::max(shown, hunk.after.begin - context);
            if (index > 0 && first > shown && m_skipped == 0)
                remark(QStringLiteral("    …"));
            writeLines(after, {first, hunk.after.begin}, ' ', Qt::NoBrush);
            writeLines(before, hunk.before, '-', m_colours.badGround);
            writeLines(after, hunk.after, '+', m_colours.goodGround);
            const int next = index + 1 < hunks.size() ? hunks[index + 1].after.begin : int(after.lines().size());
            shown = std::min(next, hunk.after.end + context);
            writeLines(after, {hunk.after.end, shown}, ' ', Qt::NoBrush);
        }
    }

    void writeLines(const Document &document, Span lines, QChar sign, const QBrush &ground)
    {
        constexpr int mostLines = 3000;
        constexpr int longestLine = 4000;
        QTextCharFormat format;
        format.setBackground(ground);
        for (int index = lines.begin; index < lines.end; ++index) {
            if (m_written >= mostLines) {
                m_skipped += lines.end - index;
                return;
            }
            const QStringView line = document.lines()[index].span.in(document.text());
            const QString text =
                readable(line.left(longestLine).toString()).append(QStringView(line.size() > longestLine ? u"…" : u""));
            append(QString::number(index + 1).rightJustified(4) + ' ' + sign + ' ' + text, format);
        }
    }

    void remark(const QString &text)
    {
        QTextCharFormat format;
        format.setForeground(m_colours.comment);
        append(text, format);
    }

    void append(const QString &text, const QTextCharFormat &format)
    {
        if (m_written++ > 0)
            m_cursor.insertBlock({}, {});
        m_cursor.insertText(text, format);
    }

    QTextCursor m_cursor;
    SourceColours m_colours;
    int m_written = 0;
    int m_skipped = 0;
};

} // namespace

QWidget *createDiffView(const Document &before, const Document &after, QWidget *parent)
{
    auto *view = new QPlainTextEdit(parent);
    view->setObjectName("diff");
    view->setAccessibleName(Tr::tr("Changed lines"));
    view->setReadOnly(true);
    view->setUndoRedoEnabled(false);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setTabChangesFocus(true);
    view->setFont(sourceFont());
    DiffWriter(*view).write(before, after);
    view->moveCursor(QTextCursor::Start);
    return view;
}

} // namespace itomaki
