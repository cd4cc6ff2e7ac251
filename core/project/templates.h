#pragma once

#include "core/project/item.h"

namespace itomaki {

struct Template
{
    QString name; ///< As on the command line.
    QString label;
    QString description;
};

const QList<Template> &templates();

/// A template as it ships, in memory and without a root; null if there is none of that name.
Item loadTemplate(const QString &name);

/// The same for any folder of resources/templates, also one that New does not offer.
Item loadBuiltIn(const QString &name);

/// A template under a new title, to be saved in `folder`. Fails if its names are taken there.
Result<Item> newMystery(const QString &folder, const QString &title, const QString &templateName);

/// The name that newMystery() gives the mystery's file and folder.
QString fileStemFor(const QString &title);

} // namespace itomaki
