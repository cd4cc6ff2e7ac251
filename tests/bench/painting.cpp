
#include "app/paint/canvaseditor.h"
#include "app/shell/mainwindow.h"
#include "core/edits/pictures.h"
#include "core/images/fit.h"
#include "tests/bench/jobs.h"
#include "tests/bench/measuring.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;

namespace {

/// Error diffusion all over, which is the slowest to store.
QByteArray ditheredArt(const QImage &picture)
{
    const QImage blurred = picture.scaledToWidth(64, Qt::SmoothTransformation).convertToFormat(QImage::Format_ARGB32);
    return encodePng(fitPicture(blurred, ArtSlot::Ui, {.crop = blurred.rect()}).image);
}

} // namespace

bool measurePainting(const QStringList &arguments)
{
    MainWindow window;
    if (!window.openFile(arguments.value(0)) || !showWindow(window))
        return false;
    Session &session = window.session();
    const Address field{itemsOf(session.snapshot()).first().file(), "mystery", "custom_ui"};
    const QByteArray art = ditheredArt(pictureAt(session.snapshot(), {field.file, "intro", "art"})->picture());
    session.project().edit({}, {}, [&](Snapshot &mod) { replacePicture(mod, field, "frame.png", art, {}); });
    session.paint(field);
    idle(2000);
    const auto *canvas = window.findChild<CanvasEditor *>();

    QRandomGenerator random(1);
    const auto anywhere = [&] {
        const QPointF point = canvas->mapFromPicture({random.bounded(512), random.bounded(288), 1, 1}).center();
        return canvas->viewport()->mapTo(&window, point.toPoint());
    };
    const QByteArray tools = "bbelbuobgc";
    constexpr int strokes = 200;
    QList<double> moves;
    QList<double> ends;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        for (const char key :
             {tools[stroke % tools.size()], stroke % 6 < 3 ? ']' : '[', stroke % 20 < 10 ? '=' : '-', 'd'})
            QTest::keyClick(window.windowHandle(), key);
        idle(20);
        QPoint point = anywhere();
        moves.append(costOf([&] { QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, point); }));
        for (int move = 0; move < 6; ++move) {
            point = anywhere();
            moves.append(costOf([&] { QTest::mouseMove(window.windowHandle(), point); }));
        }
        const double end = costOf([&] { QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, point); });
        if (session.project().history().next(Direction::Undo)->address == field) {
            ends.append(end);
            idle(stroke % 4 == 0 ? 170 : 20);
            // Or the picture would grow simpler.
            session.project().undo();
        }
    }
    if (ends.size() < strokes / 2)
        return false;
    QTextStream(stdout) << percentile99(moves) << ' ' << percentile99(ends) << '\n';
    return true;
}
