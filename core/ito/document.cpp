#include "core/ito/document.h"

#include <algorithm>

namespace itomaki {

struct Document::Data
{
    QString text;
    Encoding encoding = Encoding::Utf8;
    bool bom = false;
    QByteArray oddByte; ///< What is left over at the end of a cut-off UTF-16 file.
    Syntax syntax;
    Kind kind = Kind::Unknown;
};

Document::Document()
{
    static const auto empty = std::make_shared<const Data>();
    m_data = empty;
}

Document::Document(Data data)
{
    data.syntax = parseSyntax(data.text);
    const QList<Section> &found = data.syntax.sections;
    if (const auto telling = std::ranges::find_if(found, isTellingSection, &Section::name); telling != found.end())
        data.kind = kindOfSection(telling->name);
    m_data = std::make_shared<const Data>(std::move(data));
}

Document Document::fromBytes(const QByteArray &bytes, std::optional<Encoding> encoding)
{
    Data data;
    data.encoding = encoding ? *encoding : guessEncoding(bytes);
    data.text = decode(bytes, data.encoding);
    data.bom = data.text.startsWith(QChar::ByteOrderMark);
    if (data.bom)
        data.text.remove(0, 1);
    if (isUtf16(data.encoding))
        data.oddByte = bytes.right(bytes.size() % 2);
    return Document(std::move(data));
}

QByteArray Document::bytes() const
{
    const QString whole = hasBom() ? QChar(QChar::ByteOrderMark) + text() : text();
    return encode(whole, encoding()).value_or(QByteArray()) + m_data->oddByte;
}

Encoding Document::encoding() const
{
    return m_data->encoding;
}

bool Document::hasBom() const
{
    return m_data->bom;
}

const QString &Document::text() const
{
    return m_data->text;
}

const QList<Line> &Document::lines() const
{
    return m_data->syntax.lines;
}

const QList<Section> &Document::sections() const
{
    return m_data->syntax.sections;
}

int Document::lineAt(int position) const
{
    const auto after =
        std::ranges::upper_bound(lines(), position, {}, [](const Line &line) { return line.span.begin; });
    return std::max(0, int(after - lines().begin()) - 1);
}

QString Document::lineEnd() const
{
    const qsizetype both = text().count("\r\n");
    const qsizetype feeds = text().count('\n') - both;
    const qsizetype returns = text().count('\r') - both;
    if (both >= feeds && both >= returns)
        return "\r\n";
    return feeds >= returns ? "\n" : "\r";
}

Kind Document::kind() const
{
    return m_data->kind;
}

bool Document::isBinary() const
{
    return kind() == Kind::Unknown && text().contains(QChar::Null);
}

const Section *Document::section(const QString &name) const
{
    // Events and enemies have but one, and are most of a mod.
    if (sections().size() == 1 && sections().first().name == name)
        return &sections().first();
    const int *index = findName(m_data->syntax.lastByName, name);
    return index ? &sections()[*index] : nullptr;
}

const Entry *Document::entry(const QString &sectionName, const QString &key) const
{
    const Section *found = section(sectionName);
    return found ? found->entry(key) : nullptr;
}

QString Document::value(const QString &sectionName, const QString &key) const
{
    const Entry *found = entry(sectionName, key);
    return found ? found->value : QString();
}

bool Document::has(const QString &sectionName, const QString &key) const
{
    const Entry *found = entry(sectionName, key);
    return found && !isBlank(found->value);
}

Document Document::spliced(QList<Splice> splices) const
{
    std::ranges::stable_sort(splices, {}, [](const Splice &splice) { return splice.span.begin; });
    Data data{{}, encoding(), hasBom(), m_data->oddByte, {}};
    bool fits = true;
    int done = 0;
    for (const Splice &splice : std::as_const(splices)) {
        if (splice.span.begin < done)
            continue;
        data.text += Span{done, splice.span.begin}.in(text());
        data.text += splice.text;
        done = splice.span.end;
        fits = fits && encode(splice.text, encoding());
    }
    data.text += QStringView(text()).sliced(done);
    if (data.text == text())
        return *this;
    const Document result(std::move(data));
    return fits ? result : result.inUtf8();
}

Document Document::inUtf8() const
{
    return Document({readable(text()), Encoding::Utf8, hasBom() && encoding() == Encoding::Utf8, {}, {}});
}

bool Document::hasGuessedEncoding() const
{
    return encoding() == Encoding::Utf8 ? !text().isValidUtf16() : !isUtf16(encoding());
}

bool Document::operator==(const Document &other) const
{
    return m_data == other.m_data
        || (encoding() == other.encoding() && hasBom() == other.hasBom() && text() == other.text()
            && m_data->oddByte == other.m_data->oddByte);
}

bool isBlank(QStringView value)
{
    return value.trimmed().isEmpty();
}

} // namespace itomaki
