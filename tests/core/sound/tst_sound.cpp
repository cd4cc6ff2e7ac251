#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/edits/moving.h"
#include "core/edits/sounds.h"
#include "core/history/project.h"
#include "core/mod/references.h"
#include "core/screens/effects.h"
#include "core/screens/layout.h"
#include "core/screens/painting.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"
#include "tests/support/tones.h"

#include <QDataStream>
#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QByteArray soundCase(const QString &name)
{
    return *readFile(testData("cases/sounds/" + name), limits::mebibyte);
}

/// 440 Hz in floating point, which the game does not play.
QByteArray floatWav(int rate, int channels, qint64 frames)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    const auto size = quint32(frames * channels * 4);
    out.writeRawData("RIFF", 4);
    (out << size + 36).writeRawData("WAVEfmt ", 8);
    out << quint32(16) << quint16(3) << quint16(channels) << quint32(rate) << quint32(rate * channels * 4)
        << quint16(channels * 4) << quint16(32);
    out.writeRawData("data", 4);
    out << size;
    for (qint64 sample = 0; sample < frames * channels; ++sample) {
        const qint64 frame = sample / channels;
        out << float(0.9 * std::sin(2 * std::numbers::pi * 440 * double(frame) / rate));
    }
    return bytes;
}

} // namespace

class TestSound : public QObject
{
    Q_OBJECT

private slots:
    void anySoundKeepsItsLengthAndPitchAtOneLoudness_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char *name : {"a440.mp3", "a440.flac", "a440.opus", "a440-centre.ogg"})
            QTest::newRow(name) << soundCase(QLatin1String(name));
        QTest::newRow("96 kHz") << floatWav(96'000, 2, 96'000);
        QTest::newRow("8 kHz") << floatWav(8000, 1, 8000);
        QTest::newRow("four channels") << floatWav(44'100, 4, 44'100);
    }

    void anySoundKeepsItsLengthAndPitchAtOneLoudness()
    {
        QFETCH(const QByteArray, bytes);
        const Folder folder;
        for (const SoundUse use : {SoundUse::Music, SoundUse::Effect}) {
            const CliRun run =
                cli({"sound", folder.write(QString::fromUtf16(u"é.dat"), bytes), "--for",
                     use == SoundUse::Music ? QString("music") : QString("effect"), "--out", folder.path("out")});
            QVERIFY2(run.exitCode == 0, qPrintable(run.err));
            QCOMPARE(audioFormat(folder.read("out")), formatFor(use));
            const Sound sound = *decodeSound(folder.read("out"));
            QVERIFY2(qAbs(sound.milliseconds() - 1000) <= 2, qPrintable(QString::number(sound.milliseconds())));
            // At 440 Hz and on both speakers, a full sine is -0.7 LUFS.
            const double loudness = 20 * std::log10(amplitudeOf(sound, 440, 100, 900)) - 0.7;
            QVERIFY2(qAbs(loudness - Take::usualLoudness) < 0.5, qPrintable(QString::number(loudness)));
        }
    }

    void whatIsRightStaysAndOnlyASoundIsReplaced()
    {
        const Folder folder;
        const QByteArray music = soundFileOf(440, 300, SoundUse::Music);
        const QString in = folder.write("in.ogg", music);
        QCOMPARE(cli({"sound", in, "--for", "music", "--out", folder.path("out.ogg")}).exitCode, 0);
        QCOMPARE(folder.read("out.ogg"), music);
        QVERIFY(cli({"sound", in, "--for", "effect", "--out", folder.path("new.ogg")}).err.contains("ends in .wav"));
        for (const QString &kept : {in, folder.write("story.ogg", "[mystery]")})
            QCOMPARE(cli({"sound", in, "--for", "effect", "--out", kept}).exitCode, 2);
        QCOMPARE(QList({folder.read("in.ogg"), folder.read("story.ogg")}), QList({music, QByteArray("[mystery]")}));
    }

    void whatCannotBeReadHasItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("M4A") << soundCase("a440.m4a") << "Convert / Save";
        QTest::newRow("cut Vorbis") << soundCase("cut.ogg") << "breaks off";
        QTest::newRow("cut Opus") << soundCase("a440.opus").chopped(500) << "breaks off";
        QTest::newRow("cut FLAC") << soundCase("a440.flac").chopped(5000) << "breaks off";
        QTest::newRow("cut WAV") << floatWav(8000, 1, 800).chopped(500) << "breaks off";
        QTest::newRow("empty") << soundCase("empty.wav") << "no sound at all";
        QTest::newRow("text") << QByteArray("Not a sound at all") << "no WAV, MP3";
        QTest::newRow("long") << floatWav(1000, 1, 1000 * 60 * limits::soundMinutes + 1) << "limit of 15 minutes";
    }

    void whatCannotBeReadHasItsCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString message = decodeSound(bytes).message();
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void trimsFadesAndACrossFade()
    {
        Sound sound = sineOf(300, 1000);
        sound.samples += sineOf(900, 1000).samples;
        const auto made = [&sound](SoundEdit edit) {
            edit.levels = false;
            return *decodeSound(*convertSound(sound, edit, SoundUse::Effect));
        };
        const Sound trimmed = made({.trimStart = 1200, .trimEnd = 300, .fadeIn = 200});
        QCOMPARE(trimmed.milliseconds(), 500);
        QCOMPARE(qRound(amplitudeOf(trimmed, 900, 200, 500) * 100), 50);
        QCOMPARE(qRound(amplitudeOf(trimmed, 900, 0, 200) * 100), 25);

        // The loop begins as its end would have gone on.
        const Sound loop = made({.trimEnd = 7, .crossFade = 400});
        QCOMPARE(loop.frames(), Sound::framesIn(1600) - Sound::framesIn(7));
        QCOMPARE(qRound(amplitudeOf(loop, 900, 0, 10) * 10), 5);
        QVERIFY(qAbs(loop.samples.first() - sound.samples[loop.frames()]) <= 1);
    }

    void levellingNeverClipsAndAnyEditIsSafe()
    {
        Sound click = sineOf(440, 50, 0.01);
        click.samples[100] = 16000;
        QVERIFY(Take::levelled(click, {}).sample(100, 0) < 0.9F);
        QCOMPARE(Take::levelled(sineOf(440, 50, 0), {}).gain(), 1.F);
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            const auto time = [&random] { return random.bounded(-20, 90); };
            Voice voice = seamOf(Take(click, {time(), time(), time(), time(), time()}));
            QVERIFY(voice.take.frames() > 0);
            std::vector<float> stereo(20'000);
            voice.mixInto(stereo);
            QVERIFY(voice.isOver());
        }
    }

    void aCancelledConversionChangesNothing()
    {
        Snapshot mod = templateMod("short");
        const Status placed =
            placeConverted(mod, "short.ito", {"short.ito", "mystery", "mystery_sound"}, sineOf(440, 500), {"song.mp3"},
                           Snapshot(mod), [](qint64 done, qint64) { return done == 0; });
        QVERIFY(placed.isCancelled());
        QCOMPARE(bytesOf(mod), bytesOf(templateMod("short")));
    }

    void theFixConvertsAndTheOriginalFollowsARename()
    {
        const Address music{"short.ito", "mystery", "mystery_sound"};
        Snapshot mod = templateMod("short");
        mod.put(File::fromBytes("short/song.mp3", soundCase("a440.mp3")));
        mod.setValue(music, "short\\song.mp3");
        const Problems problems = checkItem(itemOf(mod));
        Project project;
        project.open(itemOf(mod));
        QVERIFY(project.edit(
            "", {}, std::ranges::find(problems, QString("audio-format"), &Problem::code)->fixes.first().apply));
        QVERIFY(!project.snapshot().file("short/song.mp3"));
        QVERIFY(project.edit("", {}, [&](Snapshot &edited) {
            return moveFile(edited, linkedFile(edited, music)->path(), "short/dirge.ogg", mod);
        }));
        QVERIFY(std::ranges::all_of(checkItem(project.item()), &Problem::isToDo));
        QCOMPARE(originalOf(project.item(), "short/dirge.ogg")->value_or(Original()).bytes, soundCase("a440.mp3"));
    }

    void nothingFlashesMoreThanThreeTimesASecond()
    {
        Snapshot mod = templateMod();
        mod.setValue({"silk/moth.ito", "enemy", "artfreq"}, "1");
        for (const QString &effect : QStringList{"", "bloodsplat", "whiteflash", "glitch"}) {
            // A flash is a change and its way back.
            std::vector<int> turns(screenSize.width());
            QImage before;
            for (int tick = 0; tick <= 60; ++tick) {
                const Screen screen = effect.isEmpty() ? Screen{ScreenKind::Fight, "silk/moth.ito"}
                                                       : Screen{ScreenKind::Event, "silk/keeper.ito"};
                QImage now = paintLayout(layOut(mod, screen, {.tick = tick}));
                paintEffect(now, effect, tick);
                for (int x = 0; tick > 0 && x < now.width(); ++x)
                    turns[x] += now.pixel(x, 100) != before.pixel(x, 100);
                before = now;
            }
            QVERIFY2(std::ranges::max(turns) > 0 && std::ranges::max(turns) <= 6, qPrintable(effect));
        }
    }
};

ITOMAKI_TEST(TestSound)
#include "tst_sound.moc"
