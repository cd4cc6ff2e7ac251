#include "core/search/search.h"

#include "core/edits/formedits.h"
#include "core/ito/editortext.h"
#include "core/sidecar/notes.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QRegularExpression patternOf(const Query &query)
{
    // What looks the same is the same.
    QString literal;
    for (const char32_t character : storedValue(query.text).toUcs4()) {
        if (QChar::category(character) == QChar::Separator_Space)
            literal += R"(\p{Zs})";
        else if (character == '\'' || character == U'’' || character == U'‘')
            literal += u"['’‘]";
        else
            literal += QRegularExpression::escape(QStringView(QChar::fromUcs4(character)));
    }
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.matchCase);
    return QRegularExpression(query.wholeWords ? "(?<!\\w)" + literal + "(?!\\w)" : literal, options);
}

/// The words of the comment that a line is or ends in, behind its mark.
Span commentIn(const Document &document, int line)
{
    Span rest;
    if (document.lines()[line].kind == LineKind::Comment)
        rest = document.lines()[line].span;
    else if (const Entry *entry = contextOfLine(document, line).entry; entry && entry->lastLine == line)
        rest = entry->trailer;
    static const QRegularExpression mark(R"(^\s*(?:[;#]|//)+)");
    const int markLength = int(mark.match(rest.in(document.text()).toString()).capturedLength());
    return markLength > 0 ? Span{rest.begin + markLength, rest.end} : Span();
}

QList<Span> spansMatching(const QString &text, const QRegularExpression &pattern)
{
    QList<Span> spans;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        if (match.capturedLength() > 0)
            spans.append({int(match.capturedStart()), int(match.capturedEnd())});
    }
    return spans;
}

QString inCaseOf(const QString &match, const Query &query, const QString &replacement)
{
    if (query.matchCase || replacement.isEmpty() || match == match.toLower())
        return replacement;
    if (match == match.toUpper() && match.size() > 1)
        return replacement.toUpper();
    const auto capitalised = [](const QString &text) {
        QStringList words = text.split(' ');
        for (QString &word : words)
            word.replace(0, 1, word.left(1).toUpper());
        return words.join(' ');
    };
    if (const QString plain = match.simplified();
        plain.contains(' ') && plain == capitalised(plain) && query.text != capitalised(query.text))
        return capitalised(replacement);
    if (match.front().isUpper() && query.text.front().isLower())
        return replacement.front().toUpper() + replacement.sliced(1);
    return replacement;
}

} // namespace

QList<Address> findText(const Item &item, const Query &query, const Progress &progress, const Translation &translation)
{
    QList<Address> found;
    if (query.text.isEmpty())
        return found;
    const QRegularExpression pattern = patternOf(query);
    const bool isOwn = translation.language().isEmpty();
    for (const QString &file : item.ownedDocuments()) {
        if (isCancelled(progress))
            return found;
        const Document document = item.snapshot().document(file);
        for (const SectionSpec &section : sectionSpecs(document.kind())) {
            for (const Field &field : section.fields) {
                const Address address{file, section.name, field.key};
                const QString text = document.value(section.name, field.key);
                if (field.role != TextRole::Identifier && !isBlank(text)
                    && (isOwn ? text : translation.text(address)).contains(pattern))
                    found.append(address);
            }
        }
        for (int line = 0; isOwn && line < document.lines().size(); ++line) {
            if (document.lines()[line].span.in(document.text()).toString().contains(pattern)
                && commentIn(document, line).in(document.text()).toString().contains(pattern))
                found.append({file, {}, {}, line + 1});
        }
    }
    if (const Result<QList<Note>> notes = notesOf(item)) {
        for (const Note &note : *notes) {
            if (note.text.contains(pattern))
                found.append(note.address);
        }
    }
    return found;
}

QString foundText(const Snapshot &snapshot, const Address &address, const Translation &translation)
{
    if (address.isNote)
        return noteText(ownerOf(snapshot, address.file), address);
    if (!translation.language().isEmpty())
        return translation.text(address);
    const Document document = snapshot.document(address.file);
    if (address.line == 0 || address.line > document.lines().size())
        return snapshot.value(address);
    return commentIn(document, address.line - 1).in(document.text()).toString();
}

QList<Span> matchesIn(const QString &text, const Query &query)
{
    return spansMatching(text, patternOf(query));
}

Result<int> replaceText(Snapshot &snapshot, const QList<Address> &addresses, const Query &query,
                        const QString &replacement, Translation translation)
{
    const Snapshot before = snapshot;
    const QRegularExpression pattern = patternOf(query);
    int count = 0;
    const auto replaced = [&](const Address &address) {
        const QString text = foundText(before, address, translation);
        QString result;
        int done = 0;
        for (const Span match : spansMatching(text, pattern)) {
            result += text.sliced(done, match.begin - done)
                + inCaseOf(match.in(text).toString(), query, storedValue(replacement));
            done = match.end;
            ++count;
        }
        return result + text.sliced(done);
    };

    // Comments first, while their lines are where they were found.
    QHash<QString, QList<Splice>> comments;
    for (const Address &address : addresses) {
        if (const Document document = before.document(address.file);
            address.line > 0 && address.line <= document.lines().size())
            comments[address.file].append({commentIn(document, address.line - 1), replaced(address)});
    }
    for (const auto &[file, splices] : comments.asKeyValueRange())
        snapshot.setDocument(file, before.document(file).spliced(splices));
    CardRenames renames;
    QList<Revision> corrections;
    for (const Address &address : addresses) {
        // A note that was found can be written.
        if (address.isNote)
            std::ignore = setNote(snapshot, ownerOf(before, address.file).file(), address, replaced(address));
        else if (!translation.language().isEmpty())
            corrections.append({address, {}, replaced(address)});
        else if (address.line == 0)
            enterValue(snapshot, before, address, replaced(address), renames);
    }
    const Status stored = translation.correct(snapshot, corrections);
    return stored ? Result<int>(count) : stored.error();
}

} // namespace itomaki
