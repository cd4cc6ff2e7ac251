#include "core/project/standins.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/project/formedits.h"
#include "core/project/references.h"
#include "core/schema/keys.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace itomaki {

namespace {

bool isListed(const QString &list, const QString &content)
{
    static const QHash<QString, QStringList> lists = [] {
        const QJsonObject json = QJsonDocument::fromJson(*readFile(":/data/stand-ins.json", limits::mebibyte)).object();
        QHash<QString, QStringList> read;
        for (const QString &name : json.keys())
            read.insert(name, json[name].toVariant().toStringList());
        return read;
    }();
    return lists.value(list).contains(content);
}

} // namespace

bool isStandInPicture(const File *file)
{
    return file && isListed("pictures", file->fingerprint());
}

bool isStandIn(const Snapshot &snapshot, const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    if (spec && spec->type == FieldType::Picture)
        return isStandInPicture(linkedFile(snapshot, field));
    if (!spec || !spec->isText())
        return false;
    const QString value = snapshot.value(field);
    // An author may well mean "go on", so such a button counts only until what follows it is written.
    if (spec->box == "event.button" && isListed("ordinaryButtons", value))
        return isStandIn(snapshot, field.withKey(keys::outcome(spec->place.row, true).text));
    return isListed(spec->box.isEmpty() ? spec->key : spec->box, value);
}

QList<Address> standInsIn(const Snapshot &snapshot, const QString &file)
{
    QList<Address> found;
    for (const SectionSpec &section : sectionSpecs(snapshot.document(file).kind())) {
        for (const Field &field : section.fields) {
            if (!field.isText() && field.type != FieldType::Picture)
                continue;
            if (const Address address{file, section.name, field.key};
                isStandIn(snapshot, address) && isRelevant(snapshot, address))
                found.append(address);
        }
    }
    return found;
}

} // namespace itomaki
