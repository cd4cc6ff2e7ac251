#pragma once

namespace itomaki {

class Workbench;

/// The window's language, and what a translator does with a translation as a whole.
void addTranslating(Workbench &bench);

} // namespace itomaki
