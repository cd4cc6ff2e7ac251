#pragma once

#include <QString>

#include <array>
#include <optional>

namespace itomaki {

/// A number on the player's sheet. The six stats come first, in the order of choices::stats().
enum class Quantity {
    Strength,
    Dexterity,
    Perception,
    Knowledge,
    Charisma,
    Luck,
    Stamina,
    Reason,
    Doom,
    Experience,
    Funds,
    DamageDealt,
    DamageReceived,
};
constexpr int statCount = 6;
constexpr int quantityCount = int(Quantity::DamageReceived) + 1;

/// As a test, a prize or a card's effect spells it, in lower case.
std::optional<Quantity> quantityNamed(const QString &code);
QString quantityCode(Quantity quantity);
QString quantityLabel(Quantity quantity);

class Sheet
{
public:
    /// Every stat at 7. The other figures are those of the game's normal difficulty.
    static Sheet ordinary();

    qint64 &operator[](Quantity quantity) { return m_values[size_t(quantity)]; }
    qint64 operator[](Quantity quantity) const { return m_values[size_t(quantity)]; }
    bool operator==(const Sheet &) const = default;

private:
    std::array<qint64, quantityCount> m_values{};
};

struct Gain
{
    Quantity quantity = Quantity::Stamina;
    int amount = 0;
};

} // namespace itomaki
