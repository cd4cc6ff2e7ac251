#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// Asks whether the mod's own text is meant or which of its translations, unless it has none. The own text is a
/// translation without a language. Empty if cancelled, or if the translation cannot be read, as the author then knows.
std::optional<Translation> chooseTranslation(Session &session, QWidget *parent, const QString &question);

} // namespace itomaki
