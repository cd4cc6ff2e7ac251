#pragma once

#include "core/ito/syntax.h"
#include "core/sidecar/textrow.h"

namespace itomaki {

/// A gettext catalogue that keeps its own text, so that a change touches one entry and no translator's comment is lost.
class PoFile
{
public:
    static PoFile create(const QString &title, const TextTable &table);
    /// Without a code page, a file that is not Unicode goes by its header. The error names the line, and not the file.
    static Result<PoFile> read(const QByteArray &bytes, int codePage = 0);

    /// In UTF-8.
    const QByteArray &bytes() const { return m_bytes; }
    /// Without the header and plural entries.
    const QList<TextRow> &rows() const { return m_rows; }
    /// The rows() that are not retired.
    TextTable table() const;

    /// The name in the header's `Last-Translator`, without the address.
    QString translator() const;
    void setTranslator(const QString &name);
    /// One past the last adds a row.
    void setRow(qsizetype index, const TextRow &row);

private:
    /// Returns where the new bytes are.
    Span replace(Span span, const QByteArray &bytes);
    QString headerField(const QString &name) const;

    QByteArray m_bytes;
    QString m_header;
    Span m_headerSpan; ///< Without its comments.
    QList<TextRow> m_rows;
    QList<Span> m_spans; ///< Of the rows in the bytes, with their comments.
};

} // namespace itomaki
