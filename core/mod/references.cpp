#include "core/mod/references.h"

#include "core/ito/gamereading.h"
#include "core/mod/referencecache.h"

namespace itomaki {
namespace {

bool looksLikePath(const QString &value)
{
    return value.contains('.') || value.contains('\\') || value.contains('/');
}

std::optional<Reference> asPathField(const Document &document, const Address &address, const QString &value)
{
    using enum FieldType;
    const Field *spec = fieldSpec(address.section, address.key);
    const auto mayHoldPath = [](FieldType type) {
        return type == Picture || type == Music || type == Sound || type == EventLink || type == EnemyLink;
    };
    if (spec && !mayHoldPath(spec->type) && spec->type != PrizeValue)
        return std::nullopt;
    const Field field = fieldIn(document, address.section, address.key).value_or(Field());
    // Music without a suffix or a folder is a theme, right or misspelt.
    const bool isPath = field.type == Line || field.type == Music ? looksLikePath(value) : mayHoldPath(field.type);
    if (!isPath)
        return std::nullopt;
    return Reference{address, field.type, field.slot, {}};
}

bool gameReads(const GameReading &reading, const Section &section, const Entry &entry)
{
    return section.name == section.name.toLower() && entry.key == entry.key.toLower()
        && reading.value(section.name).values.value(entry.key).keySpan == entry.keySpan;
}

QList<Reference> resolvedFieldsIn(const Snapshot &snapshot, const QString &file)
{
    QList<Reference> references = pathFieldsIn(snapshot, file);
    for (Reference &reference : references)
        reference.target = resolvePath(snapshot, reference.address);
    return references;
}

bool isMereText(const Reference &reference)
{
    return reference.type == FieldType::Line && reference.target.file.isEmpty();
}

bool isFirstChoice(const Reference &reference)
{
    return !reference.target.file.isEmpty() && pathKey(reference.target.file) == pathKey(reference.target.wanted);
}

QStringList linkedDocuments(const QList<Reference> &references)
{
    QStringList documents;
    for (const Reference &reference : references) {
        if (const QString &file = reference.target.file; !file.isEmpty() && leadsToDocument(reference.type, file))
            documents.append(file);
    }
    return documents;
}

} // namespace

QList<Reference> pathFieldsIn(const Snapshot &snapshot, const QString &file)
{
    QList<Reference> fields;
    const Document document = snapshot.document(file);
    std::optional<GameReading> reading;
    for (const Section &section : document.sections()) {
        const QString name = nameKey(section.name);
        const bool shown = document.section(name) == &section;
        for (const Entry &entry : section.entries) {
            if (isBlank(entry.value))
                continue;
            const Address address{file, name, nameKey(entry.key)};
            if (shown && section.entry(entry.key) == &entry) {
                if (const auto field = asPathField(document, address, entry.value))
                    fields.append(*field);
            } else if (looksLikePath(entry.value)) {
                if (!reading)
                    reading = readAsGame(document);
                // These come first, to be rewritten before another edit moves their lines.
                if (gameReads(*reading, section, entry))
                    fields.prepend({{file, name, address.key, entry.line + 1}});
            }
        }
    }
    return fields;
}

QList<Reference> referencesIn(const Snapshot &snapshot, const QString &file)
{
    QList<Reference> references = resolvedFieldsIn(snapshot, file);
    references.removeIf(isMereText);
    return references;
}

QStringList wantedPaths(const Snapshot &snapshot, const QString &file)
{
    QStringList wanted;
    for (const Reference &field : pathFieldsIn(snapshot, file)) {
        if (!linkedFile(snapshot, field.address))
            wanted += possiblePaths(snapshot, field.address);
    }
    return wanted;
}

bool leadsToDocument(FieldType type, const QString &file)
{
    return type == FieldType::EventLink || type == FieldType::EnemyLink
        || (type == FieldType::Line && file.endsWith(QLatin1String(".ito"), Qt::CaseInsensitive));
}

const File *linkedFile(const Snapshot &snapshot, const Address &field)
{
    return snapshot.file(resolvePath(snapshot, field).file);
}

QStringList walkDocuments(QStringList documents, const std::function<QStringList(const QString &)> &visit)
{
    QSet<QString> queued(documents.cbegin(), documents.cend());
    for (qsizetype next = 0; next < documents.size(); ++next) {
        for (const QString &linked : visit(documents.at(next))) {
            if (!queued.contains(linked)) {
                queued.insert(linked);
                documents.append(linked);
            }
        }
    }
    return documents;
}

QStringList fetchMissing(Snapshot &snapshot, const Snapshot &source, const QStringList &documents)
{
    QStringList fetched;
    if (source.files().isEmpty())
        return fetched;
    walkDocuments(documents, [&](const QString &document) {
        QStringList linked;
        for (const QString &wanted : wantedPaths(snapshot, document)) {
            const File *file = source.file(wanted);
            if (!file || snapshot.file(wanted))
                continue;
            snapshot.put(*file);
            fetched.append(file->path());
            if (file->isIto())
                linked.append(file->path());
        }
        return linked;
    });
    return fetched;
}

bool ReferenceIndex::Holder::stillHolds(const Snapshot &snapshot, const File &document) const
{
    return settledFor && settledFor->sharesContent(document) && settledFor->path() == document.path()
        && std::ranges::all_of(references, [&snapshot](const Reference &reference) {
               const File *target = snapshot.file(reference.target.file);
               return target && target->path() == reference.target.file;
           });
}

ReferenceIndex::ReferenceIndex(const Snapshot &snapshot, const ReferenceIndex *earlier)
{
    for (const File &file : snapshot.files()) {
        if (file.isIto())
            m_documents.append(file.path());
    }
    m_documents = walkDocuments(m_documents, [&](const QString &document) {
        const File &file = *snapshot.file(document);
        Holder &holder = m_in[pathKey(document)];
        holder = earlier ? earlier->m_in.value(pathKey(document)) : Holder();
        if (!holder.stillHolds(snapshot, file)) {
            holder.references = resolvedFieldsIn(snapshot, document);
            holder.settledFor =
                std::ranges::all_of(holder.references, isFirstChoice) ? std::optional(file) : std::nullopt;
            holder.references.removeIf(isMereText);
        }
        for (const Reference &reference : std::as_const(holder.references)) {
            if (!reference.target.file.isEmpty())
                m_to[pathKey(reference.target.file)].append(&reference);
        }
        return linkedDocuments(holder.references);
    });
}

QList<Reference> ReferenceIndex::to(const QString &file) const
{
    QList<Reference> references;
    for (const Reference *reference : m_to.value(pathKey(file)))
        references.append(*reference);
    return references;
}

QStringList ReferenceIndex::filesFrom(const QStringList &documents) const
{
    const QStringList holders = documentsFrom(documents);
    QStringList files = holders.mid(0, documents.size());
    for (const QString &holder : holders) {
        for (const Reference &reference : in(holder))
            files.append(reference.target.file);
    }
    files.removeAll(QString());
    files.removeDuplicates();
    return files;
}

QStringList ReferenceIndex::documentsFrom(QStringList documents) const
{
    documents.removeIf([this](const QString &document) { return !m_in.contains(pathKey(document)); });
    return walkDocuments(documents, [this](const QString &holder) { return linkedDocuments(in(holder)); });
}

const ReferenceIndex &referencesOf(const Snapshot &snapshot)
{
    ReferenceCache &cache = snapshot.referenceCache();
    std::call_once(cache.once, [&] {
        auto made = std::make_shared<const ReferenceIndex>(snapshot, cache.latest().get());
        const QMutexLocker locker(&cache.mutex);
        cache.index = std::move(made);
    });
    return *cache.index;
}

} // namespace itomaki
