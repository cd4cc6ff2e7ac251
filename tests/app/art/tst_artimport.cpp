#include "app/art/artimport.h"
#include "app/art/cropview.h"
#include "app/preview/screenview.h"
#include "core/project/references.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QSlider>
#include <QTest>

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
            QCOMPARE(shownColour(dialog), ink::black);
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
            visibleChild<QComboBox>(dialog, "method")->setCurrentIndex(1);
            QTRY_COMPARE(shownColour(dialog), ink::black);
            click(dialog, "accents");
            QTRY_COMPARE(shownColour(dialog), ink::dark);
            QTest::keyClick(visibleChild(dialog, "brightness"), Qt::Key_End);
            QTRY_COMPARE(shownColour(dialog), ink::light);
            click(dialog, "accents");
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

    void refittingCountsStraysAndLeavesTheOriginal()
    {
        QImage stray = linked().picture().copy();
        stray.setPixel(3, 3, 0xFF050505);
        const QString path = linked().path();
        session().project().edit({}, {}, [&](Snapshot &mod) { mod.put(File::fromBytes(path, encodePng(stray))); });
        const Dialogs dialogs({Dialogs::press("Use Picture", "1 stray pixel")});
        refitPicture(session(), m_window.get(), m_art);
        QCOMPARE(*session().snapshot().file(path)->bytes(), encodePng(stray));
        stray.setPixel(3, 3, ink::black);
        QCOMPARE(linked().picture(), stray);
    }

    void whatIsNoPictureIsExplained()
    {
        const Dialogs dialogs({Dialogs::press("OK", "not a PNG, JPEG, BMP or GIF"), Dialogs::press("OK", "damaged")});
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

QTEST_MAIN(ArtImportTest)
#include "tst_artimport.moc"
