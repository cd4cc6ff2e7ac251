#include "core/screens/textfit.h"

#include "core/screens/font.h"
#include "core/screens/japanese.h"
#include "core/screens/outcomelines.h"

namespace itomaki {

TextFit fitText(const QString &value, const Region &box)
{
    const QString broken = box.wraps ? withJapaneseBreaks(value, box.width) : value;
    TextFit fit{.lines = box.wraps ? font::wrap(broken, box.width) : font::wrap(value),
                .maxLines = box.lines,
                .maxWidth = box.width,
                .estimated = box.estimated,
                .breaksJapanese = broken.size() != value.size()};
    for (QStringView line : std::as_const(fit.lines)) {
        while (line.endsWith(' '))
            line.chop(1);
        fit.widest = std::max(fit.widest, font::width(line));
    }
    return fit;
}

std::optional<TextFit> textFit(const Snapshot &snapshot, const Address &field)
{
    const std::optional<Region> box = regionOfField(snapshot, field);
    if (!box)
        return std::nullopt;
    TextFit fit = fitText(snapshot.value(field), *box);
    if (const FieldPlace place = field.place(); place.success)
        fit.addedLines = outcomeLineCount(snapshot, field.file, place.row, *place.success);
    return fit;
}

} // namespace itomaki
