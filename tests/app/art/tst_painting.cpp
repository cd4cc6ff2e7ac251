#include "app/paint/canvaseditor.h"
#include "app/preview/gamepalette.h"
#include "app/safety/safety.h"
#include "app/session/externaleditskeeper.h"
#include "core/base/files.h"
#include "core/edits/attaching.h"
#include "core/edits/moving.h"
#include "core/edits/pictures.h"
#include "core/screens/guides.h"
#include "tests/app/stage/onstage.h"

#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

using namespace itomaki;
using namespace itomaki::testing;

class PaintingTest : public QObject, OnStage
{
    Q_OBJECT

    const Address m_intro{"silk.ito", "intro", "art"};
    const Address m_frame{"silk/moth.ito", "enemy", "art01"};

    CanvasEditor &canvas() const { return *visibleChild<CanvasEditor>(*m_window); }
    QImage picture(const Address &address) const { return pictureAt(mod(), address)->picture(); }
    int undoSteps() const { return session().project().history().count(); }

    QPoint at(QPoint pixel) const
    {
        const QPointF middle = canvas().mapFromPicture({pixel, pixel}).center();
        return canvas().viewport()->mapTo(m_window.get(), QPoint(int(middle.x()), int(middle.y())));
    }

    void dot(QPoint pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(m_window->windowHandle(), button, modifiers, at(pixel));
    }

    void pickFromPictureMenu(const QString &item) const
    {
        click(*m_window, "pictureMenu");
        QVERIFY(pickFromMenu(*qobject_cast<QMenu *>(QApplication::activePopupWidget()), {item}));
    }

public:
    /// The other paint program.
    static int runAsChild(const QStringList &arguments)
    {
        return writeFile(arguments.first(), pngOf({218, 207}, ink::dark)) ? 0 : 1;
    }

private slots:
    void init()
    {
        open("example");
        paletteSetting.set(palettes().first().name);
    }

    void cleanup() { m_window.reset(); }

    void aStrokeIsLiveOnTheScreenAndOneStep()
    {
        const QImage before = picture(m_intro);
        press(Qt::Key_4, Qt::ControlModifier);
        trigger(*m_window, "colour3");
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, at({20, 100}));
        QTest::mouseMove(m_window->windowHandle(), at({60, 100}));
        QTest::mouseMove(m_window->windowHandle(), at({100, 100}));
        const QPoint onScreen = std::ranges::find(view().shownLayout(), m_intro, &Box::address)->rect.topLeft();
        QCOMPARE(view().image().pixel(onScreen + QPoint(80, 100)), ink::light);
        QCOMPARE(undoSteps(), 0);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at({100, 100}));
        QCOMPARE(undoSteps(), 1);
        QCOMPARE(picture(m_intro).pixel(80, 100), ink::light);

        QVERIFY(m_window->safety().save());
        QCOMPARE(*decodePicture(m_folder->read("silk/art/intro.png")), canvas().image());
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(canvas().image(), before);
        QVERIFY(canvas().hasFocus());
    }

    void escapeCancelsAndAnIdleStrokeIsNoStep()
    {
        session().paint(m_intro);
        const QImage screen = view().image();
        trigger(*m_window, "colour3");
        press(Qt::Key_U);
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, at({20, 20}));
        QTest::mouseMove(m_window->windowHandle(), at({90, 90}));
        QVERIFY(view().image() != screen);
        press(Qt::Key_Escape);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, at({90, 90}));
        QCOMPARE(view().image(), screen);

        press(Qt::Key_B);
        dot({150, 60}, Qt::LeftButton, Qt::AltModifier);
        dot({150, 60});
        QCOMPARE(undoSteps(), 0);
    }

    void anEmptyFieldGetsAPictureInItsOwnColours()
    {
        const Address frame{"silk.ito", "mystery", "custom_ui"};
        session().paint(frame);
        QVERIFY(!mod().has(frame));
        trigger(*m_window, "colour5");
        press(Qt::Key_G);
        dot({300, 250});
        QCOMPARE(picture(frame).pixel(300, 250), ink::window);
        QCOMPARE(picture(frame).copy(0, 150, 100, 138), standardTown().copy(0, 150, 100, 138));
        QVERIFY(pictureAt(mod(), frame)->pictureInfo().isValidFor(ArtSlot::Ui));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!session().project().isModified());

        // The intro has no fifth colour.
        session().paint(m_intro);
        QVERIFY(!m_window->findChild<QAction *>("colour5")->isVisible());
        dot({150, 60});
        QVERIFY(pictureAt(mod(), m_intro)->pictureInfo().isValidFor(ArtSlot::Intro));
    }

    void aSharedPictureAsksOnce()
    {
        const Address second = otherFrame(m_frame);
        session().project().edit({}, {}, [&](Snapshot &edited) { edited.setValue(second, edited.value(m_frame)); });
        const QImage before = picture(m_frame);
        session().paint(second);
        const Dialogs dialogs({Dialogs::press("Cancel", "Frame 1"), Dialogs::press("Make a Copy"),
                               Dialogs::press("Change It Everywhere")});
        dot({2, 2});
        QCOMPARE(canvas().image(), before);
        dot({2, 2});
        dot({4, 2});
        QVERIFY(picture(m_frame) == before && picture(second).pixel(4, 2) == ink::black);

        session().project().undo();
        session().project().undo();
        dot({2, 2});
        dot({4, 2});
        QCOMPARE(picture(m_frame).pixel(4, 2), ink::black);
    }

    void theOtherFrameIsAnOnionSkin()
    {
        session().paint(m_frame);
        const auto shownCanvas = [this] { return canvas().viewport()->grab().toImage(); };
        const QImage veiled = shownCanvas();
        press(Qt::Key_F3);
        QVERIFY(shownCanvas() != veiled);
        const QImage screen = view().image();
        QTRY_VERIFY(view().image() != screen);

        press(Qt::Key_Period);
        QCOMPARE(canvas().image(), picture(otherFrame(m_frame)));
        press(Qt::Key_E);
        dot({256, 100});
        QCOMPARE(picture(otherFrame(m_frame)).pixel(256, 100), ink::clear);
    }

    void aSelectionIsMovedAndCopiedToAnotherPicture()
    {
        session().paint(m_intro);
        const QImage before = picture(m_intro);
        press(Qt::Key_M);
        drag(at({20, 70}), at({59, 109}));
        drag(at({30, 80}), at({130, 80}));
        press(Qt::Key_Down);
        QCOMPARE(picture(m_intro).copy(120, 71, 40, 40), before.copy(20, 70, 40, 40));
        QCOMPARE(picture(m_intro).copy(120, 70, 40, 1), before.copy(120, 70, 40, 1));
        QCOMPARE(undoSteps(), 2);

        press(Qt::Key_C, Qt::ControlModifier);
        session().paint(m_frame);
        QTest::mouseMove(m_window->windowHandle(), at({19, 19}));
        press(Qt::Key_V, Qt::ControlModifier);
        press(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(picture(m_frame).copy(120, 71, 40, 40),
                 before.copy(20, 70, 40, 40).transformed(QTransform::fromScale(-1, 1)));
    }

    void aStampIsPlacedAndTurned()
    {
        session().paint(m_intro);
        const QImage before = picture(m_intro);
        click(*m_window, "stamps");
        QVERIFY(pickFromMenu(*qobject_cast<QMenu *>(QApplication::activePopupWidget()), {"Iron key"})
                && reactivate(*m_window));
        const QImage stamped = picture(m_intro);
        QVERIFY(stamped != before);
        trigger(*m_window, "turn");
        QVERIFY(picture(m_intro) != stamped);
        trigger(*m_window, "turnBack");
        QCOMPARE(picture(m_intro), stamped);
        press(Qt::Key_Delete);
        QCOMPARE(picture(m_intro), before);
    }

    void theKeysAreAseprites()
    {
        session().paint(m_intro);
        for (const auto &[key, name] : QList<std::pair<Qt::Key, QString>>{
                 {Qt::Key_Q, "lasso"}, {Qt::Key_W, "wand"}, {Qt::Key_V, "select"}, {Qt::Key_BracketRight, "colour2"}}) {
            press(key);
            QVERIFY2(m_window->findChild<QAction *>(name)->isChecked(), qPrintable(name));
        }
        press(Qt::Key_4);
        QCOMPARE(visibleChild<CanvasView>(*m_window)->zoom(), 8);
    }

    void theWheelZoomsToThePointer()
    {
        session().paint(m_intro);
        const QPointF pointer = canvas().mapFromPicture({200, 10, 1, 1}).center();
        for (int notch = 0; notch < 6; ++notch) {
            QWheelEvent wheel(pointer, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(canvas().viewport(), &wheel);
            QCOMPARE(canvas().mapToPicture(pointer), QPoint(200, 10));
        }
        QVERIFY(canvas().zoom() >= 12);
        press(Qt::Key_0);
        QVERIFY(QRectF(canvas().viewport()->rect()).contains(canvas().mapFromPicture(canvas().image().rect())));
    }

    void straysAreMarkedAndWhatCannotBePaintedIsExplained()
    {
        QImage stray = picture(m_intro);
        stray.setPixel(3, 3, 0xFF080808);
        session().project().edit({}, {},
                                 [&](Snapshot &edited) { attachFile(edited, m_intro, "stray.png", encodePng(stray)); });
        session().paint({"silk/art/stray.png"});
        QCOMPARE(canvas().strays(), QList{QPoint(3, 3)});
        click(*m_window, "snapStrays");
        QVERIFY(pictureAt(mod(), m_intro)->pictureInfo().isValidFor(ArtSlot::Intro));

        session().project().edit({}, {},
                                 [&](Snapshot &edited) { attachFile(edited, m_intro, "big.png", pngOf({2000, 9})); });
        session().paint(m_intro);
        QVERIFY(visibleChild<QLabel>(*m_window, "paintObstacle")->text().contains("1024"));
        press(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(undoSteps(), 3);
    }

    void anOpenMenuKeepsItsLetters()
    {
        session().paint(m_intro);
        click(*m_window, "pictureMenu");
        press(Qt::Key_R);
        QVERIFY(!mod().has(m_intro));
        QVERIFY(reactivate(*m_window));
        press(Qt::Key_G);
        dot({5, 5});
        QCOMPARE(picture(m_intro).pixel(200, 200), ink::black);
    }

    void whatAnotherProgramSavesComesBack()
    {
        const auto isRepainted = [this] { return picture(m_intro).pixel(0, 0) == ink::dark; };
        session().paint(m_intro);
        trigger(*m_window, "colour3");
        dot({0, 0});
        const QByteArray onDisk = m_folder->read("silk/art/intro.png");
        {
            QList<Dialogs::Handler> answers{Dialogs::choose(QCoreApplication::applicationFilePath())};
#ifdef Q_OS_WIN
            answers.prepend(Dialogs::press("Another Program..."));
#endif
            const Dialogs dialogs(answers);
            pickFromPictureMenu("Paint in Another Program");
        }
        QTRY_VERIFY_WITH_TIMEOUT(isRepainted(), patience);
        QCOMPARE(canvas().image(), picture(m_intro));
        QCOMPARE(m_folder->read("silk/art/intro.png"), onDisk);

        dot({0, 0});
        QVERIFY(m_window->safety().save());
        pickFromPictureMenu("Paint in tst_app");
        QTRY_VERIFY_WITH_TIMEOUT(isRepainted(), patience);
    }

    void strokesHereAreNotLostToAnotherProgram()
    {
        const QString copy = *ExternalEditsKeeper::of(session()).copyFor(*linkedFile(mod(), m_intro));
        session().paint(m_intro);
        dot({0, 0});
        const QImage mine = picture(m_intro);
        QVERIFY(m_window->safety().save());
        QVERIFY(writeFile(copy, pngOf(mine.size())));
        {
            const Dialogs dialogs({Dialogs::press("Keep Mine")});
            QVERIFY(m_window->safety().save());
        }
        QCOMPARE(picture(m_intro), mine);
        QVERIFY(m_window->safety().save());

        QVERIFY(writeFile(copy, pngOf(mine.size(), 0xFFFFFFFF) + '\n'));
        const Dialogs dialogs({Dialogs::press("Use the One on Disk")});
        QVERIFY(m_window->safety().save());
        QCOMPARE(picture(m_intro).pixel(5, 5), 0xFFFFFFFF);
    }

    void aPaintingArrivesAfterARenameSaveAsAndMakingAPack()
    {
        const QString copy = *ExternalEditsKeeper::of(session()).copyFor(*linkedFile(mod(), m_intro));
        const QByteArray painting = pngOf(picture(m_intro).size());
        for (const QStringList &move :
             {QStringList{"silk/art/intro.png", "silk/art/first.png"}, {"silk.ito", "yarn.ito"}})
            QVERIFY(session().project().edit("", {}, [&](Snapshot &edited) {
                return moveFile(edited, move[0], move[1], session().project().saved());
            }));
        const Folder elsewhere;
        const Dialogs dialogs(
            {Dialogs::choose(elsewhere.path()), Dialogs::answer("All"), Dialogs::choose(elsewhere.path())});
        trigger(*m_window, "saveAs");
        trigger(*m_window, "makePack");
        QVERIFY(session().item().isPack() && writeFile(copy, painting));
        QVERIFY(m_window->safety().save());
        QCOMPARE(*mod().file("mystery/yarn/art/first.png")->bytes(), painting);
    }
};

ITOMAKI_TEST(PaintingTest)

#include "tst_painting.moc"
