#pragma once

#include <QString>

class QWidget;

namespace itomaki {

/// Asks for one line of text; empty if cancelled. `extra` stands below it, and goes with the dialog.
QString askText(QWidget *parent, const QString &title, const QString &question, const QString &proposal,
                QWidget *extra = nullptr);

/// Asks for a file to bring into the mod, starting where the last one came from; empty if cancelled.
QString askForSource(QWidget *parent, const QString &title, const QString &filter);
/// Asks where to write a file; empty if cancelled. A name without a suffix gets that of the proposed path.
QString askForTarget(QWidget *parent, const QString &title, const QString &proposal, const QString &filter);

} // namespace itomaki
