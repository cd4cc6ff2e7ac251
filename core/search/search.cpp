#include "core/search/search.h"

#include "core/edits/formedits.h"
#include "core/ito/editortext.h"
#include "core/sidecar/notes.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QRegularExpression patternOf(const Query &query)
{
    const QString literal = QRegularExpression::escape(storedValue(query.text));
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
    else if (const Entry *entry = placeOfLine(document, line).entry; entry && entry->lastLine == line)
        rest = entry->trailer;
    static const QRegularExpression mark(R"(^\s*(?:[;#]|//)+)");
    const int markLength = int(mark.match(rest.in(document.text()).toString()).capturedLength());
    return markLength > 0 ? Span{rest.begin + markLength, rest.end} : Span();
}

QString inCaseOf(const QString &match, const Query &query, const QString &replacement)
{
    if (query.matchCase || replacement.isEmpty() || match == match.toLower())
        return replacement;
    if (match == match.toUpper() && match.size() > 1)
        return replacement.toUpper();
    if (match.front().isUpper() && query.text.front().isLower())
        return replacement.front().toUpper() + replacement.sliced(1);
    return replacement;
}

} // namespace

QList<Address> findText(const Item &item, const Query &query, const Progress &progress)
{
    QList<Address> found;
    if (query.text.isEmpty())
        return found;
    const QRegularExpression pattern = patternOf(query);
    for (const QString &file : item.ownedDocuments()) {
        if (isCancelled(progress))
            return found;
        const Document document = item.snapshot().document(file);
        for (const SectionSpec &section : sectionSpecs(document.kind())) {
            for (const Field &field : section.fields) {
                if (field.role != TextRole::Identifier && document.value(section.name, field.key).contains(pattern))
                    found.append({file, section.name, field.key});
            }
        }
        for (int line = 0; line < document.lines().size(); ++line) {
            if (document.lines()[line].span.in(document.text()).toString().contains(pattern)
                && commentIn(document, line).in(document.text()).toString().contains(pattern))
                found.append({file, {}, {}, line + 1});
        }
    }
    if (const Result<QList<Note>> notes = notesOf(item)) {
        for (const Note &note : *notes) {
            if (note.text.contains(pattern))
                found.append(note.place);
        }
    }
    return found;
}

QString foundText(const Snapshot &snapshot, const Address &place)
{
    if (place.isNote)
        return noteText(ownerOf(snapshot, place.file), place);
    const Document document = snapshot.document(place.file);
    if (place.line == 0 || place.line > document.lines().size())
        return snapshot.value(place);
    return commentIn(document, place.line - 1).in(document.text()).toString();
}

QList<Span> matchesIn(const QString &text, const Query &query)
{
    QList<Span> spans;
    for (const QRegularExpressionMatch &match : patternOf(query).globalMatch(text)) {
        if (match.capturedLength() > 0)
            spans.append({int(match.capturedStart()), int(match.capturedEnd())});
    }
    return spans;
}

int replaceText(Snapshot &snapshot, const QList<Address> &places, const Query &query, const QString &replacement)
{
    const Snapshot before = snapshot;
    int count = 0;
    const auto replaced = [&](const Address &place) {
        const QString text = foundText(before, place);
        QString result;
        int done = 0;
        for (const Span match : matchesIn(text, query)) {
            result += text.sliced(done, match.begin - done)
                + inCaseOf(match.in(text).toString(), query, storedValue(replacement));
            done = match.end;
            ++count;
        }
        return result + text.sliced(done);
    };

    // Comments first, while their lines are where they were found.
    QHash<QString, QList<Splice>> comments;
    for (const Address &place : places) {
        if (const Document document = before.document(place.file);
            place.line > 0 && place.line <= document.lines().size())
            comments[place.file].append({commentIn(document, place.line - 1), replaced(place)});
    }
    for (const auto &[file, splices] : comments.asKeyValueRange())
        snapshot.setDocument(file, before.document(file).spliced(splices));
    CardRenames renames;
    for (const Address &place : places) {
        // A note that was found can be written.
        if (place.isNote)
            std::ignore = setNote(snapshot, ownerOf(before, place.file).file(), place, replaced(place));
        else if (place.line == 0)
            enterValue(snapshot, before, place, replaced(place), renames);
    }
    return count;
}

} // namespace itomaki
