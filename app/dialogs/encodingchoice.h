#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// Whether the file's bytes leave its encoding open to doubt.
bool hasGuessedEncoding(const Document &document);

/// Shows the file in each encoding that it could be in, to be read that way or converted from it. One undo step.
void chooseEncoding(Session &session, QWidget *parent, const QString &file);

void convertFileToUtf8(Session &session, const QString &file);

} // namespace itomaki
