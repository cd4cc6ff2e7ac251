#include "core/schema/keys.h"

#include <array>

namespace itomaki::keys {
namespace {

QString ordinal(int index)
{
    constexpr std::array names{"one", "two", "thr", "fou", "fiv", "six", "sev", "eig", "nin", "ten"};
    return QLatin1String(names.at(index));
}

/// Checks and forms ask for the same few names thousands of times, so they are put together once.
template <int Count, typename Make>
auto tabulate(Make make)
{
    std::array<decltype(make(0)), Count> table;
    for (int index = 0; index < Count; ++index)
        table[index] = make(index);
    return table;
}

Outcome spellOutcome(int optionIndex, bool success)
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
    static const auto steps = tabulate<maxSteps>([](int row) {
        const QString x = ordinal(row);
        return Step{x + "_loc", x + "_txt", x + "_frc"};
    });
    return steps.at(index);
}

PersonalEvent personalEvent(int index)
{
    return {QString("event_") + letter(index), QString("location_") + letter(index)};
}

Option option(int index)
{
    static const auto options = tabulate<maxOptions>([](int row) {
        const QString l = letter(row);
        return Option{"option" + l, l + "_required", l + "_locked", "test" + l};
    });
    return options.at(index);
}

Outcome outcome(int optionIndex, bool success)
{
    static const auto successes = tabulate<maxOptions>([](int row) { return spellOutcome(row, true); });
    static const auto failures = tabulate<maxOptions>([](int row) { return spellOutcome(row, false); });
    return (success ? successes : failures).at(optionIndex);
}

} // namespace itomaki::keys
