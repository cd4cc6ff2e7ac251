#pragma once

#include "core/ito/document.h"

class QWidget;

namespace itomaki {

/// A read-only view of the lines that differ, with their neighbours, and of any change of encoding or line ends.
QWidget *createDiffView(const Document &before, const Document &after, QWidget *parent = nullptr);

} // namespace itomaki
