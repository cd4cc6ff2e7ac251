#pragma once

class QLayout;
class QLineEdit;

namespace itomaki {

/// Makes a line the folder for a new mod, which starts as the usual one, and puts a button beside it.
QLayout *createFolderField(QLineEdit *line);

} // namespace itomaki
