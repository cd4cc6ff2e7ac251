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

thread_local const Speaking *speakingNow = nullptr;

class Catalogue : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int count) const override
    {
        return speakingNow ? speakingNow->catalogue().translate(context, source, comment, count)
                           : QTranslator::translate(context, source, comment, count);
    }
};

QString cataloguePath(const QString &language)
{
    return ":/translations/itomaki_" + language + ".qm";
}

} // namespace

QString chosenLanguage()
{
    for (const QString &wanted : QStringList{languageSetting.get()} + QLocale::system().uiLanguages()) {
        if (const QString code = wanted.section('-', 0, 0); interfaceLanguages().contains(code))
            return code;
    }
    return interfaceLanguages().first();
}

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Itomaki");
    QCoreApplication::setApplicationName("Itomaki");
    QCoreApplication::setApplicationVersion(version());
    QSettings::setDefaultFormat(QSettings::IniFormat);

    installCatalogue();
}

void installCatalogue()
{
    // English has a catalogue too, for its plural forms.
    auto *translator = new Catalogue(QCoreApplication::instance());
    if (translator->load(cataloguePath(chosenLanguage())))
        QCoreApplication::installTranslator(translator);
}

Speaking::Speaking(const QString &language)
    : m_language(interfaceLanguages().contains(language) ? language : QString("en"))
    , m_before(std::exchange(speakingNow, this))
{
    std::ignore = m_catalogue.load(cataloguePath(m_language));
}

QString Speaking::language()
{
    return speakingNow ? speakingNow->m_language : QString();
}

Speaking::~Speaking()
{
    speakingNow = m_before;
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
