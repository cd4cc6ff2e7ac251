#pragma once

#include "app/outline/outlinedrops.h"
#include "app/outline/outlinerows.h"
#include "app/session/session.h"
#include "app/widgets/lazyrow.h"

#include <QTreeWidget>

namespace itomaki {

/// The parts of the mod as a tree in story order, each marked with its worst problem.
class Outline : public QTreeWidget
{
    Q_OBJECT

public:
    explicit Outline(Session &session, QWidget *parent = nullptr);

signals:
    /// The row under the pointer has already become the current one.
    void menuWanted(const itomaki::Address &part, QPoint globalPosition);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    OutlineDrop dropAt(QPointF position) const;
    void updateFor(const QStringList &files);
    void rebuild();
    QTreeWidgetItem *createRow(const OutlineRow &wanted);
    void markProblems();
    void follow(const Address &address);

    Session &m_session;
    QHash<Address, QTreeWidgetItem *> m_rows;
    QMultiHash<QString, LazyRow *> m_rowsOfFile;
    QHash<QTreeWidgetItem *, int> m_marks; ///< A severity, or past those a note of the author's.
    QList<OutlineRow> m_listed;
    QHash<Address, bool> m_opened; ///< The rows that the author has opened or closed.
    bool m_following = false;
};

} // namespace itomaki
