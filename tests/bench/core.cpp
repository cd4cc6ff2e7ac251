// The benchmark's jobs that need no window: bench_core generate|pack DIR EVENTS | decode FILE... | library GAME

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/packs/members.h"
#include "core/project/fileedits.h"
#include "core/project/linking.h"
#include "core/project/templates.h"
#include "core/safety/saving.h"
#include "core/schema/keys.h"
#include "core/shipping/library.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <stb_image.h>

using namespace itomaki;

namespace {

/// Makes a file a copy of one of the example's events, with a picture that no other number has.
void fillEvent(Snapshot &mod, const QString &file, int number)
{
    static const Snapshot example = loadTemplate("example").snapshot();
    QImage art = example.file("silk/art/classroom.png")->picture().convertToFormat(QImage::Format_RGB32);
    const QPoint spot(number % art.width(), number / art.width());
    art.setPixel(spot, art.pixel(spot) == 0xFF000000 ? 0xFFFFFFFF : 0xFF000000);
    mod.setDocument(file, example.document("silk/classroom.ito"));
    attachFile(mod, {file, "event", "image"}, QString("event %1.png").arg(number), encodePng(art));
}

int save(Snapshot mod, const QString &folder)
{
    mod.setRoot(folder);
    return saveChanges(Snapshot(mod.mount()), mod) ? 0 : 1;
}

/// Random events, and one item of each other kind.
int generatePack(const QString &folder, int events)
{
    Snapshot pack({.isPack = true});
    for (const char *name : {"boss", "character", "enemy"}) {
        if (!addNewItem(pack, QLatin1String(name), QLatin1String(name)))
            return 1;
    }
    for (int number = 0; number < events; ++number) {
        const Address event{QString("custom/event_%1.ito").arg(number), "event"};
        fillEvent(pack, event.file, number);
        pack.setValue(event.withKey("location"), choices::places()[number % choices::places().size()].value);
    }
    return save(pack, folder);
}

/// Ten steps, each with a chain of events.
int generate(const QString &folder, int events)
{
    Snapshot mod = loadTemplate("short").snapshot();
    const Address progress{"short.ito", "progress"};
    for (int step = 0, made = 0; step < keys::maxSteps; ++step) {
        mod.setValue(progress.withKey(keys::step(step).place),
                     step + 1 < keys::maxSteps ? QString("school") : QString("ending"));
        mod.setValue(progress.withKey(keys::step(step).text), "The thread leads on.");
        Address link = progress.withKey(keys::step(step).event);
        for (int depth = 0; depth < events / keys::maxSteps; ++depth, ++made) {
            if (depth > 0)
                mod.setValue(link.withKey("winprizea"), "trigger_event");
            const Address event{createLinked(mod, link, QString("event %1").arg(made)), "event"};
            fillEvent(mod, event.file, made);
            link = event.withKey("winnumbera");
        }
    }
    return save(mod, folder);
}

/// Prints the milliseconds that stb_image alone takes, the files being in memory already.
int decode(const QStringList &paths)
{
    QList<QByteArray> pictures;
    for (const QString &path : paths)
        pictures.append(*readFile(path, limits::assetBytes));
    QElapsedTimer clock;
    clock.start();
    for (const QByteArray &bytes : std::as_const(pictures)) {
        int width = 0;
        int height = 0;
        stbi_image_free(stbi_load_from_memory(reinterpret_cast<const stbi_uc *>(bytes.constData()), int(bytes.size()),
                                              &width, &height, nullptr, STBI_rgb_alpha));
    }
    QTextStream(stdout) << double(clock.nsecsElapsed()) / 1e6 << '\n';
    return 0;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString job = arguments.value(1);
    if (job == "generate")
        return generate(arguments.value(2), arguments.value(3).toInt());
    if (job == "pack")
        return generatePack(arguments.value(2), arguments.value(3).toInt());
    if (job == "decode")
        return decode(arguments.mid(2));
    if (job != "library")
        return 2;
    QTextStream(stdout) << readLibrary({arguments.value(2)}).entries().size() << '\n';
    return 0;
}
