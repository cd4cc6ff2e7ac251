#pragma once

#include <QLabel>

/// Qt takes text that looks like HTML for HTML, and `&` for a shortcut. An author's words must stay words.
namespace itomaki {

/// A label that wraps, and never interprets its text.
QLabel *plainLabel(const QString &text = {}, QWidget *parent = nullptr);
/// A plainLabel() in a quieter colour, for explanations.
QLabel *hintLabel(const QString &text = {}, QWidget *parent = nullptr);

QString plainToolTip(const QString &text);
/// Escapes `&`, for buttons, menus, tabs and group boxes.
QString withoutMnemonic(QString text);

/// A command's text as a plain name: without its mnemonic, also one in brackets as Japanese has it, and its dots.
QString withoutMenuMarks(QString text);
/// The first few paths, one a line.
QString shortList(const QStringList &paths);

void showError(QWidget *parent, const QString &headline, const QString &cause);

/// Returns the index of the answer chosen, or -1 for Cancel. The first answer is the default.
int ask(QWidget *parent, const QString &question, const QString &details, const QStringList &answers);

} // namespace itomaki
