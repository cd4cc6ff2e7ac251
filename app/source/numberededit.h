#pragma once

#include "app/textview/marginedit.h"

namespace itomaki {

/// A text editor with line numbers in its margin.
class NumberedEdit : public MarginEdit
{
    Q_OBJECT

public:
    explicit NumberedEdit(QWidget *parent = nullptr);

protected:
    /// What to show beside the number of a line, counted from 0.
    virtual QIcon lineIcon(int line) const = 0;

    void paintMargins(QPainter &painter) override;
    void changeEvent(QEvent *event) override;

private:
    void fitMargin();
};

} // namespace itomaki
