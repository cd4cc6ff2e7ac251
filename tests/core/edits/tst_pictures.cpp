#include "core/checks/check.h"
#include "core/edits/attaching.h"
#include "core/edits/moving.h"
#include "core/edits/pictures.h"
#include "core/images/palette.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"
#include "core/shipping/export.h"
#include "core/sidecar/originals.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class PicturesTest : public QObject
{
    Q_OBJECT

    const Address m_art{"silk.ito", "intro", "art"};
    const Address m_event{"silk/classroom.ito", "event", "image"};
    const QByteArray m_png = pngOf({218, 207}, ink::light);
    const Original m_original{"plasma.png",
                              pngOf({600, 400}),
                              {{10.5, 0, 421, 400}, FitMethod::InkLines, 5, -7, 60, false, Behind::Black, 20}};

    Snapshot fitted() const
    {
        Snapshot mod = templateMod();
        std::ignore = keepOriginal(mod, "silk.ito", replacePicture(mod, m_art, "plasma.png", m_png, {}), m_original);
        return mod;
    }

    static qsizetype sidecarFiles(const Snapshot &mod) { return mod.filesBelow(itemOf(mod).sidecar()).size(); }

private slots:
    void newArtTakesTheOldFilesPlace()
    {
        Snapshot mod = templateMod();
        const Snapshot before = mod;
        for (const QRgb colour : {ink::light, ink::dark})
            QCOMPARE(replacePicture(mod, m_art, "plasma.jpg", pngOf({218, 207}, colour), {}), "silk/art/intro.png");
        QCOMPARE(changesBetween(before, mod).size(), 1);
        QCOMPARE(linkedFile(mod, m_art)->picture().pixel(0, 0), ink::dark);
    }

    void aFileThatOthersUseStays()
    {
        const Folder folder;
        Snapshot mod = *loadSnapshot(folder.writeTemplate());
        const Snapshot saved = mod;
        folder.write("copy.ito", "[mystery]\n[intro]\nart=\"silk\\art\\intro.png\"");
        QCOMPARE(replacePicture(mod, m_art, "Plasma.jpg", m_png, saved), "silk/art/plasma.png");
        QVERIFY(mod.file("silk/art/intro.png")->hasSameBytes(*saved.file("silk/art/intro.png")));

        relinkPicture(mod, m_event, "silk/art/plasma.png", saved);
        QVERIFY(!mod.file("silk/art/classroom.png"));
        QCOMPARE(otherUsers(mod, m_art), QList{m_event});
        QCOMPARE(replacePicture(mod, m_art, "plasma.png", pngOf({218, 207}), saved), "silk/art/plasma_2.png");
        QCOMPARE(*linkedFile(mod, m_event)->bytes(), m_png);
    }

    void onlyAPictureIsEverDeleted()
    {
        Snapshot mod = templateMod();
        const QString layered = attachFile(mod, m_art, "intro.psd", "8BPS layers");
        QVERIFY(pictureToPaint(mod, m_art).message().contains("Photoshop"));
        replacePicture(mod, m_art, "mine.png", m_png, {});
        QCOMPARE(*mod.file(layered)->bytes(), "8BPS layers");

        const QString misnamed = attachFile(mod, m_art, "photo.jpg", pngOf({9, 9}));
        QCOMPARE(replacePicture(mod, m_art, "photo.jpg", m_png, {}), "silk/art/photo.png");
        QVERIFY(!mod.file(misnamed));
    }

    void theOriginalIsKeptButNeverShipped()
    {
        Snapshot mod = fitted();
        const Original kept = originalOf(itemOf(mod), "silk/art/intro.png")->value();
        QVERIFY(kept.name == m_original.name && kept.bytes == m_original.bytes && !kept.retouched);
        QCOMPARE(kept.settings, m_original.settings);
        QVERIFY(std::ranges::none_of(*shippedFiles(itemOf(mod)), isInSidecar, &GameFile::path));
        QVERIFY(checkItem(itemOf(mod)).isEmpty());

        putPainting(mod, m_art, File::fromBytes({}, pngOf({218, 207})), Painted::InPlace);
        QVERIFY(originalOf(itemOf(mod), "silk/art/intro.png")->value().retouched);
    }

    void theOriginalFollowsItsPictureAndGoesWithIt()
    {
        Snapshot mod = fitted();
        QVERIFY(moveFile(mod, "silk/art/intro.png", "silk/moon.png", {}));
        QVERIFY(moveFile(mod, "silk.ito", "wool.ito", {}));
        QVERIFY(originalOf(itemOf(mod), "wool/moon.png")->has_value());
        deleteFile(mod, "wool/moon.png");
        QCOMPARE(sidecarFiles(mod), 0);

        mod = fitted();
        QVERIFY(keepOriginal(mod, "silk.ito", "silk/art/classroom.png", m_original));
        QCOMPARE(sidecarFiles(mod), 3);
        replacePicture(mod, m_art, {}, pngOf({218, 207}), {});
        QVERIFY(!originalOf(itemOf(mod), "silk/art/intro.png")->has_value());
        QVERIFY(originalOf(itemOf(mod), "silk/art/classroom.png")->has_value());
    }

    void aDamagedIndexIsNamedAndLeftAlone()
    {
        Snapshot mod = fitted();
        mod.put(File::fromBytes("silk/.itomaki/originals.json", "{ oops"));
        const Snapshot before = mod;
        QVERIFY(originalOf(itemOf(mod), "silk/art/intro.png").message().contains("originals.json"));
        QVERIFY(!keepOriginal(mod, "silk.ito", "silk/art/intro.png", m_original));
        forgetOriginal(mod, "silk/art/intro.png");
        QVERIFY(changesBetween(before, mod).isEmpty());
    }

    void aHugeOriginalIsScaledDownWithItsCrop()
    {
        QImage picture(6000, 60, QImage::Format_ARGB32);
        picture.fill(0xFF808080);
        const auto reduced = [&picture](const FitSettings &settings) {
            return reducedIfHuge({{}, "small", settings}, picture, ArtSlot::Ui);
        };
        const Original wide = reduced({.crop = {0, 0, 6000, 3375}});
        QCOMPARE(pictureHeader(wide.bytes).size.width(), 2048);
        QCOMPARE(wide.settings.crop.width(), 2048);
        // A close crop keeps more, and pixel art exactly its pixels.
        QCOMPARE(pictureHeader(reduced({.crop = {0, 0, 512, 288}}).bytes).size.width(), 4096);
        QCOMPARE(reduced({{0, 0, 5120, 2880}, FitMethod::Snap}).settings.crop, QRectF(0, 0, 512, 288));
        QCOMPARE(reducedIfHuge(m_original, *decodePicture(m_original.bytes), ArtSlot::Intro).bytes, m_original.bytes);
    }

    void transparentPixelsAreCalledSo()
    {
        Snapshot mod = templateMod();
        replacePicture(mod, m_art, {}, pngOf({218, 207}, ink::clear), {});
        const Problem problem = checkItem(itemOf(mod)).value(0);
        QCOMPARE(problem.code, "image-palette");
        QVERIFY(problem.message.contains("45126 transparent") && !problem.message.contains("colours"));
    }

    void aSketchIsAFileLikeAnyOther()
    {
        const QImage image = *decodePicture(m_png);
        const File stored = File::fromBytes("a.png", encodePng(image));
        const auto sketch = [&image] { return File::fromPicture("a.png", image); };
        QVERIFY(sketch().pictureInfo().isValidFor(ArtSlot::Intro) && sketch().isPinned());
        QVERIFY(sketch().hasSameBytes(stored) && stored.hasSameBytes(sketch()));
        QVERIFY(!sketch().hasSameBytes(File::fromBytes("a.png", pngOf(image.size()))));
        QCOMPARE(sketch().weight(), stored.weight());
        const File forgotten = sketch();
        forgotten.forgetPicture();
        QCOMPARE(forgotten.picture(), image);
    }

    void theHistoryKeepsWithinItsBudget()
    {
        History history(100'000);
        std::optional<File> file;
        for (int step = 0; step < 50; ++step) {
            const File next = File::fromBytes("a.png", QByteArray(9000, char(step)));
            history.push({QString::number(step), {}, {{std::exchange(file, next), next}}});
        }
        QCOMPARE(history.count(), 9);
        QCOMPARE(history.next(Direction::Undo)->title, "49");

        // A rename costs nothing, and the latest step stays whatever it costs.
        const File song = File::fromBytes("a.ogg", QByteArray(200'000, 'x'));
        history.push({"rename", {}, {{song, {}}, {{}, song.movedTo("b.ogg")}}});
        QCOMPARE(history.count(), 10);
        history.push({"delete", {}, {{song.movedTo("b.ogg"), {}}}});
        QCOMPARE(history.count(), 1);
    }

    void theHistoryHoldsNoDecodedPicture()
    {
        Project project;
        project.open(itemOf(templateMod()));
        const File old = *linkedFile(project.snapshot(), m_art);
        const QImage shown = old.picture();
        project.edit({}, {},
                     [this](Snapshot &mod) { putPainting(mod, m_art, File::fromBytes({}, m_png), Painted::InPlace); });
        QVERIFY(shown.isDetached());
        project.undo();
        QCOMPARE(linkedFile(project.snapshot(), m_art)->picture(), shown);
    }
};

ITOMAKI_TEST(PicturesTest)
#include "tst_pictures.moc"
