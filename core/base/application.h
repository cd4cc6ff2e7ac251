#pragma once

#include "core/base/setting.h"
#include <QStringList>

namespace itomaki {

/// Names the application, so that both programs share their settings, and installs its language.
void setUpApplication();

/// The codes of the languages that the interface has, English first.
QStringList interfaceLanguages();
/// The one of them that is in use.
QString interfaceLanguage();
/// The language to use from the next start; empty to follow the system.
inline const Setting<QString> languageSetting{"language"};

} // namespace itomaki
