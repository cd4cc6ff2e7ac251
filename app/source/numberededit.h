#pragma once

#include <QIcon>
#include <QPlainTextEdit>

namespace itomaki {

/// A text editor with line numbers in its margin.
class NumberedEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit NumberedEdit(QWidget *parent = nullptr);

protected:
    /// What to show beside the number of a line, counted from 0.
    virtual QIcon lineIcon(int line) const = 0;

    QList<QTextBlock> visibleBlocks() const;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    class Margin;

    void placeMargin();
    void paintMargin();

    QWidget *m_margin;
};

} // namespace itomaki
