#pragma once

#include <QStringList>

namespace itomaki {

/// Names the application, so that both programs share their settings, and installs its language.
void setUpApplication();

/// The codes of the languages that the interface has, English first.
QStringList interfaceLanguages();
/// The one of them that is in use.
QString interfaceLanguage();
/// The language to use from the next start; empty to follow the system.
QString chosenLanguage();
void setChosenLanguage(const QString &code);

} // namespace itomaki
