#include "core/edits/pictures.h"

#include "core/base/tr.h"
#include "core/edits/attaching.h"
#include "core/edits/copying.h"
#include "core/edits/moving.h"
#include "core/images/fit.h"
#include "core/images/gallery.h"
#include "core/images/orientation.h"
#include "core/mod/changes.h"
#include "core/mod/naming.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/standins.h"

namespace itomaki {
namespace {

/// The field, and an enemy's second frame if that has no picture of its own.
QList<Address> withFollowingFrame(const Snapshot &snapshot, const Address &field)
{
    const Address second = otherFrame(field);
    if (second.key != "art02")
        return {field};
    const File *frame = linkedFile(snapshot, second);
    const bool follows =
        !snapshot.has(second) || isStandInPicture(frame) || (frame && frame == linkedFile(snapshot, field));
    return follows ? QList{field, second} : QList{field};
}

/// Whatever else a field may point to by mistake, such as a layered file, is never replaced or deleted.
bool isOnlyUsedBy(const Snapshot &snapshot, const File &file, const QList<Address> &fields, const Snapshot &saved)
{
    const auto isOurs = [&fields](const Reference &use) { return fields.contains(use.address); };
    return file.pictureInfo().decoded && std::ranges::all_of(referencesOf(snapshot).to(file.path()), isOurs)
        && checkFreeToGo(snapshot, {file.path()}, saved);
}

QString usualPictureName(const Snapshot &snapshot, const Address &field)
{
    const Kind kind = snapshot.document(field.file).kind();
    if (kind == Kind::Character)
        return field.key;
    if (kind != Kind::Mystery)
        return stemOf(field.file);
    return artSpec(slotAt(snapshot, field).value_or(ArtSlot::Icon)).name;
}

/// The name of a stand-in, or of a picture of the gallery, says nothing about another picture.
bool nameStillFits(const File &old, const QString &newName)
{
    const QString fromGallery = galleryNameIn(stemOf(old.path()));
    return !isStandInPicture(&old)
        && (fromGallery.isEmpty() || newName.isEmpty() || galleryNameIn(stemOf(newName)) == fromGallery);
}

} // namespace

std::optional<ArtSlot> slotAt(const Snapshot &snapshot, const Address &address)
{
    const File *file = snapshot.file(address.file);
    if (!file || address.isNote)
        return std::nullopt;
    if (file->isIto()) {
        const std::optional<Field> field = fieldIn(file->document(), address.section, address.key);
        return field && field->type == FieldType::Picture ? std::optional(field->slot) : std::nullopt;
    }
    const QList<Reference> uses = referencesOf(snapshot).to(address.file);
    if (const auto use = std::ranges::find(uses, FieldType::Picture, &Reference::type); use != uses.end())
        return use->slot;
    if (file->pictureHeader().format == PictureFormat::Unknown)
        return std::nullopt;
    // Of the slots, the enemy's allows the most that a sketch may need.
    const auto sized = std::ranges::find(artSpecs(), file->pictureHeader().size, &ArtSpec::size);
    return sized == artSpecs().end() ? ArtSlot::Enemy : sized->slot;
}

const File *pictureAt(const Snapshot &snapshot, const Address &address)
{
    return address.key.isEmpty() ? snapshot.file(address.file) : linkedFile(snapshot, address);
}

Address otherFrame(const Address &field)
{
    if (field.section != "enemy" || (field.key != "art01" && field.key != "art02"))
        return {};
    return field.withKey(field.key == "art01" ? QString("art02") : QString("art01"));
}

const File *pictureBelow(const Snapshot &snapshot, const Address &address)
{
    const std::optional<ArtSlot> slot = slotAt(snapshot, address);
    if (slot != ArtSlot::Layer && slot != ArtSlot::Ui)
        return nullptr;
    const Address field = address.key.isEmpty() ? referencesOf(snapshot).to(address.file).value(0).address : address;
    return linkedFile(snapshot,
                      slot == ArtSlot::Ui ? Address{field.file, "progress", "background"}
                                          : Address{field.file, "character", "portrait_a"});
}

QList<Address> otherUsers(const Snapshot &snapshot, const Address &field)
{
    QList<Address> users;
    if (const File *file = field.key.isEmpty() ? nullptr : linkedFile(snapshot, field)) {
        for (const Reference &use : referencesOf(snapshot).to(file->path())) {
            if (use.address != field)
                users.append(use.address);
        }
    }
    return users;
}

QString replacePicture(Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &png,
                       const Snapshot &saved)
{
    const File *old = linkedFile(snapshot, field);
    const bool takesPlace = old && safeSuffix(old->path()) == "png" && nameStillFits(*old, name)
        && isOnlyUsedBy(snapshot, *old, withFollowingFrame(snapshot, field), saved);
    const QString stem = name.isEmpty() ? usualPictureName(snapshot, field) : stemOf(name);
    const QString path = takesPlace ? old->path() : pathForNewFile(snapshot, field, stem + ".png", png);
    if (const File file = File::fromBytes(path, png); !isSameFile(fileAt(snapshot, path), file)) {
        if (takesPlace)
            forgetOriginal(snapshot, path);
        snapshot.put(file);
    }
    relinkPicture(snapshot, field, path, saved);
    return path;
}

void relinkPicture(Snapshot &snapshot, const Address &field, const QString &file, const Snapshot &saved)
{
    const Snapshot before = snapshot;
    const QList<Address> fields = withFollowingFrame(before, field);
    for (const Address &one : fields) {
        if (resolvePath(before, one).file != file)
            linkFile(snapshot, one, file);
    }
    for (const Address &one : fields) {
        const File *old = linkedFile(before, one);
        if (old && snapshot.file(old->path()) && isOnlyUsedBy(snapshot, *old, {}, saved))
            deleteFile(snapshot, old->path());
    }
}

FittedOriginal fitOriginal(const Original &original, const QImage &picture, ArtSlot slot)
{
    return {encodePng(fitPicture(picture, slot, original.settings).image),
            {original.name, original.bytes, original.settings}};
}

Status placeFitted(Snapshot &snapshot, const QString &itemFile, const Address &field, const FittedOriginal &fitted,
                   const Snapshot &saved)
{
    const QString path = replacePicture(snapshot, field, fitted.original.name, fitted.png, saved);
    return keepOriginal(snapshot, itemFile, path, fitted.original);
}

std::optional<FitSettings> settingsOfOtherFrame(const Item &item, const Address &field, QSize picture)
{
    const Snapshot &snapshot = item.snapshot();
    const File *other = otherFrame(field).isNull() ? nullptr : linkedFile(snapshot, otherFrame(field));
    if (!other || withFollowingFrame(snapshot, field).size() > 1)
        return std::nullopt;
    const Result<std::optional<Original>> found = originalOf(item, other->path());
    const std::optional<Original> original = found ? *found : std::nullopt;
    if (!original)
        return std::nullopt;
    const QSizeF size =
        uprightTransform(original->bytes).mapRect(QRectF({}, pictureHeader(original->bytes).size)).size();
    const double scale = picture.width() / size.width();
    if (std::abs(size.height() * scale / picture.height() - 1) > 0.05)
        return std::nullopt;
    FitSettings settings = original->settings;
    // Two scans differ by a few pixels at their edges, but a huge original is kept at a smaller size.
    if (std::abs(scale - 1) > 0.05)
        settings.crop = QTransform::fromScale(scale, scale).mapRect(settings.crop);
    return settings;
}

bool secondFrameFollows(const Item &item, const Address &field, const QString &name)
{
    const File *second = linkedFile(item.snapshot(), otherFrame(field));
    const Result<std::optional<Original>> found = second ? originalOf(item, second->path()) : Error();
    const std::optional<Original> original = found ? *found : std::nullopt;
    return original && original->name == name && !original->retouched;
}

Status keepStandIn(Snapshot &snapshot, const QString &itemFile, const Address &field, const Snapshot &saved)
{
    if (const File *file = slotAt(snapshot, field) ? linkedFile(snapshot, field) : nullptr) {
        // It is known by its bytes, and our encoder writes others than those of the templates.
        replacePicture(snapshot, field, {}, encodePng(file->picture()), saved);
        return ok();
    }
    const Result<QByteArray> kept = readSidecarFile({snapshot, itemFile}, keptFileName);
    return kept ? writeSidecarFile(snapshot, itemFile, keptFileName, *kept + snapshot.value(field).toUtf8() + '\n')
                : kept.error();
}

Result<QImage> pictureToPaint(const Snapshot &snapshot, const Address &address)
{
    const std::optional<ArtSlot> slot = slotAt(snapshot, address);
    if (!slot)
        return Error{Tr::tr("There is no picture here. Go to a screen that has one.")};
    const File *file = pictureAt(snapshot, address);
    if (!file) {
        const File *frame = otherFrame(address).isNull() ? nullptr : linkedFile(snapshot, otherFrame(address));
        return frame && !frame->pictureHeader().isLarge() && frame->pictureInfo().isValidFor(*slot) ? frame->picture()
                                                                                                    : blankArt(*slot);
    }
    const PictureInfo &info = file->pictureHeader();
    const QString name = nameOf(file->path());
    if (info.format != PictureFormat::Png && info.format != PictureFormat::Unknown)
        return Error{
            Tr::tr("%1 is a %2 picture. Fit it first, which makes it a PNG.").arg(name, formatName(info.format))};
    if (std::max(info.size.width(), info.size.height()) > limits::canvasSide)
        return Error{Tr::tr("%1 is more than %2 pixels wide or high. Fit it first.")
                         .arg(name, QString::number(limits::canvasSide))};
    if (const QImage picture = file->picture(); !picture.isNull())
        return picture;
    const Result<QByteArray> bytes = file->bytes();
    return Error{name + ": " + (bytes ? decodePicture(*bytes).message() : bytes.message())};
}

void putPainting(Snapshot &snapshot, const Address &address, const File &content, Painted where)
{
    const File *old = pictureAt(snapshot, address);
    if (old && where == Painted::InPlace) {
        snapshot.put(content.movedTo(old->path()));
        return;
    }
    // Whoever asks for a copy of a frame wants the two to differ.
    const QList<Address> fields =
        old && !isStandInPicture(old) ? QList{address} : withFollowingFrame(snapshot, address);
    const QString path = freePath(snapshot, address.file, usualPictureName(snapshot, address), "png");
    snapshot.put(content.movedTo(path));
    for (const Address &field : fields)
        linkFile(snapshot, field, path);
}

} // namespace itomaki
