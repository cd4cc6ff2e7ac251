#include "core/mod/standins.h"

#include "core/base/application.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/mod/references.h"
#include "core/mod/relevance.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/sidecarname.h"
#include "core/schema/keys.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace itomaki {

namespace {

/// The content in each of the interface's languages, or by itself if it has none. Empty if it is not listed.
QStringList listed(const QString &list, const QString &content)
{
    static const auto lists = [] {
        const QJsonObject json = QJsonDocument::fromJson(*readFile(":/data/stand-ins.json", limits::mebibyte)).object();
        QHash<QString, QList<QStringList>> read;
        for (auto named = json.begin(); named != json.end(); ++named) {
            QList<QStringList> &rows = read[named.key()];
            for (const QJsonValue row : named->toArray())
                rows.append(row.toVariant().toStringList());
        }
        return read;
    }();
    const QList<QStringList> rows = lists.value(list);
    const auto found = std::ranges::find_if(rows, [&](const QStringList &forms) { return forms.contains(content); });
    return found == rows.end() ? QStringList() : *found;
}

bool isListed(const QString &list, const QString &content)
{
    return !listed(list, content).isEmpty();
}

/// Asks each sidecar that the file may belong to, which is quicker than to find out whose it is.
bool isKept(const Snapshot &snapshot, const Address &field)
{
    QStringList sidecars{Item(snapshot, field.file).sidecar()};
    for (QString folder = folderOf(field.file); !folder.isEmpty(); folder = folderOf(folder))
        sidecars.append(folder + '/' + sidecarName);
    return std::ranges::any_of(sidecars, [&](const QString &sidecar) {
        const File *file = snapshot.file(sidecar + '/' + keptFileName);
        const Result<QByteArray> kept = file ? file->bytes(limits::textFileBytes) : Error();
        return kept && QString::fromUtf8(*kept).remove('\r').split('\n').contains(snapshot.value(field));
    });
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
        return isStandIn(snapshot, field.withKey(keys::outcome(spec->position.row, true).text))
            && !isKept(snapshot, field);
    return isListed(listOf(*spec), value) && !isKept(snapshot, field);
}

QList<Address> standInsIn(const Snapshot &snapshot, const QString &file)
{
    QList<Address> found;
    const Document document = snapshot.document(file);
    for (const SectionSpec &section : sectionSpecs(document.kind())) {
        for (const Field &field : section.fields) {
            if ((!field.isText() && field.type != FieldType::Picture) || !document.has(section.name, field.key))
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
