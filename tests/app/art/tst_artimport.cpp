#include "app/art/artimport.h"
#include "app/art/cropview.h"
#include "app/art/picturemenu.h"
#include "app/preview/screenview.h"
#include "app/safety/safety.h"
#include "core/edits/illustrating.h"
#include "core/edits/pictures.h"
#include "core/images/webp.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/mod/standins.h"
#include "core/shipping/kit.h"
#include "core/sidecar/originals.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>

#include <span>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// Black on the left, white on the right.
QByteArray halves()
{
    QImage image(1200, 300, QImage::Format_ARGB32);
    image.fill(ink::black);
    for (int y = 0; y < image.height(); ++y)
        std::fill_n(reinterpret_cast<QRgb *>(image.scanLine(y)) + 600, 600, ink::white);
    return encodePng(image);
}

void pickFromGallery(QDialog &dialog, const QString &list, const QString &title)
{
    auto *tiles = visibleChild<QListWidget>(dialog, list);
    tiles->setCurrentItem(tiles->findItems(title, Qt::MatchExactly).first());
}

/// The colour in the middle of the intro's art, on the dialog's screen.
QRgb shownColour(const QDialog &dialog)
{
    return dialog.findChild<ScreenView *>()->image().pixel(387, 106);
}

} // namespace

class ArtImportTest : public QObject
{
    Q_OBJECT

    const Address m_art{"silk.ito", "intro", "art"};
    std::unique_ptr<Folder> m_folder;
    std::unique_ptr<MainWindow> m_window;

    Session &session() { return m_window->session(); }
    int undoSteps() { return session().project().history().count(); }
    const File &linked() { return *linkedFile(session().snapshot(), m_art); }

    void bringIn(const QString &name, const QByteArray &bytes)
    {
        importPicture(session(), m_window.get(), m_art, m_folder->write("desk/" + name, bytes));
    }

private slots:
    void init()
    {
        isolateUser();
        QSettings().setValue("preview/palette", "raw");
        m_folder = std::make_unique<Folder>();
        m_window = openWindow(m_folder->writeTemplate("example", "mod"));
    }

    void cleanup() { m_window.reset(); }

    void validArtGoesStraightIn()
    {
        const Dialogs none({});
        const QByteArray art = pngOf({218, 207}, ink::light);
        bringIn("Mine.png", art);
        QCOMPARE(*linked().bytes(), art);
        QCOMPARE(undoSteps(), 1);
    }

    void theCropFollowsMouseAndKeysLive()
    {
        const Dialogs dialogs({[](QDialog &dialog) {
            auto *crop = visibleChild<CropView>(dialog);
            QTRY_COMPARE(shownColour(dialog), ink::black);
            const QPoint middle = crop->rect().center();
            QTest::mousePress(crop, Qt::LeftButton, {}, middle);
            QTest::mouseMove(crop, middle + QPoint(crop->width() / 2 - 2, 0));
            QTest::mouseRelease(crop, Qt::LeftButton);
            QCOMPARE(crop->crop().right(), 1200);
            QTRY_COMPARE(shownColour(dialog), ink::white);

            const QRectF before = crop->crop();
            QTest::keyClick(crop, Qt::Key_Left, Qt::ShiftModifier);
            QVERIFY(crop->crop().left() < before.left());
            QTest::keyClick(crop, Qt::Key_Plus);
            QVERIFY(crop->crop().width() < before.width());
            auto *zoom = visibleChild<QSlider>(dialog, "zoom");
            QVERIFY(zoom->value() > 0);
            QTest::keyClick(zoom, Qt::Key_End);
            QCOMPARE(crop->zoom(), 8);
            click(dialog, "Use Picture");
        }});
        const QString old = session().snapshot().value(m_art);
        bringIn("wide.png", halves());
        QVERIFY(linked().pictureInfo().isValidFor(ArtSlot::Intro));
        QCOMPARE(linked().picture().pixel(0, 0), ink::white);
        QCOMPARE(m_folder->read("desk/wide.png"), halves());
        trigger(*m_window, "undo");
        QCOMPARE(session().snapshot().value(m_art), old);
        QVERIFY(!session().project().isModified());
    }

    void tonesChangeLiveAndCancelKeepsNothing()
    {
        const Dialogs dialogs({[](QDialog &dialog) {
            auto *methods = visibleChild<QListWidget>(dialog, "method");
            QVERIFY(methods->currentItem()->text().startsWith("Ink lines"));
            methods->setCurrentItem(methods->findItems("Flat", Qt::MatchStartsWith).first());
            click(dialog, "stretches");
            QTRY_COMPARE(shownColour(dialog), ink::black);
            visibleChild<QComboBox>(dialog, "accents")->setCurrentIndex(1);
            QTRY_COMPARE(shownColour(dialog), ink::dark);
            visibleChild<QSpinBox>(dialog, "brightnessNumber")->setValue(100);
            QTRY_COMPARE(shownColour(dialog), ink::light);
            visibleChild<QComboBox>(dialog, "accents")->setCurrentIndex(0);
            QTRY_COMPARE(shownColour(dialog), ink::white);
            QTest::keyClick(visibleChild(dialog, "threshold"), Qt::Key_End);
            QTRY_COMPARE(shownColour(dialog), ink::black);
            click(dialog, "Reset");
            QCOMPARE(visibleChild<QSlider>(dialog, "brightness")->value(), 0);
            click(dialog, "Cancel");
        }});
        bringIn("grey.png", pngOf({500, 500}, 0xFF484848));
        QCOMPARE(undoSteps(), 0);
    }

    void cropAndAdjustStartsFromTheOriginalAgain()
    {
        const qsizetype pictures = session().snapshot().filesBelow("silk/art").size();
        QRectF crop;
        {
            const Dialogs dialogs({[&crop](QDialog &dialog) {
                QTest::keyClick(visibleChild(dialog, "zoom"), Qt::Key_End);
                QTest::keyClick(visibleChild(dialog, "contrast"), Qt::Key_End);
                crop = visibleChild<CropView>(dialog)->crop();
                click(dialog, "Use Picture");
            }});
            bringIn("plasma.webp", encodeWebp(*decodePicture(halves())));
        }
        QVERIFY(m_window->safety().save());
        m_window = openWindow(m_folder->path("mod/silk.ito"));
        {
            const Dialogs dialogs({[crop](QDialog &dialog) {
                QCOMPARE(visibleChild<CropView>(dialog)->crop(), crop);
                QCOMPARE(visibleChild<QSlider>(dialog, "contrast")->value(), 100);
                click(dialog, "Whole Figure");
                QCOMPARE(visibleChild<CropView>(dialog)->crop().width(), 1200);
                click(dialog, "Use Picture");
            }});
            refitPicture(session(), m_window.get(), m_art);
        }
        QCOMPARE(session().snapshot().filesBelow("silk/art").size(), pictures);
        QCOMPARE(QList({linked().picture().pixel(5, 103), linked().picture().pixel(212, 103)}),
                 QList({ink::black, ink::white}));

        session().project().edit({}, {}, [this](Snapshot &mod) {
            putPainting(mod, m_art, File::fromBytes({}, pngOf({218, 207}, ink::dark)), Painted::InPlace);
        });
        const QByteArray photo = originalOf(session().item(), linked().path())->value_or(Original()).bytes;
        QVERIFY(!photo.isEmpty());
        const Dialogs dialogs(
            {Dialogs::press("From the Painted Picture", "painted on since"), Dialogs::press("Use Picture")});
        refitPicture(session(), m_window.get(), m_art);
        QCOMPARE(linked().picture().pixel(5, 103), ink::dark);
        QCOMPARE(originalOf(session().item(), linked().path())->value_or(Original()).bytes, photo);
    }

    void aHandleResizesTheCropFromTheOppositeCorner()
    {
        const Dialogs dialogs({[](QDialog &dialog) {
            auto *crop = visibleChild<CropView>(dialog);
            const QRectF before = crop->crop();
            const double scale = (crop->width() - 12) / 1200.0;
            const QPoint handle =
                crop->rect().center() + (QPointF(before.width(), before.height()) * scale / 2).toPoint();
            QTest::mousePress(crop, Qt::LeftButton, {}, handle);
            QTest::mouseMove(crop, crop->rect().center());
            QTest::mouseRelease(crop, Qt::LeftButton);
            QVERIFY(qAbs(crop->crop().width() / before.width() - 0.5) < 0.05);
            QVERIFY((crop->crop().topLeft() - before.topLeft()).manhattanLength() < 1);
            click(dialog, "Cancel");
        }});
        bringIn("wide.png", halves());
    }

    void pixelArtsColoursCanBeChangedAndAreRemembered()
    {
        const Dialogs dialogs({[](QDialog &dialog) {
                                   auto *light = visibleChild<QComboBox>(dialog, "#e0f8d0");
                                   QCOMPARE(light->currentText(), "White");
                                   light->setCurrentText("Light accent");
                                   click(dialog, "Use Picture");
                               },
                               Dialogs::press("Use Picture", "at 100%")});
        importPicture(session(), m_window.get(), m_art, testData("cases/pictures/door.png"));
        refitPicture(session(), m_window.get(), m_art);
        const QImage art = linked().picture();
        QCOMPARE(std::ranges::count(std::span(reinterpret_cast<const QRgb *>(art.constBits()), 218 * 207), ink::light),
                 3970);
    }

    void aGifFillsBothFramesAndASecondScanTakesTheFirstOnesCrop()
    {
        const Address first{"silk/moth.ito", "enemy", "art01"};
        const auto middleOf = [this](const Address &frame) {
            return linkedFile(session().snapshot(), frame)->picture().pixel(256, 92);
        };
        QRectF crop;
        const Dialogs dialogs({Dialogs::press("Use Picture"),
                               [&crop](QDialog &dialog) {
                                   QTest::keyClick(visibleChild(dialog, "zoom"), Qt::Key_End);
                                   crop = visibleChild<CropView>(dialog)->crop();
                                   click(dialog, "Use Picture");
                               },
                               [&crop](QDialog &dialog) {
                                   QCOMPARE(visibleChild<CropView>(dialog)->crop(), crop);
                                   click(dialog, "Cancel");
                               }});
        importPicture(session(), m_window.get(), first, testData("cases/pictures/blink.gif"));
        QCOMPARE(QList({middleOf(first), middleOf(otherFrame(first))}), QList({ink::black, ink::white}));
        QCOMPARE(undoSteps(), 1);
        for (const Address &frame : {first, otherFrame(first)})
            importPicture(session(), m_window.get(), frame, m_folder->write("desk/" + frame.key + ".png", halves()));
    }

    void theGalleryStandsBehindAStandIn()
    {
        m_window = openWindow(m_folder->writeTemplate("short", "new"));
        const Address art{"short.ito", "intro", "art"};
        const QString own = m_folder->write("desk/same.png", *linkedFile(session().snapshot(), art)->bytes());
        session().visit(art);
        const Dialogs dialogs({[](QDialog &dialog) {
                                   pickFromGallery(dialog, "grounds", "Ward");
                                   pickFromGallery(dialog, "figures", "Nurse");
                                   click(dialog, "Use Picture");
                               },
                               Dialogs::press("Choose a File..."), Dialogs::choose(own)});
        click(*m_window, "intro/art/choose");
        QCOMPARE(nameOf(linkedFile(session().snapshot(), art)->path()), "the_nurse.png");
        QVERIFY(linkedFile(session().snapshot(), art)->pictureInfo().isValidFor(ArtSlot::Intro));

        trigger(*m_window, "undo");
        QVERIFY(isStandIn(session().snapshot(), art));
        choosePicture(session(), m_window.get(), art);
        QVERIFY(!isStandIn(session().snapshot(), art));
    }

    void fillingAllKeepsWhatWasPickedForThisField()
    {
        m_window = openWindow(m_folder->writeTemplate("short", "new"));
        const Address art{"short.ito", "intro", "art"};
        const qsizetype missing = picturesToFill(session().item()).size();
        const Dialogs dialogs({[missing](QDialog &dialog) {
            pickFromGallery(dialog, "figures", "Nurse");
            click(dialog, QString("Fill All %1 Missing Picture(s)").arg(missing));
        }});
        choosePicture(session(), m_window.get(), art);
        QCOMPARE(nameOf(linkedFile(session().snapshot(), art)->path()), "the_nurse.png");
        QCOMPARE(picturesToFill(session().item()).size(), 0);
        trigger(*m_window, "undo");
        QCOMPARE(picturesToFill(session().item()).size(), missing);
    }

    void aPictureIsPastedOnTheScreenAndInTheForm()
    {
        QImage image(218, 207, QImage::Format_RGB32);
        image.fill(ink::light);
        QApplication::clipboard()->setImage(image);
        const Address page = m_art.withKey("text_one");
        session().reveal(page);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(linked().picture().pixel(0, 0), ink::light);

        auto *files = new QMimeData;
        files->setUrls({QUrl::fromLocalFile(m_folder->write("desk/dark.png", pngOf({218, 207}, ink::dark)))});
        QApplication::clipboard()->setMimeData(files);
        QTest::keyClick(visibleChild(*m_window, "intro/art")->focusProxy(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(linked().picture().pixel(0, 0), ink::dark);

        QApplication::clipboard()->setText("Words");
        session().reveal(page);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_V, Qt::ControlModifier);
        QVERIFY(session().snapshot().value(page).endsWith("Words"));
        QCOMPARE(undoSteps(), 3);
    }

    void theKitIsAdjustedWrittenAndRemembered()
    {
        const auto adjust = [](QDialog &dialog) {
            QTest::keyClicks(visibleChild(dialog, "coverTitle"), "SILK");
            QTest::keyClick(visibleChild(dialog, "coverZoom"), Qt::Key_Right);
            QTest::keyClick(visibleChild(dialog, "cover"), Qt::Key_Left, Qt::ShiftModifier);
            visibleChild<QTabWidget>(dialog)->setCurrentIndex(1);
            auto *screens = visibleChild<QListWidget>(dialog);
            QTest::keyClick(screens, Qt::Key_Down);
            QVERIFY(screens->currentItem()->text().contains("spoiler"));
            QTest::keyClick(screens, Qt::Key_Space);
            click(dialog, "Write the Kit...");
        };
        const Dialogs dialogs({adjust, Dialogs::choose(m_folder->path()), Dialogs::press("OK", "Workshop uploader")});
        trigger(*m_window, "kit");
        const KitSettings kept = *kitSettingsOf(session().item());
        QVERIFY(kept.title == "SILK" && kept.cover.zoom == 6 && kept.cover.shift == QPoint(-10, 0));
        QCOMPARE(m_folder->read("silk-kit/cover.png"), encodePng(kitCover(session().item(), kept)));
        QVERIFY(m_folder->contents("silk-kit/screens").contains("card-a.png"));
    }

    void refittingCountsStraysAndKeepsTheOriginal()
    {
        QImage stray = linked().picture().copy();
        stray.setPixel(3, 3, 0xFF050505);
        const QString path = linked().path();
        session().project().edit({}, {}, [&](Snapshot &mod) { mod.put(File::fromBytes(path, encodePng(stray))); });
        const Dialogs dialogs({Dialogs::press("Use Picture", "1 stray pixel")});
        refitPicture(session(), m_window.get(), m_art);
        QCOMPARE(originalOf(session().item(), path)->value().bytes, encodePng(stray));
        stray.setPixel(3, 3, ink::black);
        QCOMPARE(linked().picture(), stray);
    }

    void whatIsNoPictureIsExplained()
    {
        const Dialogs dialogs({Dialogs::press("OK", "not a PNG, JPEG, WebP"), Dialogs::press("OK", "damaged")});
        bringIn("notes.png", "words");
        bringIn("cut.png", halves().left(60));
        QCOMPARE(undoSteps(), 0);
    }

    void savesABlankOfTheRightSize()
    {
        const Dialogs dialogs({Dialogs::choose(m_folder->path("blank"))});
        QMenu menu;
        addPictureActions(menu, session(), m_window.get(), m_art);
        QVERIFY(pickFromMenu(menu, {"Save a Blank"}));
        QVERIFY(inspectPicture(m_folder->read("blank.png")).isValidFor(ArtSlot::Intro));
    }
};

ITOMAKI_TEST(ArtImportTest)
#include "tst_artimport.moc"
