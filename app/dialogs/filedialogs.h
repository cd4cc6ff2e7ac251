#pragma once

#include <QStringList>

class QWidget;

/// Each of these dialogs gives nothing if it is cancelled.
namespace itomaki {

QString askForFile(QWidget *parent, const QString &title, const QString &start, const QString &filter);
QStringList askForFiles(QWidget *parent, const QString &title, const QString &start, const QString &filter);
QString askForFolder(QWidget *parent, const QString &title, const QString &start);

/// Asks for a file to bring into the mod, starting where the last one came from.
QString askForSource(QWidget *parent, const QString &title, const QString &filter);
/// Asks where to write a file. A name without a suffix gets that of the proposed path, or of the filter chosen.
QString askForTarget(QWidget *parent, const QString &title, const QString &proposal, const QString &filter);

} // namespace itomaki
