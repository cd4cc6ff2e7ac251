#include "core/screens/corrections.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>
#include <QMutex>
#include <QStandardPaths>

namespace itomaki {
namespace {

using Regions = QHash<QString, Region>;

const Regions &shippedRegions()
{
    static const Regions regions = [] {
        const LayoutFile file = *LayoutFile::read(":/data/layouts.json");
        Regions named;
        for (const QString &name : file.names())
            named.insert(name, file.region(name));
        return named;
    }();
    return regions;
}

Result<LayoutFile> readUserLayouts()
{
    return QFile::exists(userLayoutsPath()) ? LayoutFile::read(userLayoutsPath()) : LayoutFile();
}

struct Corrected
{
    Corrected() { load(); }

    void load()
    {
        const Result<LayoutFile> file = readUserLayouts();
        error = file.message();
        onDisk = file ? *file : LayoutFile();
        apply(onDisk);
    }

    void apply(const LayoutFile &file)
    {
        inForce = file;
        regions = shippedRegions();
        for (Region &shown : regions) {
            if (!file.contains(shown.name))
                continue;
            // The author corrects where things are, not how they look.
            Region corrected = file.region(shown.name);
            corrected.ground = shown.ground;
            corrected.alignment = shown.alignment;
            corrected.face = shown.face;
            shown = corrected;
        }
    }

    QMutex mutex;
    LayoutFile onDisk;
    LayoutFile inForce;
    Regions regions;
    QString error;
};

Corrected &correctedState()
{
    static Corrected state;
    return state;
}

template <typename Use>
auto withCorrected(Use use)
{
    const QMutexLocker locker(&correctedState().mutex);
    return use(correctedState());
}

Status putUserLayoutsAside()
{
    QString aside;
    for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number)
        aside = QFileInfo(userLayoutsPath()).dir().filePath(QString("layouts-earlier-%1.json").arg(number));
    if (QFile file(userLayoutsPath()); file.exists() && !file.rename(aside))
        return Error{
            Tr::tr("%1 cannot be put aside: %2").arg(QDir::toNativeSeparators(userLayoutsPath()), file.errorString())};
    return ok();
}

} // namespace

Region region(const QString &name)
{
    Q_ASSERT(isRegion(name));
    return withCorrected([&name](const Corrected &state) { return state.regions.value(name); });
}

Region shippedRegion(const QString &name)
{
    return shippedRegions().value(name);
}

bool isRegion(const QString &name)
{
    return shippedRegions().contains(name);
}

QStringList regionNames()
{
    return shippedRegions().keys();
}

QString userLayoutsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/layouts.json";
}

QString userLayoutsError()
{
    return withCorrected([](const Corrected &state) { return state.error; });
}

LayoutFile corrections()
{
    return withCorrected([](const Corrected &state) { return state.inForce; });
}

void reloadCorrections()
{
    withCorrected([](Corrected &state) { state.load(); });
}

void tryCorrections(const LayoutFile &corrected)
{
    withCorrected([&corrected](Corrected &state) { state.apply(corrected); });
}

Status saveCorrections(const LayoutFile &corrected)
{
    return withCorrected([&corrected](Corrected &state) -> Status {
        state.apply(corrected);
        if (const Result<LayoutFile> present = readUserLayouts(); !present || *present != state.onDisk) {
            if (Status moved = putUserLayoutsAside(); !moved)
                return moved;
        }
        if (Status written = writeFile(userLayoutsPath(), corrected.toJson()); !written)
            return written;
        state.onDisk = corrected;
        state.error.clear();
        return ok();
    });
}

} // namespace itomaki
