#include "core/text/translation.h"

#include "core/mod/labels.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/fieldids.h"
#include "core/text/counting.h"
#include "core/text/languages.h"
#include "core/text/script.h"

#include <QDir>
#include <QRegularExpression>

namespace itomaki {
namespace {

/// Runs of three characters, which serve for languages with and without spaces.
QSet<QStringView> trigramsOf(const QString &text)
{
    QSet<QStringView> trigrams;
    for (qsizetype at = 0; at + 3 <= text.size(); ++at)
        trigrams.insert(QStringView(text).sliced(at, 3));
    return trigrams;
}

/// Gives fields the entries of a PO file, each at most once.
class RowMatcher
{
public:
    RowMatcher(const Item &item, const QList<TextRow> &rows)
        : m_snapshot(item.snapshot())
        , m_ids(item)
        , m_rows(rows)
        , m_open(scriptOf(m_snapshot, Storyboard(item).screens()))
        , m_taken(rows.size())
    {}

    QHash<Address, qsizetype> match()
    {
        matchBy([](const QString &id, const QString &source) { return id + '\n' + source; });
        matchBy([](const QString &, const QString &source) { return source; });
        matchByWording();
        matchBy([](const QString &id, const QString &) { return id; });
        return m_matches;
    }

private:
    bool take(const Address &field, qsizetype row)
    {
        m_taken[row] = true;
        m_matches.insert(field, row);
        return true;
    }

    void matchBy(QString (*keyOf)(const QString &id, const QString &source))
    {
        QMultiHash<QString, qsizetype> free;
        for (qsizetype row = m_rows.size() - 1; row >= 0; --row) {
            if (!m_taken[row])
                free.insert(keyOf(m_rows[row].id, m_rows[row].source), row);
        }
        m_open.removeIf([&](const Address &field) {
            const QString key = keyOf(m_ids.idOf(field), m_snapshot.value(field));
            return free.contains(key) && take(field, free.take(key));
        });
    }

    void matchByWording()
    {
        // Each is held against every open field, so there is a bound.
        constexpr int mostCompared = 50;
        constexpr double leastShared = 0.6;
        QList<std::pair<qsizetype, QSet<QStringView>>> free;
        for (qsizetype row = m_rows.size() - 1; row >= 0 && free.size() < mostCompared; --row) {
            if (!m_taken[row] && !m_rows[row].target.isEmpty())
                free.append({row, trigramsOf(m_rows[row].source)});
        }
        if (free.isEmpty())
            return;
        m_open.removeIf([&](const Address &field) {
            const QString source = m_snapshot.value(field);
            const QSet<QStringView> own = trigramsOf(source);
            const auto alike = std::ranges::find_if(free, [&](const auto &entry) {
                const auto shared =
                    std::ranges::count_if(own, [&](QStringView run) { return entry.second.contains(run); });
                return !m_taken[entry.first]
                    && double(shared) > leastShared * double(std::max(own.size(), entry.second.size()));
            });
            return alike != free.end() && take(field, alike->first);
        });
    }

    const Snapshot &m_snapshot;
    FieldIds m_ids;
    const QList<TextRow> &m_rows;
    QList<Address> m_open;
    QList<bool> m_taken;
    QHash<Address, qsizetype> m_matches;
};

} // namespace

bool isTranslationFile(const QString &path)
{
    return isInSidecar(path) && path.endsWith(".po", Qt::CaseInsensitive);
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
    translation.m_file = *file;
    translation.match(item);
    return translation;
}

void Translation::match(const Item &item)
{
    m_rows =
        m_file.table().rows.isEmpty() ? QHash<Address, qsizetype>() : RowMatcher(item, m_file.table().rows).match();
    m_matched = item.snapshot();
}

void Translation::follow(const Item &item, const QStringList &changedFiles)
{
    const QString file = changedFiles.value(0);
    const Document before = m_matched.document(file);
    const Document after = item.snapshot().document(file);
    int revised = 0;
    for (const SectionSpec &section : sectionSpecs(after.kind())) {
        revised += int(std::ranges::count_if(section.fields, [&](const Field &field) {
            return before.value(section.name, field.key) != after.value(section.name, field.key);
        }));
    }
    if (changedFiles.size() > 1 || revised > 1)
        match(item);
    m_matched = item.snapshot();
}

Translation::State Translation::state(const Address &field, const QString &source) const
{
    const TextRow row = rowOf(field);
    if (isBlank(row.target))
        return State::Missing;
    return row.needsWork || row.source != storedValue(source) ? State::Outdated : State::Done;
}

void Translation::setText(const Item &item, const Address &field, const QString &text)
{
    setRow(item, field, {{}, {}, storedValue(item.snapshot().value(field)), text});
}

Status Translation::revise(Snapshot &snapshot, const QString &itemFile, const QList<Revision> &revisions)
{
    if (revisions.isEmpty())
        return ok();
    for (const Item item(snapshot, itemFile); const Revision &revision : revisions)
        setText(item, revision.field, revision.after);
    return store(snapshot, itemFile);
}

void Translation::copyFrom(const Translation &other, const Item &item, const QHash<QString, QString> &copies)
{
    QList<Address> fields = other.m_rows.keys();
    std::ranges::sort(fields, {}, [&other](const Address &field) { return other.m_rows[field]; });
    for (const Address &field : std::as_const(fields)) {
        if (copies.contains(field.file))
            setRow(item, field.inFile(copies[field.file]), other.rowOf(field));
    }
}

void Translation::setRow(const Item &item, const Address &field, TextRow row)
{
    const qsizetype index = m_rows.value(field, m_file.table().rows.size());
    row.id = FieldIds(item).idOf(field);
    row.where = addressLabel(item.snapshot(), field);
    m_file.setRow(index, row);
    if (!m_rows.contains(field))
        m_rows.insert(field, index);
}

Status Translation::store(Snapshot &snapshot, const QString &itemFile) const
{
    return writeSidecarFile(snapshot, itemFile, fileName(m_language), m_file.bytes());
}

QList<Revision> Translation::revisions(const Snapshot &snapshot, const QStringList &files) const
{
    QList<Revision> list;
    for (auto row = m_rows.begin(); row != m_rows.end(); ++row) {
        const QString &target = m_file.table().rows[row.value()].target;
        if ((files.isEmpty() || files.contains(row.key().file)) && !isBlank(target) && snapshot.has(row.key()))
            list.append({row.key(), snapshot.value(row.key()), target});
    }
    return list;
}

QList<Address> respellNames(Snapshot &snapshot, const QString &itemFile, const GameText &game,
                            const QString &gameLanguage)
{
    const Item item(snapshot, itemFile);
    QStringList ownCards;
    for (const QString &file : item.topFiles()) {
        const Mystery mystery(snapshot, file);
        for (const int card : mystery.cards())
            ownCards.append(mystery.value(keys::cardSection(card), "name").trimmed());
    }

    QList<Address> unspelt;
    for (const QString &file : item.usedDocuments()) {
        const Document document = item.snapshot().document(file);
        for (const SectionSpec &section : sectionSpecs(document.kind())) {
            for (const Field &listed : section.fields) {
                const Address address{file, section.name, listed.key};
                const QString name = document.value(section.name, listed.key).trimmed();
                const Field field =
                    name.isEmpty() ? Field() : fieldIn(document, section.name, listed.key).value_or(Field());
                if (field.type != FieldType::Name
                    || (field.names == NameList::Cards && ownCards.contains(name, Qt::CaseInsensitive)))
                    continue;
                const QString respelt = game.respelt(field.names, name, gameLanguage);
                if (!respelt.isEmpty() && respelt != name)
                    snapshot.setValue(address, respelt);
                else if (respelt.isEmpty() && (gameLanguage != "eng" || !acceptedNames(field.names).contains(name)))
                    unspelt.append(address);
            }
        }
    }
    return unspelt;
}

QString unspeltNamesAdvice(const GameText &game, const QString &gameLanguage)
{
    return game.languages().contains(gameLanguage)
        ? Tr::tr("The game's language files do not tell how these names are spelt in that language, so they stay as "
                 "they are:")
        : Tr::tr("No game with that language was found, so these names stay as they are, and may not work in it:");
}

TranslatedItem translateItem(const Item &item, const Translation &translation, const GameText &game)
{
    TranslatedItem result;
    for (const Address &field : scriptOf(item)) {
        if (translation.state(field, item.snapshot().value(field)) != Translation::State::Done)
            result.unfinished.append(field);
    }
    Snapshot snapshot = item.snapshot();
    applyRevisions(snapshot, translation.revisions(snapshot));
    // Whoever plays in a language that the game lacks has its English names.
    const QString own = gameLanguageOf(translation.language());
    const QString spoken = own.isEmpty() ? QString("eng") : own;
    result.unspelt = respellNames(snapshot, item.file(), game, spoken);
    result.unspeltAdvice = unspeltNamesAdvice(game, spoken);
    result.item = {snapshot, item.file()};
    return result;
}

} // namespace itomaki
