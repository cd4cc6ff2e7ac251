#pragma once

#include "core/schema/choices.h"

namespace itomaki {

/// The languages to translate into, as locales' names: the game's own, then others.
const Choices &translationLanguages();
QString languageName(const QString &language);
/// The game's code for a language, such as `fra` for `fr`; empty if the game lacks it.
QString gameLanguageOf(const QString &language);
/// The code page in which Excel saves a CSV for those who speak the language; 0 if we know none.
int codePageFor(const QString &language);
/// Under which of our languages a file goes that names this locale, such as `fr` for `fr_FR`; empty for nonsense.
QString translationFor(const QString &locale, const QStringList &begun);

} // namespace itomaki
