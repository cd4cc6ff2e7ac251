#include "core/mod/event.h"

#include "core/schema/schema.h"

#include <algorithm>

namespace itomaki {

std::optional<int> Prize::card() const
{
    for (int index = 0; spec && spec->value == PrizeValue::Card && index < keys::maxCards; ++index) {
        if (value.compare(keys::cardCode(index), Qt::CaseInsensitive) == 0)
            return index;
    }
    return std::nullopt;
}

std::optional<int> Prize::ending() const
{
    const std::optional<int> index = spec && spec->value == PrizeValue::Ending ? wholeNumber(value) : std::nullopt;
    return index >= 0 && index < keys::maxEndings ? index : std::nullopt;
}

Event::Event(const Snapshot &snapshot, const QString &file) : m_file(file), m_document(snapshot.document(file)) {}

QString Event::test(int option) const
{
    return value(keys::option(option).test).trimmed().toLower();
}

bool Event::canFail(int option) const
{
    return testCanFail(test(option));
}

QList<Prize> Event::prizes(int option, bool success) const
{
    QList<Prize> found;
    const auto add = [&](const QString &codeKey, const QString &valueKey, bool extra) {
        const QString code = value(codeKey).trimmed().toLower();
        if (!code.isEmpty())
            found.append(
                {code, value(valueKey).trimmed(), prizeSpec(code), extra, address(codeKey), address(valueKey)});
    };
    const keys::Outcome outcome = keys::outcome(option, success);
    add(outcome.prize, outcome.value, false);
    add(outcome.extraPrize, outcome.extraValue, true);
    return found;
}

bool Event::endsMystery() const
{
    return wholeNumber(value("ending")) == 1;
}

int numberOrDefault(const Snapshot &snapshot, const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    return wholeNumber(snapshot.value(field)).value_or(spec ? spec->fallback.toInt() : 0);
}

} // namespace itomaki
