#include "app/art/otherprograms.h"

#include "app/art/sharedpictures.h"
#include "app/dialogs/filedialogs.h"
#include "app/session/attempt.h"
#include "app/session/externaleditskeeper.h"
#include "app/widgets/plaintext.h"
#include "core/base/setting.h"
#include "core/base/tr.h"
#include "core/mod/naming.h"
#include "core/mod/paths.h"
#include "core/screens/guides.h"

#include <QDesktopServices>
#include <QDir>
#include <QProcess>

namespace itomaki {
namespace {

const Setting<QString> paintProgramSetting{"art/program"};

constexpr QLatin1String openWithProgram("OpenWith.exe");

/// Another program gets a copy that is watched, since the mod's own file may be renamed or moved meanwhile.
Result<QString> pathForOtherProgram(Session &session, const File &file)
{
    // The system goes by the name, and someone else's mod could call a program its music.
    if (!isMediaSuffix(safeSuffix(file.path())))
        return Error{Tr::tr("Its name is not that of a picture or a sound.")};
    return ExternalEditsKeeper::of(session).copyFor(file);
}

void handOver(Session &session, QWidget *parent, const File &file, const std::function<Status(const QString &)> &open)
{
    const Result<QString> path = pathForOtherProgram(session, file);
    if (const Status opened = path ? open(*path) : path.error(); !opened)
        showError(parent, Tr::tr("%1 was not opened.").arg(nameOf(file.path())), opened.message());
}

Status startPaintProgram(const QString &file)
{
    const QString program = paintProgramSetting.get();
    const QString path = QDir::toNativeSeparators(file);
    // A program on macOS is a folder.
    const bool started = QFileInfo(program).isBundle() ? QProcess::startDetached("open", {"-a", program, path})
                                                       : QProcess::startDetached(program, {path});
    if (started)
        return ok();
    return Error{
        Tr::tr("%1 could not be started. If it has moved, choose it again.").arg(QDir::toNativeSeparators(program))};
}

} // namespace

void openExternally(Session &session, QWidget *parent, const File &file)
{
    handOver(session, parent, file, [](const QString &path) {
        return QDesktopServices::openUrl(QUrl::fromLocalFile(path))
            ? ok()
            : Error{Tr::tr("The system has no program for this kind of file.")};
    });
}

QString paintProgramName()
{
    const QString program = paintProgramSetting.get();
    return program == openWithProgram ? Tr::tr("another program") : QFileInfo(program).completeBaseName();
}

bool choosePaintProgram(QWidget *parent)
{
#ifdef Q_OS_WIN
    // Windows 11 has its Paint only by name, which no file dialog takes.
    const QStringList named{"mspaint.exe", openWithProgram};
    const int answer = ask(parent, Tr::tr("Which program do you paint in?"), {},
                           {Tr::tr("Windows' &Paint"), Tr::tr("Let &Windows Ask"), Tr::tr("&Another Program...")});
    if (answer < named.size()) {
        if (answer >= 0)
            paintProgramSetting.set(named[answer]);
        return answer >= 0;
    }
    const QString usual = qEnvironmentVariable("ProgramFiles");
    const QString filter = Tr::tr("Programs (*.exe)");
#else
    const QString usual = QDir("/Applications").exists() ? QString("/Applications") : QString("/usr/bin");
    const QString filter;
#endif
    const QString program = askForFile(parent, Tr::tr("Choose the Program That You Paint In"),
                                       paintProgramSetting.isSet() ? paintProgramSetting.get() : usual, filter);
    if (!program.isEmpty())
        paintProgramSetting.set(program);
    return !program.isEmpty();
}

void paintElsewhere(Session &session, QWidget *parent, const Address &address)
{
    const std::optional<Painted> where = askWhereToPaint(session, parent, address);
    if (!where)
        return;
    if (const File *file = pictureAt(session.snapshot(), address); !file || where == Painted::OnCopy) {
        const Result<QImage> start = startingPicture(session.snapshot(), address);
        if (!start) {
            showError(parent, nothingWasChanged(), start.message());
            return;
        }
        session.project().edit(Tr::tr("New Picture"), address, [&](Snapshot &edited) {
            putPainting(edited, address, File::fromPicture({}, *start), *where);
        });
    }
    if (const File *file = pictureAt(session.snapshot(), address)) {
        handOver(session, parent, *file, [&session](const QString &path) {
            Status started = startPaintProgram(path);
            if (started)
                session.notify(
                    Tr::tr("Each time that you save it in %1, the picture changes here.").arg(paintProgramName()));
            return started;
        });
    }
}

} // namespace itomaki
