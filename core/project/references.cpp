#include "core/project/references.h"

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

struct Reach
{
    QStringList files;
    QStringList documents;
    QSet<QString> seen;
};

// Breadth first, so that a chain of thousands of events needs no stack.
Reach reachFrom(const Snapshot &snapshot, const QString &start)
{
    const File *first = snapshot.file(start);
    if (!first)
        return {};
    Reach reach{{first->path()}, {first->path()}, {first->path()}};
    QSet<QString> queued = reach.seen;
    for (qsizetype next = 0; next < reach.documents.size(); ++next) {
        for (const Reference &reference : referencesIn(snapshot, reach.documents.at(next))) {
            const QString &file = reference.target.file;
            if (file.isEmpty())
                continue;
            if (!reach.seen.contains(file)) {
                reach.seen.insert(file);
                reach.files.append(file);
            }
            if (leadsToDocument(reference.type, file) && !queued.contains(file)) {
                queued.insert(file);
                reach.documents.append(file);
            }
        }
    }
    return reach;
}

Reach owned(const Snapshot &snapshot)
{
    Reach reach = reachFrom(snapshot, snapshot.mainFile());
    if (!snapshot.isMystery())
        return reach;
    const QString folder = pathKey(snapshot.slug()) + '/';
    const QMap<QString, File> &files = snapshot.files();
    for (auto file = files.lowerBound(folder); file != files.end() && file.key().startsWith(folder); ++file) {
        if (reach.seen.contains(file->path()))
            continue;
        reach.files.append(file->path());
        if (file->isIto())
            reach.documents.append(file->path());
    }
    return reach;
}

} // namespace

QList<Reference> pathFieldsIn(const Snapshot &snapshot, const QString &file)
{
    QList<Reference> fields;
    const Document document = snapshot.document(file);
    for (const Section &section : document.sections()) {
        if (document.section(section.name) != &section)
            continue;
        const QString name = section.name.toLower();
        for (const Entry &entry : section.entries) {
            if (isBlank(entry.value) || section.entry(entry.key) != &entry)
                continue;
            if (const auto field = asPathField(document, {file, name, entry.key.toLower()}, entry.value))
                fields.append(*field);
        }
    }
    return fields;
}

QList<Reference> referencesIn(const Snapshot &snapshot, const QString &file)
{
    QList<Reference> references = pathFieldsIn(snapshot, file);
    for (Reference &reference : references)
        reference.target = resolvePath(snapshot, reference.address);
    references.removeIf([](const Reference &r) { return r.type == FieldType::Line && r.target.file.isEmpty(); });
    return references;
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

QStringList reachableFiles(const Snapshot &snapshot, const QString &start)
{
    return reachFrom(snapshot, start.isEmpty() ? snapshot.mainFile() : start).files;
}

QStringList reachableDocuments(const Snapshot &snapshot)
{
    return reachFrom(snapshot, snapshot.mainFile()).documents;
}

QStringList ownedFiles(const Snapshot &snapshot)
{
    return owned(snapshot).files;
}

QStringList ownedDocuments(const Snapshot &snapshot)
{
    return owned(snapshot).documents;
}

QList<Reference> referencesTo(const Snapshot &snapshot, const QString &file)
{
    const File *target = snapshot.file(file);
    QList<Reference> found;
    for (const QString &holder : target ? ownedDocuments(snapshot) : QStringList()) {
        for (const Reference &reference : referencesIn(snapshot, holder)) {
            if (reference.target.file == target->path())
                found.append(reference);
        }
    }
    return found;
}

} // namespace itomaki
