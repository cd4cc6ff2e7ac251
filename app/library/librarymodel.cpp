#include "app/library/librarymodel.h"

#include "app/widgets/icons.h"
#include "core/mod/paths.h"
#include "core/schema/schema.h"

namespace itomaki {
namespace {

QVariant libraryDecoration(const LibraryEntry &entry, int column)
{
    if (column == LibraryModel::Title)
        return entry.icon.isNull() ? QVariant(icon(entry.isPack ? QString("pack") : kindIconName(entry.kind)))
                                   : QVariant(entry.icon);
    return {};
}

QVariant librarySortKey(const LibraryEntry &entry, int column)
{
    if (column == LibraryModel::Collisions)
        return int(entry.collisions.size());
    // One error outweighs any number of warnings.
    return entry.failure.isEmpty() ? (qint64(entry.errors) << 32) + entry.warnings : std::numeric_limits<qint64>::max();
}

} // namespace

LibraryModel::LibraryModel(QObject *parent)
    : QAbstractTableModel(parent)
    , m_background([this](const LibraryEntry &found) { add(found); })
{
    connect(m_background.watcher(), &QFutureWatcherBase::progressValueChanged, this,
            [this](int done) { emit progressed(done, progressRange); });
    connect(m_background.watcher(), &QFutureWatcherBase::finished, this,
            [this] { setScanning(m_scanning && m_background.isBusy()); });
}

void LibraryModel::scan(const GameFolders &gameFolders)
{
    stop();
    beginResetModel();
    m_library = {};
    endResetModel();
    setScanning(true);

    m_background.stream([gameFolders](QPromise<LibraryEntry> &promise) {
        scanLibrary(
            gameFolders, [&promise](const LibraryEntry &found) { promise.addResult(found); }, progressOf(promise));
    });
}

void LibraryModel::stop()
{
    m_background.cancel();
    setScanning(false);
}

int LibraryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_library.entries().size());
}

int LibraryModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LibraryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const LibraryEntry &shown = entry(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return text(shown, index.column());
    case Qt::DecorationRole:
        return libraryDecoration(shown, index.column());
    case SortRole:
        return index.column() >= ProblemCount ? librarySortKey(shown, index.column()) : text(shown, index.column());
    case SearchRole:
        return QStringList{shown.title,        shown.author,        shown.description,
                           nameOf(shown.path), text(shown, Source), text(shown, KindOfMod)}
            .join('\n');
    default:
        return {};
    }
}

QVariant LibraryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Title"), tr("Kind"), tr("Author"), tr("From"), tr("Problems"), tr("Collisions")}.value(
        section);
}

void LibraryModel::add(const LibraryEntry &entry)
{
    beginInsertRows({}, rowCount(), rowCount());
    const QList<qsizetype> changed = m_library.add(entry);
    endInsertRows();
    for (const qsizetype row : changed)
        emit dataChanged(index(int(row), Collisions), index(int(row), Collisions));
}

void LibraryModel::setScanning(bool scanning)
{
    if (std::exchange(m_scanning, scanning) != scanning)
        emit scanningChanged();
}

QString LibraryModel::text(const LibraryEntry &entry, int column)
{
    switch (column) {
    case Title:
        return entry.title;
    case KindOfMod:
        return entry.isPack ? tr("Pack") : kindSpec(entry.kind).label;
    case Author:
        return entry.author;
    case Source:
        return QStringList{tr("Installed"), tr("Workshop"), tr("Game's example")}.at(int(entry.source));
    case Collisions:
        return entry.collisions.isEmpty() ? tr("None") : tr("%n file(s)", nullptr, int(entry.collisions.size()));
    default:
        break;
    }
    if (!entry.failure.isEmpty())
        return tr("Unreadable");
    QStringList counts;
    if (entry.errors > 0)
        counts.append(tr("%n error(s)", nullptr, entry.errors));
    if (entry.warnings > 0)
        counts.append(tr("%n warning(s)", nullptr, entry.warnings));
    return counts.isEmpty() ? tr("None") : counts.join(", ");
}

} // namespace itomaki
