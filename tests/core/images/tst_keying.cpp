#include "core/images/fit.h"
#include "core/images/keying.h"
#include "core/images/palette.h"
#include "core/images/picture.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTest>

using namespace itomaki;

class KeyingTest : public QObject
{
    Q_OBJECT

    /// A black figure with a white face, in the middle of a ground.
    static QImage figureOn(QRgb ground, QSize size)
    {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(ground);
        QPainter painter(&image);
        const QPoint middle = image.rect().center();
        painter.fillRect(QRect(middle - QPoint(size.width(), size.height()) / 4, size / 2), Qt::black);
        painter.fillRect(QRect(middle - QPoint(size.width(), size.height()) / 8, size / 4), Qt::white);
        return image;
    }

private slots:
    void anyFigureIsFittedWithTheKeyColourAroundIt_data()
    {
        QTest::addColumn<ArtSlot>("slot");
        QTest::addColumn<QRgb>("ground");
        QTest::addColumn<int>("scale");
        for (const ArtSlot slot : {ArtSlot::Portrait, ArtSlot::Layer, ArtSlot::Back, ArtSlot::House, ArtSlot::Chibi}) {
            for (const QRgb ground : {ink::clear, ink::window, QRgb(0xFF00FF00)}) {
                for (const int scale : {1, 3})
                    QTest::addRow("%d on %08x, %dx", int(slot), ground, scale) << slot << ground << scale;
            }
        }
    }

    void anyFigureIsFittedWithTheKeyColourAroundIt()
    {
        QFETCH(const ArtSlot, slot);
        QFETCH(const QRgb, ground);
        QFETCH(const int, scale);
        const QImage figure = figureOn(ground, artSpec(slot).size);
        const QImage source = figure.scaled(figure.size() * scale);
        QCOMPARE(fitPicture(source, slot, defaultFit(source, slot)).image, figureOn(ink::window, figure.size()));
    }

    void aPictureThatFillsTheFrameStillGetsItsEdges()
    {
        QImage photo(400, 300, QImage::Format_ARGB32);
        photo.fill(0xFF806040);
        const QImage chibi = fitPicture(photo, ArtSlot::Chibi, defaultFit(photo, ArtSlot::Chibi)).image;
        QVERIFY(!strayOnEdges(chibi, KeyedEdges::All));
        const QImage icon = fitPicture(photo, ArtSlot::CharacterIcon, defaultFit(photo, ArtSlot::CharacterIcon)).image;
        QCOMPARE(withoutKeyColour(icon, ArtSlot::Portrait), icon);
    }

    void aColourThatTouchesTheEdgeTurnsSeeThrough()
    {
        QImage portrait = figureOn(ink::window, {195, 164});
        QCOMPARE(keyedAsInGame(portrait, ArtSlot::Portrait), figureOn(ink::clear, portrait.size()));
        portrait.setPixel(97, 163, ink::white);
        QCOMPARE(keyedAsInGame(portrait, ArtSlot::Portrait).pixel(97, 82), ink::white);
        portrait.setPixel(0, 163, ink::white);
        const QImage keyed = keyedAsInGame(portrait, ArtSlot::Portrait);
        QCOMPARE(keyed.pixel(97, 82), ink::clear);
        QCOMPARE(keyed.pixel(55, 82), ink::black);
    }
};

ITOMAKI_TEST(KeyingTest)
#include "tst_keying.moc"
