#include "core/images/canvas.h"
#include "core/images/fit.h"
#include "core/images/picture.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using enum PaintTool;

namespace {

constexpr QLatin1String letters("#.ld ");
constexpr std::array inksBySign{ink::black, ink::white, ink::light, ink::dark, ink::clear};

/// Rows of letters, with `/` between them.
Canvas canvasOf(const QString &text)
{
    const QStringList rows = text.split('/');
    QImage image(int(rows.first().size()), int(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, inksBySign.at(letters.indexOf(rows[y][x])));
    }
    Canvas canvas;
    canvas.setImage(image);
    return canvas;
}

QString textOf(const Canvas &canvas)
{
    QStringList rows(canvas.image().height());
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < canvas.image().width(); ++x)
            rows[y] += letters[std::ranges::find(inksBySign, canvas.image().pixel(x, y)) - inksBySign.begin()];
    }
    return rows.join('/');
}

void stroke(Canvas &canvas, const Canvas::Touch &touch, QPoint to, bool even = false)
{
    canvas.press(touch);
    canvas.drag(touch.tool == Pencil ? touch.point : to + QPoint(1, 1), even);
    canvas.drag(to, even);
    canvas.release();
}

} // namespace

class CanvasTest : public QObject
{
    Q_OBJECT

private slots:
    void eachToolDrawsItsPixels()
    {
        const QString blank = "...../...../...../...../.....";
        const QString rooms = "..#../..#../##.##/..#../..#..";
        struct Case
        {
            QString before;
            Canvas::Touch touch;
            QPoint to;
            QString after;
            bool even = false;
        };
        const QList<Case> cases{
            {blank, {Pencil, {}, {-2, -2}}, {9, 9}, "#..../.#.../..#../...#./....#"},
            {blank, {Pencil, {.size = 3}, {2, 2}}, {2, 2}, "...../..#../.###./..#../....."},
            {blank, {Pencil, {.size = 2}, {1, 1}}, {2, 1}, "...../.###./.###./...../....."},
            {blank, {Pencil, {.size = 32, .pattern = 0xA5A5}, {1, 2}}, {2, 2}, "#.#.#/.#.#./#.#.#/.#.#./#.#.#"},
            {blank, {PaintTool::Line, {ink::light}, {0, 1}}, {4, 1}, "...../lllll/...../...../....."},
            {blank, {PaintTool::Line, {}, {0, 0}}, {4, 3}, "#..../.#.../..#../...#./....#", true},
            {blank, {Rectangle, {}, {3, 3}}, {0, 1}, "...../####./#..#./####./....."},
            {blank, {Rectangle, {.size = 2}, {0, 0}}, {4, 4}, "#####/#####/##.##/#####/#####"},
            {blank, {Rectangle, {.fillsShapes = true}, {1, 1}}, {3, 2}, "...../.###./.###./.###./.....", true},
            {blank, {Ellipse, {}, {0, 0}}, {4, 4}, ".###./#...#/#...#/#...#/.###."},
            {rooms, {Fill, {ink::dark}, {0, 0}}, {0, 0}, "dd#../dd#../##.##/..#../..#.."},
            {rooms, {Replace, {ink::dark}, {2, 0}}, {0, 0}, "..d../..d../dd.dd/..d../..d.."},
            {rooms, {Eraser, {}, {2, 0}}, {2, 0}, "...../..#../##.##/..#../..#.."},
        };
        for (const Case &one : cases) {
            Canvas canvas = canvasOf(one.before);
            canvas.press(one.touch);
            // A shape leaves nothing of where it was dragged before.
            if (one.touch.tool != Pencil && one.touch.tool != Eraser)
                canvas.drag({4, 0}, false);
            canvas.drag(one.to, one.even);
            canvas.release();
            QCOMPARE(textOf(canvas), one.after);
        }
    }

    void anEllipseIsSymmetricAndTouchesItsFrame()
    {
        for (int width = 1; width < 24; ++width) {
            for (int height = 1; height < 24; ++height) {
                QImage image(width, height, QImage::Format_ARGB32);
                image.fill(ink::white);
                Drawing(image, image.rect(), {}).ellipse(image.rect());
                QCOMPARE(image.transformed(QTransform::fromScale(-1, 1)), image);
                QCOMPARE(image.transformed(QTransform::fromScale(1, -1)), image);
                QVERIFY(image.pixel(0, height / 2) == ink::black && image.pixel(width / 2, 0) == ink::black);
            }
        }
    }

    void aMovedSelectionGivesBackWhatItCovered()
    {
        Canvas canvas = canvasOf("l d#d/l d#d");
        canvas.setPaper(ink::clear);
        stroke(canvas, {Select, {}, {0, 0}}, {1, 1});
        stroke(canvas, {Select, {}, {0, 0}}, {2, 0});
        QCOMPARE(textOf(canvas), "  l#d/  l#d");
        canvas.setImage(canvas.image().copy());
        canvas.flip(Qt::Horizontal);
        QCOMPARE(textOf(canvas), "  dld/  dld");
        canvas.moveBy({9, 0});
        canvas.moveBy({-11, 0});
        QCOMPARE(textOf(canvas), " ld#d/ ld#d");
        stroke(canvas, {.tool = Select, .point = {1, 0}, .copies = true}, {4, 0});
        QCOMPARE(textOf(canvas), " ld#l/ ld#l");
        canvas.clear();
        QCOMPARE(textOf(canvas), " ld#d/ ld#d");
    }

    void toolsKeepInsideTheSelection()
    {
        Canvas canvas = canvasOf("....");
        canvas.select(QRect(1, 0, 2, 1));
        stroke(canvas, {Fill, {}, {1, 0}}, {});
        QCOMPARE(textOf(canvas), ".##.");
        stroke(canvas, {Select, {}, {0, 0}}, {0, 0});
        QVERIFY(canvas.selection().isNull());
    }

    void aPixelPerfectPencilLeavesOutCorners()
    {
        for (const bool perfect : {false, true}) {
            Canvas canvas = canvasOf("..../..d./....");
            canvas.press({Pencil, {.isPixelPerfect = perfect}, {0, 0}});
            for (const QPoint point : QPolygon({{1, 0}, {1, 1}, {2, 1}, {2, 2}, {3, 2}}))
                canvas.drag(point, false);
            QCOMPARE(textOf(canvas), perfect ? QString("#.../.#d./..##") : QString("##../.##./..##"));
        }
    }

    void aMirrorRepeatsEachStroke()
    {
        Canvas canvas = canvasOf("...../...../.....");
        stroke(canvas, {Pencil, {.mirrors = Qt::Horizontal | Qt::Vertical}, {0, 0}}, {1, 0});
        QCOMPARE(textOf(canvas), "##.##/...../##.##");
    }

    void lassoAndWandSelectAnyShape()
    {
        Canvas canvas = canvasOf("####/####/####");
        canvas.press({Lasso, {}, {0, 0}});
        canvas.drag({2, 0}, false);
        canvas.drag({0, 2}, false);
        canvas.release();
        canvas.clear();
        QCOMPARE(textOf(canvas), "...#/..##/.###");

        canvas = canvasOf("ll.l/l..d");
        stroke(canvas, {Wand, {}, {0, 0}}, {0, 0});
        stroke(canvas, {.tool = Wand, .point = {3, 1}, .joins = true}, {3, 1});
        stroke(canvas, {.tool = Select, .point = {0, 1}, .subtracts = true}, {1, 2});
        canvas.clear();
        QCOMPARE(textOf(canvas), "...l/l...");
    }

    void aSelectionTurnsAndTurnsBack()
    {
        Canvas canvas = canvasOf("...../.#ld./.....");
        canvas.select(QRect(1, 1, 3, 1));
        canvas.turn(true);
        QCOMPARE(textOf(canvas), "..#../..l../..d..");
        for (int turns = 0; turns < 3; ++turns)
            canvas.turn(true);
        QCOMPARE(textOf(canvas), "...../.#ld./.....");
    }

    void flippingTwiceLosesNothingToTheKeyColour()
    {
        QImage portrait = blankArt(ArtSlot::Portrait);
        Drawing(portrait, portrait.rect(), {.fillsShapes = true}).rectangle({50, 100, 60, 64});
        Canvas canvas;
        canvas.setImage(portrait, ArtSlot::Portrait);
        for (int flips = 0; flips < 2; ++flips) {
            canvas.flip(Qt::Vertical);
            QVERIFY(inspectPixels(canvas.image()).isValidFor(ArtSlot::Portrait));
            canvas.setImage(canvas.image(), ArtSlot::Portrait);
        }
        QCOMPARE(canvas.image(), portrait);
    }

    void straysAreFoundAndSnapped()
    {
        QImage image = blankArt(ArtSlot::Icon);
        image.setPixel(1, 1, 0xFF100808);
        image.setPixel(2, 2, ink::clear);
        QCOMPARE(strayPixels(image, ArtSlot::Icon), QList<QPoint>({{1, 1}, {2, 2}}));
        QCOMPARE(strayPixels(image, ArtSlot::Card), QList<QPoint>({{1, 1}}));
        Canvas canvas;
        canvas.setImage(image);
        canvas.snapStrays();
        QCOMPARE(QList({canvas.image().pixel(1, 1), canvas.image().pixel(2, 2)}), QList({ink::black, ink::white}));
    }

    void anyWorkKeepsArtValidAndCanBeCancelled()
    {
        QRandomGenerator random(3);
        const auto anywhere = [&random] { return QPoint(random.bounded(-20, 50), random.bounded(-20, 50)); };
        Canvas canvas;
        canvas.setImage(blankArt(ArtSlot::Icon));
        for (int round = 0; round < 3000; ++round) {
            const QImage before = canvas.image();
            const Brush brush{inksBySign.at(random.bounded(4)),
                              random.bounded(1, 33),
                              quint16(random.generate()),
                              round % 2 == 0,
                              round % 3 == 1,
                              Qt::Orientations::fromInt(random.bounded(4))};
            canvas.press({PaintTool(random.bounded(int(Replace) + 1)), brush, anywhere(), round % 3 == 0,
                          round % 5 == 0, round % 11 == 0});
            canvas.drag(anywhere(), round % 7 == 0);
            if (round % 4 == 0) {
                canvas.cancel();
                QCOMPARE(canvas.image(), before);
            }
            canvas.release();
            if (const int command = random.bounded(16); command == 0)
                canvas.flip(Qt::Vertical);
            else if (command == 1)
                canvas.paste(canvas.copy(), anywhere());
            else if (command == 2)
                canvas.moveBy(anywhere());
            else if (command == 4)
                canvas.turn(round % 2 == 0);
            else if (command == 3)
                canvas.clear();
            QImage patched = before;
            const QRect part = changedPart(before, canvas.image());
            for (int at = 0; at < part.width() * part.height(); ++at) {
                const QPoint point = part.topLeft() + QPoint(at % part.width(), at / part.width());
                patched.setPixel(point, canvas.image().pixel(point));
            }
            QCOMPARE(patched, canvas.image());
            QVERIFY(strayPixels(canvas.image(), ArtSlot::Icon).isEmpty());
        }
    }
};

ITOMAKI_TEST(CanvasTest)
#include "tst_canvas.moc"
