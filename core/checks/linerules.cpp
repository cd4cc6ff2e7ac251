#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/ito/gamereading.h"
#include "core/ito/valuescanner.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace itomaki::rules {
namespace {

/// White space that the game takes for a letter, such as the no-break space of a web page.
bool isOddSpace(QChar c)
{
    return c != ' ' && c != '\t' && (c.isSpace() || c == QChar::ByteOrderMark);
}

/// Follows the lines as the game does, to find those that damage their neighbours.
class LineChecker
{
public:
    explicit LineChecker(WrittenFile &file) : m_file(file), m_lines(file.document.lines())
    {
        const Section &last = file.document.sections().last();
        m_lastRead = last.entries.isEmpty() ? last.line : last.entries.last().lastLine;
    }

    void check()
    {
        const QList<Section> &sections = m_file.document.sections();
        checkPreamble(sections.first().line);
        for (qsizetype index = 0; index < sections.size(); ++index) {
            m_section = &sections[index];
            m_above = nullptr;
            checkHeaderLine(index == 0);
            int next = m_section->line + 1;
            for (const Entry &entry : m_section->entries) {
                checkBetween(next, entry.line);
                checkEntryLine(entry);
                m_above = &entry;
                next = entry.lastLine + 1;
            }
            checkBetween(next, index + 1 < sections.size() ? sections[index + 1].line : int(m_lines.size()));
        }
    }

private:
    Span content(int line) const { return trimmedSpan(m_file.document.text(), m_lines[line].span); }
    Span indent(int line) const { return {m_lines[line].span.begin, content(line).begin}; }
    bool hasOddSpace(Span span) const { return std::ranges::any_of(m_file.text(span), isOddSpace); }

    Splice commentMark(int line) const
    {
        static const QString mark = "; ";
        return {{m_lines[line].span.begin, m_lines[line].span.begin}, mark};
    }

    void reportStray(int line, const QString &message, const QList<Splice> &marks, bool safe = true) const
    {
        Fix fix = m_file.offeredFix("make-comment", Tr::tr("Make it a comment"), {marks, true});
        fix.safe = safe;
        m_file.report(Code::StrayLine, m_file.address(m_section, line), m_lines[line].span, message, {fix});
    }

    /// Words right below a text may be its next paragraph, which a comment would hide for good.
    bool mayGoOnFromAbove(int line) const
    {
        if (!m_above)
            return false;
        const Field *field = fieldSpec(m_section->name, m_above->key);
        if (field && !field->isText() && !isBlank(m_above->value))
            return false;
        const auto between = std::span(m_lines).subspan(m_above->lastLine + 1, line - m_above->lastLine - 1);
        return std::ranges::all_of(between, [](const Line &other) { return other.kind == LineKind::Blank; })
            && std::ranges::any_of(m_file.text(content(line)), [](QChar c) { return c.isLetterOrNumber(); });
    }

    /// A line that quotes something or starts with a key was hardly meant as a note.
    bool mayBeContent(int line) const
    {
        static const QRegularExpression beyondFirstWord(R"(\W.*)");
        QString text = m_file.text(content(line)).toString();
        return text.contains('"') || fieldSpec(m_section->name, text.remove(beyondFirstWord).toLower());
    }

    QList<Fix> fixesForParagraph(const QList<int> &strays, const QList<Splice> &marks) const
    {
        QString value = m_above->value;
        TextEdit joining;
        for (const int line : strays) {
            QStringView words = m_file.text(content(line));
            words = words.sliced(words.startsWith('"'));
            value = (isBlank(value) ? QString() : value + '#') + words.chopped(words.endsWith('"')).toString();
            joining.splices.append({m_file.lines(line, line), {}});
        }
        joining.splices.append({m_above->spelling, '"' + storedValue(value) + '"'});
        return {m_file.offeredFix("take-words-into-value", Tr::tr("Take the words into the value"), joining),
                m_file.offeredFix("make-comment", Tr::tr("Make it a comment"), {marks, true})};
    }

    void checkPreamble(int header)
    {
        QList<Splice> marks;
        for (int line = 0; line < header; ++line) {
            if (m_lines[line].kind == LineKind::Preamble || hasOddSpace(indent(line)))
                marks.append(commentMark(line));
        }
        if (marks.isEmpty()) {
            for (int line = 0; line < header; ++line)
                checkCommentLine(line);
            return;
        }
        // Whether brackets in a title do harm depends on all that follows them, so the game's reader is asked.
        const QByteArray preamble = m_file.text({0, m_lines[header].span.begin}).toUtf8();
        const GameReading reading = readAsGame(Document::fromBytes(preamble + "[\1]", Encoding::Utf8));
        const auto isOfMod = [](const QString &name) { return kindOfSection(name) != Kind::Unknown; };
        if (!reading.contains("\1") || std::ranges::any_of(reading.keys(), isOfMod))
            reportStray(m_file.document.lineAt(marks.first().span.begin),
                        Tr::tr("The game takes the square bracket in this title for the start of a section, and misses "
                               "the real one below."),
                        marks);
    }

    void checkHeaderLine(bool first)
    {
        if (!m_section->tidy)
            return;
        const int line = m_section->line;
        const Span after = trimmedSpan(m_file.document.text(), {m_section->nameSpan.end + 1, m_lines[line].span.end});
        checkSpaces(line, {first ? Span() : indent(line), {m_section->nameSpan.end + 1, after.begin}});
        if (!after.isEmpty())
            checkComment(line, after);
    }

    void checkEntryLine(const Entry &entry)
    {
        if (entry.key.startsWith('[')) {
            QList<Splice> marks;
            for (int line = entry.line; line <= entry.lastLine; ++line)
                marks.append(commentMark(line));
            reportStray(
                entry.line,
                Tr::tr("The game takes the square bracket for the start of a section, and loses the keys below."),
                marks);
            return;
        }
        const bool bare = entry.quoting == Quoting::Bare;
        const int valueEnd = entry.trailer.isEmpty() ? m_lines[entry.line].span.end : entry.trailer.begin;
        checkSpaces(entry.line,
                    {indent(entry.line),
                     {entry.keySpan.end, entry.spelling.begin},
                     bare ? Span{entry.spelling.end, valueEnd} : Span()});
        // After a closing quote the game skips the rest of the line properly.
        if (bare && !entry.trailer.isEmpty())
            checkComment(entry.line, entry.trailer);
    }

    /// The lines between two that the game should read.
    void checkBetween(int begin, int end)
    {
        QList<int> strays;
        for (int line = begin; line < end; ++line) {
            if (m_lines[line].kind != LineKind::Stray) {
                if (line < m_lastRead)
                    checkSpaces(line, {indent(line)});
                checkCommentLine(line);
            } else if (!checkForgottenEquals(line) && line < m_lastRead) {
                strays.append(line);
            }
        }
        if (strays.isEmpty() || areHarmless(strays))
            return;
        QList<Splice> marks;
        for (const int line : std::as_const(strays))
            marks.append(commentMark(line));
        const QString message = Tr::tr("This line has no =, so the game joins it to the next one and loses that: %1")
                                    .arg(excerpt(m_file.text(content(end))));
        if (mayGoOnFromAbove(strays.first()))
            m_file.report(Code::StrayLine, m_file.address(m_section, strays.first()), m_lines[strays.first()].span,
                          message, fixesForParagraph(strays, marks));
        else
            reportStray(strays.first(), message, marks,
                        std::ranges::none_of(strays, [this](int line) { return mayBeContent(line); }));
    }

    /// A rule of equals signs ends the key that the words above it began.
    bool areHarmless(const QList<int> &strays) const
    {
        const QStringView last = m_file.text(content(strays.last()));
        const auto isPlain = [this](int line) { return !m_file.text(m_lines[line].span).contains('['); };
        return last.size() > 1 && last.count('=') == last.size() && std::ranges::all_of(strays, isPlain);
    }

    bool checkForgottenEquals(int line)
    {
        static const QRegularExpression pattern(R"(^(\w++)([ \t]*+[:\x{FF1D}-]?[ \t]*+)("[^"]*"|(?<=[ :])-?\d+)$)");
        if (!sectionSpec(m_section->name))
            return false;
        const Span span = content(line);
        const QRegularExpressionMatch match = pattern.match(m_file.text(span).toString());
        const QString key = match.captured(1).toLower();
        if (!fieldSpec(m_section->name, key) || m_section->entry(key))
            return false;
        const Splice equals{{span.begin + int(match.capturedStart(2)), span.begin + int(match.capturedEnd(2))}, "="};
        m_file.report(Code::StrayLine, m_file.address(m_section, line), span,
                      Tr::tr("There is no = after %1, so the game loses this value and the next.").arg(key),
                      {m_file.safeFix("put-in", Tr::tr("Put in the ="), {{equals}})});
        m_file.repairs.append(equals);
        return true;
    }

    void checkSpaces(int line, std::initializer_list<Span> gaps) const
    {
        QList<Splice> splices;
        for (const Span gap : gaps) {
            if (hasOddSpace(gap))
                splices.append({gap, m_file.text(gap).toString().removeIf(isOddSpace)});
        }
        if (!splices.isEmpty())
            m_file.report(Code::StrayLine, m_file.address(m_section, line), splices.first().span,
                          Tr::tr("This line has an invisible character, such as a no-break space. The game takes it "
                                 "for a letter, and misreads what stands next to it."),
                          {m_file.safeFix("remove-character", Tr::tr("Remove the character"), {splices})});
    }

    void checkCommentLine(int line)
    {
        if (m_lines[line].kind == LineKind::Comment)
            checkComment(line, content(line));
    }

    void checkComment(int line, Span comment)
    {
        if (line >= m_lastRead || m_lines[line].lineEnd().length() != 1)
            return;
        const QStringView next = m_file.text(m_lines[line + 1].span);
        if (next.isEmpty() || next.front() == ' ' || next.front() == '\t')
            return;
        const QStringView left = next.sliced(1).trimmed();
        if (startsComment(next) && (left.isEmpty() || startsComment(left)) && !hasOddSpace(m_lines[line + 1].span))
            return;
        // A block of comments is one mistake.
        if (std::exchange(m_eaten, line + 1) == line && m_lines[line].kind == LineKind::Comment)
            return;
        m_file.report(Code::CommentEatsLine, m_file.address(m_section, line), comment,
                      Tr::tr("Without Windows line ends, a comment swallows the first character of the next line. The "
                             "game reads: %1")
                          .arg(excerpt(left)),
                      {m_file.safeFix("convert-to-windows-line", Tr::tr("Convert to Windows line ends"), {{}, true})});
    }

    WrittenFile &m_file;
    const QList<Line> &m_lines;
    const Section *m_section = nullptr;
    const Entry *m_above = nullptr;
    int m_lastRead = 0; ///< Nothing after this line matters to the game.
    int m_eaten = -1;
};

} // namespace

void checkLines(WrittenFile &file)
{
    LineChecker(file).check();
}

} // namespace itomaki::rules
