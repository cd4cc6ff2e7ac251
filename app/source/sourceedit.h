#pragma once

#include "app/session/session.h"
#include "app/source/highlighting.h"
#include "app/source/numberededit.h"
#include "core/ito/editortext.h"

namespace itomaki {

/// Shows a document and reports what is typed into it. It keeps no history of its own.
/// All positions and spans are those of Document::text().
class SourceEdit : public NumberedEdit
{
    Q_OBJECT

public:
    explicit SourceEdit(Session &session, QWidget *parent = nullptr);

    const EditorText &text() const { return m_text; }
    /// Starts afresh, at the top.
    void load(const Document &document);
    /// Changes only the text that differs, and returns where the first change ends.
    std::optional<int> follow(const Document &document);

    int caret() const;
    void setCaret(int position);

    void setReadingMarks(const SourceMarks &marks);
    void setProblemMarks(const SourceMarks &marks);

signals:
    /// text() holds the result already.
    void typed(const itomaki::Splice &splice);
    /// By the author, not by a change from elsewhere.
    void caretMoved();
    void fixChosen(const itomaki::Problem &problem, int fix);

protected:
    QIcon lineIcon(int line) const override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    void takeChange(int position, int removed, int added);
    std::optional<int> catchUp();
    void highlightVisibleLines();
    /// The part of a line that is a field's value. The span is in the block.
    std::pair<Address, Span> valueIn(const QTextBlock &block) const;
    SourceMarks marksIn(Span span) const;

    EditorText m_text;
    QString m_held; ///< What the widget holds: m_text's, but for a moment after an odd character is pasted.
    Session &m_session;
    SourceMarks m_readingMarks;
    SourceMarks m_problemMarks;
    SourceMarks m_visibleMarks;
    bool m_updating = false;
};

} // namespace itomaki
