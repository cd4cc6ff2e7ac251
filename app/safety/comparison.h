#pragma once

#include "core/mod/file.h"

class QWidget;

namespace itomaki {

/// One of two versions of a file; without a file, a version in which it does not exist.
struct ComparedFile
{
    QString caption;
    std::optional<File> file;
};

/// Shows two `.ito` files by the lines that differ, and other files side by side.
QWidget *createComparison(const ComparedFile &before, const ComparedFile &after);

} // namespace itomaki
