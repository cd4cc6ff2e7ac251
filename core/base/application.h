#pragma once

#include "core/base/setting.h"
#include <QStringList>
#include <QTranslator>

namespace itomaki {

/// Names the application, so that both programs share their settings, and installs its language.
void setUpApplication();

/// The codes of the languages that the interface has, English first.
QStringList interfaceLanguages();
/// The one of them that is in use.
QString interfaceLanguage();
/// Of chosenLanguage(). setUpApplication() does it.
void installCatalogue();
/// The one that the next start will have.
QString chosenLanguage();

/// While it lives, tr() on this thread gives that language, or English if Itomaki lacks it. It is for what players
/// read. A table that is made once must have been made before.
class Speaking
{
public:
    explicit Speaking(const QString &language);
    ~Speaking();
    Q_DISABLE_COPY_MOVE(Speaking)

    /// Empty while none lives on this thread.
    static QString language();

private:
    QTranslator m_catalogue;
    const QTranslator *m_before;
};
/// The language to use from the next start; empty to follow the system.
inline const Setting<QString> languageSetting{"language"};

} // namespace itomaki
