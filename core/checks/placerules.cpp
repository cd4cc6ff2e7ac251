#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/mod/paths.h"
#include "core/packs/members.h"

/// Whether the game comes across an item where it lies.
namespace itomaki::rules {
namespace {

bool isLinkedOnly(const Snapshot &mod, const QString &event)
{
    return mod.value({event, "event", "location"}) == "linked";
}

void checkPersonalEvent(Findings &findings, const QString &event)
{
    if (findings.meant().document(event).kind() != Kind::Event || isLinkedOnly(findings.meant(), event))
        return;
    const Address location{event, "event", "location"};
    findings.add(
        {Code::PersonalEvent,
         location,
         Tr::tr("A character's event has to have the location Linked. With another, other characters may meet it too."),
         {valueFix("make-linked", Tr::tr("Make it Linked"), false, location, findings.written().value(location),
                   "linked")}});
}

void checkFolder(Findings &findings, const File &file)
{
    const KindSpec &kind = kindSpec(file.document().kind());
    if (kind.folder == findings.meant().kindFolderOf(file.path()))
        return;
    const auto move = [path = file.path()](Snapshot &pack) {
        const Result<QString> moved = moveToOwnFolder(pack, path);
        return moved ? ok() : moved.error();
    };
    findings.add({Code::WrongFolder,
                  {file.path()},
                  Tr::tr("The game looks for this kind of mod in %1, so it never loads %2, and players do not get it.")
                      .arg(kind.folder, excerpt(nameOf(file.path()))),
                  {{"move", Tr::tr("Move it to %1").arg(kind.folder), false, move}}});
}

} // namespace

void checkPlaces(Findings &findings, const Walk &walk)
{
    const Snapshot &mod = findings.meant();
    QSet<QString> linked;
    QSet<QString> personal;
    for (const Reference &link : walk.references) {
        linked.insert(link.target.file);
        if (link.address.section == "linked_events" && link.type == FieldType::EventLink)
            personal.insert(link.target.file);
    }
    for (const QString &file : walk.documents) {
        if (personal.contains(file))
            checkPersonalEvent(findings, file);
        else if (mod.isPack() && !linked.contains(file) && isLinkedOnly(mod, file))
            findings.add({Code::NeverAppears,
                          {file, "event", "location"},
                          Tr::tr("This event is only met through a link, and nothing in the pack leads to it.")});
    }
    for (const File &file : mod.isPack() ? mod.files().values() : QList<File>()) {
        if (file.isIto() && mod.isAtTop(file.path()) && !linked.contains(file.path())
            && file.document().kind() != Kind::Unknown)
            checkFolder(findings, file);
    }
}

} // namespace itomaki::rules
