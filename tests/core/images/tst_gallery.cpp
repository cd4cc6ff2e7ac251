#include "core/base/files.h"
#include "core/checks/check.h"
#include "core/edits/illustrating.h"
#include "core/edits/newparts.h"
#include "core/edits/pictures.h"
#include "core/images/fit.h"
#include "core/images/palette.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/mod/standins.h"
#include "core/schema/choices.h"
#include "core/screens/guides.h"
#include "core/shipping/library.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QPainter>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QImage twoColoured(QSize size, QRgb ground, QRgb block, const QRect &rect)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(ground);
    QPainter(&image).fillRect(rect, QColor(block));
    return image;
}

} // namespace

/// The gallery and the guides, and what fitting does for those who draw and those who do not.
class TestGallery : public QObject
{
    Q_OBJECT

private slots:
    void everyPictureIsListedAndMakesValidArt()
    {
        int files = 0;
        for (QDirIterator all(":/gallery", QDir::Files, QDirIterator::Subdirectories); all.hasNext(); all.next())
            ++files;
        QCOMPARE(gallery().size(), files);
        for (const Choice &place : choices::places())
            QVERIFY2(std::ranges::count(gallery(), place.value, &GalleryPicture::place) >= 2, qPrintable(place.value));
        for (const ArtSpec &spec : artSpecs()) {
            const QList<const GalleryPicture *> figures = figuresFor(spec.slot);
            int index = 0;
            for (const GalleryPicture *ground : groundsFor(spec.slot)) {
                const Collage collage{ground, figures.value(index), index % 3 * 100 - 100, index % 2 * 100};
                QVERIFY(!ground->image().isNull() && (!collage.figure || !collage.figure->image().isNull()));
                QVERIFY2(inspectPixels(collage.picture(spec.slot)).isValidFor(spec.slot), qPrintable(ground->name));
                ++index;
            }
        }
    }

    void fillingGivesEachFieldAnotherPictureOfItsPlace()
    {
        Snapshot mod = templateMod("boss");
        const QString ward = *addEventOnStep(mod, "boss.ito", "SOMETHING", 0);
        mod.setValue({"boss.ito", "progress", "one_loc"}, "hospital");
        illustrate(mod, "boss.ito", Snapshot(mod));
        QCOMPARE(picturesToFill(itemOf(mod)), QList<Address>());
        QVERIFY(nameOf(linkedFile(mod, {ward, "event", "image"})->path()).startsWith("hospital_"));
        for (const File &file : mod.files())
            QVERIFY2(file.isIto() || referencesOf(mod).to(file.path()).size() == 1, qPrintable(file.path()));
        for (const Problem &problem : checkItem(itemOf(mod)))
            QVERIFY2(problem.severity == Severity::Note, qPrintable(problem.message));
    }

    void comingBackProposesWhatIsThere()
    {
        Snapshot mod = templateMod("boss");
        const Address art{"boss.ito", "intro", "art"};
        for (const GalleryPicture *ground : groundsFor(ArtSlot::Intro)) {
            placeCollage(mod, art, {ground}, {});
            QCOMPARE(proposedCollage(itemOf(mod), art).ground, ground);
        }
        const auto enemy =
            std::ranges::find(mod.files(), Kind::Enemy, [](const File &file) { return file.document().kind(); });
        const Address frame{enemy->path(), "enemy", "art01"};
        for (const GalleryPicture *figure : figuresFor(ArtSlot::Enemy)) {
            placeCollage(mod, frame, {nullptr, figure}, {});
            QCOMPARE(proposedCollage(itemOf(mod), frame).figure, figure);
        }
        for (const File &file : mod.files())
            QVERIFY2(file.isIto() || !referencesOf(mod).to(file.path()).isEmpty(), qPrintable(file.path()));
    }

    void anyStandInCanBeKept()
    {
        Snapshot mod = templateMod("boss");
        const QImage intro = linkedFile(mod, {"boss.ito", "intro", "art"})->picture();
        const auto standIns = [&mod] {
            Problems problems = checkItem(itemOf(mod));
            problems.removeIf([](const Problem &problem) { return problem.code != "stand-in"; });
            return problems;
        };
        for (qsizetype left = standIns().size(); left > 0 && !standIns().isEmpty(); --left)
            QVERIFY(standIns().first().fixes.first().apply(mod));
        QVERIFY(standIns().isEmpty());
        QCOMPARE(linkedFile(mod, {"boss.ito", "intro", "art"})->picture(), intro);
    }

    void theGamesExamplesComeWithTheirCredit()
    {
        const Folder game;
        Snapshot example = templateMod();
        example.setValue({"silk.ito", "mystery", "author"}, "Itomaki");
        game.writeMod(example, "extra content/mystery");
        const QList<ExampleArt> art = exampleArtFor({game.path()}, ArtSlot::Ending);
        QCOMPARE(art.size(), 3);
        QVERIFY2(art.first().credit.endsWith("by Itomaki"), qPrintable(art.first().credit));
    }

    void guidesShowWhatCoversAPicture()
    {
        const QImage guides = guidesFor(templateMod(), {"silk/mill.ito", "event", "image"});
        QCOMPARE(guides.size(), artSpec(ArtSlot::EventBig).size);
        QCOMPARE(qAlpha(guides.pixel(330, 10)), 255);
        QCOMPARE(qAlpha(guides.pixel(100, 150)), 0);
        QVERIFY(guidesFor(templateMod(), {"silk.ito", "ending_a", "end_img"}).isNull());

        const Address ui{"silk.ito", "mystery", "custom_ui"};
        const QImage town = *startingPicture(templateMod(), ui);
        QVERIFY(inspectPixels(town).isValidFor(ArtSlot::Ui));
        QCOMPARE(town.pixel(100, 50), ink::window);
        QCOMPARE(guidesFor(templateMod(), ui).size(), town.size());
    }

    void pixelArtIsLeftAlone_data()
    {
        QTest::addColumn<QImage>("picture");
        QTest::addColumn<ArtSlot>("slot");
        QTest::addColumn<double>("scale");
        const QImage door = *decodePicture(*readFile(testData("cases/pictures/door.png"), 1000));
        QImage sprite = twoColoured({200, 170}, 0xFF203040, 0xFFC04030, {3, 5, 101, 77});
        for (int x = 0; x < 8; ++x)
            sprite.setPixel(x * 3, 0, qRgb(30 * x, 200, 90));
        QTest::newRow("a Game Boy's screen") << door << ArtSlot::Event << 1.0;
        QTest::newRow("saved at four times") << door.scaled(door.size() * 4) << ArtSlot::Event << 4.0;
        QTest::newRow("a sprite") << sprite << ArtSlot::Enemy << 1.0;
        QTest::newRow("too large for a card") << sprite << ArtSlot::Card << 1.0;
        QTest::newRow("far too large for an icon") << sprite << ArtSlot::Icon << 2.0;
    }

    void pixelArtIsLeftAlone()
    {
        QFETCH(const QImage, picture);
        QFETCH(const ArtSlot, slot);
        QFETCH(const double, scale);
        FitSettings settings = defaultFit(picture, slot);
        QCOMPARE(settings.method, FitMethod::Snap);
        QCOMPARE(settings.crop.size(), QSizeF(artSpec(slot).size) * scale);
        settings.colours.first() = ink::dark;
        const QImage art = fitPicture(picture, slot, settings).image;
        for (int y = 0; y < art.height(); ++y) {
            for (int x = 0; x < art.width(); ++x) {
                const QPoint from =
                    settings.crop.topLeft().toPoint() + QPoint(int((x + 0.5) * scale), int((y + 0.5) * scale));
                if (picture.valid(from))
                    QCOMPARE(art.pixel(x, y), settings.colours[picture.pixel(from)]);
            }
        }
    }

    void coloursOfEqualBrightnessAreToldApartAndOneTakesTheAccent()
    {
        const QImage picture = twoColoured({390, 328}, qRgb(40, 140, 40), qRgb(230, 45, 40), {0, 0, 195, 328});
        FitSettings settings{.crop = picture.rect(), .method = FitMethod::Threshold, .accents = false};
        const auto halves = [&] {
            const QImage art = fitPicture(picture, ArtSlot::Event, settings).image;
            return QList{art.pixel(40, 80), art.pixel(150, 80)};
        };
        QCOMPARE(halves(), QList({ink::black, ink::black}));
        settings.inverts = true;
        QCOMPARE(halves(), QList({ink::white, ink::white}));
        settings.inverts = false;
        settings.stretches = true;
        QVERIFY(halves()[0] != halves()[1]);
        settings.accents = true;
        settings.accentHue = 0;
        QVERIFY(halves()[0] == ink::light || halves()[0] == ink::dark);
        QVERIFY(halves()[1] == ink::black || halves()[1] == ink::white);
    }

    void knockOutCanTakeEnclosedAreas()
    {
        QImage ring = twoColoured({512, 184}, ink::white, ink::black, {200, 40, 100, 100});
        QPainter(&ring).fillRect(230, 70, 40, 40, Qt::white);
        for (const bool enclosed : {false, true}) {
            const FitSettings settings{.crop = ring.rect(), .knockOut = 16, .knocksOutEnclosed = enclosed};
            QCOMPARE(fitPicture(ring, ArtSlot::Enemy, settings).image.pixel(250, 90),
                     enclosed ? ink::clear : ink::white);
        }
    }
};

ITOMAKI_TEST(TestGallery)
#include "tst_gallery.moc"
