#pragma once

#include "core/ito/document.h"

#include <QJsonObject>

namespace itomaki {

/// `{"section": {"key": "value"}}`, with the format's names in their right letter case.
QJsonObject dumpAsMeant(const Document &document);
QJsonObject dumpAsGame(const Document &document);

} // namespace itomaki
