#include "core/sidecar/fieldids.h"

namespace itomaki {

FieldIds::FieldIds(const Item &item) : m_item(item.snapshot().isPack() ? Item(item.snapshot(), packFile) : item)
{
    if (const QString folder = m_item.folder(); !folder.isEmpty())
        m_prefix = folder + '/';
}

QString FieldIds::idOf(const Address &address) const
{
    const QString inFile = address.key.isEmpty() ? address.section : address.section + '/' + address.key;
    if (address.file == m_item.file())
        return inFile;
    const bool inside =
        m_item.isPack() || (!m_prefix.isEmpty() && address.file.startsWith(m_prefix, Qt::CaseInsensitive));
    return (inside ? address.file.sliced(m_prefix.size()) : "../" + address.file) + ':' + inFile;
}

Address FieldIds::addressOf(const QString &id) const
{
    const qsizetype colon = id.lastIndexOf(':');
    const QString inFile = id.sliced(colon + 1).toLower();
    QString path = m_item.file();
    if (colon >= 0)
        path = id.startsWith("../") ? id.first(colon).mid(3) : m_prefix + id.first(colon);
    if (path == packFile)
        return inFile.isEmpty() ? Address{path} : Address();
    const File *file = m_item.snapshot().file(path);
    return file ? Address{file->path(), inFile.section('/', 0, 0), inFile.section('/', 1)} : Address();
}

} // namespace itomaki
