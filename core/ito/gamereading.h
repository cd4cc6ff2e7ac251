#pragma once

#include "core/ito/document.h"

#include <QMap>

namespace itomaki {

struct GameValue
{
    QString text;
    Span keySpan;
    Span valueSpan;
};

struct GameSection
{
    Span nameSpan;
    QMap<QString, GameValue> values;
};

/// Sections by their exact name.
using GameReading = QMap<QString, GameSection>;

/// What GameMaker's INI reader takes from the file, mistakes and all.
GameReading readAsGame(const Document &document);

} // namespace itomaki
