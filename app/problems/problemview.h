#pragma once

#include <QTreeView>

namespace itomaki {

/// Shows a ProblemModel: for each problem its place, its whole message, and a button for each fix.
/// It is a tree view because that measures only the rows that are seen.
class ProblemView : public QTreeView
{
    Q_OBJECT

public:
    explicit ProblemView(QWidget *parent = nullptr);

    /// In the viewport.
    QRect fixButtonRect(int row, int fix) const;
    /// What to say while there are no rows.
    void setPlaceholder(const QString &text);
    const QString &placeholder() const { return m_placeholder; }

signals:
    void problemChosen(int row);
    void fixChosen(int row, int fix);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    int fixAt(QPoint point) const;

    QString m_placeholder;
    QPersistentModelIndex m_pressed;
};

} // namespace itomaki
