#include "core/text/merging.h"

#include "core/base/tr.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/matching.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/translation.h"
#include "core/text/languages.h"
#include "core/text/script.h"

#include <QDir>
#include <QRegularExpression>

namespace itomaki {

namespace {

/// A text without what spreadsheets do to any cell. Google Sheets takes a first apostrophe for its own.
QString plainSource(const QString &text)
{
    const QString plain = withAccentsJoined(shownValue(storedValue(text)).trimmed());
    return plain.startsWith('\'') ? plain.sliced(1) : plain;
}

/// The text that a returned row is meant for.
struct RowHome
{
    Address field;
    bool isSure = false; ///< Also that the text still is the row's source.
};

/// By the id and the plain source of a row. A row without an id is meant for every text that reads so, as in gettext.
QMultiHash<std::pair<QString, QString>, RowHome> homesOfRows(const Item &item, const QList<Address> &script,
                                                             const TextTable &table)
{
    QList<IdValue> sources;
    QSet<std::pair<QString, QString>> seen;
    for (const TextRow &row : table.rows) {
        if (const std::pair key(row.id, plainSource(row.source)); !row.id.isEmpty() && !seen.contains(key)) {
            sources.append({key.first, key.second});
            seen.insert(key);
        }
    }
    const FieldIds ids(item);
    QList<IdValue> texts;
    for (const Address &field : script)
        texts.append({ids.idOf(field), plainSource(item.snapshot().value(field))});
    const QList<Match> matches = matchValues(sources, texts);
    QMultiHash<std::pair<QString, QString>, RowHome> homes;
    for (qsizetype index = 0; index < script.size(); ++index) {
        const IdValue source = sources.value(matches[index].before, {{}, texts[index].value});
        const bool isSure = matches[index].isNew() || (matches[index].isSure && source.value == texts[index].value);
        homes.insert({source.id, source.value}, {script[index], isSure});
    }
    return homes;
}

/// Space around a target is a slip, unless its source has some too.
QString tidyTarget(const TextRow &row, const QString &source)
{
    const QString shown = shownValue(source);
    const QString target =
        withAccentsJoined(shown == shown.trimmed() ? storedValue(shownValue(row.target).trimmed()) : row.target);
    // Where the source has come back without its first apostrophe, so has a copy of it.
    const bool lostApostrophe = source.startsWith('\'') && !row.source.trimmed().startsWith('\'');
    return lostApostrophe && target == source.sliced(1) ? source : target;
}

/// Why the row cannot be taken as it is; empty if it can.
QString doubtAbout(const TextRow &row, const RowHome &home, const QString &source)
{
    if (home.field.isNull())
        return row.id.isEmpty() ? Tr::tr("It has no id, and the mod has no text that reads like its source.")
                                : Tr::tr("The mod has no text with this id.");
    if (plainSource(row.source) != plainSource(source))
        return Tr::tr("The source no longer matches the mod's text.");
    if (!home.isSure)
        return Tr::tr("Its text has moved, and more than one reads like it.");
    return row.needsWork ? Tr::tr("It is marked as needing work.") : QString();
}

/// As a note has it.
QString labelled(const Remark &remark)
{
    const QString label = remark.field.key.isEmpty() ? QString() : scriptLabel(remark.field);
    return label.isEmpty() ? remark.text : Tr::tr("%1: %2").arg(label, remark.text);
}

void addRemarks(MergePlan &plan, const Item &item, const Address &field, const TextRow &row,
                const Translation *translation)
{
    const QStringList known = translation ? translation->comments(field) : QStringList();
    QStringList lines = row.comments;
    lines.removeIf([&known](const QString &line) { return line.isEmpty() || known.contains(line); });
    const Remark remark{field.isNull() ? Address{item.file()} : field, lines.join('\n')};
    if (!lines.isEmpty() && !noteText(item, remark.field).contains(labelled(remark)))
        plan.remarks.append(remark);
}

/// The rows that can be taken, by their fields. `needsWork` marks the drafts among them.
QHash<Address, QList<TextRow>> offersOf(const Item &item, const QList<Address> &script, const TextTable &table,
                                        const Translation *translation, MergePlan &plan)
{
    const auto homes = homesOfRows(item, script, table);
    const FieldIds ids(item);
    const QSet<Address> known(script.begin(), script.end());
    QHash<Address, QList<TextRow>> offers;
    for (const TextRow &returned : table.rows) {
        const QList<RowHome> found = homes.values({returned.id, plainSource(returned.source)});
        const Address named = ids.addressOf(returned.id);
        const QList<RowHome> meant =
            found.isEmpty() ? QList{RowHome{known.contains(named) ? named : Address()}} : found;
        addRemarks(plan, item, meant.first().field, returned, translation);
        if (!returned.fault.isEmpty()) {
            plan.skipped.append({returned, returned.fault, meant.first().field});
            continue;
        }
        for (const RowHome &home : meant) {
            const QString source = item.snapshot().value(home.field);
            if (isBlank(shownValue(returned.target))) {
                if (table.isSheet && !home.field.isNull() && plainSource(returned.source) != plainSource(source))
                    plan.skipped.append({returned,
                                         Tr::tr("Its source differs from the mod's text, and its target is empty. A "
                                                "correction belongs in the target."),
                                         home.field});
                continue;
            }
            TextRow row = returned;
            row.target = tidyTarget(returned, source);
            const QString doubt = doubtAbout(row, home, source);
            const QString present = translation ? translation->text(home.field) : source;
            const bool approves = translation && doubt.isEmpty() && table.marksDrafts;
            if (row.target == present && !approves)
                continue;
            row.needsWork = !doubt.isEmpty();
            const bool takesDraft = translation && !found.isEmpty() && !translation->isShipped(home.field, source);
            if (row.needsWork && !takesDraft)
                plan.skipped.append({row, doubt, home.field});
            else
                offers[home.field].append(row);
        }
    }
    return offers;
}

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression word(R"([\p{Ll}\p{M}]+|\p{L})");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text.toLower()))
        words.append(match.captured());
    return words;
}

/// Whether the targets have most of their words in common with their sources, as no translation does.
bool readsAsCorrections(const TextTable &table)
{
    // More words tell nothing new.
    constexpr int most = 5000;
    qsizetype compared = 0;
    qsizetype shared = 0;
    for (const TextRow &row : table.rows) {
        if (compared > most)
            break;
        if (row.target == row.source)
            continue;
        const QStringList written = wordsOf(row.target.left(most));
        QStringList source = wordsOf(row.source.left(most));
        // The shorter one, since a correction may add or cut whole sentences.
        compared += std::min(written.size(), source.size());
        for (const QString &word : written)
            shared += source.removeOne(word);
    }
    return compared == 0 || shared * 2 > compared;
}

/// Such as "too short!" in the place of a paragraph.
bool readsAsRemark(const QString &target, const QString &source)
{
    const QStringList written = wordsOf(target);
    const QStringList prose = wordsOf(source);
    const auto shared = std::ranges::count_if(written, [&prose](const QString &word) { return prose.contains(word); });
    return written.size() * 4 <= prose.size() && shared * 2 <= written.size();
}

/// Whether taking the row would undo work that has been done here, which its translator has not seen.
bool isConflict(const TextRow &returned, const TextRow &present)
{
    const QString mark = TextRow::markOf(present.target);
    if (isBlank(present.target) || present.target == returned.target || mark == returned.base)
        return false;
    return mark != present.base || TextRow::markOf(returned.target) == returned.base;
}

} // namespace

QString languageInName(const Item &item, const QString &diskPath)
{
    // A browser or a file manager may have added " (1)".
    const QString name = QFileInfo(diskPath).completeBaseName().section(" (", 0, 0);
    for (const int words : {2, 1}) {
        const QString end = name.section('-', -words);
        const QString language = end.startsWith("zh") ? translationFor(end, {}) : QString(end).replace('-', '_');
        if (name != end && name != item.stem() && findChoice(translationLanguages(), language))
            return language;
    }
    return {};
}

std::optional<QString> languageOfTargets(const Item &item, const TextTable &table, const QString &diskPath)
{
    const QStringList begun = languagesOf(item);
    const QString named =
        translationFor(table.language.isEmpty() ? languageInName(item, diskPath) : table.language, begun);
    // Poedit makes a proofreader name a language too, and most mods are in English.
    if (!named.isEmpty() && (named != "en" || begun.contains(named)))
        return named;
    return readsAsCorrections(table) ? std::optional(QString()) : std::nullopt;
}

QString alterationNote()
{
    return Tr::tr("The game cannot show \" or #, so they become ' and a line break.");
}

QString draftNote()
{
    return Tr::tr("It needs work, or its source has changed. It is kept as a draft, which players do not get.");
}

MergePlan planMerge(const Item &item, const TextTable &table, const Translation *translation)
{
    const QList<Address> script = scriptOf(item);
    MergePlan plan;
    const QHash<Address, QList<TextRow>> offers = offersOf(item, script, table, translation, plan);

    for (const Address &field : script) {
        const QList<TextRow> rows = offers.value(field);
        if (rows.isEmpty())
            continue;
        const QString source = item.snapshot().value(field);
        const QString &target = rows.first().target;
        const qsizetype before = plan.revisions.size();
        if (std::ranges::count(rows, target, &TextRow::target) != rows.size()) {
            for (const TextRow &row : rows)
                plan.skipped.append({row, Tr::tr("Another row has the same id and a different target."), field});
        } else if (!translation) {
            plan.revisions.append({field, source, target});
            if (readsAsRemark(target, source))
                plan.doubts.insert(field, Tr::tr("It reads like a remark on the text, not like a correction."));
        } else if (translation->text(field) != target
                   || translation->state(field, source) != Translation::State::Done) {
            plan.revisions.append({field, translation->text(field), target, rows.first().needsWork});
            if (isConflict(rows.first(), translation->rowOf(field)))
                plan.doubts.insert(field,
                                   Tr::tr("The translation has been changed here since the file was handed out."));
        }
        if (plan.revisions.size() > before && rows.first().isAltered)
            plan.altered.insert(field);
    }
    std::ranges::stable_sort(plan.skipped, {}, [](const SkippedRow &skip) { return skip.row.line; });
    return plan;
}

Status mergeInto(Translation translation, Snapshot &snapshot, const QString &itemFile, const QList<Revision> &revisions,
                 const QString &translator)
{
    if (revisions.isEmpty())
        return ok();
    for (const Item item(snapshot, itemFile); const Revision &revision : revisions) {
        translation.setText(item, revision.field, revision.after, revision.isDraft);
        TextRow row = translation.rowOf(revision.field);
        row.base = TextRow::markOf(row.target);
        translation.setRow(item, revision.field, row);
    }
    if (translation.translator().isEmpty() && !translator.isEmpty())
        translation.setTranslator(translator);
    return translation.store(snapshot, itemFile);
}

Status keepAsNotes(Snapshot &snapshot, const QString &itemFile, const QList<Remark> &remarks)
{
    for (const Remark &remark : remarks) {
        const Address field = remark.field.isNull() ? Address{itemFile} : remark.field;
        const QString note = noteText({snapshot, itemFile}, field);
        const QString line = labelled(remark);
        if (Status kept = note.contains(line)
                ? ok()
                : setNote(snapshot, itemFile, field, note.isEmpty() ? line : note + '\n' + line);
            !kept)
            return kept;
    }
    return ok();
}

} // namespace itomaki
