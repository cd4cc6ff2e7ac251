#include "app/paint/canvaseditor.h"
#include "app/preview/gamepalette.h"
#include "core/edits/pictures.h"
#include "core/screens/hotspots.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace itomaki;
using namespace itomaki::testing;

class CharactersTest : public QObject, OnStage
{
    Q_OBJECT

    const Address m_character{"figure.ito", "character"};
    const Address m_hunger{"figure.ito", "status", "hunger"};

    CanvasEditor &canvas() const { return *visibleChild<CanvasEditor>(*m_window); }
    void dot(QPoint pixel) const
    {
        const QPoint middle = canvas().mapFromPicture({pixel, pixel}).center().toPoint();
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {},
                          canvas().viewport()->mapTo(m_window.get(), middle));
    }
    QRect boxOf(const Address &field) const
    {
        return std::ranges::find(view().shownLayout(), field, &Box::address)->rect;
    }
    QRgb onScreen(const QString &key, QPoint pixel) const
    {
        return view().image().pixel(boxOf(m_character.withKey(key)).topLeft() + pixel);
    }

private slots:
    void init()
    {
        open("character");
        paletteSetting.set(palettes().first().name);
    }

    void cleanup() { m_window.reset(); }

    void aStatIsTypedOnTheScreenAndTheTotalFollows()
    {
        const auto *total = visibleChild<QLabel>(*m_window, "statTotal");
        QCOMPARE(total->text(), "Total 39, as usual");
        clickAt(editableBox(view().shownLayout(), m_character.withKey("luck"))->rect.center());
        press(Qt::Key_A, Qt::ControlModifier);
        type("9");
        QCOMPARE(total->text(), "Total 42: 3 more than the usual 39");
        QVERIFY(mod().document(m_character.file).text().contains("luck=\"9\""));
    }

    void aPerkPackIsChosenByItsPerks()
    {
        QTest::keyClicks(visibleChild<QComboBox>(*m_window, "character/perkpack_a"), "PICKP");
        QCOMPARE(mod().value(m_character.withKey("perkpack_a")), "[PETTY THIEF]");
    }

    void aBonusTakesANameOrANumberByItsType()
    {
        const Address value{m_character.file, "starting_bonus", "name_a"};
        session().visit(value.withKey({}));
        QVERIFY(!visibleChild(*m_window, "starting_bonus/name_a"));
        auto *kind = visibleChild<QComboBox>(*m_window, "starting_bonus/type_a");
        const auto choose = [kind](const QString &code) {
            kind->setCurrentIndex(kind->findData(code));
            emit kind->activated(kind->currentIndex());
        };
        choose("status");
        const auto *names = visibleChild<QComboBox>(*m_window, "starting_bonus/name_a");
        QVERIFY(names->findText("FAST HANDS") >= 0 && names->findText("STEAK KNIFE") < 0);
        choose("bullets");
        QVERIFY(!visibleChild<QComboBox>(*m_window, "starting_bonus/name_a"));
        visibleChild(*m_window, "starting_bonus/name_a")->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type("3");
        QCOMPARE(mod().value(value), "3");
    }

    void aLayerIsPaintedOverThePortraitAndSwitched()
    {
        const QPoint cheek(90, 90);
        session().paint(m_hunger);
        const QRgb bare = onScreen("portrait_b", cheek);
        trigger(*m_window, "colour3");
        dot(cheek);
        const File layer = *pictureAt(mod(), m_hunger);
        QVERIFY(layer.pictureInfo().isValidFor(ArtSlot::Layer));
        QCOMPARE(layer.picture().pixel(cheek + QPoint(5, 5)), ink::window);
        QCOMPARE(onScreen("portrait_a", cheek), ink::light);
        QCOMPARE(onScreen("portrait_b", cheek), ink::light);

        press(Qt::Key_1, Qt::ControlModifier);
        auto *box = visibleChild<QCheckBox>(*m_window, "status/hunger/shown");
        QVERIFY(box->isChecked());
        QTest::mouseClick(box, Qt::LeftButton, {}, {5, box->height() / 2});
        QCOMPARE(onScreen("portrait_b", cheek), bare);

        const QList<Hotspot> spots = hotspotsOf(mod(), shown(), view().shownLayout());
        clickAt(std::ranges::find(spots, Hotspot::Kind::Layer, &Hotspot::kind)->rect.center());
        QCOMPARE(onScreen("portrait_b", cheek), ink::light);
        QVERIFY(box->isChecked());
        QCOMPARE(session().project().history().count(), 1);
    }

    void paintNeverReachesTheKeyedEdge()
    {
        const Address portrait = m_character.withKey("portrait_a");
        session().paint(portrait);
        trigger(*m_window, "colour3");
        press(Qt::Key_G);
        dot({5, 5});
        const File painted = *pictureAt(mod(), portrait);
        QCOMPARE(painted.picture().pixel(1, 1), ink::light);
        QVERIFY(painted.pictureInfo().isKeyedFor(ArtSlot::Portrait));

        press(Qt::Key_E);
        dot({5, 5});
        QCOMPARE(pictureAt(mod(), portrait)->picture().pixel(5, 5), ink::window);
    }

    void theKeyColourIsNeverShownOnAScreen()
    {
        for (const Screen &screen : screensOf(mod(), m_character.file)) {
            session().setCurrent(mainFieldOf(mod(), screen));
            QCOMPARE(shown(), screen);
            const QImage image = view().image();
            QCOMPARE(image.createMaskFromColor(ink::window), image.createMaskFromColor(0xFF123456));
        }
    }
};

ITOMAKI_TEST(CharactersTest)
#include "tst_characters.moc"
