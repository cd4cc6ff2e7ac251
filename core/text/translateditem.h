#pragma once

#include "core/schema/gametext.h"
#include "core/sidecar/translation.h"

namespace itomaki {

/// Respells the game's names in the item as they are in one of the game's languages. Returns the fields for which the
/// game's files tell none.
QList<Address> respellNames(Snapshot &snapshot, const QString &itemFile, const GameText &game,
                            const QString &gameLanguage);

/// Why respellNames() has left some, as a sentence to go above their list.
QString unspeltNamesAdvice(const GameText &game, const QString &gameLanguage);

struct TranslatedItem
{
    Item item;
    QList<Address> unfinished; ///< Texts whose translation is not done.
    QList<Address> unspelt;    ///< Names of the game's that stay as they were.
    QString unspeltAdvice;
};

/// A copy in which every file has a name of its own, such as `silk-es.ito`, so that the game can have both.
Item besideOriginal(const Item &item, const QString &language);

/// The item as it is shipped in that language, with its translator beside its author.
TranslatedItem translateItem(const Item &item, const Translation &translation, const GameText &game);

} // namespace itomaki
