#pragma once

#include <QHash>
#include <QList>
#include <QString>

namespace itomaki {

/// A half-open range of a document's text.
struct Span
{
    int begin = 0;
    int end = 0;

    int length() const { return end - begin; }
    bool isEmpty() const { return end <= begin; }
    QStringView in(QStringView text) const { return text.sliced(begin, length()); }
    bool operator==(const Span &) const = default;
};

enum class LineKind {
    Blank,
    Comment,
    Header,
    Entry,
    Continuation, ///< A further line of the value above.
    Preamble,     ///< Words above the first header.
    Stray,        ///< None of the others.
};

struct Line
{
    Span span;    ///< Without the line end.
    int next = 0; ///< Where the following line begins.
    LineKind kind = LineKind::Blank;

    Span lineEnd() const { return {span.end, next}; }
};

enum class Quoting { Bare, Double, Single, Curly, Unclosed };

struct Entry
{
    QString key;   ///< As written, without the space around it.
    QString value; ///< What the author meant; lines are joined with `#`.
    Quoting quoting = Quoting::Bare;
    int line = 0; ///< Index into Syntax::lines.
    int lastLine = 0;
    Span keySpan;
    Span spelling;  ///< The value with its quotes.
    Span valueSpan; ///< The value without them.
    Span trailer;   ///< A comment or other words after the value.
};

struct Section
{
    QString name; ///< As written, without the space around it.
    int line = 0;
    Span nameSpan;
    bool tidy = true; ///< The line is `[name]`, but for indentation and a comment.
    QList<Entry> entries;
    QHash<QString, int> lastByKey; ///< Lower-case key to index.

    /// The last entry with this key, in any letter case.
    const Entry *entry(const QString &key) const;
};

/// What the author meant by a text: the forgiving one of the two readings.
struct Syntax
{
    QList<Line> lines;
    QList<Section> sections;
    QHash<QString, int> lastByName; ///< Lower-case name to index.
};

Syntax parseSyntax(QStringView text);

/// Whether the text is ASCII without capitals. Nearly all names are, which is far quicker to see than to make so.
bool isLowerAscii(QStringView text);
/// A section's or key's name as it is looked up: in lower case.
QString nameKey(const QString &name);

/// What a table by nameKey() has for a name, or null. Most names are their own keys, so that is tried first.
template <typename T>
const T *findName(const QHash<QString, T> &table, const QString &name)
{
    auto found = table.constFind(name);
    if (found == table.constEnd() && !isLowerAscii(name))
        found = table.constFind(name.toLower());
    return found == table.constEnd() ? nullptr : &*found;
}

/// Whether a key is one word, as all of the format's are.
bool isPlainKey(QStringView key);

/// Whether the text is a whole or decimal number, which needs no quotes.
bool isBareNumber(QStringView text);

} // namespace itomaki
