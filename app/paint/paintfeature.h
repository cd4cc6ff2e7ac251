#pragma once

namespace itomaki {

class Workbench;

void addPaint(Workbench &bench);

} // namespace itomaki
