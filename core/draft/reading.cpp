#include "core/draft/reading.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/draft/docx.h"
#include "core/draft/labels.h"
#include "core/draft/roles.h"
#include "core/ito/encoding.h"
#include "core/mod/paths.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBoundaryFinder>
#include <QTextDocument>
#include <QTextList>

namespace itomaki {
namespace {

using Break = Passage::Break;

/// A page may name style sheets and pictures, none of which is to be fetched.
class ClosedDocument : public QTextDocument
{
protected:
    QVariant loadResource(int /*type*/, const QUrl & /*name*/) override { return {}; }
};

Error draftTooLong()
{
    return {Tr::tr("The draft is longer than the limit of %L1 characters or %L2 paragraphs.")
                .arg(limits::draftCharacters)
                .arg(limits::draftPassages)};
}

QRegularExpressionMatch bulletOf(const QString &line)
{
    static const QRegularExpression bullet(
        QString::fromUtf16(u"^([ \\t]*)(?:[-*+•·◦▪§>–]|o(?=\\s{2})|\\(?(?:\\d{1,2}|[A-Da-d])[.)])\\s+|^([ \\t]*)・"));
    return bullet.match(line);
}

/// Whoever breaks long lines breaks them all.
bool isHardWrapped(const QStringList &lines)
{
    constexpr int longestWrapped = 130;
    return std::ranges::all_of(lines, [](const QString &line) { return line.size() <= longestWrapped; });
}

/// Whether a line was only broken because it had got long.
bool wrapsInto(const QString &line, const QString &next)
{
    constexpr int shortestWrapped = 55;
    static const QRegularExpression closed(QString::fromUtf16(u"[.!?…:)\\]。！？」][\"'”’*_]*$|  $|\\\\$"));
    const QString start = next.trimmed();
    return !start.isEmpty() && line.size() >= shortestWrapped && !line.endsWith("  ") && start.front().isLetter()
        && !hasLabel(start) && !bulletOf(start).hasMatch() && (start.front().isLower() || !line.contains(closed));
}

bool isMarkdown(const QString &text)
{
    static const QRegularExpression heading("^#{1,6}\\h\\S", QRegularExpression::MultilineOption);
    return text.contains(heading);
}

QStringList linesOfText(QString text)
{
    return text.replace(QChar::Nbsp, ' ')
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::ParagraphSeparator, '\n')
        .split('\n');
}

/// QTextDocument would show as story what a page hides, or marks as deleted in a way that it does not know.
QString withHiddenTextStruckOut(QString html)
{
    constexpr auto caseless = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression deleted(R"(<(/?)(?:del|strike)\b)", caseless);
    static const QRegularExpression undisplayed(R"((<\w[^<>]*?)display:\s*none)", caseless);
    static const QRegularExpression hidden(R"((<\w+(?:\s+[\w-]+(?:="[^"<>]*")?)*?)\s+hidden(?:="\w*")?(?=[\s>]))",
                                           caseless);
    return html.replace(deleted, R"(<\1s)")
        .replace(undisplayed, R"(\1text-decoration:line-through)")
        .replace(hidden, R"(\1 style="text-decoration:line-through")");
}

Passage passageOfBlock(const QTextBlock &block)
{
    Passage passage{.heading = block.blockFormat().headingLevel(),
                    .depth = block.textList() ? block.textList()->format().indent() : 0};
    bool isBoldSoFar = true;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        const QTextCharFormat format = piece.fragment().charFormat();
        QString text =
            format.isImageFormat() ? format.stringProperty(QTextFormat::ImageAltText) : piece.fragment().text();
        if (const QString link = format.anchorHref(); link.contains("://") && !link.endsWith(text))
            text += " (" + link + ')';
        isBoldSoFar = isBoldSoFar && (format.fontWeight() > QFont::Medium || text.trimmed().isEmpty());
        passage.text += format.fontStrikeOut() ? asAside(text) : text;
        passage.bold = isBoldSoFar ? int(passage.text.size()) : passage.bold;
    }
    // Word makes its lists of indented paragraphs.
    constexpr qreal pixelsPerLevel = 24;
    if (const qreal margin = block.blockFormat().leftMargin(); passage.depth == 0 && margin > 0)
        passage.text.prepend(QString(std::min(qRound(margin / pixelsPerLevel), 16), ' '));
    return passage;
}

Draft passagesOf(const QTextDocument &document)
{
    Draft draft;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        draft.append(passageOfBlock(block));
        if (block.blockFormat().hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth))
            draft.append({"---"});
    }
    return draft;
}

/// Takes out the marks that someone has typed for want of formatting.
void readTypedMarks(Passage &passage)
{
    static const QRegularExpression boldStart(R"(^(\*\*|__)(?=\S)(.+?)\1)");
    static const QRegularExpression emphasis(R"((?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])(.+?)(?<=[^\s*_])\1(?![\w*]))");
    QString &text = passage.text;
    text.replace(QChar::Nbsp, ' ').remove(QChar::ObjectReplacementCharacter).remove(QChar::ByteOrderMark);
    qsizetype cut = 0;
    // "- 2 Reason" is no item.
    if (const QRegularExpressionMatch mark = bulletOf(text); mark.hasMatch() && !isOnlyRules(text)) {
        cut = mark.capturedLength();
        if (passage.heading == 0 && passage.depth == 0)
            passage.depth = 1 + int(QString(mark.captured(1) + mark.captured(2)).replace('\t', "    ").size());
    }
    while (cut < text.size() && text[cut].isSpace())
        ++cut;
    text = text.sliced(cut).trimmed();
    passage.bold = int(std::clamp<qsizetype>(passage.bold - cut, 0, text.size()));
    if (const QRegularExpressionMatch bold = boldStart.match(text); bold.hasMatch())
        passage.bold = int(bold.capturedLength(2));
    text.replace(emphasis, R"(\2)").replace('\t', ' ');
}

/// Marks a to-do in the middle of a paragraph as an aside. One that starts a line has a label.
QString withToDosAside(QString text)
{
    static const QRegularExpression toDo(R"((?<=\S\h)(\[TODO\b[^\]]*\]|\(TODO\b[^)]*\)|TODO:[^\x{2028}]*))");
    return text.contains("<!") || exactLine(text) ? text : text.replace(toDo, asAside(R"(\1)"));
}

/// Moves what stands between `<!--` and `-->` into a note behind its paragraph.
Draft withAsidesApart(const Draft &paragraphs)
{
    // Word turns two hyphens into a dash.
    static const QRegularExpression opening(QString::fromUtf16(u"<!(--|[–—])"));
    static const QRegularExpression closing(QString::fromUtf16(u"(--|[–—])>"));
    Draft apart;
    bool isInAside = false;
    for (Passage paragraph : paragraphs) {
        const QString text = withToDosAside(std::exchange(paragraph.text, {}));
        QString aside;
        for (qsizetype at = 0; at < text.size();) {
            const QRegularExpressionMatch mark = (isInAside ? closing : opening).match(text, at);
            const QString words = text.sliced(at, (mark.hasMatch() ? mark.capturedStart() : text.size()) - at);
            const bool isGap = !isInAside && at > 0 && words.startsWith(' ') && paragraph.text.endsWith(' ');
            (isInAside ? aside : paragraph.text) += words.sliced(isGap);
            aside += !isInAside && !words.isEmpty() && !aside.isEmpty() ? QString(' ') : QString();
            at = mark.hasMatch() ? mark.capturedEnd() : text.size();
            isInAside = isInAside != mark.hasMatch();
        }
        apart.append(paragraph);
        if (!aside.isEmpty())
            apart.append({.text = aside, .role = DraftRole::Note});
    }
    return apart;
}

/// One passage to a line, and none that is empty.
Result<Draft> finished(const Draft &paragraphs)
{
    static const QRegularExpression rule(R"(^\s*([-=_*~#]\s*){3,}$)");
    Draft draft;
    qsizetype characters = 0;
    Break next = Break::Paragraph;
    for (const Passage &paragraph : withAsidesApart(paragraphs)) {
        int bold = paragraph.bold;
        bool isFirst = true;
        for (const QString &line : paragraph.text.split(QChar::LineSeparator)) {
            Passage passage{line, paragraph.heading, isFirst && paragraph.heading == 0 ? paragraph.depth : 0, bold,
                            next, paragraph.role};
            bold = std::max(0, bold - int(line.size()) - 1);
            isFirst = false;
            characters += line.size();
            if (characters > limits::draftCharacters || draft.size() > limits::draftPassages)
                return draftTooLong();
            if (line.contains(rule)) {
                next = Break::Page;
                continue;
            }
            if (exactLine(line.trimmed()))
                passage.text = line.trimmed();
            else
                readTypedMarks(passage);
            if (!passage.text.isEmpty())
                draft.append(passage);
            next = !passage.text.isEmpty() ? Break::Line : next == Break::Page ? next : Break::Paragraph;
        }
        next = next == Break::Page ? next : Break::Paragraph;
    }
    if (draft.isEmpty())
        return Error{Tr::tr("The draft has no text.")};
    return withRoles(draft);
}

Result<Draft> draftFromLines(const QString &text)
{
    static const QRegularExpression underline(R"(^\s*(={3,}|-{3,}|~{3,})\s*$)");
    static const QRegularExpression framed(R"(^\s*(={2,})\s*(.*?[^=\s])\s*=*\s*$)");
    constexpr int longestHeading = 60;
    Draft draft;
    QString above;
    static const QRegularExpression trailing(R"((?<!\s)\s+$)");
    QStringList lines = linesOfText(text);
    lines.replaceInStrings(trailing, {});
    const bool isWrapped = isHardWrapped(lines);
    for (const QString &line : lines) {
        const QString last = std::exchange(above, line);
        if (line.contains(underline) && !last.trimmed().isEmpty() && last.size() <= longestHeading
            && !last.contains(underline))
            draft.last().heading = line.contains('=') ? 1 : 2;
        else if (const QRegularExpressionMatch frame = framed.match(line); frame.hasMatch())
            draft.append({frame.captured(2), int(frame.capturedLength(1))});
        else if (isWrapped && wrapsInto(last, line))
            draft.last().text += ' ' + line.trimmed();
        else
            draft.append({line});
    }
    return finished(draft);
}

} // namespace

bool isDraftFile(const QString &path)
{
    static const QStringList suffixes{"md", "markdown", "txt", "html", "htm", "docx", "doc", "rtf", "odt"};
    return suffixes.contains(QFileInfo(path).suffix().toLower()) && !QFileInfo(path).isDir();
}

Result<Draft> readDraft(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "docx") {
        const Result<Draft> paragraphs = readDocx(path);
        return paragraphs ? finished(*paragraphs) : paragraphs;
    }
    if (suffix == "doc" || suffix == "rtf" || suffix == "odt")
        return Error{
            Tr::tr("Itomaki cannot read %1. Save it as a .docx, or copy its text and paste that.").arg(nameOf(path))};
    const Result<QByteArray> bytes = readFile(path, limits::draftBytes);
    if (!bytes)
        return bytes.error();
    const QString text = readable(decodeText(*bytes));
    if (text.contains(QChar::Null))
        return Error{
            Tr::tr("%1 is not text. A draft is Markdown, plain text, a web page or a .docx.").arg(nameOf(path))};
    if (suffix.startsWith("htm"))
        return draftFromHtml(text);
    return suffix == "md" || suffix == "markdown" ? draftFromMarkdown(text) : draftFromText(text);
}

Result<Draft> draftFromClipboard(const QString &html, const QString &text)
{
    return html.isEmpty() || isMarkdown(text) ? draftFromText(text) : draftFromHtml(html);
}

Result<Draft> draftFromText(const QString &text)
{
    if (text.size() > 2 * limits::draftCharacters)
        return draftTooLong();
    return isMarkdown(text) ? draftFromMarkdown(text) : draftFromLines(text);
}

Result<Draft> draftFromMarkdown(const QString &markdown)
{
    if (markdown.size() > 2 * limits::draftCharacters)
        return draftTooLong();
    // Markdown would join a paragraph's lines, where a writer means most of their breaks.
    static const QRegularExpression structure(R"(^\s*(#|\||```|([-=*_]\s*){3,}$))");
    static const QRegularExpression hardBreak(R"((\s+|(?<!\\)\\)$)");
    QStringList lines = linesOfText(markdown);
    const bool isWrapped = isHardWrapped(lines);
    for (qsizetype index = 0; index + 1 < lines.size(); ++index) {
        QString &line = lines[index];
        if (!line.trimmed().isEmpty() && !lines[index + 1].trimmed().isEmpty() && !line.contains(structure)
            && !(isWrapped && wrapsInto(line, lines[index + 1])))
            line = line.remove(hardBreak) + ' ' + QChar(QChar::LineSeparator);
    }
    ClosedDocument document;
    // Later versions of Qt would take a first line of hyphens for front matter, and leave out what follows it.
    document.setMarkdown('\n' + lines.join('\n'),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    return finished(passagesOf(document));
}

Result<Draft> draftFromHtml(const QString &html)
{
    if (html.size() > limits::draftBytes)
        return draftTooLong();
    ClosedDocument document;
    document.setHtml(withHiddenTextStruckOut(html));
    return finished(passagesOf(document));
}

void splitIntoSentences(Draft &draft, int passage)
{
    const QString text = draft.at(passage).text;
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, text);
    for (qsizetype from = 0, to = sentences.toNextBoundary(); to > from;
         from = std::exchange(to, sentences.toNextBoundary())) {
        const QString sentence = text.sliced(from, to - from).trimmed();
        if (from == 0)
            draft[passage].text = sentence;
        else
            draft.insert(++passage, {.text = sentence, .before = Break::None});
    }
}

} // namespace itomaki
