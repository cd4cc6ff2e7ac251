#include "core/story/chosenweapons.h"

#include <QSettings>

namespace itomaki {
namespace {

QString weaponSetting(qsizetype index, const QString &figure)
{
    return QString("weapons/%1/%2").arg(index).arg(figure);
}

} // namespace

QList<Weapon> chosenWeapons()
{
    const QSettings settings;
    QList<Weapon> weapons = usualWeapons();
    for (qsizetype index = 0; index < weapons.size(); ++index) {
        const auto read = [&](const QString &figure, int &value, int most) {
            value = std::clamp(settings.value(weaponSetting(index, figure), value).toInt(), 1, most);
        };
        read("damage", weapons[index].damage, maxWeaponDamage);
        read("hit", weapons[index].hit, 100);
        read("attacks", weapons[index].attacks, maxAttacks);
    }
    return weapons;
}

void setChosenWeapons(const QList<Weapon> &weapons)
{
    QSettings settings;
    for (qsizetype index = 0; index < weapons.size(); ++index) {
        settings.setValue(weaponSetting(index, "damage"), weapons[index].damage);
        settings.setValue(weaponSetting(index, "hit"), weapons[index].hit);
        settings.setValue(weaponSetting(index, "attacks"), weapons[index].attacks);
    }
}

} // namespace itomaki
