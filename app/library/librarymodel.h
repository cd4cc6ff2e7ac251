#pragma once

#include "app/work/background.h"
#include "core/shipping/library.h"

#include <QAbstractTableModel>

namespace itomaki {

/// The library as a table, which a worker thread fills row by row.
class LibraryModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Title, KindOfMod, Author, Source, ProblemCount, Collisions, ColumnCount };
    enum Role { SortRole = Qt::UserRole, SearchRole };

    explicit LibraryModel(QObject *parent = nullptr);

    /// Starts again from an empty table.
    void scan(const GameFolders &gameFolders);
    /// Keeps the rows found so far.
    void stop();
    bool isScanning() const { return m_scanning; }

    const LibraryEntry &entry(int row) const { return m_library.entries().at(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void progressed(int done, int total);
    void scanningChanged();

private:
    void add(const LibraryEntry &entry);
    void setScanning(bool scanning);
    static QString text(const LibraryEntry &entry, int column);

    Library m_library;
    bool m_scanning = false;
    Background<LibraryEntry> m_background;
};

} // namespace itomaki
