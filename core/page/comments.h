#pragma once

#include "core/mod/item.h"
#include "core/screens/screen.h"

#include <QJsonObject>

/// What readers write on the page, on its way back into the author's notes.
namespace itomaki {

/// What a comment on a screen carries along: the id of the screen's main text, how that begins, the title of its event
/// or mystery, and a step's place.
QJsonObject anchorOf(const Item &item, const Screen &screen);

struct ReadersComment
{
    QString id;
    QString quote;
    QString text;
    QString place; ///< Of a step.
    QString fileTitle;
};

struct ReadersComments
{
    QString reader;
    QString title; ///< Of the mod that they were written on.
    QList<ReadersComment> comments;

    /// By its title, or else by any of its texts.
    bool areAbout(const Item &item) const;
};

bool isCommentsFile(const QString &path);
bool holdsComments(const QString &text);
/// From the file or the text that the page gives, with whatever a chat has put around it.
Result<ReadersComments> readComments(const QString &text);

/// Each goes to the part that has its text now. Returns the notes that have grown: one that is there adds nothing.
Result<QList<Address>> addComments(Snapshot &snapshot, const QString &itemFile, const ReadersComments &comments);

} // namespace itomaki
