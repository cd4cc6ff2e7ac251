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
        fit.widest = std::max(fit.widest, font::width(line, box.face));
    }
    return fit;
}

std::optional<TextFit> textFit(const Snapshot &snapshot, const Address &field)
{
    const std::optional<Region> box = regionOfField(snapshot, field);
    if (!box)
        return std::nullopt;
    TextFit fit = fitText(snapshot.value(field), *box);
    if (const SeriesPosition position = field.position(); position.success)
        fit.addedLines = outcomeLineCount(snapshot, field.file, position.row, *position.success);
    return fit;
}

} // namespace itomaki
