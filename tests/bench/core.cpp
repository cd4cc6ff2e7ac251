// The benchmark's jobs that need no window: bench_core write SHAPE DIR SIZE | decode FILE... | library GAME

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/shipping/library.h"
#include "tests/bench/mods.h"
#include "tests/support/looking.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <stb_image.h>

using namespace itomaki;

namespace {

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
    if (job == "write")
        return writeMod(arguments.value(2), arguments.value(3), arguments.value(4).toInt()) ? 0 : 1;
    if (job == "decode")
        return decode(arguments.mid(2));
    if (job != "library")
        return 2;
    QTextStream(stdout) << testing::readLibrary({arguments.value(2)}).entries().size() << '\n';
    return 0;
}
