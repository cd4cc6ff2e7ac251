#pragma once

#include "core/base/progress.h"
#include "core/mod/item.h"

namespace itomaki {

/// What copying files into a folder would change there. All paths are relative to that folder.
struct Delivery
{
    QString folder;
    QList<File> writes;   ///< The files that are not yet there as they should be.
    QStringList replaced; ///< Those of the writes that replace different content.
    QStringList removals;
    qsizetype fileCount = 0; ///< With the files that are there already.
};

/// Tells the places on disk where a mod itself is kept, however a path to them is spelt.
class SourceGuard
{
public:
    explicit SourceGuard(const Item &mod);

    bool isSource(const QString &diskPath) const;
    /// Fails for one of the mod's files, for anything in its own folder, and for a link.
    Status mayWrite(const QString &diskPath) const;

private:
    QMultiHash<QString, QString> m_foldersOfName; ///< Where the mod has a file, by pathKey() of its name.
    QStringList m_ownFolders;
};

/// Whether `path`, or a folder on the way to it from `folder`, is a link.
bool crossesLink(const QString &folder, const QString &path);

/// Plans to copy `paths` of the mod into `folder`. As on Windows, a name that is there already in
/// other letter case is the same name. Refuses to write through a link, or onto the mod itself.
Result<Delivery> planDelivery(const Item &mod, const QStringList &paths, const QString &folder,
                              const Progress &progress = {});

/// Plans to copy files that have been made from the mod.
Result<Delivery> planDelivery(const Item &mod, const QList<File> &files, const QString &folder,
                              const Progress &progress = {});

/// Carries the plan out whole or not at all, keeping a version of all that it replaces or removes, and then reads
/// every file back.
Status deliver(const Delivery &delivery, const Progress &progress = {});
/// Delivers to several folders at once, in that order.
Status deliverTogether(const QList<Delivery> &deliveries, const Progress &progress = {});

/// A folder in `parent` that does not exist yet: `name`, else `name 2` and so on.
QString unusedFolder(const QString &parent, const QString &name);

} // namespace itomaki
