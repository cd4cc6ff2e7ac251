#include "core/screens/textfit.h"

#include "core/screens/font.h"
#include "core/screens/regions.h"

namespace itomaki {

TextFit fitText(const QString &value, const Region &box)
{
    TextFit fit{box.wraps ? font::wrap(value, box.width) : font::wrap(value), box.lines, 0, box.width, box.estimated};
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
    return fitText(snapshot.value(field), *box);
}

} // namespace itomaki
