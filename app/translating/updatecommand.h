#pragma once

namespace itomaki {

class Workbench;

/// Asks for the author's new version, shows what it changes, and takes it in as one undo step.
void updateFromNewVersion(Workbench &bench);

} // namespace itomaki
