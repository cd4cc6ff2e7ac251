#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/packs/members.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/translation.h"

#include <QDir>
#include <QJsonObject>
#include <QRegularExpression>

namespace itomaki::rules {
namespace {

/// Empty if the file, by its path from the sidecar, is in order.
QString troubleWith(const Item &item, const QString &name)
{
    static const QRegularExpression ownJson("^(notes|originals|pack|kit|steps|history)\\.json$");
    static const QRegularExpression ownText("^(version|words|kept)\\.txt$");
    // Such as "notes (conflicted copy).json", or "es-LAPTOP.po".
    static const QRegularExpression copy("^[^/]*\\.(po|json|txt)$");
    if (name == notesFileName)
        return notesOf(item).message();
    if (name.contains(ownJson))
        return readSidecarJson(item, name).message();
    if (name.contains(ownText))
        return name == sidecarVersionFile ? QString() : readSidecarFile(item, name).message();
    if (name.endsWith(".po") && languagesOf(item).contains(stemOf(name)))
        return Translation::read(item, stemOf(name)).message();
    if (!name.contains(copy))
        return {};
    return Tr::tr("%1 is not read. If a sync has left it as a conflicted copy, it may hold work that the mod lacks.")
        .arg(QDir::toNativeSeparators(item.sidecar() + '/' + name));
}

} // namespace

void checkSidecar(Findings &findings)
{
    const Item item(findings.written(), findings.written().isPack() ? packFile : findings.itemFile());
    QStringList troubles;
    for (const File &file : item.snapshot().filesBelow(item.sidecar()))
        troubles.append(troubleWith(item, file.path().sliced(item.sidecar().size() + 1)));
    for (const Item &member : item.isPack() ? itemsOf(item.snapshot()) : QList<Item>()) {
        if (const QString own = member.folder() + '/' + sidecarName; !member.folder().isEmpty()
            && !std::ranges::all_of(item.snapshot().filesBelow(own), isInHistory, &File::path))
            findings.add(
                {Code::Sidecar,
                 {member.file()},
                 Tr::tr("%1 is not read, since a pack keeps notes and translations at its top.")
                     .arg(QDir::toNativeSeparators(own)),
                 {{.id = "take-in",
                   .title = Tr::tr("Move them there"),
                   .apply = [file = member.file()](Snapshot &pack) { return takeInOwnSidecar(pack, file); }}}});
    }
    troubles.removeAll(QString());
    troubles.removeDuplicates();
    for (const QString &trouble : std::as_const(troubles))
        findings.add({Code::Sidecar, {findings.itemFile()}, trouble});
}

} // namespace itomaki::rules
