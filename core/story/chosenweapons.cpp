#include "core/story/chosenweapons.h"

namespace itomaki {
namespace {

Setting<int> weaponSetting(qsizetype index, const QString &figure, int usual = 0)
{
    return Setting<int>(QString("weapons/%1/%2").arg(index).arg(figure), usual);
}

} // namespace

QList<Weapon> chosenWeapons()
{
    QList<Weapon> weapons = usualWeapons();
    for (qsizetype index = 0; index < weapons.size(); ++index) {
        const auto read = [&](const QString &figure, int &value, int most) {
            value = std::clamp(weaponSetting(index, figure, value).get(), 1, most);
        };
        read("damage", weapons[index].damage, maxWeaponDamage);
        read("hit", weapons[index].hit, 100);
        read("attacks", weapons[index].attacks, maxAttacks);
    }
    return weapons;
}

void setChosenWeapons(const QList<Weapon> &weapons)
{
    for (qsizetype index = 0; index < weapons.size(); ++index) {
        weaponSetting(index, "damage").set(weapons[index].damage);
        weaponSetting(index, "hit").set(weapons[index].hit);
        weaponSetting(index, "attacks").set(weapons[index].attacks);
    }
}

void onWeaponsChange(const QObject *context, const std::function<void()> &changed)
{
    SettingStore::instance().watch("weapons/", context, changed);
}

} // namespace itomaki
