#include "core/mod/parts.h"

#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/schema/schema.h"

namespace itomaki {

Address partOf(const Snapshot &snapshot, const Address &address)
{
    const File *file = snapshot.file(address.file);
    const Kind kind = file && file->isIto() ? file->document().kind() : Kind::Unknown;
    if (kind == Kind::Character && kindOfSection(address.section) == kind && sectionSpec(address.section)->optional)
        return {address.file, address.section};
    if (kind != Kind::Mystery)
        return {address.file};
    if (kindOfSection(address.section) != Kind::Mystery)
        return {address.file, "mystery"};
    if (address.section == "big_ending")
        return {address.file, keys::endingSection(address.position().row)};
    if ((address.section == "mystery" && address.key == "custom_ui")
        || (address.section == "progress" && address.key == "background"))
        return {address.file, "restricted_locations"};
    if (address.section == "progress" && address.key == "location") {
        const QList<Step> steps = Mystery(snapshot, address.file).steps();
        if (const auto last = std::ranges::find_if(steps, &Step::isFinal); last != steps.end())
            return last->placeAddress;
    }
    const std::optional<int> step = address.step();
    return address.withKey(step ? keys::step(*step).place : QString());
}

QString partTitle(const Snapshot &snapshot, const Address &part)
{
    if (part.section.isEmpty() || (part.section == "mystery" && snapshot.isPack()))
        return fileTitle(snapshot, part.file);
    if (const std::optional<int> step = part.step()) {
        const QString place = Mystery(snapshot, part.file).step(*step).place;
        const QString title = Tr::tr("Step %1").arg(*step + 1);
        return place.isEmpty() ? title : Tr::tr("%1: %2").arg(title, choiceLabel(choices::stepPlaces(), place));
    }
    const SectionSpec &section = *sectionSpec(part.section);
    if (section.role == SectionRole::Card)
        return cardTitle({snapshot, part.file}, section.index);
    if (section.role != SectionRole::Ending)
        return section.label;
    const Mystery mystery(snapshot, part.file);
    const QString title = endingTitle(mystery, section.index);
    return section.index == 0 && mystery.endings().size() > 1 ? Tr::tr("%1 (default)").arg(section.label)
            + title.sliced(title.startsWith(section.label) ? section.label.size() : 0)
                                                              : title;
}

QList<Address> unknownKeysOf(const Snapshot &snapshot, const Address &part)
{
    QList<Address> unknown;
    const Document document = snapshot.document(part.file);
    const Kind kind = document.kind();
    for (const Section &section : document.sections()) {
        const QString name = section.name.toLower();
        if (document.section(name) != &section || partOf(snapshot, {part.file, name}) != part)
            continue;
        const bool belongs = kindOfSection(name) == kind;
        for (const Entry &entry : section.entries) {
            if (section.entry(entry.key) == &entry && !(belongs && fieldSpec(name, entry.key)))
                unknown.append({part.file, name, entry.key.toLower()});
        }
    }
    return unknown;
}

} // namespace itomaki
