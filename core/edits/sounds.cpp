#include "core/edits/sounds.h"

#include "core/edits/attaching.h"
#include "core/edits/copying.h"
#include "core/edits/moving.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/schema/schema.h"
#include "core/sound/codecs.h"

namespace itomaki {

std::optional<SoundUse> soundUseAt(const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    if (!spec || (spec->type != FieldType::Music && spec->type != FieldType::Sound))
        return std::nullopt;
    return spec->type == FieldType::Music ? SoundUse::Music : SoundUse::Effect;
}

QList<Address> soundsOf(const Snapshot &snapshot, const Address &part)
{
    QList<Address> fields;
    const QString section =
        part.section.isEmpty() ? kindSpec(snapshot.document(part.file).kind()).section : part.section;
    for (const Field &spec : sectionSpec(section) ? sectionSpec(section)->fields : QList<Field>()) {
        if (const Address field{part.file, section, spec.key}; soundUseAt(field) && linkedFile(snapshot, field))
            fields.append(field);
    }
    return fields;
}

Address soundFieldFor(const Item &story, const Address &address)
{
    if (soundUseAt(address))
        return address;
    if (story.kind() == Kind::Mystery)
        return {story.file(), "mystery",
                address.section == "enemy" ? QString("combat_sound") : QString("mystery_sound")};
    return story.kind() == Kind::Event ? Address{story.file(), "event", "load_sound"} : Address();
}

QString replaceSound(Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &bytes,
                     const Snapshot &saved)
{
    const File *old = linkedFile(snapshot, field);
    const QString oldPath = old ? old->path() : QString();
    const QString suffix = soundUseAt(field) == SoundUse::Music ? QString(".ogg") : QString(".wav");
    // Whatever else a field may point to by mistake is never replaced or deleted.
    const bool isFree = old && isSoundFile(oldPath) && referencesOf(snapshot).to(oldPath).size() == 1
        && checkFreeToGo(snapshot, {oldPath}, saved);
    const QString usual = pathForNewFile(snapshot, field, stemOf(name) + suffix, bytes);
    const bool takesPlace = isFree && oldPath.endsWith(suffix) && stemOf(usual).startsWith(stemOf(oldPath));
    const QString path = takesPlace ? oldPath : usual;
    forgetOriginal(snapshot, path);
    snapshot.put(File::fromBytes(path, bytes));
    linkFile(snapshot, field, path);
    if (isFree && !takesPlace)
        deleteFile(snapshot, oldPath);
    return path;
}

Status placeConverted(Snapshot &snapshot, const QString &itemFile, const Address &field, const Sound &sound,
                      Original original, const Snapshot &saved, const Progress &progress)
{
    const int passes = original.bytes.isEmpty() ? 2 : 1;
    const Result<QByteArray> converted =
        convertSound(sound, original.sound.value_or(SoundEdit()), soundUseAt(field).value_or(SoundUse::Music),
                     phaseOf(progress, 0, passes));
    const Result<QByteArray> kept = passes == 1 || !converted
        ? converted
        : encodeSound(Take(sound), SoundUse::Music, phaseOf(progress, 1, passes), 0.9);
    if (!kept)
        return kept.error();
    if (passes == 2)
        original = {.name = stemOf(original.name) + ".ogg", .bytes = *kept, .sound = original.sound};
    original.retouched = false;
    return keepOriginal(snapshot, itemFile, replaceSound(snapshot, field, original.name, *converted, saved), original);
}

} // namespace itomaki
