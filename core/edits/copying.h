#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// Fails if so many more files would take the mod past its limit.
Status checkRoomFor(const Snapshot &snapshot, qsizetype files);

/// Copies files into a mod, from another or from itself, and points the copies to each other.
class Copier
{
public:
    /// The copies become part of whatever `holder` is part of. In the same mod, what is not copied is still linked.
    Copier(Snapshot &target, QString holder, Snapshot source, bool isSameMod);

    /// A picture or a sound that the mod has already is used again.
    Status copy(const QStringList &files);
    /// Copies an item with its files, the first of which takes the holder's own path.
    Status copyAsHolder(const QStringList &files);
    /// Gives a field the value of one in the source, and spells a path as it has to be there.
    void copyValue(const Address &from, const Address &to);
    /// Where a file of the source is in the mod; empty if nowhere.
    QString pathOf(const QString &file) const;

    /// From the source's paths to the mod's.
    const QHash<QString, QString> &copies() const { return m_copies; }

private:
    QString holderFor(const QString &file) const;
    QString pathForCopy(const File &file, bool isDocument) const;

    Snapshot &m_target;
    QString m_holder;
    Snapshot m_source;
    bool m_isSameMod;
    QHash<QString, QString> m_copies;
};

/// Tells copies from their originals by a number behind the title.
void numberTitles(Snapshot &snapshot, const QStringList &files);

/// Points a field to a file of the snapshot, spelt as the game needs it there. If the field cannot reach the file, it
/// gets a copy. Where none can be made, it points to the file itself, and the checks say why that will not do.
void linkFile(Snapshot &snapshot, const Address &field, const QString &file);

} // namespace itomaki
