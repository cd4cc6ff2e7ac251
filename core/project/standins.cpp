#include "core/project/standins.h"

#include "core/base/application.h"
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

/// The content in each of the interface's languages, or by itself if it has none. Empty if it is not listed.
QStringList listed(const QString &list, const QString &content)
{
    static const auto entries = [] {
        const QVariantMap lists =
            QJsonDocument::fromJson(*readFile(":/data/stand-ins.json", limits::mebibyte)).toVariant().toMap();
        QHash<std::pair<QString, QString>, QStringList> read;
        for (const auto &[name, rows] : lists.asKeyValueRange()) {
            for (const QVariant &row : rows.toList()) {
                const QStringList forms = row.toStringList();
                for (const QString &form : forms)
                    read.insert({name, form}, forms);
            }
        }
        return read;
    }();
    return entries.value({list, content});
}

bool isListed(const QString &list, const QString &content)
{
    return !listed(list, content).isEmpty();
}

QString listOf(const Field &field)
{
    return field.box.isEmpty() ? field.key : field.box;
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
    if (value.isEmpty())
        return false;
    // An author may well mean "go on", so such a button counts only until what follows it is written.
    if (spec->box == u"event.button" && isListed("ordinaryButtons", value))
        return isStandIn(snapshot, field.withKey(keys::outcome(spec->place.row, true).text));
    return isListed(listOf(*spec), value);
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

void translateStandIns(Snapshot &snapshot, const QString &file)
{
    const qsizetype language = interfaceLanguages().indexOf(interfaceLanguage());
    for (const Address &field : standInsIn(snapshot, file)) {
        const QString text = snapshot.value(field);
        snapshot.setValue(field, listed(listOf(*fieldSpec(field.section, field.key)), text).value(language, text));
    }
}

} // namespace itomaki
