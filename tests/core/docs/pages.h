#pragma once

#include <QMap>
#include <QString>

namespace itomaki::testing {

/// The pages of docs/ that come from the program's own tables, by file name.
QMap<QString, QString> generatedPages();

} // namespace itomaki::testing
