#include "core/base/application.h"

#include "core/base/tr.h"
#include "core/base/version.h"

#include <QCoreApplication>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace itomaki {
namespace {

#ifdef __MINGW32__
// MinGW destroys a thread_local object after freeing its memory, and Qt's compiled regular expressions use one.
// A worker that had matched any would fault as it ended, and the program then hang on exit.
void interpretRegularExpressions()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}
Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)
#endif

QString effectiveLanguage()
{
    for (const QString &wanted : QStringList{languageSetting.get()} + QLocale::system().uiLanguages()) {
        if (const QString code = wanted.section('-', 0, 0); interfaceLanguages().contains(code))
            return code;
    }
    return interfaceLanguages().first();
}

} // namespace

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Itomaki");
    QCoreApplication::setApplicationName("Itomaki");
    QCoreApplication::setApplicationVersion(version());
    QSettings::setDefaultFormat(QSettings::IniFormat);

    // English has a catalogue too, for its plural forms.
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/itomaki_" + effectiveLanguage() + ".qm"))
        QCoreApplication::installTranslator(translator);
}

QStringList interfaceLanguages()
{
    return {"en", "es", "ja"};
}

QString interfaceLanguage()
{
    return Tr::tr("en", "The code of this catalogue's language");
}

} // namespace itomaki
