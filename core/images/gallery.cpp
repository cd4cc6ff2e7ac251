#include "core/images/gallery.h"

#include "core/base/tr.h"
#include "core/images/palette.h"

#include <QPainter>
#include <QRegularExpression>

#include <span>

namespace itomaki {
namespace {

using GalleryKind = GalleryPicture::Kind;

bool showsScenes(ArtSlot slot)
{
    return slot != ArtSlot::Icon && slot != ArtSlot::CharacterIcon && !artSpec(slot).hasGreen();
}

template <typename Test>
QList<const GalleryPicture *> picturesWhere(Test test)
{
    QList<const GalleryPicture *> found;
    for (const GalleryPicture &picture : gallery()) {
        if (test(picture))
            found.append(&picture);
    }
    return found;
}

} // namespace

QImage GalleryPicture::image() const
{
    const QString folder = isFigure() ? QString("figures") : kind == Kind::Icon ? QString("icons") : QString("scenes");
    return QImage(":/gallery/" + folder + '/' + name + ".png", "PNG").convertToFormat(QImage::Format_ARGB32);
}

const QList<GalleryPicture> &gallery()
{
    using enum GalleryPicture::Kind;
    static const QList<GalleryPicture> all{
        {Scene, "downtown-arcade", Tr::tr("Shopping street")},
        {Scene, "downtown-crossing", Tr::tr("Level crossing")},
        {Scene, "downtown-bath", Tr::tr("Bathhouse")},
        {Scene, "apartment-walkway", Tr::tr("Walkway")},
        {Scene, "apartment-room", Tr::tr("Tatami room")},
        {Scene, "school-classroom", Tr::tr("Classroom")},
        {Scene, "school-lockers", Tr::tr("Lockers")},
        {Scene, "school-stairs", Tr::tr("Stairwell")},
        {Scene, "hospital-ward", Tr::tr("Ward")},
        {Scene, "hospital-corridor", Tr::tr("Corridor")},
        {Scene, "seaside-harbour", Tr::tr("Harbour")},
        {Scene, "seaside-outflow", Tr::tr("Outflow pipe")},
        {Scene, "forest-shrine", Tr::tr("Shrine")},
        {Scene, "forest-tunnel", Tr::tr("Tunnel")},
        {Scene, "forest-statues", Tr::tr("Statues")},
        {Scene, "mansion-gate", Tr::tr("Mansion gate")},
        {Scene, "mansion-hall", Tr::tr("Grand staircase")},
        {Scene, "village-paddies", Tr::tr("Rice fields")},
        {Scene, "village-well", Tr::tr("Old well")},
        {Person, "schoolgirl", Tr::tr("Schoolgirl")},
        {Person, "old-man", Tr::tr("Old man")},
        {Person, "nurse", Tr::tr("Nurse")},
        {Person, "salaryman", Tr::tr("Office worker")},
        {Monster, "drowned-woman", Tr::tr("Drowned woman")},
        {Monster, "masked-one", Tr::tr("Masked one")},
        {Monster, "many-eyes", Tr::tr("Many eyes")},
        {Monster, "fish-man", Tr::tr("Fisherman")},
        {Thing, "key", Tr::tr("Iron key")},
        {Thing, "tag", Tr::tr("Wooden tag")},
        {Thing, "shoes", Tr::tr("Shoes")},
        {Thing, "photograph", Tr::tr("Photograph")},
        {Thing, "doll", Tr::tr("Doll")},
        {Thing, "knife", Tr::tr("Knife")},
        {Thing, "book", Tr::tr("Diary")},
        {Thing, "hand", Tr::tr("Hand")},
        {Icon, "eye", Tr::tr("Eye")},
        {Icon, "skull", Tr::tr("Skull")},
        {Icon, "mask", Tr::tr("Mask")},
        {Icon, "moon", Tr::tr("Moon")},
        {Icon, "wave", Tr::tr("Wave")},
        {Icon, "torii", Tr::tr("Shrine")},
        {Icon, "key", Tr::tr("Iron key")},
        {Icon, "candle", Tr::tr("Candle")},
        {Icon, "spiral", Tr::tr("Spiral")},
        {Icon, "hand", Tr::tr("Hand")},
        {Icon, "telephone", Tr::tr("Telephone")},
        {Icon, "drop", Tr::tr("Droplet")},
    };
    return all;
}

QList<const GalleryPicture *> groundsFor(ArtSlot slot)
{
    return picturesWhere([slot](const GalleryPicture &picture) {
        return picture.kind == GalleryKind::Scene ? showsScenes(slot) : !picture.isFigure() && slot == ArtSlot::Icon;
    });
}

QList<const GalleryPicture *> figuresFor(ArtSlot slot)
{
    QList<const GalleryPicture *> figures =
        picturesWhere([slot](const GalleryPicture &picture) { return picture.isFigure() && showsScenes(slot); });
    const GalleryKind likeliest = slot == ArtSlot::Enemy ? GalleryKind::Monster
        : slot == ArtSlot::Card                          ? GalleryKind::Thing
                                                         : GalleryKind::Person;
    std::ranges::stable_partition(figures, [likeliest](const auto *figure) { return figure->kind == likeliest; });
    return figures;
}

QImage Collage::picture(ArtSlot slot, int frame) const
{
    QImage art(artSpec(slot).size, QImage::Format_ARGB32);
    art.fill(ink::black);
    QPainter painter(&art);
    if (const QImage scene = ground ? ground->image() : QImage(); ground) {
        const QSize spare = scene.size() - art.size();
        painter.drawImage(-spare.width() * (100 + pan) / 200, -spare.height() / 2, scene);
    }
    if (const QImage cutOut = figure ? figure->image() : QImage(); figure) {
        constexpr int headroom = 2;
        const QSize spare = art.size() - cutOut.size();
        const int top = figure->kind != GalleryKind::Thing ? std::max(headroom, spare.height())
            : ground && slot != ArtSlot::Card              ? spare.height() * 7 / 8
                                                           : spare.height() / 2;
        const QPoint corner(spare.width() * (100 + position) / 200, top + 2 * frame);
        // A black rim sets it off from a busy scene.
        QImage shadow = cutOut;
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(shadow.bits()), shadow.sizeInBytes() / sizeof(QRgb)))
            pixel &= ink::black;
        for (const QPoint way : QPolygon({{3, 0}, {2, 2}, {0, 3}, {-2, 2}, {1, 1}, {-1, 1}})) {
            painter.drawImage(corner + way, shadow);
            painter.drawImage(corner - way, shadow);
        }
        painter.drawImage(corner, cutOut);
    }
    painter.end();
    return art;
}

QString Collage::fileName() const
{
    return QString(figure ? figure->name : ground ? ground->name : QString("black")).replace('-', '_') + ".png";
}

QString galleryNameIn(const QString &stem)
{
    // What a name may have got to make it safe and unique.
    static const QRegularExpression additions(R"(^the_|_\d+$)");
    const QString name = QString(stem).remove(additions).replace('_', '-');
    return std::ranges::count(gallery(), name, &GalleryPicture::name) > 0 ? name : QString();
}

} // namespace itomaki
