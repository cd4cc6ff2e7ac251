#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Makes notes of what a reader has sent from the playable page, as one undo step, and shows the first.
void takeComments(Workbench &bench, const QString &text);
void takeCommentsFile(Workbench &bench, const QString &path);
void askForComments(Workbench &bench);

} // namespace itomaki
