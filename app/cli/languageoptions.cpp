#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/shipping/steam.h"
#include "core/sidecar/translation.h"
#include "core/text/languages.h"
#include "core/text/translateditem.h"

namespace itomaki {
namespace {

void listUnspelt(const Call &call, const Snapshot &snapshot, const QList<Address> &fields, const QString &advice)
{
    if (!fields.isEmpty())
        call.err << advice << '\n';
    for (const Address &field : fields)
        call.err << "  " << addressLabel(snapshot, field) << ": " << snapshot.value(field) << '\n';
}

Result<GameText> gameTextForRespelling(const Call &call)
{
    return call.options.optionNames().contains("game") ? gameTextFor(call) : GameText::read(findGame().game);
}

} // namespace

Status respell(const Call &call, Snapshot &snapshot, const QString &itemFile)
{
    const QString language = call.options.value("language");
    if (!findChoice(gameLanguages(), language)) {
        QStringList codes;
        std::ranges::transform(gameLanguages(), std::back_inserter(codes), &Choice::value);
        return Error{Tr::tr("--language takes one of %1.").arg(codes.join(", "))};
    }
    const Result<GameText> game = gameTextForRespelling(call);
    if (!game)
        return game.error();
    const QList<Address> unspelt = respellNames(snapshot, itemFile, *game, language.toLower());
    listUnspelt(call, snapshot, unspelt, unspeltNamesAdvice(*game, language.toLower()));
    return ok();
}

QCommandLineOption languageOption()
{
    return {"language", Tr::tr("Use this translation of the mod, such as es."), "CODE"};
}

QList<QCommandLineOption> editionOptions()
{
    return {languageOption(),
            {"translator", Tr::tr("Whom the translation credits; by its file when left out."), "NAME"},
            {"beside", Tr::tr("Give the translation file names of its own, so that the original can stay.")}};
}

QString chosenLanguageOf(const Call &call, const Item &item)
{
    return call.options.isSet("language") ? translationFor(call.options.value("language"), languagesOf(item))
                                          : QString();
}

Result<Item> inChosenLanguage(const Call &call, const Result<Item> &item, bool mayStandBeside)
{
    const QStringList given = call.options.optionNames();
    if (item && !given.contains("language") && (given.contains("translator") || given.contains("beside")))
        return Error{Tr::tr("--translator and --beside need --language.")};
    if (!item || !given.contains("language"))
        return item;
    const QStringList languages = languagesOf(*item);
    const QString language = chosenLanguageOf(call, *item);
    if (languages.isEmpty())
        return Error{Tr::tr("The mod has no translation.")};
    if (!languages.contains(language))
        return Error{Tr::tr("--language takes one of %1.").arg(languages.join(", "))};
    Result<Translation> translation = Translation::read(*item, language);
    const Result<GameText> game = translation ? gameTextForRespelling(call) : translation.error();
    if (!game)
        return game.error();
    if (call.options.optionNames().contains("translator"))
        translation->setTranslator(call.options.value("translator"));
    const TranslatedItem translated = translateItem(*item, *translation, *game);
    if (const int count = int(translated.unfinished.size()))
        call.err << Tr::tr("%n text(s) are not translated, or have changed since:", nullptr, count) << '\n';
    for (const Address &field : translated.unfinished)
        call.err << "  " << addressLabel(item->snapshot(), field) << '\n';
    listUnspelt(call, item->snapshot(), translated.unspelt, translated.unspeltAdvice);
    return mayStandBeside && given.contains("beside") ? besideOriginal(translated.item, language) : translated.item;
}

} // namespace itomaki
