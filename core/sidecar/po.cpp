#include "core/sidecar/po.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/ito/codepage.h"
#include "core/ito/writing.h"
#include "core/sidecar/decoding.h"

#include <QDateTime>
#include <QRegularExpression>

namespace itomaki {
namespace {

constexpr char baseReference[] = "#: base-";
constexpr QByteArrayView escapeLetters("abfnrtv\"\\'?");
constexpr QByteArrayView escapedBytes("\a\b\f\n\r\t\v\"\\'?");

QByteArray poLine(const QString &text)
{
    QByteArray line = "\"";
    for (const char byte : text.toUtf8()) {
        const qsizetype escape = escapedBytes.first(9).indexOf(byte);
        if (escape >= 0)
            line.append('\\').append(escapeLetters[escape]);
        // gettext keeps these two for itself.
        else if (byte != '\0' && byte != '\4')
            line.append(byte);
    }
    return line + "\"\n";
}

QByteArray poString(const QByteArray &keyword, const QString &text)
{
    QStringList lines = text.split('\n');
    QByteArray written = keyword + ' ' + (lines.size() > 1 ? poLine({}) : QByteArray());
    const QString last = lines.takeLast();
    for (const QString &line : std::as_const(lines))
        written += poLine(line + '\n');
    return last.isEmpty() && !lines.isEmpty() ? written : written + poLine(last);
}

/// gettext refuses a translation that begins or ends with a line break where its source does not, so those stay `#`.
QString withInnerBreaks(const QString &value)
{
    return value.size() < 3 ? value : value.front() + shownValue(value.sliced(1).chopped(1)) + value.back();
}

QByteArray poEntry(const TextRow &row)
{
    QByteArray entry;
    for (const QString &comment : row.comments)
        entry += ("# " + comment.toUtf8()).trimmed() + '\n';
    // To gettext, a backslash at the end of a comment joins the next line to it.
    if (!row.where.isEmpty())
        entry += "#. " + row.where.simplified().remove(QChar::Null).replace('\\', '/').toUtf8() + '\n';
    // As a reference, which every gettext tool keeps.
    if (!row.base.isEmpty())
        entry += baseReference + row.base.toUtf8() + '\n';
    if (row.needsWork)
        entry += "#, fuzzy\n";
    const QByteArray strings = poString("msgctxt", row.id) + poString("msgid", withInnerBreaks(row.source))
        + poString("msgstr", withInnerBreaks(row.target));
    return entry + (row.isRetired ? "#~ " + strings.chopped(1).replace("\n", "\n#~ ") + '\n' : strings);
}

/// The byte that an escape such as `n`, `303` or `xc3` stands for, and its length; 0 if it is none.
std::pair<char, qsizetype> poEscape(QByteArrayView escape)
{
    if (const qsizetype letter = escape.isEmpty() ? -1 : escapeLetters.indexOf(escape.front()); letter >= 0)
        return {escapedBytes[letter], 1};
    static const QRegularExpression number("^(?:x([[:xdigit:]]{1,2})|([0-7]{1,3}))");
    const QRegularExpressionMatch match = number.match(QString::fromLatin1(escape.first(qMin(escape.size(), 3))));
    return {char(match.captured(1).toInt(nullptr, 16) + match.captured(2).toInt(nullptr, 8)), match.capturedLength()};
}

/// The string in quotes that a line consists of.
std::optional<QByteArray> poStringIn(QByteArrayView line)
{
    if (!line.startsWith('"'))
        return std::nullopt;
    QByteArray text;
    for (qsizetype at = 1; at < line.size(); ++at) {
        if (line[at] == '"')
            return at == line.size() - 1 ? std::optional(text) : std::nullopt;
        if (line[at] != '\\') {
            text += line[at];
            continue;
        }
        const auto [byte, length] = poEscape(line.sliced(at + 1));
        if (length == 0)
            return std::nullopt;
        text += byte;
        at += length;
    }
    return std::nullopt;
}

struct PoEntry
{
    QHash<QByteArray, QByteArray> strings; ///< By keyword.
    QByteArray keyword;                    ///< The latest.
    Span span{-1, -1};
    int line = 0;
    bool fuzzy = false;
    bool isObsolete = false;
    QStringList comments;
    QString where;
    QString base;
    int stringsBegin = -1;

    bool isComplete() const { return keyword.startsWith("msgstr"); }
    QString text(const QByteArray &name) const { return QString::fromUtf8(strings.value(name)); }
};

void addPoComment(PoEntry &entry, QByteArrayView line)
{
    if (line.startsWith("#,"))
        entry.fuzzy = entry.fuzzy || line.contains("fuzzy");
    else if (line.startsWith(baseReference))
        entry.base = QString::fromLatin1(line.sliced(qstrlen(baseReference))).left(TextRow::markOf({}).size());
    else if (line.startsWith("#."))
        entry.where = (entry.where + ' ' + QString::fromUtf8(line.sliced(2))).trimmed();
    else if (!line.startsWith("#:") && !line.startsWith("#|") && !line.startsWith("#~"))
        entry.comments.append(QString::fromUtf8(line.sliced(1).trimmed()));
}

Status addPoLine(PoEntry &entry, QByteArrayView line)
{
    static const QHash<QByteArray, QByteArrayList> mayFollow{
        {"msgctxt", {""}}, {"msgid", {"", "msgctxt"}}, {"msgid_plural", {"msgid"}}, {"msgstr", {"msgid"}}};
    const qsizetype quote = line.indexOf('"');
    const QByteArray keyword = (quote < 0 ? line : line.first(quote)).trimmed().toByteArray();
    const bool plural = keyword.startsWith("msgstr[") && entry.strings.contains("msgid_plural");
    if (keyword.isEmpty() ? entry.keyword.isEmpty() : !plural && !mayFollow.value(keyword).contains(entry.keyword))
        return Error{Tr::tr("it is no part of an entry of a PO file")};
    const std::optional<QByteArray> text = poStringIn(line.sliced(std::max<qsizetype>(quote, 0)));
    if (!text)
        return Error{Tr::tr(R"(its quotes do not match. Inside a text, " and \ need a \ before them)")};
    if (!keyword.isEmpty())
        entry.keyword = keyword;
    entry.strings[entry.keyword] += *text;
    return ok();
}

Result<QList<PoEntry>> readPoEntries(const QByteArray &bytes)
{
    QList<PoEntry> entries{{}};
    const auto failure = [](int line, const QString &cause) {
        return Error{Tr::tr("Line %1 cannot be read: %2.").arg(line).arg(cause)};
    };
    int number = 0;
    for (int begin = 0, end = 0; begin < bytes.size(); begin = end) {
        const int lineFeed = int(bytes.indexOf('\n', begin));
        end = lineFeed < 0 ? int(bytes.size()) : lineFeed + 1;
        ++number;
        QByteArrayView line = QByteArrayView(bytes).sliced(begin, end - begin).trimmed();
        if (line.isEmpty())
            continue;
        const bool isObsolete = line.startsWith("#~") && !line.startsWith("#~|");
        if (isObsolete)
            line = line.sliced(2).trimmed();
        const PoEntry &last = entries.last();
        const bool goesOn = isObsolete == last.isObsolete && (line.startsWith('"') || line.startsWith("msgstr"));
        const bool leavesBrokenOne = last.isObsolete && (!isObsolete || line.startsWith("msgctxt"));
        if (last.isComplete() ? !goesOn : leavesBrokenOne)
            entries.emplaceBack();
        if (entries.size() > limits::textFileRows)
            return Error{Tr::tr("It has more than the limit of %L1 rows.").arg(limits::textFileRows)};
        PoEntry &entry = entries.last();
        entry.span = {entry.span.begin < 0 ? begin : entry.span.begin, end};
        if (line.startsWith('#') || (isObsolete && !entry.isObsolete && !entry.keyword.isEmpty())) {
            addPoComment(entry, isObsolete ? QByteArrayView("#~") : line);
            continue;
        }
        entry.isObsolete = isObsolete;
        if (entry.line == 0) {
            entry.line = number;
            entry.stringsBegin = begin;
        }
        // To gettext, what is obsolete is only a comment, and so cannot be wrong.
        if (const Status added = addPoLine(entry, line); !added && !isObsolete)
            return failure(number, added.message());
    }
    if (const PoEntry &last = entries.last(); !last.isComplete() && !last.isObsolete && !last.keyword.isEmpty())
        return failure(number, Tr::tr("the file ends in the middle of an entry"));
    entries.removeIf([](const PoEntry &entry) { return entry.keyword != "msgstr"; });
    return entries;
}

TextRow rowOfEntry(const PoEntry &entry)
{
    TextRow row = TextRow::read(entry.text("msgctxt"), entry.text("msgid"), entry.text("msgstr"), entry.line);
    row.where = entry.where;
    row.base = entry.base;
    row.needsWork = entry.fuzzy;
    row.comments = entry.comments;
    row.isRetired = entry.isObsolete;
    if (!entry.strings["msgstr"].isValidUtf8())
        row.fault = Tr::tr("Its numbered escapes are not UTF-8. Save the file again as UTF-8.");
    return row;
}

} // namespace

PoFile PoFile::create(const QString &title, const TextTable &table)
{
    const QStringList header{"Project-Id-Version: " + title.simplified(),
                             "PO-Revision-Date: " + QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd hh:mm+0000"),
                             "Last-Translator: ",
                             "Language-Team: ",
                             "Language: " + table.language,
                             "MIME-Version: 1.0",
                             "Content-Type: text/plain; charset=UTF-8",
                             "Content-Transfer-Encoding: 8bit",
                             "X-Generator: Itomaki " + version()};
    PoFile file;
    file.m_header = header.join('\n') + '\n';
    file.setTranslator(table.translator);
    for (const TextRow &row : table.rows)
        file.setRow(file.m_spans.size(), row);
    return file;
}

Result<PoFile> PoFile::read(const QByteArray &bytes, int codePage)
{
    static const QRegularExpression charset(R"((Content-Type:[^"\n]*charset=)([\w-]+))");
    static const QRegularExpression loneReturns("\r(?!\n)");
    const int declared = codePageNamed(charset.match(QString::fromLatin1(bytes)).captured(2));
    Result<QString> text = tableText(bytes, codePage != 0 ? codePage : declared);
    if (!text)
        return text.error();
    if (const QRegularExpressionMatch header = charset.match(*text); header.hasMatch())
        text->replace(header.capturedStart(2), header.capturedLength(2), "UTF-8");
    PoFile file;
    file.m_bytes = text->replace(loneReturns, "\n").toUtf8();
    const Result<QList<PoEntry>> entries = readPoEntries(file.m_bytes);
    if (!entries)
        return entries.error();
    for (const PoEntry &entry : *entries) {
        if (entry.strings.contains("msgctxt") || !entry.text("msgid").isEmpty()) {
            file.m_rows.append(rowOfEntry(entry));
            file.m_spans.append(entry.span);
        } else if (!entry.isObsolete) {
            file.m_header = entry.text("msgstr");
            file.m_headerSpan = {entry.stringsBegin, entry.span.end};
        }
    }
    return file;
}

TextTable PoFile::table() const
{
    static const QRegularExpression code(R"(^[\w-]*)");
    TextTable table{
        .rows = m_rows, .language = code.match(headerField("Language")).captured(), .translator = translator()};
    table.rows.removeIf([](const TextRow &row) { return row.isRetired; });
    return table;
}

QString PoFile::translator() const
{
    // gettext's templates have "FULL NAME <EMAIL@ADDRESS>".
    static const QRegularExpression noName(R"(<[^>]*>?|\S*@\S*|^FULL NAME|^Automatically generated)");
    return headerField("Last-Translator").remove(noName).simplified().left(limits::translatorName);
}

void PoFile::setTranslator(const QString &name)
{
    static const QRegularExpression line("^Last-Translator:.*\n?", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch old = line.match(m_header);
    m_header.replace(old.hasMatch() ? old.capturedStart() : 0, old.capturedLength(),
                     "Last-Translator: " + name.simplified() + '\n');
    m_headerSpan = replace(m_headerSpan, poString("msgid", {}) + poString("msgstr", m_header));
}

QString PoFile::headerField(const QString &name) const
{
    return QRegularExpression('^' + name + ": *(.*)", QRegularExpression::MultilineOption).match(m_header).captured(1);
}

void PoFile::setRow(qsizetype index, const TextRow &row)
{
    if (index == m_spans.size()) {
        m_bytes += m_bytes.endsWith('\n') ? "\n" : "\n\n";
        m_spans.append({int(m_bytes.size()), int(m_bytes.size())});
        m_rows.emplaceBack();
    }
    m_spans[index] = replace(m_spans[index], poEntry(row));
    m_rows[index] = row;
}

Span PoFile::replace(Span span, const QByteArray &bytes)
{
    const int growth = int(bytes.size()) - span.length();
    const auto shift = [&](Span &other) {
        if (other.begin >= span.end && !other.isEmpty())
            other = {other.begin + growth, other.end + growth};
    };
    // Nothing lies behind a new row, which spares a long file the walk.
    if (span.end < m_bytes.size()) {
        std::ranges::for_each(m_spans, shift);
        shift(m_headerSpan);
    }
    m_bytes.replace(span.begin, span.length(), bytes);
    return {span.begin, span.end + growth};
}

} // namespace itomaki
