#include "core/shipping/shipment.h"

#include "core/base/tr.h"
#include "core/checks/check.h"
#include "core/mod/labels.h"
#include "core/screens/storyboard.h"
#include "core/shipping/export.h"
#include "core/text/translateditem.h"

namespace itomaki {

Item shippedItem(const Item &item, const Translation &translation, const GameText &game, bool standsBeside)
{
    if (translation.language().isEmpty())
        return item;
    const Item translated = translateItem(item, translation, game).item;
    return standsBeside ? besideOriginal(translated, translation.language()) : translated;
}

Result<Problems> shipmentFindings(const Item &item, const Translation &translation, const GameText &game)
{
    const bool isTranslated = !translation.language().isEmpty();
    const TranslatedItem shipped = isTranslated ? translateItem(item, translation, game) : TranslatedItem{item};
    if (const Result<QList<GameFile>> files = shippedFiles(shipped.item); !files)
        return files.error();
    Problems found = shippedProblems(shipped.item, game);
    for (const Address &name : shipped.unspelt)
        found.append({.severity = Severity::Warning,
                      .address = name,
                      .message = shipped.unspeltAdvice + ' ' + oneLine(item.snapshot().value(name))});
    // Signs that the game lacks and the like, as far as the shipped text has not shown them.
    for (const Problem &problem : isTranslated ? checkTranslation(item, translation) : Problems()) {
        const auto isSame = [&problem](const Problem &other) {
            return other.address == problem.address && other.code == problem.code;
        };
        if (problem.severity != Severity::Note && std::ranges::none_of(found, isSame))
            found.append(problem);
    }
    std::ranges::stable_sort(found, {}, &Problem::severity);

    const auto addToDos = [&found](const QString &code, const QList<Address> &fields, const QString &message) {
        for (const Address &field : fields)
            found.append({.code = code, .severity = Severity::Note, .address = field, .message = message});
    };
    addToDos("to-translate", shipped.unfinished, Tr::tr("Not translated, or changed since."));
    addToDos("stand-in", standInsOf(shipped.item.snapshot(), Storyboard(shipped.item)),
             Tr::tr("Still a stand-in, and not your own."));
    return found;
}

} // namespace itomaki
