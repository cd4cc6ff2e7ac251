#include "core/images/crop.h"
#include "core/images/fit.h"
#include "core/images/orientation.h"
#include "core/images/palette.h"
#include "core/images/picture.h"
#include "tests/support/mods.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QTest>
#include <QtEndian>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QImage filled(QSize size, QRgb colour)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

/// Every colour that the slot allows, at random.
QImage pixelArt(const ArtSpec &spec)
{
    QList<QRgb> colours{ink::black, ink::white, ink::light, ink::dark};
    if (spec.allowsTransparency)
        colours << 0;
    if (spec.hasWindow)
        colours << ink::window << 0xFF00FF00;
    QRandomGenerator random(1);
    QImage image(spec.size, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, colours[random.bounded(colours.size())]);
    }
    return image;
}

QImage noise(QSize size, quint32 seed)
{
    QImage image(size, QImage::Format_ARGB32);
    QRandomGenerator(seed).fillRange(reinterpret_cast<quint32 *>(image.bits()), size.width() * size.height());
    return image;
}

QByteArray saved(const QImage &image, const char *format)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format);
    return buffer.data();
}

int countOf(const QImage &image, QRgb colour)
{
    const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
    return int(std::count(pixels, pixels + image.width() * image.height(), colour));
}

QImage refitted(const QImage &image, ArtSlot slot)
{
    return *decodePicture(*fitToSlot(encodePng(image), slot));
}

QByteArray exifSegment(int orientation)
{
    return QByteArray::fromHex("FFE1 001E 457869660000 4D4D002A00000008 0001 0112 0003 00000001 00") + char(orientation)
        + QByteArray(2, '\0');
}

} // namespace

class ImagesTest : public QObject
{
    Q_OBJECT

private slots:
    void inspectionCountsEachKindOfPixel()
    {
        QImage image = filled({31, 31}, ink::dark);
        QVERIFY(inspectPicture(encodePng(image)).isValidFor(ArtSlot::Icon));
        QVERIFY(!inspectPicture(encodePng(image)).isValidFor(ArtSlot::Card));
        image.setPixel(0, 0, 0x00123456);
        image.setPixel(1, 0, ink::window);
        image.setPixel(2, 0, 0xFF00FF00);
        image.setPixel(3, 0, 0xFF010101);
        image.setPixel(4, 0, 0x80FFFFFF);
        const PictureInfo info = inspectPicture(encodePng(image));
        QCOMPARE(QList({info.transparent, info.green, info.foreign}), QList<qint64>({1, 2, 2}));
        QCOMPARE(info.offPalette(ArtSlot::Icon), 5);
        QCOMPARE(info.offPalette(ArtSlot::Enemy), 4);
        QCOMPARE(info.offPalette(ArtSlot::Ui), 3);
    }

    void inspectionGoesByContent()
    {
        const PictureInfo bmp = inspectPicture(saved(filled({31, 31}, ink::white), "BMP"));
        QVERIFY(bmp.format == PictureFormat::Bmp && bmp.decoded && !bmp.isValidFor(ArtSlot::Icon));
        QVERIFY(inspectPicture("words").format == PictureFormat::Unknown);
        const PictureInfo cut = inspectPicture(pngOf({31, 31}).left(40));
        QVERIFY(cut.format == PictureFormat::Png && !cut.decoded);
    }

    void aCompressedBmpIsNotCalledDamaged()
    {
        QByteArray bmp = saved(filled({31, 31}, ink::white), "BMP");
        bmp[30] = 1;
        QVERIFY(decodePicture(bmp).message().contains("RLE"));
    }

    void aPicturePastTheLimitIsJudgedByItsHeader()
    {
        QByteArray huge = pngOf({1, 1});
        qToBigEndian<qint32>(8001, huge.data() + 16);
        qToBigEndian<qint32>(8000, huge.data() + 20);
        const qint64 decoded = decodedPictureCount();
        QVERIFY(inspectPicture(huge).tooLarge);
        QVERIFY(fitToSlot(huge, ArtSlot::Icon).message().contains("64 megapixels"));
        QCOMPARE(decodedPictureCount(), decoded);
    }

    void palettesMapOnlyTheFourColours()
    {
        const QList<QRgb> raw{ink::black, ink::white, ink::light, ink::dark, 0xFF123456};
        const QImage image(reinterpret_cast<const uchar *>(raw.data()), 5, 1, QImage::Format_ARGB32);
        for (const Palette &palette : palettes()) {
            const QImage mapped = inPalette(image, palette);
            for (int x = 0; x < 4; ++x)
                QCOMPARE(mapped.pixel(x, 0), palette.colours[x]);
            QCOMPARE(mapped.pixel(4, 0), raw[4]);
        }
        QCOMPARE(image.pixel(2, 0), ink::light);
    }

    void exactMultiplesScaleDownLosslessly()
    {
        for (const ArtSpec &spec : artSpecs()) {
            const QImage art = pixelArt(spec);
            for (const int factor : {1, 3})
                QCOMPARE(refitted(art.scaled(spec.size * factor), spec.slot), art);
        }
    }

    void nearlyRightArtIsOnlySnapped()
    {
        const QImage art = pixelArt(artSpec(ArtSlot::Card));
        QImage stray = art;
        QList<QPoint> places;
        for (int x = 0; x < 40; ++x) {
            if (qAlpha(art.pixel(x, 5)) > 0) {
                stray.setPixel(x, 5, art.pixel(x, 5) ^ 0x070309);
                places.append({x, 5});
            }
        }
        const FittedArt fitted = fitPicture(stray, ArtSlot::Card, defaultFit(stray, ArtSlot::Card));
        QCOMPARE(fitted.image, art);
        QCOMPARE(fitted.strays, places);
    }

    void aCanvasALittleTooLargeIsOnlyTrimmed()
    {
        const QImage canvas = pixelArt({.size = {199, 170}});
        QCOMPARE(refitted(canvas, ArtSlot::Event), canvas.copy(2, 3, 195, 164));
    }

    void fourGreysBecomeTheFourColours()
    {
        const QList<QRgb> inks{ink::black, ink::dark, ink::light, ink::white};
        QImage greys = filled({31, 31}, ink::black);
        for (int x = 0; x < 4; ++x)
            greys.setPixel(x, 0, qRgb(x * 85, x * 85, x * 85));
        const QImage art = refitted(greys, ArtSlot::Icon);
        for (int x = 0; x < 4; ++x)
            QCOMPARE(art.pixel(x, 0), inks[x]);
    }

    void anyPictureAndSettingsGiveValidArt()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 27; ++round) {
            const ArtSpec &spec = artSpecs()[round % artSpecs().size()];
            const QSize size(round % 5 == 0 ? 1 : random.bounded(1, 700), round % 7 == 0 ? 1 : random.bounded(1, 700));
            const QPointF centre(random.bounded(-50, 800), random.bounded(-50, 800));
            const QRectF crop = cropAround(centre, random.bounded(12.0), size, spec.size);
            QVERIFY(QRectF({}, size).adjusted(0, 0, 0.001, 0.001).contains(crop));
            const FitSettings settings{crop,
                                       FitMethod(round % 4),
                                       random.bounded(-100, 101),
                                       random.bounded(-100, 101),
                                       random.bounded(1, 100),
                                       round % 2 == 0,
                                       round % 5 != 0};
            const QImage art = fitPicture(noise(size, round), spec.slot, settings).image;
            QVERIFY(inspectPicture(encodePng(art)).isValidFor(spec.slot));
            QVERIFY(settings.accents || countOf(art, ink::light) + countOf(art, ink::dark) == 0);
        }
    }

    void ditheringKeepsTheTone()
    {
        const QImage grey = filled({400, 400}, qRgb(64, 64, 64));
        const auto whiteShare = [&grey](FitSettings settings) {
            settings.crop = grey.rect();
            settings.accents = false;
            return countOf(fitPicture(grey, ArtSlot::Event, settings).image, ink::white) * 100.0 / (195 * 164);
        };
        QCOMPARE(qRound(whiteShare({.method = FitMethod::Ordered})), 25);
        QCOMPARE(qRound(whiteShare({.method = FitMethod::Diffusion})), 25);
        QCOMPARE(qRound(whiteShare({.brightness = 50})), 50);
        QCOMPARE(qRound(whiteShare({.contrast = 100})), 0);
        QCOMPARE(whiteShare({.method = FitMethod::Threshold}), 0);
        QCOMPARE(whiteShare({.method = FitMethod::Threshold, .threshold = 20}), 100);
    }

    void cutOutsSurviveOnlyWhereTheSlotHasThem()
    {
        QCOMPARE(refitted(filled({50, 50}, 0), ArtSlot::Card), filled({170, 96}, 0));
        QCOMPARE(refitted(filled({50, 50}, 0), ArtSlot::Icon), filled({31, 31}, ink::white));
        QCOMPARE(refitted(filled({50, 50}, 0xFF10E010), ArtSlot::Ui), filled({512, 288}, ink::window));
        QCOMPARE(countOf(refitted(filled({50, 50}, ink::window), ArtSlot::Icon), ink::window), 0);
    }

    void cropsFromTheMiddle()
    {
        QCOMPARE(defaultFit(noise({300, 100}, 1), ArtSlot::Icon),
                 (FitSettings{.crop = {100, 0, 100, 100}, .accents = false}));
    }

    void orientationMovesTheFirstPixelWhereExifSays()
    {
        QImage image = filled({3, 2}, ink::black);
        image.setPixel(0, 0, ink::white);
        const QList<QPoint> corners{{0, 0}, {2, 0}, {2, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 2}, {0, 2}};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray jpeg = "\xFF\xD8" + exifSegment(orientation);
            const QImage upright = image.transformed(uprightTransform(jpeg));
            QCOMPARE(upright.size(), orientation > 4 ? QSize(2, 3) : QSize(3, 2));
            QCOMPARE(upright.pixel(corners[orientation - 1]), ink::white);
            for (int length = 0; length < jpeg.size() - 3; ++length)
                QVERIFY(uprightTransform(jpeg.first(length)).isIdentity());
        }
    }

    void readsGifAndJpeg()
    {
        const QByteArray gif = QByteArray::fromBase64("R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=");
        QCOMPARE(*decodePicture(*fitToSlot(gif, ArtSlot::Icon)), filled({31, 31}, ink::white));
        QByteArray jpeg = saved(filled({40, 20}, ink::white), "JPEG");
        if (jpeg.isEmpty())
            QSKIP("This Qt cannot write a JPEG to test with");
        QCOMPARE(uprightPicture(jpeg.insert(2, exifSegment(6)))->size(), QSize(20, 40));
    }

    void blankArtIsValid()
    {
        for (const ArtSpec &spec : artSpecs()) {
            const PictureInfo info = inspectPicture(encodePng(blankArt(spec.slot)));
            QVERIFY(info.isValidFor(spec.slot));
            QCOMPARE(info.green > 0, spec.hasWindow);
        }
    }

    void theCommandFitsAndExplains()
    {
        const Folder folder;
        const QByteArray original = saved(noise({90, 70}, 3), "BMP");
        const QString source = folder.write("photo.bmp", original);
        QCOMPARE(cli({"fit", source, "--for", "event-big", "--out", folder.path("out.png")}).exitCode, 0);
        QVERIFY(inspectPicture(folder.read("out.png")).isValidFor(ArtSlot::EventBig));

        const auto refuses = [](const QString &image, const QString &slot, const QString &out, const QString &cause) {
            const CliRun run = cli({"fit", image, "--for", slot, "--out", out});
            return run.exitCode == 2 && run.err.contains(cause);
        };
        QVERIFY(refuses(source, "poster", folder.path("x.png"), "event-big"));
        QVERIFY(refuses(source, "icon", source, "never changed"));
        QVERIFY(refuses(folder.write("a.png", "words"), "icon", folder.path("x.png"), "not a PNG"));
        QCOMPARE(folder.read("photo.bmp"), original);
        QVERIFY(!QFile::exists(folder.path("x.png")));
    }
};

QTEST_GUILESS_MAIN(ImagesTest)
#include "tst_images.moc"
