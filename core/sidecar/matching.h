#pragma once

#include <QList>
#include <QString>

/// Works out which value of one version of a mod has become which of another, where no edit of ours has told.
namespace itomaki {

struct IdValue
{
    QString id;
    QString value;
};

struct Match
{
    qsizetype before = -1;   ///< None for a value that is new.
    bool isSure = false;     ///< Otherwise it is a guess, for the author to look at.
    bool isAnchored = false; ///< Another text of its option, step or section tells that it is the same field.

    bool isNew() const { return before < 0; }
};

/// Gives each value of `after` at most one of `before`. Only texts that a player reads are recognised by what they say.
/// Other values follow the option, step or file that they are in.
QList<Match> matchValues(const QList<IdValue> &before, const QList<IdValue> &after);

/// Whether the two texts share most of their wording.
bool areAlike(const QString &one, const QString &other);
/// Whether a text is long enough that nobody writes it twice by chance.
bool isDistinctive(const QString &text);

} // namespace itomaki
