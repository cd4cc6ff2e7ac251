#pragma once

#include <QPlainTextEdit>

namespace itomaki {

/// A text editor that paints beside its text.
class MarginEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit MarginEdit(QWidget *parent = nullptr);

protected:
    /// The painter covers both margins and the text between them.
    virtual void paintMargins(QPainter &painter) = 0;
    virtual QString marginToolTip(QPoint /*point*/) const { return {}; }

    void setMargins(int left, int right);
    void updateMargins();
    /// Updates the margins beside the rows of a part of the viewport.
    void updateMarginsBeside(const QRect &text);
    QList<QTextBlock> visibleBlocks() const;
    int topOf(const QTextBlock &block) const;

    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_margins;
    int m_caretBlock = 0;
};

} // namespace itomaki
