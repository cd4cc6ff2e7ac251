#include "core/text/exchange.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/standins.h"
#include "core/sidecar/fieldids.h"
#include "core/text/csv.h"
#include "core/text/decoding.h"
#include "core/text/languages.h"
#include "core/text/script.h"
#include "core/text/translation.h"

#include <QDir>
#include <QRegularExpression>

namespace itomaki {
namespace {

/// A text without what spreadsheets do to any cell.
QString plainSource(const QString &text)
{
    return withAccentsJoined(shownValue(storedValue(text)).trimmed());
}

bool isSameSource(const QString &returned, const QString &value)
{
    // Google Sheets takes a first apostrophe for its own.
    return plainSource(returned) == plainSource(value) || '\'' + plainSource(returned) == plainSource(value);
}

/// A pack's fields by the ids that they had while their item stood alone, and by their texts. Null where two share
/// both.
QHash<std::pair<QString, QString>, Address> fieldsByFormerIds(const Item &pack, const QList<Address> &script)
{
    QHash<std::pair<QString, QString>, Address> fields;
    const FieldIds ids(pack);
    for (const Address &field : pack.isPack() ? script : QList<Address>()) {
        const Item owner = ownerOf(pack.snapshot(), field.file);
        const QString start = field.file == owner.file() ? field.file + ':' : owner.folder() + '/';
        if (const QString id = ids.idOf(field); id.startsWith(start)) {
            const std::pair key(id.sliced(start.size()), plainSource(pack.snapshot().value(field)));
            fields.insert(key, fields.contains(key) ? Address() : field);
        }
    }
    return fields;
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

QString reasonToSkip(const TextRow &row, bool isKnown, const QString &source)
{
    if (!row.fault.isEmpty())
        return row.fault;
    if (!isKnown)
        return Tr::tr("The mod has no text with this id.");
    if (!isSameSource(row.source, source))
        return Tr::tr("The source no longer matches the mod's text.");
    return row.needsWork ? Tr::tr("It is marked as needing work.") : QString();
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
            row.needsWork = translation->state(field, row.source) == Translation::State::Outdated;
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
    const QString language = name.section('-', -1);
    return name != language && name != item.stem() && findChoice(translationLanguages(), language) ? language
                                                                                                   : QString();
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

MergePlan planMerge(const Item &item, const TextTable &table, const Translation *translation)
{
    const QList<Address> script = scriptOf(item);
    const QSet<Address> known(script.begin(), script.end());
    const FieldIds ids(item);
    const auto former = fieldsByFormerIds(item, script);
    MergePlan plan;
    QHash<Address, QList<TextRow>> offers;
    for (TextRow row : table.rows) {
        if (isBlank(shownValue(row.target)) && row.fault.isEmpty())
            continue;
        const Address field = former.value({row.id, plainSource(row.source)}, ids.addressOf(row.id));
        const QString source = known.contains(field) ? item.snapshot().value(field) : QString();
        row.target = tidyTarget(row, source);
        const bool isMerged = !translation && known.contains(field) && row.target == source;
        if (isMerged && row.fault.isEmpty())
            continue;
        if (const QString reason = reasonToSkip(row, known.contains(field), source); reason.isEmpty())
            offers[field].append(row);
        else
            plan.skipped.append({row, reason});
    }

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
            plan.revisions.append({field, translation->text(field), target});
        }
        if (plan.revisions.size() > before && rows.first().isAltered)
            plan.altered.insert(field);
    }
    std::ranges::stable_sort(plan.skipped, {}, [](const SkippedRow &skip) { return skip.row.line; });
    return plan;
}

} // namespace itomaki
