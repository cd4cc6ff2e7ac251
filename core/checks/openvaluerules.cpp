#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/ito/editortext.h"
#include "core/ito/valuescanner.h"

#include <QRegularExpression>

/// A value without its closing quotation mark, above lines that may be more of it. Only the author can tell.
namespace itomaki::rules {
namespace {

bool isOpen(const Entry &entry)
{
    return entry.quoting == Quoting::Unclosed
        || (entry.quoting == Quoting::Bare && !entry.value.isEmpty() && isCurlyQuote(entry.value.front()));
}

/// Whether the line is plainly a part of the file rather than prose.
bool isSyntax(const WrittenFile &file, const Section &section, int line)
{
    const LineKind kind = file.document.lines()[line].kind;
    const LineContext place = contextOfLine(file.document, line);
    if (kind == LineKind::Header)
        return isTellingSection(place.section->name)
            || (place.section->name == place.section->name.toLower() && place.section->tidy);
    if (kind == LineKind::Entry)
        return place.entry->quoting != Quoting::Bare || fieldSpec(section.name, place.entry->key)
            || place.entry->value.isEmpty() || isBareNumber(place.entry->value);
    // A comment has a space after its `#`, and a line of the game's text has none.
    const QStringView text = file.text(file.document.lines()[line].span).trimmed();
    return kind == LineKind::Comment && (text.startsWith(';') || text.startsWith(u"# "));
}

bool endsInLoneMark(QStringView text)
{
    return text.endsWith('"') && text.count('"') % 2 == 1;
}

/// Words that end in a lone mark show that the text goes on, whatever the lines before them look like.
std::optional<int> closingLine(const WrittenFile &file, const Section &section, const Entry &entry)
{
    constexpr int farthest = 50;
    const QList<Line> &lines = file.document.lines();
    for (int line = entry.line + 1; line < lines.size() && line <= entry.line + farthest; ++line) {
        if (lines[line].kind == LineKind::Stray && endsInLoneMark(file.text(lines[line].span).trimmed()))
            return line;
        const Entry *other = lines[line].kind == LineKind::Entry ? contextOfLine(file.document, line).entry : nullptr;
        if (other && other->quoting != Quoting::Bare && fieldSpec(section.name, other->key))
            break;
    }
    return std::nullopt;
}

/// The last line that may belong to the value.
int lastLineOfProse(const WrittenFile &file, const Section &section, const Entry &entry)
{
    if (const std::optional<int> closing = closingLine(file, section, entry))
        return *closing;
    const QList<Line> &lines = file.document.lines();
    int last = entry.line;
    for (int line = last + 1; line < lines.size() && !isSyntax(file, section, line); ++line) {
        const QStringView text = file.text(lines[line].span).trimmed();
        if (!text.isEmpty())
            last = line;
        if (endsInLoneMark(text))
            break;
    }
    return last;
}

/// The author typed both `#` and Enter for one line break, or either.
QString joinedValue(QStringView text)
{
    static const QRegularExpression lineBreak("#(\r\n|\r|\n)|(\r\n|\r|\n)#?");
    QString value = text.sliced(1).toString();
    if (value.endsWith('"') || value.endsWith(u'”'))
        value.chop(1);
    return storedValue(value.replace(lineBreak, "#"));
}

void checkOpenValue(WrittenFile &file, const Section &section, const Entry &entry)
{
    const int last = lastLineOfProse(file, section, entry);
    if (last == entry.line)
        return;
    const Span whole = trimmedSpan(file.document.text(), {entry.spelling.begin, file.document.lines()[last].span.end});
    const Splice joining{whole, '"' + joinedValue(file.text(whole)) + '"'};
    const Splice closing{entry.spelling, '"' + storedValue(file.text(entry.spelling).sliced(1).toString()) + '"'};
    file.report(Code::UnclosedQuote, file.address(section, entry), entry.spelling,
                Tr::tr("This line has no closing quotation mark, and the text seems to go on down to line %1. The game "
                       "stops at the end of the line, so the player sees only: %2")
                    .arg(QString::number(last + 1), excerpt(file.text(entry.spelling).sliced(1))),
                {file.offeredFix("join-lines", Tr::tr("Join the lines"), {{joining}}),
                 file.offeredFix("close-quotation", Tr::tr("Close the quotation"), {{closing}})});
    file.repairs.append(joining);
    file.openValues.insert(whole.begin, whole.end);
}

} // namespace

void checkOpenValues(WrittenFile &file)
{
    for (const Section &section : file.document.sections()) {
        for (const Entry &entry : section.entries) {
            if (isOpen(entry) && (file.openValues.isEmpty() || entry.keySpan.begin >= file.openValues.last()))
                checkOpenValue(file, section, entry);
        }
    }
}

} // namespace itomaki::rules
