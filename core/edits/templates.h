#pragma once

#include "core/mod/item.h"

namespace itomaki {

struct Template
{
    QString name; ///< As on the command line.
    QString label;
    QString description;
    Kind kind = Kind::Mystery; ///< Unknown for the pack.
};

const QList<Template> &templates();

/// A template as it ships, in memory and without a root; null if there is none of that name.
Item loadTemplate(const QString &name);

/// Loads any folder of resources/templates, also one that New does not offer.
Item loadBuiltIn(const QString &name);

/// The template of an item under a new title and file name, in memory. With no title, it keeps its stand-in.
Item fromTemplate(const QString &templateName, const QString &title, const QString &stem);

/// A template under a new title, to be saved in `folder`. Fails if its names are taken there.
Result<Item> newMod(const QString &folder, const QString &title, const QString &templateName);
/// A pack with nothing in it, whose own folder is to be made in `folder`.
Result<Item> emptyPack(const QString &folder, const QString &title);

} // namespace itomaki
