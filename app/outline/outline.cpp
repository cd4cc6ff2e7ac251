#include "app/outline/outline.h"

#include "app/commands/piececommands.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/edits/clip.h"
#include "core/mod/mystery.h"
#include "core/mod/parts.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/steptitles.h"

#include <QContextMenuEvent>
#include <QDir>
#include <QDrag>
#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QScopedValueRollback>

namespace itomaki {
namespace {

enum Column { TitleColumn, MarkColumn };
constexpr int partRole = Qt::UserRole;

Address partOfRow(const QTreeWidgetItem *row)
{
    return row ? row->data(TitleColumn, partRole).value<Address>() : Address();
}

/// Stays the same when the rows are made anew. A group goes by its title.
Address identityOf(const QTreeWidgetItem *row)
{
    return partOfRow(row).isNull() ? Address{{}, row->text(TitleColumn)} : partOfRow(row);
}

LazyRow::Texts textsOf(const Item &item, const OutlineRow &row)
{
    const Snapshot &snapshot = item.snapshot();
    const Address &part = row.part;
    if (part.isNull())
        return {{row.group}};
    const bool lettered = !part.section.isEmpty() && sectionSpec(part.section)->role != SectionRole::Plain;
    const bool unused = lettered && !isInUse(snapshot.document(part.file), part.section);
    const QString title = unused ? Outline::tr("%1 (unused)").arg(partTitle(snapshot, part)) : authorsTitle(item, part);
    const bool isFile = part.section.isEmpty() && part.file != packFile;
    return {{title}, isFile ? title + '\n' + QDir::toNativeSeparators(part.file) : title, unused};
}

} // namespace

Outline::Outline(Session &session, QWidget *parent) : QTreeWidget(parent), m_session(session)
{
    setObjectName("outline");
    setAccessibleName(tr("Outline"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setDragDropMode(DragDrop);
    // The indicator then frames a whole row, and never stands between two.
    setDragDropOverwriteMode(true);
    setFrameShape(QFrame::NoFrame);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    header()->resizeSection(MarkColumn, 20);

    takePieceEdits(*this, session, [this] { return partOfRow(currentItem()); });

    const auto visit = [this](const QTreeWidgetItem *row) {
        if (const Address part = partOfRow(row); !m_following && !part.isNull())
            m_session.visit(part);
    };
    connect(this, &QTreeWidget::currentItemChanged, this, visit);
    connect(this, &QTreeWidget::itemClicked, this, [visit](QTreeWidgetItem *row) {
        if (partOfRow(row).isNull())
            row->setExpanded(true);
        visit(row);
    });
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(this, signal, this,
                [this](const QTreeWidgetItem *row) { m_opened.insert(identityOf(row), row->isExpanded()); });
    }
    connect(&session, &Session::storyboardChanged, this, [this] {
        const QList<OutlineRow> wanted = outlineRows(m_session.item(), m_session.storyboard());
        if (std::exchange(m_listed, wanted) != wanted)
            rebuild();
    });
    // Another mod may have the same rows.
    connect(&session.project(), &Project::opened, this, [this] { updateFor(m_rowsOfFile.uniqueKeys()); });
    connect(&session.project(), &Project::changed, this, &Outline::updateFor);
    connect(&session, &Session::currentChanged, this, &Outline::follow);
    connect(&session, &Session::problemsChanged, this, &Outline::markProblems);
}

void Outline::contextMenuEvent(QContextMenuEvent *event)
{
    emit menuWanted(partOfRow(currentItem()), event->globalPos());
}

void Outline::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QTreeWidget::keyPressEvent(event);
    else if (const Address part = partOfRow(currentItem()); !part.isNull())
        m_session.reveal(mainFieldOf(m_session.snapshot(), part));
    else if (currentItem())
        currentItem()->setExpanded(!currentItem()->isExpanded());
}

// The view's own would delete the row after a move. Here the rows follow from the files.
void Outline::startDrag(Qt::DropActions /*actions*/)
{
    if (pieceAt(m_session.snapshot(), partOfRow(currentItem())).isNull())
        return;
    auto *drag = new QDrag(this);
    drag->setMimeData(mimeData({currentItem()}));
    drag->setPixmap(viewport()->grab(visualItemRect(currentItem())));
    drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::MoveAction);
}

void Outline::dragEnterEvent(QDragEnterEvent *event)
{
    // The window takes files, and another window's rows mean nothing here.
    if (event->source() == this)
        QTreeWidget::dragEnterEvent(event);
    else
        event->ignore();
}

void Outline::dragMoveEvent(QDragMoveEvent *event)
{
    const bool sensible = dropAt(event->position()).makesSense(m_session.snapshot());
    setDropIndicatorShown(sensible);
    QTreeWidget::dragMoveEvent(event);
    event->setAccepted(sensible);
}

void Outline::dropEvent(QDropEvent *event)
{
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    const OutlineDrop drop = dropAt(event->position());
    event->setAccepted(drop.makesSense(m_session.snapshot()));
    // Later, since it may ask, and rebuilds the rows.
    if (event->isAccepted())
        QMetaObject::invokeMethod(
            this,
            [this, drop, at = viewport()->mapToGlobal(event->position().toPoint())] {
                drop.carryOut(m_session, window(), at);
            },
            Qt::QueuedConnection);
}

OutlineDrop Outline::dropAt(QPointF position) const
{
    const QTreeWidgetItem *row = currentItem();
    return {partOfRow(row), partOfRow(row ? row->parent() : nullptr), partOfRow(itemAt(position.toPoint()))};
}

// Typing only ever changes titles, which must not cost a walk through the whole mod.
void Outline::updateFor(const QStringList &files)
{
    for (const QString &path : files) {
        // The sidecar has a pack's title, and those of steps.
        const QStringList owners =
            isInSidecar(path) ? QStringList{packFile, m_session.story().file()} : QStringList(path);
        for (const QString &owner : owners)
            std::ranges::for_each(m_rowsOfFile.values(owner), &LazyRow::refresh);
    }
}

void Outline::rebuild()
{
    {
        const QScopedValueRollback following(m_following, true);
        m_rows.clear();
        m_rowsOfFile.clear();
        m_marks.clear();
        clear();
        // The view hears of the rows only once they are whole.
        QList<QTreeWidgetItem *> rows;
        QList<QTreeWidgetItem *> topRows;
        for (const OutlineRow &wanted : std::as_const(m_listed)) {
            rows.append(createRow(wanted));
            if (wanted.parent < 0)
                topRows.append(rows.last());
            else
                rows[wanted.parent]->addChild(rows.last());
        }
        addTopLevelItems(topRows);
        for (qsizetype index = 0; index < rows.size(); ++index) {
            if (rows[index]->childCount() > 0 && m_opened.value(identityOf(rows[index]), m_listed.at(index).open))
                rows[index]->setExpanded(true);
        }
    }
    markProblems();
    follow(m_session.current());
}

QTreeWidgetItem *Outline::createRow(const OutlineRow &wanted)
{
    auto *row = new LazyRow([this, wanted] { return textsOf(m_session.item(), wanted); });
    row->setIcon(TitleColumn, icon(wanted.icon));
    if (!wanted.part.isNull()) {
        row->setData(TitleColumn, partRole, QVariant::fromValue(wanted.part));
        m_rows.insert(wanted.part, row);
        m_rowsOfFile.insert(wanted.part.file, row);
    }
    return row;
}

void Outline::markProblems()
{
    constexpr int ownNote = int(Severity::Note) + 1;
    QHash<QTreeWidgetItem *, int> marks;
    for (const Problem &problem : m_session.problems()) {
        QTreeWidgetItem *row = m_rows.value(partOf(m_session.snapshot(), problem.address));
        if (row && problem.address.isNote)
            marks[row] = marks.value(row, ownNote);
        // What is only a note does not call from a closed row.
        for (; row && !problem.isToDo(); row = problem.severity == Severity::Note ? nullptr : row->parent())
            marks[row] = std::min(int(problem.severity), marks.value(row, ownNote));
    }
    const QStringList names{tr("Has errors"), tr("Has warnings"), tr("Has notes"), tr("Has a note of yours")};
    for (QTreeWidgetItem *row : m_marks.keys() + marks.keys()) {
        const int mark = marks.value(row, -1);
        if (mark == m_marks.value(row, -1))
            continue;
        row->setIcon(MarkColumn, mark < 0 ? QIcon() : mark == ownNote ? icon("sticky") : severityIcon(Severity(mark)));
        row->setToolTip(MarkColumn, names.value(mark));
        row->setData(MarkColumn, Qt::AccessibleTextRole, names.value(mark));
    }
    m_marks = marks;
}

void Outline::follow(const Address &address)
{
    const QScopedValueRollback following(m_following, true);
    if (QTreeWidgetItem *row = m_rows.value(partOf(m_session.snapshot(), address)))
        setCurrentItem(row);
}

} // namespace itomaki
