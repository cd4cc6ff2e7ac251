
#include "core/edits/attaching.h"
#include "core/edits/copying.h"
#include "core/edits/templates.h"
#include "core/images/picture.h"
#include "core/packs/members.h"
#include "core/safety/saving.h"
#include "core/schema/keys.h"
#include "tests/bench/jobs.h"

#include <QRandomGenerator>

using namespace itomaki;

namespace {

const Snapshot &example()
{
    static const Snapshot files = loadTemplate("example").snapshot();
    return files;
}

/// A copy of one of the example's events. Each has a picture of its own, as far as the limit on files leaves room.
Address addEvent(Snapshot &mod, const QString &folder, int number)
{
    constexpr int mostPictures = 1500;
    const Address event{QString("%1/event_%2.ito").arg(folder).arg(number), "event"};
    const QString picture = QString("%1/art/event_%2.png").arg(folder).arg(number % mostPictures);
    if (!mod.file(picture)) {
        QImage art = example().file("silk/art/classroom.png")->picture();
        const QPoint spot(number % art.width(), number / art.width());
        art.setPixel(spot, art.pixel(spot) == 0xFF000000 ? 0xFFFFFFFF : 0xFF000000);
        mod.put(File::fromBytes(picture, encodePng(art.convertToFormat(QImage::Format_RGB32))));
    }
    mod.setDocument(event.file, example().document("silk/classroom.ito"));
    linkFile(mod, event.withKey("image"), picture);
    return event;
}

void leadOn(Snapshot &mod, const Address &event, const QString &outcome, const QString &option, int target)
{
    mod.setValue(event.withKey(outcome + "prize" + option), "trigger_event");
    linkFile(mod, event.withKey(outcome + "number" + option), QString("short/event_%1.ito").arg(target));
}

/// Ten steps, which lead to every tenth part of the events.
Snapshot mysteryWith(int events)
{
    Snapshot mod = loadTemplate("short").snapshot();
    for (int number = 0; number < events; ++number)
        addEvent(mod, "short", number);
    const Address progress{"short.ito", "progress"};
    for (int step = 0; step < keys::maxSteps; ++step) {
        mod.setValue(progress.withKey(keys::step(step).place),
                     step + 1 < keys::maxSteps ? QString("school") : QString("ending"));
        mod.setValue(progress.withKey(keys::step(step).text), "The thread leads on.");
        linkFile(mod, progress.withKey(keys::step(step).event),
                 QString("short/event_%1.ito").arg(step * events / keys::maxSteps));
    }
    return mod;
}

Address eventAt(int number)
{
    return {QString("short/event_%1.ito").arg(number), "event"};
}

Snapshot chained(int events)
{
    Snapshot mod = mysteryWith(events);
    for (int next = 1; next < events; ++next) {
        if (next % (events / keys::maxSteps) != 0)
            leadOn(mod, eventAt(next - 1), "win", "a", next);
    }
    return mod;
}

Snapshot dense(int events)
{
    Snapshot mod = mysteryWith(events);
    QRandomGenerator random(1);
    for (int number = 0; number < events; ++number) {
        for (const QString &outcome : QStringList{"win", "fail"}) {
            for (const QString &option : QStringList{"a", "b"})
                leadOn(mod, eventAt(number), outcome, option, random.bounded(events));
        }
    }
    return mod;
}

Snapshot pack(int events)
{
    Snapshot mod({.isPack = true});
    for (const QString &name : QStringList{"boss", "character", "enemy"})
        std::ignore = addNewItem(mod, name, name);
    for (int number = 0; number < events; ++number)
        mod.setValue(addEvent(mod, "custom", number).withKey("location"),
                     choices::places()[number % choices::places().size()].value);
    return mod;
}

Snapshot media(int megapixels)
{
    QImage photo(10'000, megapixels * 100, QImage::Format_RGBA64);
    for (int y = 0; y < photo.height(); ++y) {
        auto *row = reinterpret_cast<QRgba64 *>(photo.scanLine(y));
        for (int x = 0; x < photo.width(); ++x)
            row[x] = QRgba64::fromRgba64(x * 6, y * 10, (x / 50 ^ y / 50) * 256, 0xFFFF);
    }
    QByteArray noise(24'000'000, Qt::Uninitialized);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(noise.data()), noise.size() / 4);

    Snapshot mod = chained(keys::maxSteps);
    mod.put(File::fromBytes("short/art/event_0.png", encodePng(photo)));
    attachFile(mod, {"short.ito", "mystery", "mystery_sound"}, "music.ogg", "OggS" + noise);
    return mod;
}

} // namespace

bool writeMod(const QStringList &arguments)
{
    const QMap<QString, Snapshot (*)(int)> shapes{
        {"chained", chained}, {"dense", dense}, {"pack", pack}, {"media", media}};
    const auto shape = shapes.value(arguments.value(0));
    if (!shape)
        return false;
    Snapshot mod = shape(arguments.value(2).toInt());
    mod.setRoot(arguments.value(1));
    return bool(saveChanges(Snapshot(mod.mount()), mod));
}
