#include "core/schema/keys.h"

#include <array>

namespace itomaki::keys {
namespace {

QString ordinal(int index)
{
    constexpr std::array names{"one", "two", "thr", "fou", "fiv", "six", "sev", "eig", "nin", "ten"};
    return QLatin1String(names.at(index));
}

} // namespace

QChar letter(int index)
{
    return QChar('a' + index);
}

QString capital(int index)
{
    return letter(index).toUpper();
}

QString cardSection(int card)
{
    return QString("card_") + letter(card);
}

QString cardCode(int card)
{
    return "CARD_" + capital(card).repeated(3);
}

QString endingSection(int ending)
{
    return QString("ending_") + letter(ending);
}

QString introPage(int page)
{
    return "text_" + ordinal(page);
}

QString endingPage(int page)
{
    return QString("end_txt") + letter(page);
}

QString summary(int ending)
{
    return endingPage(ending);
}

Step step(int index)
{
    const QString x = ordinal(index);
    return {x + "_loc", x + "_txt", x + "_frc"};
}

Option option(int index)
{
    const QString l = letter(index);
    return {"option" + l, l + "_required", l + "_locked", "test" + l};
}

Outcome outcome(int optionIndex, bool success)
{
    const QString l = letter(optionIndex);
    const QString side = success ? QString("win") : QString("fail");
    return {(success ? "success" : "failure") + l,
            side + "prize" + l,
            side + "number" + l,
            side + "effect" + l,
            "extra_" + side + "prize" + l,
            "extra_" + side + "number" + l};
}

} // namespace itomaki::keys
