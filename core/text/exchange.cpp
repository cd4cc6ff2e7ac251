#include "core/text/exchange.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/standins.h"
#include "core/sidecar/decoding.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/matching.h"
#include "core/sidecar/translation.h"
#include "core/text/csv.h"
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

/// The rows that can be taken, by their fields. `needsWork` marks the drafts among them.
QHash<Address, QList<TextRow>> offersOf(const Item &item, const QList<Address> &script, const TextTable &table,
                                        const Translation *translation, QList<SkippedRow> &skipped)
{
    const auto homes = homesOfRows(item, script, table);
    const FieldIds ids(item);
    const QSet<Address> known(script.begin(), script.end());
    QHash<Address, QList<TextRow>> offers;
    for (const TextRow &returned : table.rows) {
        if (!returned.fault.isEmpty())
            skipped.append({returned, returned.fault});
        if (!returned.fault.isEmpty() || isBlank(shownValue(returned.target)))
            continue;
        const QList<RowHome> found = homes.values({returned.id, plainSource(returned.source)});
        const Address named = ids.addressOf(returned.id);
        for (const RowHome &home :
             found.isEmpty() ? QList{RowHome{known.contains(named) ? named : Address()}} : found) {
            const QString source = item.snapshot().value(home.field);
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
                skipped.append({row, doubt});
            else
                offers[home.field].append(row);
        }
    }
    return offers;
}

Result<TextTable> readPoOrCsv(const QByteArray &bytes, const QString &name, const TextOrigin &origin)
{
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return Error{Tr::tr("It is a workbook. In the spreadsheet, save or download it as CSV.")};
    if (bytes.startsWith("\xDE\x12\x04\x95"))
        return Error{Tr::tr("It is a compiled .mo file. Choose the .po beside it.")};
    static const QRegularExpression poStart(R"(\A\s*(#.*\s*)*+msg(id|ctxt)\s)");
    constexpr int longestStart = 4096;
    const QString start = unicodeText(bytes).value_or(QString::fromLatin1(bytes)).left(longestStart);
    if (!name.endsWith(".po", Qt::CaseInsensitive) && !start.contains(poStart))
        return readCsv(bytes, origin.codePage != 0 ? origin.codePage : codePageFor(origin.language));
    const Result<PoFile> file = PoFile::read(bytes, origin.codePage);
    if (!file)
        return file.error();
    return file->table();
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

} // namespace

TextTable extractText(const Item &item, const Translation *translation)
{
    const FieldIds ids(item);
    TextTable table{{}, translation ? translation->language() : QString()};
    for (const Address &field : scriptOf(item)) {
        TextRow row{ids.idOf(field), addressLabel(item.snapshot(), field), item.snapshot().value(field)};
        if (isStandIn(item.snapshot(), field))
            row.where = Tr::tr("%1 (a stand-in, still to be written)").arg(row.where);
        if (translation) {
            row.target = translation->text(field);
            row.needsWork = !row.target.isEmpty() && translation->state(field, row.source) != Translation::State::Done;
            row.comments = translation->comments(field);
            if (row.needsWork)
                row.where = Tr::tr("%1 (needs another look)").arg(row.where);
        }
        table.rows.append(row);
    }
    return table;
}

Status checkHandoutLosesNothing(const QString &diskPath, const TextTable &table)
{
    const QFileInfo info(diskPath);
    if (!info.isFile() || info.size() == 0)
        return ok();
    const Result<QByteArray> bytes = readFile(diskPath, limits::textFileBytes);
    const Result<TextTable> old = bytes ? readPoOrCsv(*bytes, diskPath, {}) : bytes.error();
    const QString shown = QDir::toNativeSeparators(diskPath);
    if (!old)
        return Error{Tr::tr("%1 may hold somebody's work, but cannot be read. %2").arg(shown, old.message())};
    QSet<QString> kept;
    for (const TextRow &row : table.rows)
        kept.insert(row.target);
    const auto isLost = [&kept](const TextRow &row) { return !isBlank(row.target) && !kept.contains(row.target); };
    if (const int lost = int(std::ranges::count_if(old->rows, isLost)))
        return Error{Tr::tr("%1 has %n filled-in target(s), which would be lost.", nullptr, lost).arg(shown)};
    return ok();
}

Result<TextTable> readTextTable(const QString &diskPath, const TextOrigin &origin)
{
    const Result<QByteArray> bytes = readFile(diskPath, limits::textFileBytes);
    return bytes ? parseTextTable(*bytes, diskPath, origin) : bytes.error();
}

Result<TextTable> parseTextTable(const QByteArray &bytes, const QString &name, const TextOrigin &origin)
{
    Result<TextTable> table = readPoOrCsv(bytes, name, origin);
    if (table && table->rows.isEmpty())
        table = Error{Tr::tr("It holds no text.")};
    if (!table)
        return Error{Tr::tr("Cannot read %1. %2").arg(QDir::toNativeSeparators(name), table.message())};
    return table;
}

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
    const QHash<Address, QList<TextRow>> offers = offersOf(item, script, table, translation, plan.skipped);

    for (const Address &field : script) {
        const QList<TextRow> rows = offers.value(field);
        if (rows.isEmpty())
            continue;
        const QString source = item.snapshot().value(field);
        const QString &target = rows.first().target;
        const qsizetype before = plan.revisions.size();
        if (std::ranges::count(rows, target, &TextRow::target) != rows.size()) {
            for (const TextRow &row : rows)
                plan.skipped.append({row, Tr::tr("Another row has the same id and a different target.")});
        } else if (!translation) {
            plan.revisions.append({field, source, target});
        } else if (translation->text(field) != target
                   || translation->state(field, source) != Translation::State::Done) {
            plan.revisions.append({field, translation->text(field), target, rows.first().needsWork});
        }
        if (plan.revisions.size() > before && rows.first().isAltered)
            plan.altered.insert(field);
    }
    std::ranges::stable_sort(plan.skipped, {}, [](const SkippedRow &skip) { return skip.row.line; });
    return plan;
}

} // namespace itomaki
