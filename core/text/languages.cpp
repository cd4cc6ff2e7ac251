#include "core/text/languages.h"

#include "core/schema/gametext.h"

#include <QLocale>
#include <QRegularExpression>

namespace itomaki {
namespace {

const QList<std::pair<QString, QString>> &gameLanguageCodes()
{
    static const QList<std::pair<QString, QString>> codes{{"en", "eng"},    {"fr", "fra"},   {"de", "ger"},
                                                          {"pl", "pol"},    {"ja", "jap"},   {"ko", "kor"},
                                                          {"zh_CN", "chs"}, {"zh_TW", "cht"}};
    return codes;
}

} // namespace

const Choices &translationLanguages()
{
    static const Choices list = [] {
        Choices all;
        for (const auto &codes : gameLanguageCodes())
            all.append({codes.first, languageName(codes.first)});
        for (const QString &code : QString("cs es fi hu id it nl pt_BR pt_PT ru sv tr uk vi").split(' '))
            all.append({code, languageName(code)});
        return all;
    }();
    return list;
}

QString languageName(const QString &language)
{
    if (const Choice *own = findChoice(gameLanguages(), gameLanguageOf(language)))
        return own->label;
    const QLocale locale(language);
    if (locale.language() == QLocale::C)
        return language;
    // Qt names Spanish and Portuguese after a country.
    const QString name =
        locale.language() == QLocale::Spanish ? QString::fromUtf16(u"español") : locale.nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1)
        + (language.contains('_') ? " (" + language.section('_', 1) + ')' : QString());
}

QString gameLanguageOf(const QString &language)
{
    for (const auto &[locale, code] : gameLanguageCodes()) {
        if (locale == language || locale == language.section('_', 0, 0))
            return code;
    }
    return {};
}

int codePageFor(const QString &language)
{
    static const QMap<int, QStringList> speakers{{932, {"ja"}},
                                                 {936, {"zh_CN"}},
                                                 {949, {"ko"}},
                                                 {950, {"zh_TW"}},
                                                 {1250, {"cs", "hu", "pl"}},
                                                 {1251, {"ru", "uk"}},
                                                 {1252, {"de", "en", "es", "fi", "fr", "id", "it", "nl", "pt", "sv"}},
                                                 {1254, {"tr"}},
                                                 {1258, {"vi"}}};
    for (const auto &[codePage, languages] : speakers.asKeyValueRange()) {
        if (languages.contains(language) || languages.contains(language.section('_', 0, 0)))
            return codePage;
    }
    return 0;
}

QString translationFor(const QString &locale, const QStringList &begun)
{
    static const QRegularExpression bare("^[a-z]{2,3}(?=_|$)");
    const QString name = QString(locale).replace('-', '_');
    if (begun.contains(name) || std::ranges::count(translationLanguages(), name, &Choice::value) > 0)
        return name;
    if (name.startsWith("zh_"))
        return QLocale(name).script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
    return bare.match(name).captured();
}

} // namespace itomaki
