#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/ito/valuescanner.h"

#include <QRegularExpression>

#include <algorithm>

namespace itomaki::rules {
namespace {

/// Other tools escape an inner quotation mark with a backslash, or double it. The game knows neither.
QString withApostrophes(QString value)
{
    static const QRegularExpression escaped(R"(\\"|"")");
    return storedValue(value.replace(escaped, "\""));
}

/// Whether the first inner mark may well be the closing one, with a comment or another key after it.
bool mayCloseAt(const QString &value, qsizetype mark)
{
    static const QRegularExpression more(R"(^(\s|//|/\*|--|[,;]?\s*\w+\s*=|[,;]\s*"))");
    return !value.first(mark).endsWith('\\') && value.sliced(mark + 1).contains(more);
}

class QuoteChecker
{
public:
    QuoteChecker(WrittenFile &file, const Section &section, const Entry &entry)
        : m_file(file)
        , m_section(section)
        , m_entry(entry)
    {}

    void check()
    {
        if (m_entry.quoting == Quoting::Bare) {
            checkBare();
        } else if (m_entry.quoting == Quoting::Single || !checkDamage()) {
            checkNumber();
            checkTrailer();
        }
    }

private:
    bool isBareField() const
    {
        const Field *field = fieldSpec(m_section.name, m_entry.key);
        return field && field->bare;
    }

    bool belongsBare(const QString &value) const { return isBareNumber(value.trimmed()) && isBareField(); }

    TextEdit respelling(const QString &value) const
    {
        if (!belongsBare(value))
            return {{{m_entry.spelling, '"' + withApostrophes(value) + '"'}}};
        // After a bare number, the game reads on to the next comment.
        const bool trailed = !m_entry.trailer.isEmpty();
        const bool needsMark = trailed && !startsComment(m_file.text(m_entry.trailer));
        const int end = trailed ? m_entry.trailer.begin : m_file.document.lines()[m_entry.lastLine].span.end;
        return {{{{m_entry.spelling.begin, end},
                  value.trimmed()
                      + QLatin1String(needsMark     ? " ; "
                                          : trailed ? " "
                                                    : "")}},
                trailed};
    }

    void report(Code code, const QString &message, const QString &title, const QString &value,
                std::optional<Severity> severity = std::nullopt) const
    {
        // Every one of these fixes writes the whole value anew, so each shares any doubt about where it ends.
        QList<Fix> fixes = cuttingShort() + wrappingDialogue();
        fixes.append(textFix("respell", title, fixes.isEmpty() && !isInDoubt(), m_file.path, m_file.document,
                             respelling(value)));
        m_file.report(code, m_file.address(m_section, m_entry), m_entry.spelling, message, fixes, severity);
    }

    /// An inner mark without a partner may be the closing one, and a line that starts with `;` a comment.
    bool isInDoubt() const
    {
        static const QRegularExpression commentLine(R"([\r\n][ \t]*;)");
        return (m_entry.quoting != Quoting::Bare && m_entry.value.count('"') % 2 == 1)
            || m_file.text(m_entry.spelling).toString().contains(commentLine);
    }

    /// The fix for curly marks that may belong to the text, as where someone speaks twice.
    QList<Fix> wrappingDialogue() const
    {
        const QStringView trailer = m_file.text(m_entry.trailer);
        const bool goesOn = trailer.startsWith('#') && !trailer.startsWith(u"# ");
        if (m_entry.quoting != Quoting::Curly || !isCurlyQuote(m_file.text(m_entry.spelling).front())
            || (!goesOn && std::ranges::none_of(m_entry.value, isCurlyQuote)))
            return {};
        const Span whole{m_entry.spelling.begin, goesOn ? m_entry.trailer.end : m_entry.spelling.end};
        const QString text = m_file.text({whole.begin, m_entry.valueSpan.begin}).toString() + m_entry.value
            + m_file.text({m_entry.valueSpan.end, whole.end}).toString();
        return {m_file.offeredFix("put-in-quotation-marks", Tr::tr("Put it in quotation marks"),
                                  {{{whole, '"' + storedValue(text) + '"'}}})};
    }

    /// The fix for a value that seems to have swallowed a comment or a second key, if it does.
    QList<Fix> cuttingShort() const
    {
        static const QRegularExpression comment(R"(\s+(;|#\s|//))");
        static const QRegularExpression key(R"(^[,;]?\s*(?=\w+\s*=))");
        const QString &value = m_entry.value;
        const bool bare = m_entry.quoting == Quoting::Bare;
        const qsizetype end = bare ? value.indexOf(comment) : value.indexOf('"');
        if (end < 0 || (!bare && !mayCloseAt(value, end)))
            return {};

        const QString closed = '"' + storedValue(value.first(end)) + '"';
        const QString rest = bare
            ? value.sliced(end).trimmed()
            : (value.sliced(end + 1) + m_file.text({m_entry.valueSpan.end, m_entry.spelling.end}).toString()).trimmed();
        if (!bare && rest.contains(key))
            return {m_file.offeredFix(
                "give-next-key-line", Tr::tr("Give the next key a line of its own"),
                {{{m_entry.spelling, closed + m_file.document.lineEnd() + QString(rest).remove(key)}}})};
        return {m_file.offeredFix(
            "make-words-comment", Tr::tr("Make the words a comment"),
            {{{m_entry.spelling, closed + (startsComment(rest) ? QString(" ") : QString(" ; ")) + rest}}})};
    }

    void reportCurly(const QString &value) const
    {
        report(Code::CurlyQuotes,
               Tr::tr("The game does not take curly quotation marks for quotes. The player sees them, and the text can "
                      "break off at the first line break."),
               Tr::tr("Straighten the quotation marks"), value);
    }

    bool checkDamage() const
    {
        const QString &value = m_entry.value;
        const bool continued = m_entry.lastLine > m_entry.line;
        const qsizetype inner = value.indexOf('"');
        if (m_entry.quoting == Quoting::Curly)
            reportCurly(value);
        if (m_entry.quoting == Quoting::Unclosed)
            report(
                Code::UnclosedQuote,
                Tr::tr(
                    "The closing quotation mark is missing, so the game takes all the rest of the line for the value."),
                Tr::tr("Close the quotation"), value);
        if (continued) {
            const Span first{m_entry.valueSpan.begin, m_file.document.lines()[m_entry.line].span.end};
            report(Code::MultilineValue,
                   Tr::tr("The game stops reading at the end of the line, and can lose the next key too. The player "
                          "sees only: %1")
                       .arg(excerpt(m_file.text(first))),
                   Tr::tr("Join the lines"), value);
        }
        if (inner >= 0)
            report(
                Code::QuoteInValue,
                inner == 0
                    ? Tr::tr("The game stops reading at the second quotation mark, so the player sees nothing of this.")
                    : Tr::tr("The game stops reading at the second quotation mark, so the player sees only: %1")
                          .arg(excerpt(value.first(inner))),
                Tr::tr("Make the inner marks apostrophes"), value);
        return m_entry.quoting != Quoting::Double || continued || inner >= 0;
    }

    void checkNumber() const
    {
        if (belongsBare(m_entry.value))
            report(Code::QuotedNumber,
                   Tr::tr("The guide writes this number without quotation marks. With them, it is assumed that the "
                          "game may not take it for a number."),
                   Tr::tr("Remove the quotation marks"), m_entry.value);
    }

    void checkTrailer() const
    {
        const QStringView words = m_file.text(m_entry.trailer);
        if (words.isEmpty() || startsComment(words) || words.startsWith(u"//") || words.startsWith('(')
            || std::ranges::none_of(words, [](QChar c) { return c.isLetter(); }))
            return;
        const Span whole{m_entry.spelling.begin, m_entry.trailer.end};
        const QString joined = '"' + storedValue(m_entry.value + ' ' + words.toString()) + '"';
        m_file.report(
            Code::QuoteInValue, m_file.address(m_section, m_entry), m_entry.trailer,
            Tr::tr("The game stops reading at the closing quotation mark, so the player never sees: %1")
                .arg(excerpt(words)),
            {m_file.offeredFix("take-words-into-value", Tr::tr("Take the words into the value"), {{{whole, joined}}}),
             m_file.offeredFix("make-words-comment", Tr::tr("Make the words a comment"),
                               {{{{m_entry.trailer.begin, m_entry.trailer.begin}, "; "}}})},
            Severity::Warning);
    }

    void checkBare()
    {
        const QString &value = m_entry.value;
        if (value.isEmpty()) {
            checkEmpty();
            return;
        }
        if (isBareNumber(value) || checkHalfQuoted())
            return;
        const auto mark = std::ranges::find_if(value, [](QChar c) { return c == '#' || c == ';'; });
        if (mark != value.end() || value.startsWith('\'')) {
            const QString seen = value.startsWith('\'') ? value.section('\'', 1, 1) : value.first(mark - value.begin());
            report(Code::UnquotedValue,
                   Tr::tr("Without quotation marks around it, the game cuts this text. The player sees only: %1")
                       .arg(excerpt(seen)),
                   Tr::tr("Put it in quotation marks"), value, Severity::Error);
        } else if (!isBareField()) {
            report(
                Code::UnquotedValue,
                Tr::tr("This text has no quotation marks around it. A line break or a semicolon would cut it short."),
                Tr::tr("Put it in quotation marks"), value);
        }
    }

    void checkEmpty() const
    {
        const QList<Line> &lines = m_file.document.lines();
        if (m_entry.trailer.isEmpty() && m_entry.line + 1 < lines.size()
            && m_file.text(lines[m_entry.line].lineEnd()) == u"\r")
            m_file.report(
                Code::UnquotedValue, m_file.address(m_section, m_entry), m_entry.keySpan,
                Tr::tr("With this file's old Mac line ends, the game takes the next line for the missing value."),
                {m_file.safeFix("convert-to-windows-line", Tr::tr("Convert to Windows line ends"), {{}, true})},
                Severity::Error);
    }

    /// Marks that were meant to enclose the value, though not even the forgiving reading takes them so.
    bool checkHalfQuoted()
    {
        QString value = m_entry.value;
        const auto marks = std::ranges::count_if(value, [](QChar c) { return c == '"' || isCurlyQuote(c); });
        // With a second opening mark, they belong to someone who speaks twice.
        if (value.startsWith(u'‘') && value.endsWith(u'’') && value.count(u'‘') == 1) {
            value = value.sliced(1).chopped(1);
            reportCurly(value);
        } else if (marks == 1 && isCurlyQuote(value.front())) {
            value = value.sliced(1);
            reportCurly(value);
        } else if (marks == 1 && value.endsWith('"')) {
            value.chop(1);
            report(Code::UnquotedValue,
                   Tr::tr("The opening quotation mark is missing, so the game takes the closing one for a part of the "
                          "value."),
                   Tr::tr("Put it in quotation marks"), value, Severity::Error);
        } else {
            return false;
        }
        m_file.repairs += respelling(value).splices;
        return true;
    }

    WrittenFile &m_file;
    const Section &m_section;
    const Entry &m_entry;
};

} // namespace

void checkQuotes(WrittenFile &file)
{
    for (const Section &section : file.document.sections()) {
        for (const Entry &entry : section.entries) {
            if (!entry.key.startsWith('['))
                QuoteChecker(file, section, entry).check();
        }
    }
}

} // namespace itomaki::rules
