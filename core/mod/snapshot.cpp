#include "core/mod/snapshot.h"

#include "core/ito/editortext.h"
#include "core/mod/referencecache.h"
#include "core/mod/sidecarname.h"

namespace itomaki {
namespace {

const Entry *entryAt(const Document &document, const Address &address)
{
    if (address.line == 0)
        return document.entry(address.section, address.key);
    const Entry *entry = contextOfLine(document, address.line - 1).entry;
    return entry && entry->key.toLower() == address.key ? entry : nullptr;
}

} // namespace

QString pathKey(const QString &path)
{
    if (isLowerAscii(path))
        return path;
    // macOS stores accents as separate characters.
    return path.normalized(QString::NormalizationForm_C).toLower();
}

Snapshot::Snapshot(Mount mount) : m_mount(std::move(mount)), m_referenceCache(std::make_shared<ReferenceCache>()) {}

Snapshot::Snapshot() : Snapshot(Mount()) {}

void Snapshot::setMount(const Mount &mount)
{
    if (std::exchange(m_mount, mount) != mount)
        m_referenceCache = std::make_shared<ReferenceCache>();
}

QString Snapshot::diskPath(const QString &path) const
{
    return root().isEmpty() || root().endsWith('/') ? root() + path : root() + '/' + path;
}

QString Snapshot::kindFolderOf(const QString &path) const
{
    return m_mount.kindFolder.isEmpty() ? pathKey(path.section('/', 0, 0)) : m_mount.kindFolder;
}

QList<File> Snapshot::filesBelow(const QString &folder) const
{
    QList<File> below;
    const QString prefix = pathKey(folder) + '/';
    for (auto file = m_files.lowerBound(prefix); file != m_files.end() && file.key().startsWith(prefix); ++file)
        below.append(*file);
    return below;
}

const File *Snapshot::file(const QString &path) const
{
    const auto found = m_files.constFind(pathKey(path));
    return found == m_files.constEnd() ? nullptr : &*found;
}

void Snapshot::put(const File &file)
{
    const File *old = this->file(file.path());
    // Who refers to what does not depend on a picture's or a translation's content.
    const bool keepsReferences = old && old->path() == file.path() && !old->isIto() && !file.isIto()
        && (file.path().endsWith(".png") || isInSidecar(file.path()));
    m_files.insert(pathKey(file.path()), file);
    if (!keepsReferences)
        outdateReferences();
}

void Snapshot::remove(const QString &path)
{
    m_files.remove(pathKey(path));
    outdateReferences();
}

void Snapshot::addLinkOut(const QString &path)
{
    m_linksOut.insert(pathKey(path));
    m_referenceCache = std::make_shared<ReferenceCache>();
}

void Snapshot::outdateReferences()
{
    std::shared_ptr<const ReferenceIndex> earlier = m_referenceCache->latest();
    m_referenceCache = std::make_shared<ReferenceCache>();
    m_referenceCache->index = std::move(earlier);
}

Document Snapshot::document(const QString &path) const
{
    const File *found = file(path);
    return found ? found->document() : Document();
}

void Snapshot::setDocument(const QString &path, const Document &document)
{
    const File *existing = file(path);
    if (!existing)
        put(File::fromDocument(path, document));
    // A file that could not be read looks empty, and writing to it would wipe it out.
    else if (existing->document() != document && existing->documentError().isEmpty())
        put(File::fromDocument(existing->path(), document));
}

QString Snapshot::value(const Address &address) const
{
    const Document text = document(address.file);
    const Entry *entry = entryAt(text, address);
    return entry ? entry->value : QString();
}

void Snapshot::setValue(const Address &address, const QString &value)
{
    if (value == this->value(address))
        return;
    const Document text = document(address.file);
    const Entry *entry = entryAt(text, address);
    if (entry == text.entry(address.section, address.key))
        setDocument(address.file, withField(text, address.section, address.key, value));
    else if (entry)
        setDocument(address.file, text.spliced({{entry->spelling, '"' + storedValue(value) + '"'}}));
}

void Snapshot::removeKey(const Address &address)
{
    setDocument(address.file, withoutKey(document(address.file), address.section, address.key));
}

void Snapshot::removeSection(const Address &address)
{
    setDocument(address.file, withoutSection(document(address.file), address.section));
}

} // namespace itomaki
