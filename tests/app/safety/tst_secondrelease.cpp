#include "app/art/otherprograms.h"
#include "app/dialogs/prompts.h"
#include "app/preview/gamepalette.h"
#include "app/safety/safety.h"
#include "app/session/installedgame.h"
#include "app/shell/theme.h"
#include "app/start/recentfiles.h"
#include "app/textview/spellcheck.h"
#include "core/base/application.h"
#include "core/disk/loading.h"
#include "core/edits/pictures.h"
#include "core/mod/sidecarfiles.h"
#include "core/safety/storage.h"
#include "core/safety/versions.h"
#include "core/screens/corrections.h"
#include "core/shipping/kit.h"
#include "core/shipping/steam.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/translation.h"
#include "core/story/chosenweapons.h"
#include "core/text/speller.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QSettings>
#include <QSplitter>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// tests/data/release-2 is what release 2.0.0 stored about the mystery `/mods/well.ito` and the pack `/mods/night`.
/// Both were installed, the mystery's icon was painted white in another program, and the editor was killed with changes
/// to the pack. Only the paths, and the hashes of them, are replaced here.
class TestSecondRelease : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_disk;

    /// Written out, so that a change in the product shows.
    static QString keyOf(const QString &folder)
    {
        return QString::fromLatin1(
            QCryptographicHash::hash(folder.toLower().toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
    }

    Item well() const { return *loadItem(m_disk->path("mods/well.ito")); }

private slots:
    void init()
    {
        isolateUser();
        QSettings().sync();
        const QString top = m_disk.emplace().path();
        const QMap<QString, QByteArray> stored = m_disk->contents(testData("release-2"));
        for (auto [name, content] : stored.asKeyValueRange()) {
            QString path = name;
            QByteArray bytes = content;
            for (const QString &folder : QStringList{"/mods", "/mods/night", "/game/mystery", "/wohgame/custom"})
                path.replace(keyOf(folder), keyOf(QDir(top).canonicalPath() + folder));
            static const QRegularExpression absolute("(^|[\"= ])(?=/(mods|game|wohgame))");
            if (path == "settings.ini" || path.endsWith(".json") || path.endsWith("/folder"))
                bytes = QString::fromUtf8(bytes).replace(absolute, "\\1" + top).toUtf8();
            if (path.startsWith("data/"))
                path = storageFolder(path.section('/', 1));
            const QHash<QString, QString> elsewhere{{"settings.ini", QSettings().fileName()},
                                                    {"layouts.json", userLayoutsPath()}};
            m_disk->write(elsewhere.value(path, path), bytes);
        }
        QSettings().sync();
    }

    void cleanup()
    {
        QFile::remove(userLayoutsPath());
        reloadCorrections();
    }

    void notesAndWordsHold()
    {
        QCOMPARE(noteText(well(), {"well.ito", "intro", {}, 0, true}), "Say whose rope it is.");
        QCOMPARE(*modWords(well()), QStringList{"Shiokawan"});
    }

    void theTranslationHoldsWithWhatIsOutdated()
    {
        const Translation spanish = *Translation::read(well(), "es");
        const Address first{"well.ito", "intro", "text_one"};
        const Address second = first.withKey("text_two");
        QCOMPARE(spanish.text(first), "La cuerda está mojada.");
        QCOMPARE(spanish.state(first, well().snapshot().value(first)), Translation::State::Done);
        QCOMPARE(spanish.text(second), "Algo tira.");
        QCOMPARE(spanish.state(second, well().snapshot().value(second)), Translation::State::Outdated);
    }

    void theOriginalHoldsWithItsSettings()
    {
        const Original original = originalOf(well(), "well/art/dusk.png")->value();
        QCOMPARE(original.name, "dusk.png");
        QCOMPARE(pictureHeader(original.bytes).size, QSize(96, 64));
        QVERIFY(!original.retouched);
        QVERIFY(original.settings
                == FitSettings({.crop = {16, 0, 64, 64},
                                .method = FitMethod::Ordered,
                                .brightness = 12,
                                .contrast = -8,
                                .accents = false}));
    }

    void theKitHolds()
    {
        const KitSettings stored{"well/art/dusk.png", "THE#WELL", {20, {}, TitleSpot::Top, false},
                                 "tide-2bit",         3,          {"intro-2"}};
        QVERIFY(*kitSettingsOf(well()) == stored);
    }

    void thePacksRecoveryCopyOpensWhole()
    {
        const auto window = openWindow();
        const Dialogs dialogs({Dialogs::press("Recover", "NIGHT SHIFT")});
        window->safety().offerRecovery();
        QVERIFY(window->safety().save());
        const Item pack = *loadItem(m_disk->path("mods/night"));
        QCOMPARE(packDetail(pack.snapshot(), "about"), "One door.");
        QCOMPARE(pack.snapshot().value({"custom/door.ito", "event", "flavor"}), "Never saved.");
        QCOMPARE(pack.snapshot().value({"custom/moth.ito", "enemy", "name"}), "THE MOTH");
        QCOMPARE(noteText(pack, noteOn(pack.snapshot(), {"custom/door.ito"})), "Needs a second option.");
        QCOMPARE(noteText(pack, noteOn(pack.snapshot(), {"custom/moth.ito"})), "Draw it.");
    }

    void whatAnotherProgramSavedComesBack()
    {
        const auto window = openWindow(m_disk->path("mods/well.ito"));
        const QByteArray painted = m_disk->read(storageFolder("loans/icon/dusk.png"));
        QVERIFY(painted != m_disk->read("mods/well/art/dusk.png"));
        QTRY_COMPARE_WITH_TIMEOUT(*window->session().snapshot().file("well/art/dusk.png")->bytes(), painted, patience);
    }

    void earlierVersionsAreFound()
    {
        QVERIFY(foldersWithVersions().contains(m_disk->path("mods/night")));
        const QList<Version> versions = versionsOf(m_disk->path("mods"), "well.ito");
        QCOMPARE(versions.size(), 2);
        QCOMPARE(versions.last().file.document().value("intro", "text_two"), "Something pulls.");
    }

    void settingsAndLayoutsHold()
    {
        QCOMPARE(languageSetting.get(), "ja");
        QCOMPARE(themeSetting.get(), "light");
        QCOMPARE(findGame().game, m_disk->path("game"));
        QCOMPARE(findGame().data, m_disk->path("wohgame"));
        QCOMPARE(recentFiles().size(), 2);
        QCOMPARE(recentFiles().first().path, m_disk->path("mods/night"));
        QCOMPARE(lastFolder("export"), m_disk->path("mods"));
        QCOMPARE(paintProgramName(), "brush");
        QCOMPARE(gamePalette().name, "moss-2bit");
        QCOMPARE(gameLanguageSetting.get(), "ger");
        const Weapon weapon = chosenWeapons().at(1);
        QCOMPARE(QList({weapon.damage, weapon.hit, weapon.attacks}), QList({9, 55, 3}));
        reloadCorrections();
        QCOMPARE(region("intro.text").rect, QRect(23, 72, 251, 152));

        const auto window = openWindow(m_disk->path("mods/night"));
        QCOMPARE(SpellCheck::of(window->session()).own().code(), "en_GB");
        QCOMPARE(window->findChild<QComboBox *>("zoom")->currentIndex(), 2);
        QTRY_COMPARE(window->findChild<QSplitter *>()->sizes().first(), 300);
    }

    void theReceiptsStillIdentifyWhatWasInstalled()
    {
        // Neither has an author, so once they have changed only a receipt shows that the installed ones are theirs.
        QCOMPARE(cli({"set", m_disk->path("mods/well.ito"), "mystery", "name", "RETITLED"}).exitCode, 0);
        QCOMPARE(cli({"set", m_disk->path("mods/night/custom/door.ito"), "event", "name", "RETITLED"}).exitCode, 0);
        QCOMPARE(cli({"uninstall", m_disk->path("mods/well.ito")}).err, QString());
        QCOMPARE(cli({"uninstall", m_disk->path("mods/night")}).err, QString());
        QVERIFY(!QFile::exists(m_disk->path("game/mystery")));
        QVERIFY(!QFile::exists(m_disk->path("wohgame/custom")));
    }
};

ITOMAKI_TEST(TestSecondRelease)
#include "tst_secondrelease.moc"
