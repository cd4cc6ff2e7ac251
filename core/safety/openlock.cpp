#include "core/safety/openlock.h"

#include "core/safety/storage.h"

#include <QDir>

namespace itomaki {

OpenLock::~OpenLock()
{
    moveTo({});
}

void OpenLock::moveTo(const Item &saved)
{
    const QString folder = saved.snapshot().root().isEmpty()
        ? QString()
        : storageFolder("open/" + folderKey(saved.snapshot().root()) + '-' + storageKey(saved.file()));
    if (folder == m_folder)
        return;
    m_lock.reset();
    if (!m_folder.isEmpty())
        QDir().rmdir(m_folder);
    m_folder = folder;
    m_name = uniqueName() + ".lock";
    if (!folder.isEmpty())
        m_lock = takeLock(folder + '/' + m_name);
}

bool OpenLock::isOpenElsewhere() const
{
    // Taking the lock of a window that was killed, and letting go of it, also clears it away.
    return m_lock
        && std::ranges::any_of(QDir(m_folder).entryList({"*.lock"}, QDir::Files), [this](const QString &name) {
               return name != m_name && !takeLock(m_folder + '/' + name);
           });
}

} // namespace itomaki
