// The benchmark's jobs that need no window: bench_core generate DIR EVENTS | decode FILE... | library GAME

#include "core/base/files.h"
#include "core/base/limits.h"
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

/// Ten steps, each with a chain of copies of one of the example's events, each copy with a picture of its own.
int generate(const QString &folder, int events)
{
    const Snapshot example = loadTemplate("example").snapshot();
    const Document model = example.document("silk/classroom.ito");
    QImage art = example.file("silk/art/classroom.png")->picture();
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
            const QString name = QString("event %1").arg(made);
            const Address event{createLinked(mod, link, name), "event"};
            mod.setDocument(event.file, model);
            art.setPixel(made % art.width(), made / art.width(),
                         art.pixel(made % art.width(), made / art.width()) == 0xFF000000 ? 0xFFFFFFFF : 0xFF000000);
            attachFile(mod, event.withKey("image"), name + ".png",
                       encodePng(art.convertToFormat(QImage::Format_RGB32)));
            link = event.withKey("winnumbera");
        }
    }
    mod.setRoot(folder);
    return saveChanges(Snapshot(mod.mount()), mod) ? 0 : 1;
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
    if (job == "decode")
        return decode(arguments.mid(2));
    if (job != "library")
        return 2;
    QTextStream(stdout) << readLibrary({arguments.value(2)}).entries().size() << '\n';
    return 0;
}
