#pragma once

#include "core/base/setting.h"
#include <QMutex>
#include <QStringList>
#include <QTranslator>
#include <map>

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
/// read.
class Speaking
{
public:
    explicit Speaking(const QString &language);
    ~Speaking();
    Q_DISABLE_COPY_MOVE(Speaking)

    /// Empty while none lives on this thread.
    static QString language();
    const QTranslator &catalogue() const { return m_catalogue; }

private:
    QTranslator m_catalogue;
    QString m_language;
    const Speaking *m_before;
};

/// A table with translated words that is made only once for the editor, and once for each language that is spoken.
template <typename Make>
const std::invoke_result_t<Make> &inSpokenLanguage(Make make)
{
    const QString language = Speaking::language();
    if (language.isEmpty()) {
        static const auto usual = make();
        return usual;
    }
    static QMutex mutex;
    static std::map<QString, std::invoke_result_t<Make>> spoken;
    const QMutexLocker locker(&mutex);
    if (!spoken.contains(language))
        spoken.emplace(language, make());
    return spoken.at(language);
}
/// The language to use from the next start; empty to follow the system.
inline const Setting<QString> languageSetting{"language"};

} // namespace itomaki
