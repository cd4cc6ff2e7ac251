#pragma once

#include "core/mod/changes.h"

class QWidget;

namespace itomaki {

enum class Side { Editor, Disk };

/// Shows how a file in the editor differs from what another program made of it. Nothing means "later".
std::optional<Side> askWhichToKeep(QWidget *parent, const std::optional<File> &mine, const Change &outside);

} // namespace itomaki
