#pragma once

#include "core/ito/document.h"

namespace itomaki {

/// A document as a text widget can hold it, and the way back.
///
/// A widget has one kind of line end and gives some characters a meaning of its own. So it is shown
/// `\n` for every line end and a stand-in for each such character, and only what the author types
/// ever goes back into the document.
class EditorText
{
public:
    /// A widget takes too long to lay out more than this.
    static constexpr int longestLine = 20'000;

    explicit EditorText(Document document = {});

    const Document &document() const { return m_document; }
    const QString &shown() const { return m_shown; }
    /// The number, from 1, of the first line that is shown cut short, or 0. Such a text is not to be edited.
    int cutLine() const { return m_cutLine; }

    int toDocument(int shownPosition) const;
    int toShown(int documentPosition) const;
    /// What an edit of the shown text does to the document.
    Splice toDocument(const Splice &edit) const;

private:
    Document m_document;
    QString m_shown;
    QList<int> m_starts; ///< Of the document's lines, in the shown text.
    int m_cutLine = 0;
};

/// The splice without what it leaves the same at either end.
Splice narrowed(const Splice &splice, QStringView text);

/// Small splices, from top to bottom, that turn one shown text into another and so leave a caret where it is.
QList<Splice> splicesBetween(const QString &before, const QString &after);

/// Where a span ends up once a splice has been applied.
Span shifted(Span span, const Splice &splice);

/// What stands on a line; both are null above the first header.
struct LineContext
{
    const Section *section = nullptr;
    const Entry *entry = nullptr;
};

LineContext contextOfLine(const Document &document, int line);

} // namespace itomaki
