#include "app/safety/safety.h"
#include "app/shell/theme.h"
#include "app/start/recentfiles.h"
#include "core/base/application.h"
#include "core/safety/versions.h"
#include "core/shipping/steam.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QSettings>
#include <QSplitter>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

// How release 1.0.0 named things after their paths. Written out here, so that a change in the product shows.
QString hashOf(const QString &text, QCryptographicHash::Algorithm algorithm)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), algorithm).toHex());
}

QString versionsKey(const QString &root)
{
    return hashOf(root.toLower(), QCryptographicHash::Sha256).left(16);
}

QString receiptKey(const QString &top)
{
    return hashOf(top + "/mods/well.ito\n" + top + "/game/mystery", QCryptographicHash::Sha1);
}

} // namespace

/// tests/data/release-1 is what that release stored about `/mods/well.ito` and `/game`: it was installed, saved
/// once, changed and renamed, and then killed. Only those two paths, and the hashes of them, are replaced here.
class TestFirstRelease : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_disk;

    QString mod() const { return m_disk->path("mods/well.ito"); }

private slots:
    void init()
    {
        isolateUser();
        QSettings().sync();
        const QString top = m_disk.emplace().path();
        const QString realMods = QDir(top).canonicalPath() + "/mods";
        for (QDirIterator stored(testData("release-1"), QDir::Files, QDirIterator::Subdirectories); stored.hasNext();) {
            QString path = stored.next().section("/release-1/", 1).replace(versionsKey("/mods"), versionsKey(realMods));
            QByteArray bytes = m_disk->read(stored.filePath());
            if (path == "settings.ini" || path.endsWith(".json"))
                bytes.replace("/mods", top.toUtf8() + "/mods")
                    .replace("=/game", '=' + top.toUtf8() + "/game")
                    .replace(receiptKey({}).toUtf8(), receiptKey(top).toUtf8());
            if (path == "settings.ini")
                path = QSettings().fileName();
            m_disk->write(path.startsWith("data/") ? storageFolder(path.section('/', 1)) : path, bytes);
        }
        QSettings().sync();
    }

    void theRecoveryCopyOpensWhole()
    {
        const auto window = openWindow();
        const Dialogs dialogs({Dialogs::press("Recover", "THE WELL")});
        window->safety().offerRecovery();
        const Item item = window->session().item();
        QCOMPARE(item.file(), "pit.ito");
        QCOMPARE(item.document().value("mystery", "description"), "Never saved.");

        QVERIFY(window->safety().save());
        QCOMPARE(m_disk->contents("mods").keys(), QStringList({"pit.ito", "well/art/the_rope.png", "well/icon.png"}));
        QCOMPARE(m_disk->read("mods/well/art/the_rope.png"), "a rope");
    }

    void earlierVersionsAreListedAndRestored()
    {
        const auto window = openWindow(mod());
        QCOMPARE(versionsOf(m_disk->path("mods"), "well.ito").size(), 2);
        const Dialogs dialogs({Dialogs::press("Restore")});
        trigger(*window, "earlierVersions");
        QCOMPARE(window->session().item().document().bytes(), m_disk->read("game/mystery/well.ito"));
    }

    void settingsHold()
    {
        QCOMPARE(languageSetting.get(), "es");
        QCOMPARE(gameFolderSetting.get(), m_disk->path("game"));
        QCOMPARE(recentFiles().size(), 1);
        QCOMPARE(recentFiles().first().path, mod());
        const auto window = openWindow(mod());
        QVERIFY(themeSetting.isSet() && themeSetting.get() == "dark");
        QCOMPARE(window->findChild<QSplitter *>()->sizes().first(), qRound(0xCC * 1366.0 / (0xCC + 0x27C + 0x206)));
    }

    void theReceiptStillIdentifiesTheInstalledCopy_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("left");
        QTest::newRow("update") << QStringList{"install", "--force"} << "well"
                                << QStringList{"well.ito", "well/icon.png"};
        QTest::newRow("update after a rename")
            << QStringList{"install", "--force"} << "pit" << QStringList{"pit.ito", "pit/icon.png"};
        QTest::newRow("uninstall") << QStringList{"uninstall"} << "well" << QStringList();
    }

    void theReceiptStillIdentifiesTheInstalledCopy()
    {
        QFETCH(QStringList, command);
        QFETCH(QString, name);
        QFETCH(QStringList, left);
        const QString file = m_disk->path("mods/" + name + ".ito");
        QCOMPARE(cli({"set", mod(), "mystery", "name", "RETITLED"}).exitCode, 0);
        QCOMPARE(cli({"rename", mod(), mod(), file}).exitCode, 0);
        m_disk->write("game/worldofhorror.exe", {});
        QCOMPARE(cli(command << file).err, QString());
        QCOMPARE(m_disk->contents("game/mystery").keys(), left);
    }
};

ITOMAKI_TEST(TestFirstRelease)
#include "tst_firstrelease.moc"
