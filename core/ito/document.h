#pragma once

#include "core/ito/encoding.h"
#include "core/ito/kind.h"
#include "core/ito/syntax.h"

#include <memory>

namespace itomaki {

/// Text to put in place of a span.
struct Splice
{
    Span span;
    QString text;
};

/// One `.ito` file as an immutable value, cheap to copy and safe to share between threads.
/// Any bytes make a document, and bytes() gives them back unchanged.
class Document
{
public:
    /// An empty file.
    Document();
    static Document fromBytes(const QByteArray &bytes, std::optional<Encoding> encoding = std::nullopt);

    QByteArray bytes() const;
    Encoding encoding() const;
    bool hasBom() const;

    /// Everything after the BOM, with the file's own line ends. All spans refer to this.
    const QString &text() const;
    const QList<Line> &lines() const;
    const QList<Section> &sections() const;
    /// The index of the line that holds a position.
    int lineAt(int position) const;
    /// The line end that most of the file uses; CRLF if it has none.
    QString lineEnd() const;

    Kind kind() const;
    /// Whether this is no text file at all.
    bool isBinary() const;

    // These ignore letter case and, like the game, take the last of two equals.
    const Section *section(const QString &name) const;
    const Entry *entry(const QString &sectionName, const QString &key) const;
    QString value(const QString &sectionName, const QString &key) const;
    /// Whether the key holds more than white space.
    bool has(const QString &sectionName, const QString &key) const;

    /// Applies the splices at once, leaving out any that overlaps an earlier one in the text.
    /// The result is in UTF-8 if this document's encoding cannot hold it.
    [[nodiscard]] Document spliced(QList<Splice> splices) const;
    [[nodiscard]] Document inUtf8() const;
    /// Whether it is neither UTF-16 nor all UTF-8, so that its text may have been misread.
    bool hasGuessedEncoding() const;

    bool operator==(const Document &other) const;

private:
    struct Data;
    explicit Document(Data data);

    std::shared_ptr<const Data> m_data;
};

/// Blank is absent: a value of spaces alone counts as no value.
bool isBlank(QStringView value);

} // namespace itomaki
