#include "core/schema/gamenames.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QVariant>

namespace itomaki {

const QStringList &gameNames(NameList list)
{
    static const QMap<NameList, QStringList> lists = [] {
        QFile file(":/data/game-names.json");
        const QJsonObject data =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
        const auto read = [&data](const QStringList &groups) {
            QStringList names;
            for (const QString &group : groups)
                names += data[group].toVariant().toStringList();
            names.sort();
            names.removeDuplicates();
            return names;
        };
        const QStringList items{"items", "item_spellings_also_seen"};
        return QMap<NameList, QStringList>{
            {NameList::Items, read(items)},
            {NameList::ItemPools, read({"item_pools"})},
            {NameList::Spells, read({"spells"})},
            {NameList::Curses, read({"curses"})},
            {NameList::Injuries, read({"injuries"})},
            {NameList::Allies, read({"allies"})},
            {NameList::Characters, read({"characters"})},
            {NameList::Cards,
             QStringList{anyLightSource}
                 + read(items + QStringList{"perks", "allies", "spells", "curses", "injuries"})},
        };
    }();
    return *lists.constFind(list);
}

QStringList lightSources()
{
    return {"FLASHLIGHT", "HEAVY DUTY FLASHLIGHT", "TORCH"};
}

} // namespace itomaki
