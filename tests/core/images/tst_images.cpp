#include "core/images/crop.h"
#include "core/images/fit.h"
#include "core/images/keying.h"
#include "core/images/orientation.h"
#include "core/images/palette.h"
#include "core/images/picture.h"
#include "core/images/webp.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>
#include <QtEndian>

#include <stb_image_write.h>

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
    if (spec.isKeyed())
        colours << ink::window;
    QRandomGenerator random(1);
    QImage image(spec.size, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, colours[random.bounded(colours.size())]);
    }
    return withKeyedEdges(image, spec.slot);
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
    return fitPicture(image, slot, defaultFit(image, slot)).image;
}

/// A ring on a ground, which stands inside it too.
QImage ringOn(QSize size, QRgb ground, const QRect &ring, QRgb colour, int thickness)
{
    QImage image = filled(size, ground);
    QPainter painter(&image);
    painter.setPen(QPen(QColor::fromRgba(colour), thickness));
    painter.drawEllipse(ring);
    painter.end();
    return image;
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

    void inspectionFindsOneStrayPixelInAnyRow()
    {
        for (const QImage::Format format : {QImage::Format_RGB888, QImage::Format_ARGB32}) {
            const QImage clean = filled({31, 35}, ink::light).convertToFormat(format);
            QCOMPARE(inspectPicture(encodePng(clean)).foreign, 0);
            QVERIFY(decodePicture(encodePng(clean))->format() == QImage::Format_ARGB32);
            for (int y = 0; y < clean.height(); ++y) {
                QImage image = clean;
                image.setPixel(y % 2 * 30, y, 0xFFFF41FF);
                QCOMPARE(inspectPicture(encodePng(image)).foreign, 1);
            }
        }
    }

    void inspectionGoesByContent()
    {
        const PictureInfo bmp = inspectPicture(saved(filled({31, 31}, ink::white), "BMP"));
        QVERIFY(bmp.format == PictureFormat::Bmp && bmp.decoded && !bmp.isValidFor(ArtSlot::Icon));
        QVERIFY(inspectPicture("words").format == PictureFormat::Unknown);
        const PictureInfo cut = inspectPicture(pngOf({31, 31}).left(40));
        QVERIFY(cut.format == PictureFormat::Png && !cut.decoded);
    }

    void aPicturePastTheLimitIsJudgedByItsHeader()
    {
        QByteArray huge = pngOf({1, 1});
        qToBigEndian<qint32>(8001, huge.data() + 16);
        qToBigEndian<qint32>(8000, huge.data() + 20);
        const qint64 decoded = decodedPictureCount();
        QVERIFY(inspectPicture(huge).tooLarge);
        QVERIFY(decodePicture(huge).message().contains("64 megapixels"));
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

    void everyKindOfPngReadsAsInQt()
    {
        using enum QImage::Format;
        const QImage colours = noise({7, 5}, 1);
        QList<QByteArray> files;
        for (const QImage::Format format :
             {Format_Mono, Format_Indexed8, Format_Grayscale8, Format_RGB32, Format_ARGB32, Format_RGBA64})
            files.append(saved(colours.convertToFormat(format), "PNG"));
        files.append(saved(colours.convertToFormat(Format_RGB32).convertToFormat(Format_Indexed8), "PNG"));
        // Grey with alpha, which Qt does not write.
        const auto append = [](void *to, void *data, int size) {
            static_cast<QByteArray *>(to)->append(static_cast<const char *>(data), size);
        };
        QVERIFY(stbi_write_png_to_func(append, &files.emplaceBack(), 7, 5, 2, colours.constBits(), 0));

        for (const QByteArray &file : std::as_const(files))
            QCOMPARE(*decodePicture(file), QImage::fromData(file, "PNG").convertToFormat(Format_ARGB32));
    }

    void artIsStoredWithoutLoss()
    {
        for (const QImage &image :
             {pixelArt(artSpec(ArtSlot::Icon)), pixelArt(artSpec(ArtSlot::Card)), noise({7, 5}, 1)})
            QCOMPARE(QImage::fromData(encodePng(image), "PNG").convertToFormat(QImage::Format_ARGB32), image);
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
            const QRectF crop = cropAround(centre, std::exp2(random.bounded(7.0) - 3), size, spec.size);
            // Each way, the crop lies within the picture or holds all of it.
            const QSizeF shared = (crop & QRectF({}, size)).size() - crop.size().boundedTo(size);
            QVERIFY(std::abs(shared.width()) + std::abs(shared.height()) < 0.001);
            const FitSettings settings{crop,
                                       FitMethod(random.bounded(6)),
                                       random.bounded(-100, 101),
                                       random.bounded(-100, 101),
                                       random.bounded(1, 100),
                                       round % 2 == 0,
                                       Behind(round % 4),
                                       round % 3 * 50};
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
        // Atkinson's keeps the middle, and darkens the shadows.
        QCOMPARE(qRound(whiteShare({.method = FitMethod::Atkinson, .brightness = 50})), 50);
        QCOMPARE(qRound(whiteShare({.method = FitMethod::Atkinson}) / 5) * 5, 20);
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

    void inkOnTransparencyNeverVanishes()
    {
        const QRect ring(40, 30, 100, 100);
        for (const QRgb colour : {ink::white, ink::black}) {
            const QRgb other = colour == ink::white ? ink::black : ink::white;
            const QImage drawing = ringOn({195, 164}, 0, ring, colour, 3);
            QCOMPARE(refitted(drawing, ArtSlot::Event), ringOn({195, 164}, other, ring, colour, 3));

            // The lesser ink is outlined.
            QImage both = drawing;
            both.setPixel(90, 80, other);
            const QImage art = refitted(both, ArtSlot::Event);
            QCOMPARE(QList({art.pixel(90, 80), art.pixel(91, 80), art.pixel(92, 80)}), QList({other, colour, other}));

            const FitSettings alike{.crop = drawing.rect(),
                                    .method = FitMethod::Snap,
                                    .behind = colour == ink::white ? Behind::White : Behind::Black};
            QCOMPARE(fitPicture(drawing, ArtSlot::Event, alike).image, filled({195, 164}, colour));
        }
    }

    void theWholeFigureIsKept()
    {
        const QImage tall = ringOn({900, 2000}, 0, {300, 100, 300, 1800}, ink::black, 30);
        const QImage art = refitted(tall, ArtSlot::Enemy);
        const auto hasInk = [&art](const QRect &part) { return countOf(art.copy(part), ink::black) > 0; };
        QVERIFY(hasInk({0, 0, 512, 8}) && hasInk({0, 176, 512, 8}));
        QVERIFY(!hasInk({0, 0, 512, 1}) && !hasInk({0, 183, 512, 1}) && !hasInk({0, 0, 200, 184}));

        // A small sprite keeps its pixels.
        const QImage sprite = ringOn({60, 60}, 0, {5, 5, 49, 49}, ink::light, 1);
        QCOMPARE(refitted(sprite, ArtSlot::Enemy).copy(226, 62, 60, 60), sprite);
    }

    void aKnockOutStopsAtTheOutline()
    {
        const QImage drawing = ringOn({3400, 1920}, 0xFFF4F0E8, {1000, 300, 1400, 1400}, ink::black, 6);
        FitSettings settings{.crop = drawing.rect(), .method = FitMethod::Threshold, .accents = false};
        QCOMPARE(fitPicture(drawing, ArtSlot::Card, settings).image.pixel(3, 3), ink::white);
        settings.knockOut = FitSettings::usualKnockOut;
        const QImage art = fitPicture(drawing, ArtSlot::Card, settings).image;
        QCOMPARE(art.pixel(3, 3), ink::clear);
        QCOMPARE(art.pixel(85, 48), ink::white);
        QVERIFY(wholeFigure(drawing, ArtSlot::Icon, settings.knockOut).width() < 1600);
    }

    void inkLinesKeepAThinLineAndScreenAShade()
    {
        QImage drawing = filled({975, 820}, 0xFFF4F0E8);
        QPainter painter(&drawing);
        painter.fillRect(101, 50, 2, 700, QColor(40, 40, 40));
        painter.fillRect(600, 200, 300, 300, QColor(110, 110, 110));
        painter.end();
        QCOMPARE(defaultFit(drawing, ArtSlot::Event).method, FitMethod::InkLines);
        const QImage art = refitted(drawing, ArtSlot::Event);
        QCOMPARE(countOf(art.copy(20, 20, 1, 120), ink::black), 120);
        QCOMPARE(countOf(art.copy(21, 0, 80, 164), ink::black), 0);
        const QImage shade = art.copy(136, 56, 16, 16);
        QVERIFY(countOf(shade, ink::black) >= 32 && countOf(shade, ink::white) >= 32);
        QCOMPARE(art.copy(140, 60, 16, 16), shade);
    }

    void readsWebp()
    {
        const QImage picture = ringOn({64, 48}, 0, {8, 8, 30, 30}, ink::black, 6);
        const QByteArray webp = encodeWebp(picture);
        QCOMPARE(formatName(inspectPicture(webp).format), "WebP");
        QCOMPARE(decodePicture(webp)->convertToFormat(QImage::Format_Alpha8),
                 picture.convertToFormat(QImage::Format_Alpha8));
        for (int length = 12; length < webp.size(); length += 7)
            QVERIFY(decodePicture(webp.first(length)).message().contains("damaged"));

        // Two lossless frames of 4x4: the first is red, and only covers the lower right.
        const QImage first = *decodePicture(QByteArray::fromBase64(
            "UklGRoQAAABXRUJQVlA4WAoAAAACAAAAAwAAAwAAQU5JTQYAAAD/////AABBTk1GKAAAAAEAAAEAAAEAAAEAAGQAAAJWUDhM"
            "DwAAAC8BQAAABxD9j/4HIqL/AQBBTk1GKAAAAAAAAAAAAAMAAAMAAGQAAABWUDhMDwAAAC8DwAAABxDR//4HIqL/AQA="));
        QCOMPARE(QList({first.pixel(0, 0), first.pixel(3, 3)}), QList({ink::clear, QRgb(0xFFFF0000)}));
    }

    void aLayeredFileSaysHowToExportIt()
    {
        const QList<std::pair<QByteArray, QString>> files{
            {"8BPS" + QByteArray(40, '\1'), "Quick Export as PNG"},
            {"PK\3\4" + QByteArray(26, '\0') + "mimetypeapplication/x-krita", "Krita"},
            {QByteArray(4, '\1') + "\xE0\xA5" + QByteArray(122, '\0'), "Aseprite"},
            {QByteArray(4, '\0') + "ftypavif", "paste it"},
        };
        for (const auto &[bytes, advice] : files)
            QVERIFY2(decodePicture(bytes).message().contains(advice), qPrintable(advice));
    }

    void cropsFromTheMiddle()
    {
        QCOMPARE(defaultFit(noise({300, 100}, 1), ArtSlot::Icon),
                 (FitSettings{
                     .crop = {100, 0, 100, 100}, .method = FitMethod::InkLines, .accents = false, .stretches = true}));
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
        QCOMPARE(refitted(*decodePicture(gif), ArtSlot::Icon), filled({31, 31}, ink::white));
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
            QCOMPARE(info.green > 0, spec.hasGreen());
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
        const QString ring =
            folder.write("ring.png", encodePng(ringOn({400, 900}, 0xFF3060C0, {50, 50, 300, 800}, ink::white, 40)));
        QCOMPARE(cli({"fit", ring, "--for", "event", "--out", folder.path("out.png"), "--whole", "--knock-out",
                      "--behind", "black", "--method", "threshold"})
                     .exitCode,
                 0);
        const QImage art = *decodePicture(folder.read("out.png"));
        QCOMPARE(QList({art.pixel(5, 5), art.pixel(97, 7), art.pixel(97, 156)}),
                 QList({ink::black, ink::white, ink::white}));
        QVERIFY(cli({"fit", ring, "--for", "event", "--out", folder.path("x.png"), "--method", "oil"})
                    .err.contains("atkinson"));
        QVERIFY(refuses(source, "poster", folder.path("x.png"), "event-big"));
        QVERIFY(refuses(source, "icon", source, "never changed"));
        QVERIFY(refuses(folder.write("a.png", "words"), "icon", folder.path("x.png"), "not a PNG"));
        QCOMPARE(folder.read("photo.bmp"), original);
        QVERIFY(!QFile::exists(folder.path("x.png")));
    }
};

ITOMAKI_TEST(ImagesTest)
#include "tst_images.moc"
