#include "app/forms/otherprograms.h"

#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/project/naming.h"
#include "core/project/paths.h"

#include <QDesktopServices>
#include <QUrl>

namespace itomaki {

void openExternally(Session &session, QWidget *parent, const File &file)
{
    const auto fail = [&](const QString &cause) {
        showError(parent, Tr::tr("%1 was not opened.").arg(nameOf(file.path())), cause);
    };
    // The system goes by the name, and someone else's mod could call a program its music.
    const QString suffix = safeSuffix(file.path());
    if (!QStringList{"png", "jpg", "jpeg", "bmp", "gif", "ogg", "wav", "mp3", "flac"}.contains(suffix)) {
        fail(Tr::tr("Its name is not that of a picture or a sound."));
        return;
    }
    const Snapshot &saved = session.project().saved();
    QString path = saved.diskPath(file.path());
    if (const File *onDisk = saved.file(file.path());
        saved.root().isEmpty() || !onDisk || !onDisk->hasSameBytes(file)) {
        const Result<QString> copy = session.loans().lend(session.project().savedItem(), file);
        if (!copy) {
            fail(copy.message());
            return;
        }
        path = *copy;
    }
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        fail(Tr::tr("The system has no program for this kind of file."));
}

} // namespace itomaki
