#include "core/sidecar/originals.h"

#include "core/base/tr.h"
#include "core/images/webp.h"
#include "core/mod/paths.h"
#include "core/mod/safenames.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/fieldids.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>

namespace itomaki {
namespace {

constexpr QLatin1String originalsIndex("originals.json");

QString shortDigest(const QByteArray &bytes)
{
    return QLatin1String(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex().first(16));
}

QString digestOfPicture(const Snapshot &snapshot, const QString &picture)
{
    const File *file = snapshot.file(picture);
    const Result<QByteArray> bytes = file ? file->bytes() : Error();
    return bytes ? shortDigest(*bytes) : QString();
}

/// Only ever a name in that folder, whatever the index says.
QString keptFileOf(const QJsonValue &entry)
{
    return originalsFolder + nameOf(entry["file"].toString());
}

QJsonObject toJson(const FitSettings &settings)
{
    const QRectF &crop = settings.crop;
    QJsonObject colours;
    for (const auto &[own, game] : settings.colours.asKeyValueRange())
        colours.insert(QString::number(own, 16), QString::number(game, 16));
    return {{"crop", QJsonArray{crop.x(), crop.y(), crop.width(), crop.height()}},
            {"method", fitMethodNames().at(int(settings.method))},
            {"brightness", settings.brightness},
            {"contrast", settings.contrast},
            {"threshold", settings.threshold},
            {"accents", settings.accents},
            {"behind", behindNames().at(int(settings.behind))},
            {"knockOut", settings.knockOut},
            {"knocksOutEnclosed", settings.knocksOutEnclosed},
            {"stretches", settings.stretches},
            {"inverts", settings.inverts},
            {"accentHue", settings.accentHue ? QJsonValue(*settings.accentHue) : QJsonValue()},
            {"colours", colours}};
}

FitSettings settingsIn(const QJsonValue &json)
{
    const QJsonValue crop = json["crop"];
    const auto indexOf = [&json](const QString &key, const QStringList &names) {
        return std::max(0, int(names.indexOf(json[key].toString())));
    };
    ColourTable colours;
    for (const QString &own : json["colours"].toObject().keys())
        colours.insert(own.toUInt(nullptr, 16), json["colours"][own].toString().toUInt(nullptr, 16));
    const QJsonValue hue = json["accentHue"];
    return {{crop[0].toDouble(), crop[1].toDouble(), std::max(0.01, crop[2].toDouble()), crop[3].toDouble()},
            FitMethod(indexOf("method", fitMethodNames())),
            std::clamp(json["brightness"].toInt(), -100, 100),
            std::clamp(json["contrast"].toInt(), -100, 100),
            std::clamp(json["threshold"].toInt(50), 1, 99),
            json["accents"].toBool(),
            Behind(indexOf("behind", behindNames())),
            std::clamp(json["knockOut"].toInt(), 0, 100),
            json["knocksOutEnclosed"].toBool(),
            json["stretches"].toBool(),
            json["inverts"].toBool(),
            hue.isDouble() ? std::optional(std::clamp(hue.toInt(), 0, 359)) : std::nullopt,
            colours};
}

QJsonObject toJson(const SoundEdit &edit)
{
    return {{"trimStart", edit.trimStart}, {"trimEnd", edit.trimEnd},     {"fadeIn", edit.fadeIn},
            {"fadeOut", edit.fadeOut},     {"crossFade", edit.crossFade}, {"levels", edit.levels}};
}

std::optional<SoundEdit> soundEditIn(const QJsonValue &json)
{
    if (!json["levels"].isBool())
        return std::nullopt;
    return SoundEdit{json["trimStart"].toInt(), json["trimEnd"].toInt(),   json["fadeIn"].toInt(),
                     json["fadeOut"].toInt(),   json["crossFade"].toInt(), json["levels"].toBool()};
}

/// Changes an item's index, and deletes the originals that it no longer names.
Status editIndex(Snapshot &snapshot, const QString &itemFile, const std::function<void(QJsonObject &)> &change)
{
    const Result<QJsonObject> old = readSidecarJson({snapshot, itemFile}, originalsIndex);
    if (!old)
        return old.error();
    QJsonObject index = *old;
    change(index);
    if (index == *old)
        return ok();
    QSet<QString> unneeded;
    for (const QJsonValue entry : *old)
        unneeded.insert(keptFileOf(entry));
    for (const QJsonValue entry : std::as_const(index))
        unneeded.remove(keptFileOf(entry));
    for (const QString &name : std::as_const(unneeded))
        std::ignore = writeSidecarFile(snapshot, itemFile, name, {});
    return writeSidecarJson(snapshot, itemFile, originalsIndex, index);
}

} // namespace

Original reducedIfHuge(Original original, const QImage &picture, ArtSlot slot)
{
    constexpr qint64 mostBytes = 4 * limits::mebibyte;
    constexpr double longestSide = 4096;
    const double side = std::max(picture.width(), picture.height());
    if (original.bytes.size() <= mostBytes && side <= longestSide)
        return original;

    // Pixel art keeps one pixel for each of the slot's, and anything else two to blend.
    QRectF &crop = original.settings.crop;
    const bool snaps = original.settings.method == FitMethod::Snap;
    const double perPixel = artSpec(slot).size.width() / crop.width();
    const double wanted = snaps ? perPixel : std::max(2 * perPixel, longestSide / 2 / side);
    const QSize size = (picture.size() * std::min({wanted, longestSide / side, 1.0})).expandedTo({1, 1});
    const QImage reduced =
        picture.scaled(size, Qt::IgnoreAspectRatio, snaps ? Qt::FastTransformation : Qt::SmoothTransformation);
    original.bytes = snaps ? encodePng(reduced) : QByteArray();
    if (!snaps || original.bytes.size() > mostBytes)
        original.bytes = encodeWebp(reduced);
    crop = QTransform::fromScale(double(size.width()) / picture.width(), double(size.height()) / picture.height())
               .mapRect(crop);
    return original;
}

Result<std::optional<Original>> originalOf(const Item &item, const QString &picture)
{
    const Result<QJsonObject> index = readSidecarJson(item, originalsIndex);
    if (!index)
        return index.error();
    const QJsonValue entry = index->value(FieldIds(item).idOfFile(picture));
    const Result<QByteArray> bytes = readSidecarFile(item, keptFileOf(entry));
    if (!bytes)
        return bytes.error();
    if (bytes->isEmpty())
        return std::optional<Original>();
    return std::optional(Original{entry["name"].toString(), *bytes, settingsIn(entry["settings"]),
                                  entry["made"] != digestOfPicture(item.snapshot(), picture),
                                  soundEditIn(entry["settings"])});
}

Status keepOriginal(Snapshot &snapshot, const QString &itemFile, const QString &picture, const Original &original)
{
    // Named by content, so that pictures from one sheet share it.
    const QString name = shortDigest(original.bytes) + '.'
        + (original.sound ? safeSuffix(original.name) : formatName(pictureHeader(original.bytes).format).toLower());
    const QJsonObject entry{{"name", original.name},
                            {"file", name},
                            {"settings", original.sound ? toJson(*original.sound) : toJson(original.settings)},
                            {"made", original.retouched ? QString() : digestOfPicture(snapshot, picture)}};
    const QString id = FieldIds({snapshot, itemFile}).idOfFile(picture);
    Snapshot edited = snapshot;
    Status kept = editIndex(edited, itemFile, [&](QJsonObject &index) { index.insert(id, entry); });
    if (kept && !sidecarFile({edited, itemFile}, keptFileOf(entry)))
        kept = writeSidecarFile(edited, itemFile, keptFileOf(entry), original.bytes);
    if (kept)
        snapshot = edited;
    return kept;
}

void forgetOriginal(Snapshot &snapshot, const QString &picture)
{
    // An index that cannot be read stays as it is.
    for (const Item &item : sidecarOwners(snapshot))
        std::ignore = editIndex(snapshot, item.file(),
                                [&](QJsonObject &index) { index.remove(FieldIds(item).idOfFile(picture)); });
}

Status moveOriginals(Snapshot &snapshot, const QString &itemFile, const Item &old, const Moves &moves)
{
    const FieldIds oldIds(old);
    const FieldIds ids({snapshot, itemFile});
    return editIndex(snapshot, itemFile, [&](QJsonObject &index) {
        const QJsonObject entries = std::exchange(index, {});
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const QString path = oldIds.fileOf(entry.key());
            if (path.isEmpty())
                index.insert(entry.key(), *entry);
            else if (const Address now = moves.after({path}); !now.isNull())
                index.insert(ids.idOfFile(now.file), *entry);
        }
    });
}

Status carryOriginals(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies)
{
    const Result<QJsonObject> index = readSidecarJson(source, originalsIndex);
    if (!index)
        return index.error();
    for (const QString &id : index->keys()) {
        const QString picture = FieldIds(source).fileOf(id);
        const std::optional<Address> copy = copies.find({picture});
        if (!copy)
            continue;
        const Result<std::optional<Original>> found = originalOf(source, picture);
        if (!found)
            return found.error();
        const std::optional<Original> &original = *found;
        if (Status kept = original ? keepOriginal(snapshot, itemFile, copy->file, *original) : ok(); !kept)
            return kept;
    }
    return ok();
}

} // namespace itomaki
