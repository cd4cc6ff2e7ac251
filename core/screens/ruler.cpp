#include "core/screens/ruler.h"

#include "core/base/tr.h"
#include "core/edits/attaching.h"
#include "core/edits/templates.h"
#include "core/images/palette.h"
#include "core/images/picture.h"
#include "core/mod/event.h"
#include "core/schema/schema.h"
#include "core/screens/font.h"
#include "core/screens/textfit.h"

namespace itomaki {
namespace {

constexpr int numberEvery = 50;

/// Dots every 10 pixels, numbered lines every 50, and a rim that shows whether the game cuts anything off.
QImage gridPicture(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const bool rim = !image.rect().contains({x, y}, true);
            const bool line = x % numberEvery == 0 || y % numberEvery == 0;
            const bool dot = x % 10 == 0 && y % 10 == 0;
            image.setPixel(x, y, rim ? ink::light : dot ? ink::white : line ? ink::dark : ink::black);
        }
    }
    for (int x = numberEvery; x < size.width(); x += numberEvery)
        font::draw(image, {x + 2, numberEvery + 2}, QString::number(x), ink::white);
    for (int y = 2 * numberEvery; y < size.height(); y += numberEvery)
        font::draw(image, {numberEvery + 2, y + 2}, QString::number(y), ink::white);
    return image;
}

QString rulerText(const Region &box, int lines)
{
    if (!box.wraps)
        return columnRuler(box.width, box.face);
    // Half as long again as we expect, it takes two lines in any box near that size.
    QString text = columnRuler(box.width * 3 / 2);
    for (int line = 3; line <= lines; ++line)
        text += '#' + QString::number(line);
    return text;
}

void fillInRuler(Snapshot &snapshot, const Address &address)
{
    const Field field = *fieldIn(snapshot.document(address.file), address.section, address.key);
    if (field.type == FieldType::Picture) {
        const ArtSpec &art = artSpec(field.slot);
        attachFile(snapshot, address, art.name + ".png", encodePng(gridPicture(art.size)));
        return;
    }
    const std::optional<TextFit> fit = textFit(snapshot, address);
    const Region box = shippedRegion(fit ? regionOfField(snapshot, address)->name : QString("list.description"));
    // Just full, since text that spills would stand elsewhere in the game than in the preview.
    snapshot.setValue(address, rulerText(box, box.lines - (fit ? fit->addedLines : 0)));
}

} // namespace

Item rulerMystery()
{
    const Item outline = loadBuiltIn("ruler");
    Snapshot snapshot = outline.snapshot();
    for (const QString &file : outline.usedDocuments()) {
        for (const SectionSpec &section : sectionSpecs(snapshot.document(file).kind())) {
            for (const Field &field : section.fields) {
                if (const Address address{file, section.name, field.key}; snapshot.value(address) == "?")
                    fillInRuler(snapshot, address);
            }
        }
    }
    return {snapshot, outline.file()};
}

QList<std::pair<QString, Screen>> rulerScreens(const Item &ruler)
{
    QList<std::pair<QString, Screen>> titled;
    for (const auto &named : namedScreens(ruler)) {
        const Screen &screen = named.second;
        const int options = Event(ruler.snapshot(), screen.file).optionCount();
        const bool repeats = screen.page > 0 || !screen.success
            || (screen.kind == ScreenKind::Step ? screen.index == 1 : screen.index > 0);
        if (screen.kind == ScreenKind::Event)
            titled.append({Tr::tr("Event with %n option(s)", nullptr, options), screen});
        else if (screen.kind == ScreenKind::Outcome && !repeats)
            titled.append({Tr::tr("Outcome after %n option(s)", nullptr, options), screen});
        else if (!repeats)
            titled.append({screenTitle(ruler.snapshot(), screen), screen});
    }
    return titled;
}

QString columnRuler(int width, font::Face face)
{
    const QString tick = "'";
    QString line;
    const auto tickUpTo = [&](int end) {
        while (font::width(line + tick, face) <= end)
            line += tick + ' ';
    };
    for (int column = numberEvery; column <= width; column += numberEvery) {
        const QString number = QString::number(column);
        tickUpTo(column - font::width(' ' + number, face));
        // Ticks without spaces take up what is left, to within a pixel or two.
        while (font::width(line + tick + number, face) <= column)
            line += tick;
        line += number + ' ';
    }
    tickUpTo(width);
    return line.trimmed();
}

} // namespace itomaki
