#pragma once

namespace itomaki {

class Workbench;

void makeKit(Workbench &bench);

} // namespace itomaki
