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

/// Writes a template into `folder` under a new title, and returns the mystery's path. Overwrites nothing.
Result<QString> createMystery(const QString &folder, const QString &title, const QString &templateName);

/// The name that createMystery() gives the mystery's file and folder.
QString fileStemFor(const QString &title);

} // namespace itomaki
