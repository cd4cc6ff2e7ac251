#pragma once

#include <QStringList>

namespace itomaki {

/// The known words that `word` could be a slip of the pen for, if any: all those that are equally near.
QStringList nearestWords(const QString &word, const QStringList &known);

/// What a lower-case key or prize stands for in the files of other tools; empty if it is no such misspelling.
QString knownMisspelling(const QString &word);

/// The message, followed by the question whether the author meant `suggestion`, if there is one.
QString suggesting(const QString &message, const QString &suggestion);

/// An author's text, short enough to quote in a message of one line.
QString excerpt(QStringView text);

} // namespace itomaki
