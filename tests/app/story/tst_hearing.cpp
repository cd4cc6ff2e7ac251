#include "app/sound/soundimport.h"
#include "app/sound/speaker.h"
#include "app/sound/waveform.h"
#include "core/edits/sounds.h"
#include "core/mod/references.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"
#include "tests/support/tones.h"

#include <QDoubleSpinBox>
#include <QMenu>
#include <QMimeData>
#include <QOperatingSystemVersion>
#include <QSignalSpy>
#include <QStatusBar>

using namespace itomaki;
using namespace itomaki::testing;

/// SDL's `disk` driver stands for the device, and records what reaches it.
class TestHearing : public QObject, OnStage
{
    Q_OBJECT

    // On Windows, SDL lets nobody read its recording while it plays.
    static constexpr bool records = QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;
    const Address m_music{"silk.ito", "mystery", "mystery_sound"};

    /// The last fifth of a second.
    Sound lastHeard() const
    {
        QFile file(m_folder->path("device.raw"));
        constexpr qint64 size = Sound::framesIn(200) * 8;
        Sound sound{2};
        if (file.open(QIODevice::ReadOnly) && file.size() >= size && file.seek(file.size() / 8 * 8 - size)) {
            const QByteArray bytes = file.read(size);
            for (const float sample : std::span(reinterpret_cast<const float *>(bytes.constData()), bytes.size() / 4))
                sound.samples.append(qint16(sample * 32767));
        }
        return sound;
    }

    [[nodiscard]] bool hears(int hertz) const
    {
        return QTest::qWaitFor([&] { return records ? amplitudeOf(lastHeard(), hertz, 0, 200) > 0.08 : !isSilent(); },
                               patience);
    }

    void give(const Address &field, int hertz, int milliseconds) const
    {
        session().project().edit("", {}, [&](Snapshot &edited) {
            replaceSound(edited, field, field.key,
                         soundFileOf(hertz, milliseconds, soundUseAt(field).value_or(SoundUse::Music)), mod());
        });
    }

    bool isSilent() const { return !Speaker::of(session()).place(); }

private slots:
    void init()
    {
        open("example");
        qputenv("SDL_AUDIODRIVER", records ? QByteArray("disk") : QByteArray("dummy"));
        qputenv("SDL_DISKAUDIOFILE", m_folder->path("device.raw").toLocal8Bit());
    }

    void cleanup() { m_window.reset(); }

    void aDroppedSongIsTrimmedHeardAndOneUndoStep()
    {
        Sound song = sineOf(300, 2000);
        song.samples += sineOf(900, 2000).samples;
        QMimeData dragged;
        dragged.setUrls(
            {QUrl::fromLocalFile(m_folder->write("desk/Song.wav", *encodeSound(Take(song), SoundUse::Effect)))});
        const Dialogs dialogs({[this](QDialog &dialog) {
                                   auto *waveform = visibleChild<Waveform>(dialog);
                                   QTest::mousePress(waveform, Qt::LeftButton, {}, {5, 50});
                                   QTest::mouseMove(waveform, {waveform->width() * 3 / 5, 50});
                                   QTest::mouseRelease(waveform, Qt::LeftButton);
                                   QCOMPARE(qRound(visibleChild<QDoubleSpinBox>(dialog, "start")->value() * 10), 24);
                                   visibleChild<QDoubleSpinBox>(dialog, "start")->setValue(2.5);
                                   auto *end = visibleChild<QDoubleSpinBox>(dialog, "end");
                                   end->selectAll();
                                   QTest::keyClicks(end, "04\t");
                                   click(dialog, "Play");
                                   QVERIFY(hears(900));
                                   click(dialog, "Use Sound");
                               },
                               [this](QDialog &dialog) {
                                   QCOMPARE(visibleChild<QDoubleSpinBox>(dialog, "start")->value(), 2.5);
                                   visibleChild<QDoubleSpinBox>(dialog, "start")->setValue(0);
                                   click(dialog, "Play the Seam");
                                   QVERIFY(hears(300));
                                   click(dialog, "Use Sound");
                               }});
        QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        QTRY_VERIFY_WITH_TIMEOUT(linkedFile(mod(), m_music), patience);
        const QString path = linkedFile(mod(), m_music)->path();
        QCOMPARE(decodeSound(*mod().file(path)->bytes())->milliseconds(), 1500);
        QVERIFY(isSilent());

        click(*m_window, "mystery/mystery_sound/adjust");
        QCOMPARE(decodeSound(*mod().file(path)->bytes())->milliseconds(), 4000);
        QCOMPARE(session().project().history().count(), 2);
        undoAll(session().project());
        QVERIFY(!session().project().isModified());
    }

    void aFileThatIsRightGoesStraightInAndIsHeardFromFieldAndOutline()
    {
        const Dialogs none({});
        const QByteArray music = soundFileOf(500, 200, SoundUse::Music);
        importSound(session(), m_window.get(), m_music, m_folder->write("desk/loop.ogg", music));
        QCOMPARE(*linkedFile(mod(), m_music)->bytes(), music);
        session().reveal(m_music);
        click(*m_window, "mystery/mystery_sound/play");
        QVERIFY(hears(500));
        // It is shorter than what has been recorded, so it loops.
        QTRY_VERIFY_WITH_TIMEOUT(!records || QFileInfo(m_folder->path("device.raw")).size() > Sound::framesIn(600) * 8,
                                 patience);
        QVERIFY(hears(500));

        QMenu menu;
        addListenActions(menu, session(), {linkedFile(mod(), m_music)->path()});
        QVERIFY(pickFromMenu(menu, {"Stop loop.ogg"}));
        QVERIFY(isSilent());
    }

    void thePlaytestPlaysMusicSoundsAndEffects()
    {
        const Address event{"silk/classroom.ito", "event"};
        give(m_music, 500, 400);
        give(m_music.withKey("combat_sound"), 1500, 400);
        give(event.withKey("load_sound"), 2500, 5000);
        for (const QString &key : QStringList{"wineffecta", "faileffecta"})
            session().project().setValue(event.withKey(key), "sound");
        for (const QString &key : QStringList{"wineffectb", "faileffectb"})
            session().project().setValue(event.withKey(key), "bloodsplat");
        session().setCurrent(event.withKey("flavor"));
        trigger(*m_window, "playFromStep");
        QVERIFY(hears(500));
        for (int presses = 0; presses < 2; ++presses)
            emit m_window->preview().buttonPressed(0);
        QVERIFY(hears(2500) && hears(500));

        const auto hasEffect = [this] { return view().shownLayout().last().kind == BoxKind::Effect; };
        trigger(*m_window, "stepBack");
        emit m_window->preview().buttonPressed(1);
        QVERIFY(hasEffect());
        click(*m_window, "playMotion");
        QVERIFY(!hasEffect());
        click(*m_window, "playSound");
        QVERIFY(isSilent());
        click(*m_window, "playSound");

        session().setCurrent({"silk/mill.ito", "event", "flavor"});
        trigger(*m_window, "playFromStep");
        for (int presses = 0; presses < 30 && shown().kind != ScreenKind::Fight; ++presses)
            emit m_window->preview().buttonPressed(0);
        QCOMPARE(shown().kind, ScreenKind::Fight);
        QVERIFY(hears(1500));
        trigger(*m_window, "stopPlaying");
        QVERIFY(isSilent());
    }

    void withoutADeviceItSaysSoOnce()
    {
        qputenv("SDL_AUDIODRIVER", "none");
        const QSignalSpy messages(m_window->statusBar(), &QStatusBar::messageChanged);
        for (int tries = 0; tries < 3; ++tries)
            Speaker::of(session()).play(Speaker::Music, Voice{Take(sineOf(440, 100))});
        QCOMPARE(messages.size(), 1);
        QVERIFY(messages[0][0].toString().contains("no sound device"));
        give(m_music, 500, 400);
        trigger(*m_window, "play");
        QCOMPARE(shown().kind, ScreenKind::Intro);
    }
};

ITOMAKI_TEST(TestHearing)
#include "tst_hearing.moc"
