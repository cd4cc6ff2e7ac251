#include "core/schema/gamenames.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QVariant>

namespace itomaki {

namespace {

QMap<NameList, QStringList> readLists(bool withDoubtful)
{
    QFile file(":/data/game-names.json");
    const QJsonObject data =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    const auto read = [&](const QStringList &groups, const QStringList &doubtful = {}) {
        QStringList names;
        for (const QString &group : withDoubtful ? groups + doubtful : groups) {
            names += data[group].toVariant().toStringList();
            if (withDoubtful)
                names += data[group + "_also_seen"].toVariant().toStringList();
        }
        names.sort();
        names.removeDuplicates();
        return names;
    };
    return {
        {NameList::Items, read({"items"})},
        {NameList::ItemPools, read({"item_pools"})},
        {NameList::Spells, read({"spells"})},
        {NameList::Curses, read({"curses"}, {"statuses"})},
        {NameList::Injuries, read({"injuries"}, {"statuses"})},
        {NameList::Allies, read({"allies"})},
        {NameList::Characters, read({"characters"})},
        {NameList::Statuses, read({"statuses", "perks"})},
        {NameList::Cards,
         QStringList{anyLightSource} + read({"items", "perks", "allies", "spells", "curses", "injuries", "statuses"})},
    };
}

} // namespace

const QStringList &gameNames(NameList list)
{
    static const QMap<NameList, QStringList> lists = readLists(false);
    return *lists.constFind(list);
}

const QStringList &acceptedNames(NameList list)
{
    static const QMap<NameList, QStringList> lists = readLists(true);
    return *lists.constFind(list);
}

QStringList lightSources()
{
    return {"FLASHLIGHT", "HEAVY DUTY FLASHLIGHT", "TORCH"};
}

} // namespace itomaki
