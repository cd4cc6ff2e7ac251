#pragma once

#include "app/script/scripttexts.h"
#include "app/textview/marginedit.h"

#include <QCache>
#include <QScopedValueRollback>
#include <QTextLayout>

namespace itomaki {

/// How the script looks: one block for each text, in a column of a readable width, with what stands around it.
/// It is a QPlainTextEdit, since that lays out only what is seen, however long the story.
class ScriptSheet : public MarginEdit
{
    Q_OBJECT

public:
    const QList<ScriptLine> &lines() const { return m_lines; }

protected:
    ScriptSheet(Session &session, QWidget *parent);

    const ScriptTexts &texts() const { return m_texts; }
    /// Replaces the whole text.
    void setLines(const QList<ScriptLine> &lines);
    /// Leaves the block's text to the caller.
    void setLine(int index, const ScriptLine &line);
    /// True while the document changes for some other reason than the author's typing.
    bool isUpdating() const { return m_updating; }
    [[nodiscard]] QScopedValueRollback<bool> updating() { return QScopedValueRollback(m_updating, true); }

    void paintMargins(QPainter &painter) override;
    QString marginToolTip(QPoint point) const override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class Spacing;

    void fitColumns();
    QFont fontOf(const ScriptRow &row) const;
    QFont smallFont() const;
    qreal heightOf(const QTextBlock &block, qreal textHeight) const;
    /// Good until the next call.
    const QTextLayout &sourceOf(int index) const;
    QList<QTextLayout::FormatRange> formatsOf(const QTextBlock &block) const;
    void paintLabel(QPainter &painter, const QTextBlock &block, const QRect &rect) const;
    void paintSource(QPainter &painter, int index, QPoint at) const;
    void paintCount(QPainter &painter, const ScriptRow &row, const QRect &rect) const;

    ScriptTexts m_texts;
    QList<ScriptLine> m_lines;
    /// By line, for a few windowfuls. Shaping them is most of the painting.
    mutable QCache<int, QTextLayout> m_sources{300};
    int m_labelWidth = 0;
    int m_sourceWidth = 0; ///< With its gap; 0 unless a translation is shown.
    bool m_updating = false;
};

} // namespace itomaki
