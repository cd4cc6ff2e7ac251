#pragma once

#include <QString>

class QWidget;

namespace itomaki {

/// Asks for one line of text; empty if cancelled. `extra` stands below it, and goes with the dialog.
QString askText(QWidget *parent, const QString &title, const QString &question, const QString &proposal,
                QWidget *extra = nullptr);

} // namespace itomaki
