#include "core/text/revision.h"

#include "core/edits/cardrenames.h"
#include "core/ito/linediff.h"
#include "core/text/script.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

/// Words, and each other character by itself. They add up to the text.
QList<QStringView> tokensOf(const QString &text)
{
    static const QRegularExpression token(R"([\p{Ll}\p{Lu}\p{M}\d]+|\X)");
    QList<QStringView> tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(text))
        tokens.append(QStringView(text).sliced(match.capturedStart(), match.capturedLength()));
    return tokens;
}

void addTokenSpan(QList<Span> &spans, const QString &text, const QList<QStringView> &tokens, Span range)
{
    if (!range.isEmpty())
        spans.append({int(tokens[range.begin].data() - text.data()), int(tokens[range.end - 1].end() - text.data())});
}

} // namespace

void applyRevisions(Snapshot &snapshot, const QList<Revision> &revisions)
{
    // Locks are looked for in the old files, so that two cards can trade names.
    applyRevisions(snapshot, revisions, Snapshot(snapshot));
}

void applyRevisions(Snapshot &snapshot, const QList<Revision> &revisions, const Snapshot &source)
{
    for (const Revision &revision : revisions) {
        snapshot.setValue(revision.field, revision.after);
        if (sectionSpec(revision.field.section)->role != SectionRole::Card || !isTitle(revision.field))
            continue;
        for (const Address &lock : locksNeeding({source, revision.field.file}, source.value(revision.field)))
            snapshot.setValue(lock, revision.after);
    }
}

ChangedWords changedWords(const QString &before, const QString &after)
{
    const QList<QStringView> old = tokensOf(before);
    const QList<QStringView> now = tokensOf(after);
    ChangedWords changed;
    for (const Hunk &hunk : diffLines(old, now)) {
        addTokenSpan(changed.before, before, old, hunk.before);
        addTokenSpan(changed.after, after, now, hunk.after);
    }
    return changed;
}

} // namespace itomaki
