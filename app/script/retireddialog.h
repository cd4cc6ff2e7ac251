#pragma once

#include "core/sidecar/textrow.h"

class QWidget;

namespace itomaki {

/// Lists translations whose texts are gone, so that they can be copied. The script stays usable meanwhile.
void showRetired(QWidget *parent, const QList<TextRow> &rows);

} // namespace itomaki
