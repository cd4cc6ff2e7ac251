#include "core/sidecar/translation.h"

#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/matching.h"

#include <QDir>
#include <QRegularExpression>

namespace itomaki {
namespace {

/// Also those that no player gets to see at the moment, such as a draft's or a hidden option's.
QList<Address> writtenTextsOf(const Item &item)
{
    QList<Address> fields;
    for (const QString &file : item.ownedDocuments()) {
        const Document document = item.snapshot().document(file);
        for (const SectionSpec &section : sectionSpecs(document.kind())) {
            for (const Field &field : section.fields) {
                if (field.isInScript() && document.has(section.name, field.key))
                    fields.append({file, section.name, field.key});
            }
        }
    }
    return fields;
}

bool sayTheSame(const TextRow &one, const TextRow &other)
{
    return one.source == other.source && one.target == other.target;
}

} // namespace

QString stemIn(const Item &item, const QString &language)
{
    return language.isEmpty() ? item.stem() : item.stem() + '-' + language;
}

bool isTranslationFile(const QString &path)
{
    return isInSidecar(path) && path.endsWith(".po", Qt::CaseInsensitive);
}

bool isTranslatable(const Snapshot &snapshot, const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    return spec && spec->isInScript() && !field.isNote && snapshot.has(field);
}

QStringList languagesOf(const Item &item)
{
    static const QRegularExpression name(R"(^/([a-z]{2,3}(?:_\w{2,4})?)\.po$)");
    QStringList languages;
    for (const File &file : item.snapshot().filesBelow(item.sidecar()))
        languages.append(name.match(file.path().sliced(item.sidecar().size())).captured(1));
    languages.removeAll(QString());
    return languages;
}

Result<Translation> Translation::read(const Item &item, const QString &language)
{
    if (language.isEmpty())
        return Translation();
    const Result<QByteArray> bytes = readSidecarFile(item, fileName(language));
    if (!bytes)
        return bytes.error();
    const Result<PoFile> file =
        bytes->isEmpty() ? PoFile::create(itemTitle(item), {{}, language}) : PoFile::read(*bytes);
    if (!file)
        return Error{Tr::tr("Cannot read %1. %2")
                         .arg(QDir::toNativeSeparators(item.sidecar() + '/' + fileName(language)), file.message())};
    Translation translation;
    translation.m_language = language;
    translation.m_itemFile = item.file();
    translation.m_file = *file;
    translation.m_matched = item.snapshot();
    if (!file->rows().isEmpty())
        translation.match(item);
    return translation;
}

// What is found is written into the entries, so that it holds once the file is next stored.
void Translation::match(const Item &item)
{
    QList<qsizetype> rows;
    QList<IdValue> sources;
    for (qsizetype index = 0; index < m_file.rows().size(); ++index) {
        if (const TextRow &row = m_file.rows()[index]; !row.isRetired) {
            rows.append(index);
            sources.append({row.id, row.source});
        }
    }
    const FieldIds ids(item);
    const QList<Address> fields = writtenTextsOf(item);
    QList<IdValue> texts;
    for (const Address &field : fields)
        texts.append({ids.idOf(field), storedValue(item.snapshot().value(field))});

    const QList<Match> matches = matchValues(sources, texts);
    bool haveDrifted = false;
    for (qsizetype at = 0; at < fields.size(); ++at) {
        const Match &match = matches[at];
        if (match.isNew())
            continue;
        const qsizetype index = std::exchange(rows[match.before], -1);
        TextRow row = m_file.rows()[index];
        const bool hasDrifted = pathKey(row.id) != pathKey(texts[at].id);
        haveDrifted = haveDrifted || hasDrifted;
        // Where only the words differ, state() sees that by itself, and the author may yet type the old ones again.
        const bool isSelfEvident = !hasDrifted && !areAlike(row.source, texts[at].value);
        row.needsWork = row.needsWork || (!match.isSure && !isSelfEvident);
        attach(item, fields[at], index, row);
        if (match.isAnchored)
            m_anchored.insert(fields[at]);
    }
    rows.removeAll(-1);
    settleUnmatched(item, rows, haveDrifted);
    reviveRetired(item, fields);
}

// An entry waits for a text that is only empty, or whose file is missing.
void Translation::settleUnmatched(const Item &item, const QList<qsizetype> &rows, bool haveDrifted)
{
    const FieldIds ids(item);
    for (const qsizetype index : rows) {
        TextRow row = m_file.rows()[index];
        const Address field = ids.addressOf(row.id);
        if (field.isNull() || !fieldSpec(field.section, field.key))
            continue;
        row.needsWork = row.needsWork || haveDrifted;
        if (item.snapshot().has(field) || m_rows.contains(field))
            retire(index);
        else
            attach(item, field, index, row);
    }
}

void Translation::reviveRetired(const Item &item, const QList<Address> &fields)
{
    QHash<QString, qsizetype> bySource;
    for (qsizetype index = 0; index < m_file.rows().size(); ++index) {
        if (const TextRow &row = m_file.rows()[index]; row.isRetired && isDistinctive(row.source))
            bySource.insert(row.source, index);
    }
    for (const Address &field : bySource.isEmpty() ? QList<Address>() : fields) {
        const QString source = m_rows.contains(field) ? QString() : storedValue(item.snapshot().value(field));
        if (!bySource.contains(source))
            continue;
        const qsizetype index = bySource.take(source);
        TextRow row = m_file.rows()[index];
        row.needsWork = true;
        attach(item, field, index, row);
    }
}

void Translation::attach(const Item &item, const Address &field, qsizetype index, TextRow row)
{
    row.isRetired = false;
    if (const QString id = FieldIds(item).idOf(field); id != row.id || row.where.isEmpty()) {
        row.id = id;
        row.where = addressLabel(item.snapshot(), field);
    }
    if (row != m_file.rows().value(index))
        m_file.setRow(index, row);
    m_rows.insert(field, index);
}

void Translation::addRetired(const QList<TextRow> &rows)
{
    for (const TextRow &row : rows)
        retire(m_file.rows().size(), row);
}

void Translation::retire(qsizetype index, TextRow row)
{
    row.isRetired = true;
    // gettext refuses two entries with one id and source, obsolete or not.
    row.id += QString(" ~%1").arg(index);
    m_file.setRow(index, row);
}

QList<std::pair<qsizetype, Address>> Translation::rowsInOrder() const
{
    QList<std::pair<qsizetype, Address>> rows;
    for (const auto &[field, index] : m_rows.asKeyValueRange())
        rows.append({index, field});
    std::ranges::sort(rows, {}, &std::pair<qsizetype, Address>::first);
    return rows;
}

Translation::State Translation::state(const Address &field, const QString &source) const
{
    const TextRow row = rowOf(field);
    if (isBlank(row.target))
        return State::Missing;
    if (row.needsWork)
        return State::Unsure;
    const QString now = storedValue(source);
    if (row.source == now)
        return State::Done;
    return m_anchored.contains(field) || areAlike(row.source, now) ? State::Outdated : State::Unsure;
}

QList<TextRow> Translation::retired() const
{
    QSet<std::pair<QString, QString>> listed;
    for (const auto &[field, index] : m_rows.asKeyValueRange()) {
        if (m_matched.has(field))
            listed.insert({m_file.rows()[index].source, m_file.rows()[index].target});
    }
    QList<TextRow> rows;
    for (const TextRow &row : m_file.rows()) {
        if (!isBlank(row.target) && !isBlank(row.source) && !listed.contains({row.source, row.target}))
            rows.append(row);
        listed.insert({row.source, row.target});
    }
    return rows;
}

void Translation::setText(const Item &item, const Address &field, const QString &text, bool isDraft)
{
    TextRow row = rowOf(field);
    row.source = storedValue(item.snapshot().value(field));
    row.target = text;
    row.needsWork = isDraft;
    setRow(item, field, row);
}

void Translation::setRow(const Item &item, const Address &field, const TextRow &row)
{
    attach(item, field, m_rows.value(field, m_file.rows().size()), row);
    m_matched = item.snapshot();
}

void Translation::takeChanges(const Item &item, const Translation &base, const Translation &theirs)
{
    const auto workIn = [](const TextRow &row) {
        return isBlank(row.target) ? std::tuple(QString(), QString(), false, row.comments)
                                   : std::tuple(row.source, row.target, row.needsWork, row.comments);
    };
    for (const Address &field : writtenTextsOf(item)) {
        const TextRow other = theirs.rowOf(field);
        TextRow own = rowOf(field);
        if (workIn(other) == workIn(base.rowOf(field)) || workIn(other) == workIn(own))
            continue;
        if (own.target == base.text(field) || isBlank(own.target)) {
            own = other;
        } else {
            own.comments += other.comments;
            own.comments.removeDuplicates();
            if (other.target != base.text(field) && other.target != own.target && !isBlank(other.target)) {
                addRetired({other});
                own.needsWork = true;
            }
        }
        own.source = own.source.isEmpty() ? storedValue(item.snapshot().value(field)) : own.source;
        setRow(item, field, own);
    }
    for (const QList<TextRow> known = retired(); const TextRow &row : theirs.retired()) {
        if (std::ranges::none_of(known, std::bind_front(sayTheSame, row)))
            addRetired({row});
    }
    if (theirs.translator() != base.translator())
        setTranslator(theirs.translator());
}

Status Translation::revise(Snapshot &snapshot, const QString &itemFile, const QList<Revision> &revisions)
{
    if (revisions.isEmpty())
        return ok();
    for (const Item item(snapshot, itemFile); const Revision &revision : revisions)
        setText(item, revision.field, revision.after, revision.isDraft);
    return store(snapshot, itemFile);
}

Status Translation::correct(Snapshot &snapshot, const QList<Revision> &revisions)
{
    for (const Revision &revision : revisions) {
        TextRow row = rowOf(revision.field);
        row.target = revision.after;
        if (m_rows.contains(revision.field))
            m_file.setRow(m_rows[revision.field], row);
    }
    return revisions.isEmpty() ? ok() : store(snapshot, m_itemFile);
}

Status Translation::store(Snapshot &snapshot, const QString &itemFile) const
{
    return writeSidecarFile(snapshot, itemFile, fileName(m_language), m_file.bytes());
}

bool Translation::follow(const Item &moved, const Moves &moves)
{
    const QList<std::pair<qsizetype, Address>> rows = rowsInOrder();
    m_rows.clear();
    bool isAffected = false;
    for (const auto &[index, field] : rows) {
        isAffected = isAffected || moves.find(field) || moves.isDoubted(field);
        TextRow row = m_file.rows()[index];
        row.needsWork = row.needsWork || moves.isDoubted(field);
        const Address now = moves.after(field);
        // The entry of an empty text gives way to that of a text which moves in.
        const bool isTaken = m_rows.contains(now);
        if (now.isNull() || (isTaken && !m_matched.has(field))) {
            retire(index);
            continue;
        }
        if (isTaken)
            retire(m_rows[now]);
        attach(moved, now, index, row);
    }
    m_matched = moved.snapshot();
    return isAffected;
}

bool Translation::copyFrom(const Translation &other, const Item &item, const Moves &copies)
{
    QMultiHash<QString, qsizetype> retiredRows;
    for (qsizetype index = 0; index < m_file.rows().size(); ++index) {
        if (m_file.rows()[index].isRetired)
            retiredRows.insert(m_file.rows()[index].source + '\n' + m_file.rows()[index].target, index);
    }
    bool hasCopied = false;
    for (const auto &[from, field] : other.rowsInOrder()) {
        const std::optional<Address> copy = copies.find(field);
        TextRow row = other.m_file.rows()[from];
        if (!copy || isBlank(row.target))
            continue;
        if (m_rows.contains(*copy) && !sayTheSame(rowOf(*copy), row))
            retire(m_rows.take(*copy));
        // What was cut gets its old entry back.
        const QString words = row.source + '\n' + row.target;
        const bool comesBack = !m_rows.contains(*copy) && retiredRows.contains(words);
        row.id.clear();
        attach(item, *copy, comesBack ? retiredRows.take(words) : m_rows.value(*copy, m_file.rows().size()), row);
        hasCopied = true;
    }
    return hasCopied;
}

bool Translation::recoverFrom(const Translation &earlier, const Item &item)
{
    const QList<TextRow> leftOver = earlier.retired();
    bool hasRecovered = false;
    for (const Address &field : writtenTextsOf(item)) {
        if (earlier.m_matched.value(field) == item.snapshot().value(field))
            continue;
        const QString source = storedValue(item.snapshot().value(field));
        const auto fits = [&](const TextRow &row) {
            return row.source == source
                && (isDistinctive(source) || row.id.startsWith(FieldIds(item).idOf(field) + ' '))
                && (isBlank(text(field)) || text(field) == row.target);
        };
        if (const auto row = std::ranges::find_if(leftOver, fits);
            row != leftOver.end() && state(field, source) != State::Done) {
            setRow(item, field, *row);
            hasRecovered = true;
        }
    }
    return hasRecovered;
}

QList<Revision> Translation::revisions(const Snapshot &snapshot, State least) const
{
    QList<Revision> list;
    for (const auto &[field, index] : m_rows.asKeyValueRange()) {
        if (const QString source = snapshot.value(field); !isBlank(source) && state(field, source) >= least)
            list.append({field, source, m_file.rows()[index].target});
    }
    return list;
}

QList<Address> Translation::unfinishedAmong(const Snapshot &snapshot, QList<Address> fields) const
{
    fields.removeIf([&](const Address &field) {
        return !snapshot.has(field) || state(field, snapshot.value(field)) == State::Done;
    });
    return fields;
}

} // namespace itomaki
