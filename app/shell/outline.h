#pragma once

#include "app/session/session.h"

#include <QTreeWidget>

namespace itomaki {

/// The parts of the mod as a tree, each marked with its worst problem.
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

private:
    void updateFor(const QStringList &files);
    void rebuild();
    void addMysteryParts();
    void addFiles();
    QTreeWidgetItem *addRow(QTreeWidgetItem *parent, const QString &iconName, const Address &part);
    QTreeWidgetItem *addGroup(const QString &iconName, const QString &title);
    void retitle(QTreeWidgetItem *row);
    void markProblems();
    void follow(const Address &address);
    int stepCount() const;

    Session &m_session;
    QHash<Address, QTreeWidgetItem *> m_rows;
    QList<QTreeWidgetItem *> m_mysteryRows;
    QHash<QTreeWidgetItem *, Severity> m_marks;
    QHash<QString, Kind> m_kinds;
    int m_steps = 0;
    bool m_following = false;
};

} // namespace itomaki
