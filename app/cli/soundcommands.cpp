#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/mod/safenames.h"
#include "core/safety/versions.h"
#include "core/sound/codecs.h"

#include <QDir>

namespace itomaki {
namespace {

Result<QByteArray> soundForTheGame(const QString &source, SoundUse use, bool levels)
{
    if (QByteArray right = readIfRight(source, use); !right.isEmpty())
        return right;
    const Result<Sound> sound = readSound(source);
    if (!sound)
        return Error{QDir::toNativeSeparators(source) + ": " + sound.message()};
    return convertSound(*sound, {.levels = levels}, use);
}

Result<Exit> runSound(const Call &call)
{
    const QString source = call.arguments.first();
    const QString target = call.options.value("out");
    const QStringList uses{"music", "effect"};
    const qsizetype use = uses.indexOf(call.options.value("for"));
    if (use < 0)
        return Error{Tr::tr("--%1 takes one of: %2.").arg(u"for", uses.join(", "))};
    if (isSameOnDisk(source, target))
        return Error{Tr::tr("The original sound is never changed. Give --out another name.")};
    if (QFileInfo(target).size() > 0 && !readSound(target))
        return Error{Tr::tr("%1 is not a sound, so it is left alone. Give --out another name.")
                         .arg(QDir::toNativeSeparators(target))};

    if (const QString suffix = SoundUse(use) == SoundUse::Music ? "ogg" : "wav";
        isSoundFile(target) && safeSuffix(target) != suffix)
        return Error{Tr::tr("--out takes a name that ends in .%1.").arg(suffix)};
    const Result<QByteArray> bytes = soundForTheGame(source, SoundUse(use), !call.options.isSet("keep-loudness"));
    if (const Status written = bytes ? writeKeepingVersion(target, *bytes) : bytes.error(); !written)
        return written.error();
    call.out << QDir::toNativeSeparators(target) << '\n';
    return Exit::Done;
}

} // namespace

QList<CliCommand> soundCommands()
{
    return {{"sound",
             {"IN"},
             Tr::tr("Makes any sound into one that the game plays."),
             {{"for", Tr::tr("Ogg Vorbis for music, and WAV for an effect."), "music|effect"},
              {"out", Tr::tr("The file to write."), "FILE"},
              {"keep-loudness", Tr::tr("Leave it as loud as it is.")}},
             {"for", "out"},
             runSound}};
}

} // namespace itomaki
