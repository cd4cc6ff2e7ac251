#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// The mod's own first, as an empty one.
QStringList languagesInUse(const Session &session);
QString languageLabel(const QString &language);

/// The translation that the window is in. In the mod's own text it asks, if there are any. The own text is a
/// translation without a language. Empty if cancelled, or if the translation cannot be read, as the author then knows.
std::optional<Translation> chooseTranslation(Session &session, QWidget *parent, const QString &question);
/// One of those, among which an empty one stands for the mod's own text. Nothing if the author cancels.
std::optional<QString> askForLanguage(QWidget *parent, const QString &question, const QStringList &languages);

} // namespace itomaki
