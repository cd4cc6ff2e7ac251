#include "app/sound/soundimport.h"

#include "app/dialogs/filedialogs.h"
#include "app/session/attempt.h"
#include "app/sound/sounddialog.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/base/files.h"
#include "core/edits/attaching.h"
#include "core/edits/copying.h"
#include "core/edits/sounds.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/sound/codecs.h"

#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace itomaki {
namespace {

/// The sound is read from the disk if the original has no bytes.
void editIntoField(Session &session, QWidget *window, const Address &field, Original original,
                   const QString &diskPath = {})
{
    const ModalTask reading{window, Tr::tr("Reading the sound..."),
                            Tr::tr("%1 cannot be used as a sound.").arg(original.name)};
    const Result<SoundSource> source = reading.read([&](const Progress &progress) -> Result<SoundSource> {
        const Result<Sound> sound =
            original.bytes.isEmpty() ? readSound(diskPath, progress) : decodeSound(original.bytes, progress);
        if (!sound)
            return sound.error();
        return SoundSource{original.name, *sound, peaksOf(*sound, 4000), original.sound.value_or(SoundEdit())};
    });
    if (!source)
        return;
    SoundDialog dialog(Speaker::of(session), *source, soundUseAt(field).value_or(SoundUse::Music), window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    original.sound = dialog.edit();
    std::ignore =
        attemptDiskEdit(session, window, Tr::tr("Convert the Sound"), field,
                        [&, item = session.item().file(), saved = session.project().saved()](Snapshot &edited,
                                                                                             const Progress &progress) {
                            return placeConverted(edited, item, field, source->sound, original, saved, progress);
                        });
}

} // namespace

QString droppedSound(const QMimeData &dropped)
{
    const QString path = dropped.urls().value(0).toLocalFile();
    return isSoundFile(path) ? path : QString();
}

void chooseSound(Session &session, QWidget *parent, const Address &field)
{
    QWidget *window = parent->window();
    const Address target = field.withKey(field.key);
    if (const QString path = askForSource(window, addressLabel(session.snapshot(), target),
                                          Tr::tr("Sounds (%1);;All files (*)").arg(soundFilePatterns()));
        !path.isEmpty())
        importSound(session, window, target, path);
}

void importSound(Session &session, QWidget *parent, const Address &field, const QString &diskPath)
{
    QWidget *window = parent->window();
    const Address target = field.withKey(field.key);
    const QString name = QFileInfo(diskPath).fileName();
    struct Read
    {
        QByteArray bytes;
        bool isRight = false;
    };
    const Result<Read> read = ModalTask{window, Tr::tr("Reading the sound...")}.read([&](const Progress &) {
        if (const QByteArray right = readIfRight(diskPath, soundUseAt(target).value_or(SoundUse::Music));
            !right.isEmpty())
            return Read{right, true};
        const Result<QByteArray> small = readFile(diskPath, largestKeptSound);
        return Read{small ? *small : QByteArray()};
    });
    if (read && !read->isRight)
        editIntoField(session, window, target, {name, read->bytes}, diskPath);
    if (!read || !read->isRight)
        return;
    session.project().edit(Tr::tr("Choose a Sound"), target, [&](Snapshot &edited) {
        if (const File *own = ownFileAt(edited, diskPath, read->bytes))
            linkFile(edited, target, own->path());
        else
            replaceSound(edited, target, name, read->bytes, session.project().saved());
    });
}

void adjustSound(Session &session, QWidget *parent, const Address &field)
{
    QWidget *window = parent->window();
    const Address target = field.withKey(field.key);
    const File *file = linkedFile(session.snapshot(), target);
    if (!file)
        return;
    const ModalTask reading{window, Tr::tr("Reading the sound..."), nothingWasChanged()};
    const Result<std::optional<Original>> found =
        reading.read([item = session.item(), path = file->path()](const Progress &) {
            const Result<std::optional<Original>> kept = originalOf(item, path);
            return kept ? *kept : std::nullopt;
        });
    if (!found)
        return;
    const std::optional<Original> &kept = *found;
    const int answer = !kept ? 1
        : !kept->retouched
        ? 0
        : ask(window, Tr::tr("Another program has changed %1 since it was converted.").arg(nameOf(file->path())),
              Tr::tr("The one that you start from is kept as the original, in the place of the other."),
              {Tr::tr("From the &Original"), Tr::tr("From the &Changed Sound")});
    if (answer == 0) {
        editIntoField(session, window, target, *kept);
    } else if (answer == 1) {
        if (const Result<QByteArray> bytes = reading.read([own = *file](const Progress &) { return own.bytes(); }))
            editIntoField(session, window, target, {nameOf(file->path()), *bytes});
    }
}

void listenTo(Session &session, const Address &address)
{
    const Snapshot &snapshot = session.snapshot();
    const Address field = address.key.isEmpty() ? referencesOf(snapshot).to(address.file).value(0).address : address;
    if (const File *file = address.key.isEmpty() ? snapshot.file(address.file) : linkedFile(snapshot, address))
        Speaker::of(session).toggle(*file, soundUseAt(field) == SoundUse::Music);
}

void addListenActions(QMenu &menu, Session &session, const Address &part)
{
    const Snapshot &snapshot = session.snapshot();
    for (const Address &sound : isSoundFile(part.file) ? QList{Address{part.file}} : soundsOf(snapshot, part)) {
        const File *file = sound.key.isEmpty() ? snapshot.file(sound.file) : linkedFile(snapshot, sound);
        const QString text = file && Speaker::of(session).isPlaying(*file) ? Tr::tr("Stop %1") : Tr::tr("Listen to %1");
        if (file)
            menu.addAction(icon("sound"), text.arg(withoutMnemonic(nameOf(file->path()))), &session,
                           [&session, sound] { listenTo(session, sound); });
    }
}

} // namespace itomaki
