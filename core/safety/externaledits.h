#pragma once

#include "core/mod/changes.h"
#include "core/mod/item.h"

#include <QDateTime>

namespace itomaki {

/// Copies of the mod's files, for another program to work on. They outlast the editor, so that what is saved in
/// one after the mod was closed comes back when it is next opened.
class ExternalEdits
{
public:
    ExternalEdits() = default;
    /// Takes over the copies that were made from this mod before, and drops old ones with nothing new in them.
    explicit ExternalEdits(const Item &saved);

    /// Returns the path of the copy.
    Result<QString> copyFor(const Item &saved, const File &file);
    /// Keeps each copy with its file, through a rename or Save As.
    void follow(const Item &saved, const Snapshot &current);
    /// Gives the copies to a new mod that has all the files of this one.
    void handOver(const Item &saved);

    struct Collected
    {
        QList<Change> changes;
        QList<Change> conflicts; ///< The mod's file has changed too. Each comes again, until it is settled.
    };
    /// What has been saved in the copies since the last call but one, so that none is caught half written.
    Collected collect(const Item &saved, const Snapshot &current);
    void settle(const Change &conflict);

private:
    struct Edit
    {
        QString copy;
        QString mod; ///< The disk path of its item.
        QString path;
        QString digest;              ///< Of what the mod last had from, or gave to, the copy.
        std::optional<File> content; ///< The mod's file, by which a rename is followed.
        std::pair<qint64, QDateTime> stamp;
        bool examined = false;

        Status note() const;
        void follow(const Item &saved, const Snapshot &current);
    };

    QList<Edit> m_edits;
};

} // namespace itomaki
