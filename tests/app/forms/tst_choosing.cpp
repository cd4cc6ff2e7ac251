#include "app/art/artimport.h"
#include "app/preview/gamepalette.h"
#include "app/widgets/wheelsteps.h"
#include "core/screens/eventframes.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>

using namespace itomaki;
using namespace itomaki::testing;

class TestChoosing : public QObject, OnStage
{
    Q_OBJECT

private slots:
    void init() { open("example"); }

    void cleanupTestCase() { m_window.reset(); }

    void aNameIsFoundByWhatItDoes()
    {
        const Address lock{"silk/spinner.ito", "event", "b_required"};
        session().reveal(lock);
        auto *names = visibleChild<QComboBox>(*m_window, "event/b_required");
        QVERIFY(names->model()->index(0, 0).data().toString().endsWith("Your own card"));
        names->lineEdit()->selectAll();
        QTest::keyClicks(names->lineEdit(), "perception +");
        QAbstractItemView *found = names->lineEdit()->completer()->popup();
        QCOMPARE(found->model()->rowCount(), 1);
        QTest::keyClick(found, Qt::Key_Down);
        QTest::keyClick(found, Qt::Key_Return);
        QCOMPARE(mod().value(lock), "THIRD EYE");
        QVERIFY(visibleChild<QLabel>(*m_window, "event/b_required/meaning")->text().startsWith("Spell: Perception +1"));
        emit names->activated(0);
        names->setCurrentIndex(0);
        QCOMPARE(mod().value(lock), "RED THREAD");
    }

    void anAuthorEntersAPaletteOfTheirOwn()
    {
        auto *box = visibleChild<QComboBox>(*m_window, "palette");
        const Dialogs dialogs({[](QDialog &dialog) {
            visibleChild<QLineEdit>(dialog)->setText("#102030");
            dialog.accept();
        }});
        QTest::keyClick(box, Qt::Key_End);
        QCOMPARE(view().gamePalette().colours[0], 0xFF102030);
        QCOMPARE(gamePalette().colours[1], defaultPalette().colours[1]);
    }

    void bigArtGetsItsFramesUnlessTheAuthorObjects()
    {
        const Address art{"silk/mill.ito", "event", "image"};
        const QString white = m_folder->write("white.png", pngOf({506, 220}, 0xFFFFFFFF));
        const auto isBare = [&] {
            return bareArtOf(linkedFile(mod(), art)->picture(), mod().document(art.file)).underText;
        };
        QVERIFY(!isBare());
        const Dialogs dialogs(
            {Dialogs::press("Cancel"), Dialogs::press("Leave It Bare"), Dialogs::press("Paint Them In")});
        importPicture(session(), m_window.get(), art, white);
        QVERIFY(!session().project().isModified());
        importPicture(session(), m_window.get(), art, white);
        QVERIFY(isBare());
        importPicture(session(), m_window.get(), art, white);
        QVERIFY(!isBare() && linkedFile(mod(), art)->pictureInfo().isValidFor(ArtSlot::EventBig));
    }

    void aScreenReaderGetsTheScreensText()
    {
        session().reveal({"silk/xray.ito", "event", "flavor"});
        QVERIFY(m_window->preview().accessibleDescription().contains("study the film"));
    }

    void aTouchpadsSmallStepsAddUp()
    {
        const auto turn = [](int delta) {
            return QWheelEvent({}, {}, {}, {0, delta}, {}, {}, Qt::NoScrollPhase, false);
        };
        WheelSteps wheel;
        QVERIFY(!wheel.isTouchpad(turn(120)) && wheel.isTouchpad(turn(50)));
        QCOMPARE(wheel.take(turn(50)) + wheel.take(turn(50)), 0);
        QCOMPARE(wheel.take(turn(50)), 1);
        QCOMPARE(wheel.take(turn(90)), 1);
    }
};

ITOMAKI_TEST(TestChoosing)
#include "tst_choosing.moc"
