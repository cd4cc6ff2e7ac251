#include "core/checks/check.h"

#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/mod/changes.h"
#include "core/mod/labels.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/translation.h"
#include "core/text/revision.h"
#include "core/text/script.h"
#include "core/text/speller.h"

#include <algorithm>

namespace itomaki {
namespace {

/// Returns whether the file is one that the other rules can judge.
bool checkDocument(Findings &findings, const QString &path)
{
    const File *source = findings.written().file(path);
    if (!source)
        return false;
    if (!source->documentError().isEmpty()) {
        findings.add({Code::UnreadableFile, {path}, source->documentError()});
        return false;
    }
    WrittenFile file{findings, path, source->document(), {}};
    if (file.document.kind() == Kind::Unknown) {
        rules::reportUnknownKind(file);
        return false;
    }
    rules::checkEncoding(file);
    rules::checkOpenValues(file);
    rules::checkHeaders(file);
    rules::checkLines(file);
    rules::checkQuotes(file);
    rules::checkNames(file);
    findings.repair(path, file.repairs);

    rules::checkValues(findings, path);
    rules::checkRequired(findings, path);
    if (file.document.kind() == Kind::Event)
        rules::checkEvent(findings, path);
    else if (file.document.kind() == Kind::Enemy)
        rules::checkEnemy(findings, path);
    rules::checkHarm(findings, path);
    return true;
}

void reportWrongKind(Findings &findings, const Reference &link, Kind found)
{
    const bool wantsEvent = link.type == FieldType::EventLink;
    const QString needed = wantsEvent ? Tr::tr("The game needs an event here, and would show an empty one.")
                                      : Tr::tr("The game needs an enemy here, and would show an empty one.");
    const QMap<Kind, QString> sentences{{Kind::Unknown, Tr::tr("%1 is a binary file, not the text of a mod.")},
                                        {Kind::Mystery, Tr::tr("%1 is a mystery.")},
                                        {Kind::Event, Tr::tr("%1 is an event.")},
                                        {Kind::Enemy, Tr::tr("%1 is an enemy.")},
                                        {Kind::Character, Tr::tr("%1 is a character.")}};
    QList<Fix> fixes;
    const Address prize = link.address.withKey(fieldSpec(link.address.section, link.address.key)->prizeKey);
    if (!prize.key.isEmpty() && (found == Kind::Event || found == Kind::Enemy))
        fixes.append(valueFix(
            "change-prize", wantsEvent ? Tr::tr("Start a fight instead") : Tr::tr("Go on to the event instead"), false,
            prize, findings.written().value(prize), QLatin1String(wantsEvent ? "trigger_enemy" : "trigger_event")));
    findings.add({Code::WrongFileKind, link.address,
                  sentences[found].arg(excerpt(nameOf(link.target.file))) + ' ' + needed, fixes});
}

/// Returns whether the file behind a link is to be checked as a part of this mod.
bool checkLink(Findings &findings, rules::Walk &walk, const Reference &link)
{
    const File *target = findings.written().file(link.target.file);
    const Kind kind = target ? target->document().kind() : Kind::Unknown;
    const bool playable = kind == Kind::Event || kind == Kind::Enemy;
    if (link.type == FieldType::Line || kind == (link.type == FieldType::EventLink ? Kind::Event : Kind::Enemy))
        return playable;
    walk.broken.insert(link.address.file);
    if (!target)
        return false;
    if (kind == Kind::Unknown && !target->document().isBinary())
        return true;
    reportWrongKind(findings, link, kind);
    return playable;
}

QList<Reference> meantReferencesIn(const Findings &findings, const QString &file)
{
    const File &meant = *findings.meant().file(file);
    const bool isIndexed = meant.isIto() && meant.sharesContent(*findings.written().file(file));
    return isIndexed ? referencesOf(findings.written()).in(file) : referencesIn(findings.meant(), file);
}

/// Checks each file on the way, breadth first, since its links are known only once its spelling is.
rules::Walk checkDocuments(Findings &findings, const Progress &progress)
{
    rules::Walk walk;
    walkDocuments(findings.meantItem().topFiles(), [&](const QString &file) {
        QStringList linked;
        if (isCancelled(progress) || !checkDocument(findings, file))
            return linked;
        walk.documents.append(file);
        for (const Reference &reference : meantReferencesIn(findings, file)) {
            walk.references.append(reference);
            if (leadsToDocument(reference.type, reference.target.file) && checkLink(findings, walk, reference))
                linked.append(reference.target.file);
        }
        return linked;
    });
    return walk;
}

QList<File> picturesUsedBy(const Item &item)
{
    QList<File> pictures;
    const ReferenceIndex &references = referencesOf(item.snapshot());
    for (const QString &document : item.usedDocuments()) {
        for (const Reference &reference : references.in(document)) {
            if (reference.type == FieldType::Picture && !reference.target.file.isEmpty())
                pictures.append(*item.snapshot().file(reference.target.file));
        }
    }
    return pictures;
}

/// Leaves out the rules that have no safe fix, among them all the slow ones.
Problems safelyFixable(const Item &item, const GameText &game, const Progress &progress)
{
    Findings findings(item, game);
    const rules::Walk walk = checkDocuments(findings, progress);
    rules::checkPaths(findings, walk);
    for (const QString &file : walk.documents)
        rules::checkGlyphs(findings, file);
    Problems problems = std::move(findings).problems();
    problems.removeIf([](const Problem &problem) { return !problem.fixes.value(0).safe; });
    return problems;
}

void applyFirstFixes(Snapshot &snapshot, const Problems &problems)
{
    // Changes to the text go first, all at once, while their positions hold. The others find their field by name.
    QHash<QString, TextEdit> edits;
    for (const Problem &problem : problems) {
        if (const std::optional<TextEdit> &edit = problem.fixes.first().edit)
            edits[problem.address.file] += *edit;
    }
    for (auto edit = edits.cbegin(); edit != edits.cend(); ++edit)
        snapshot.setDocument(edit.key(), editedText(snapshot.document(edit.key()), *edit));
    for (const Problem &problem : problems) {
        if (!problem.fixes.first().edit)
            std::ignore = problem.fixes.first().apply(snapshot);
    }
}

} // namespace

Problems checkItem(const Item &item, const Progress &progress, const GameText &game)
{

    Findings findings(item, game);
    const rules::Walk walk = checkDocuments(findings, progress);
    if (isCancelled(progress))
        return {};

    rules::checkPaths(findings, walk);
    rules::checkPlaces(findings, walk);
    rules::checkStory(findings, walk);
    for (const QString &file : walk.documents) {
        if (isCancelled(progress))
            return {};
        rules::checkStandIns(findings, file);
        rules::checkOverflow(findings, file);
        rules::checkGlyphs(findings, file);
    }
    // Decoding is most of the work, so a cancel is heard between any two pictures.
    for (const File &picture : picturesUsedBy(item)) {
        if (isCancelled(progress))
            return {};
        picture.pictureInfo();
    }
    rules::checkMedia(findings, walk);
    rules::checkSidecar(findings);
    return std::move(findings).problems();
}

Problems checkSpelling(const Item &item, const Speller &speller)
{
    Findings findings(item, {});
    const auto textOf = [&item](const Address &field) { return item.snapshot().value(field); };
    for (const Misspelling &found : findMisspellings(speller, scriptOf(item), textOf))
        findings.add({Code::Spelling, found.field, Tr::tr("“%1” is not in the dictionary.").arg(found.word)});
    return std::move(findings).problems();
}

Problems checkTranslation(const Item &item, const Translation &translation)
{
    Snapshot translated = item.snapshot();
    applyRevisions(translated, translation.revisions(translated));
    Findings findings({translated, item.file()}, {});
    for (const QString &file : item.ownedDocuments()) {
        rules::checkOverflow(findings, file);
        rules::checkGlyphs(findings, file);
    }
    Problems problems = std::move(findings).problems();
    problems.removeIf([&](const Problem &problem) {
        return !translation.isShipped(problem.address, item.snapshot().value(problem.address));
    });
    for (Problem &problem : problems)
        problem.fixes.clear();
    return problems;
}

bool isAboutWording(const Problem &problem)
{
    return problem.code == codeSpec(Code::TextOverflow).name || problem.code == codeSpec(Code::MissingGlyph).name
        || problem.code == codeSpec(Code::PrizeLineTwice).name;
}

Problems inTranslation(Problems problems, const Item &item, const Translation &translation)
{
    const Snapshot &snapshot = item.snapshot();
    problems.removeIf([&](const Problem &problem) {
        return problem.isToDo()
            || (isAboutWording(problem) && translation.isShipped(problem.address, snapshot.value(problem.address)));
    });
    for (Problem &problem : problems)
        problem.fixes.clear();
    problems += checkTranslation(item, translation);

    const QMap<Translation::State, QString> messages{
        {Translation::State::Missing, Tr::tr("This is not translated yet.")},
        {Translation::State::Unsure, Tr::tr("This translation is held back until you have looked at it.")},
        {Translation::State::Outdated, Tr::tr("The original has changed since this was translated.")}};
    for (const Address &field : translation.unfinishedAmong(snapshot, scriptOf(item)))
        problems.append(
            {"to-translate", Severity::Note, field, 0, {}, messages[translation.state(field, snapshot.value(field))]});
    return problems;
}

Problems notesAsToDos(const Item &item)
{
    const Result<QList<Note>> notes = notesOf(item);
    Problems toDos;
    for (const Note &note : notes ? *notes : QList<Note>())
        toDos.append({"my-note", Severity::Note, note.address, 0, {}, note.text.simplified().left(excerptLength)});
    return toDos;
}

SafeFixes applySafeFixes(const Item &item, const GameText &game, const Progress &progress)
{
    // One fix can bring the next within reach, but only a few deep.
    constexpr int mostRounds = 16;
    Snapshot snapshot = item.snapshot();
    Problems cleared;
    for (int round = 0; round < mostRounds && !isCancelled(progress); ++round) {
        const Snapshot before = snapshot;
        const Problems problems = safelyFixable({snapshot, item.file()}, game, progress);
        applyFirstFixes(snapshot, problems);
        if (changesBetween(before, snapshot).isEmpty())
            break;
        cleared += problems;
    }
    return {snapshot, cleared};
}

} // namespace itomaki
