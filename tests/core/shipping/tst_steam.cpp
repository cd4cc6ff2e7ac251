#include "core/shipping/library.h"
#include "core/shipping/steamlist.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/looking.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QByteArray listOf(const QString &library)
{
    return "\"libraryfolders\" { \"0\" { \"path\" \"" + library.toUtf8() + "\" } }";
}

QString realPathOf(const QString &path)
{
    return QFileInfo(path).canonicalFilePath();
}

} // namespace

class SteamTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheList_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("folders");
        const auto row = [](const char *name, const QByteArray &text, const QStringList &folders) {
            QTest::newRow(name) << text << folders;
        };
        row("present",
            "\"libraryfolders\" {\"0\" {\"path\" \"C:\\\\Steam\" \"apps\" {\"913740\" \"5\"}} \"1\" {\"Path\" \"/b\"}}",
            {"C:/Steam", "/b"});
        row("old", "\"LibraryFolders\" {\"ContentStatsID\" \"-4\" \"1\" \"D:\\\\Games\"}", {"D:/Games"});
        row("by hand", "\xEF\xBB\xBFl\r\n{ // \"1\" \"no\"\r\n1 \"D:\\new\" 2 /bare}", {"D:/new", "/bare"});
        row("braces and quotes in words", "l {0 {label \"a \\\"}\" path \"/x{\"}}", {"/x{"});
        row("a value called path", "l {0 {label path path /x}}", {"/x"});
        row("other scripts", listOf(QString::fromUtf16(u"/ゲーム")), {QString::fromUtf16(u"/ゲーム")});
        row("cut off", "l {0 {path /a} 1 {path \"/b", {"/a"});
        row("deep", QByteArray(200'000, '{'), {});
        row("empty", {}, {});
    }

    void readsTheList()
    {
        QFETCH(const QByteArray, text);
        QTEST(parseSteamList(text), "folders");
    }

    void findsTheGameInASecondLibrary_data()
    {
        QTest::addColumn<System>("system");
        QTest::addColumn<QString>("steam");
        QTest::newRow("Windows") << System::Windows << "from the registry";
        QTest::newRow("Linux and Steam Deck") << System::Linux << ".local/share/Steam";
        QTest::newRow("Debian") << System::Linux << ".steam/debian-installation";
        QTest::newRow("Flatpak") << System::Linux << ".var/app/com.valvesoftware.Steam/.local/share/Steam";
        QTest::newRow("Snap") << System::Linux << "snap/steam/common/.local/share/Steam";
    }

    void findsTheGameInASecondLibrary()
    {
        QFETCH(const System, system);
        QFETCH(const QString, steam);
        const Folder home;
        const Computer computer{system, home.path(), {home.path("from the registry")}};
        home.write(steam + "/steamapps/libraryfolders.vdf", listOf(home.path("card")));
        QCOMPARE(findGame(computer).game, QString());

        home.write("card/steamapps/common/WOH/data.win", {});
        home.write("card/steamapps/workshop/content/913740/1/a.ito", {});
        const GameFolders places = findGame(computer);
        QCOMPARE(places.game, realPathOf(home.path("card/steamapps/common/WOH")));
        QCOMPARE(places.workshops, QStringList{realPathOf(home.path("card/steamapps/workshop/content/913740"))});
    }

    void macOsKeepsMysteriesApartFromTheGame()
    {
        const Folder home;
        const Computer mac{System::MacOs, home.path()};
        QCOMPARE(findGame(mac).game, QString());
        home.write("Library/Application Support/Steam/steamapps/common/WOH/game.app/game", {});
        QCOMPARE(findGame(mac).game, home.path("Library/Application Support/com.panstasz.wohgame"));
    }

    void aLeftoverIsNoGameAndTheManifestNamesTheFolder()
    {
        const Folder home;
        const Computer computer{System::Linux, home.path(), {home.path("steam")}};
        home.write("steam/SteamApps/common/WOH/mystery/left.ito", {});
        QCOMPARE(findGame(computer).game, QString());

        home.write("steam/SteamApps/common/Horror/worldofhorror.exe", {});
        home.write("steam/SteamApps/appmanifest_913740.acf", "\"AppState\" { \"installdir\" \"Horror\" }");
        // The same folder, which Windows finds under either spelling.
        QCOMPARE(QFileInfo(findGame(computer).game), QFileInfo(home.path("steam/SteamApps/common/Horror")));
    }

    void theManifestBeatsALeftoverAndAChoiceBeatsBoth()
    {
        const Folder home;
        const Computer computer{System::Windows, home.path(), {home.path("steam")}};
        home.write("steam/config/libraryfolders.vdf", listOf(home.path("old")));
        home.write("old/steamapps/common/WOH/mystery/left.ito", {});
        home.write("steam/steamapps/common/WOH/data.win", {});
        home.write("steam/steamapps/appmanifest_913740.acf", {});
        QCOMPARE(findGame(computer, home.path("vanished")).game, realPathOf(home.path("steam/steamapps/common/WOH")));
        QCOMPARE(findGame(computer, home.path("old")).game, home.path("old"));
    }

    void theLibraryListsMysteriesAndTheirCollisions()
    {
        const Folder disk;
        disk.write("game/mystery/a.ito", mysteryText("A", "art\\icon.png", "author=\"Ink\"\r\n"));
        disk.write("game/mystery/art/icon.png", pngOf({31, 31}));
        disk.write("game/mystery/broken.ito", QByteArray("\0\0\0\0", 4));
        disk.write("game/mystery/event.ito", "[event]\n");
        disk.write("shop/7/any/depth/b.ito", mysteryText("B", "ART/ICON.PNG"));
        disk.write("shop/7/any/depth/ART/ICON.PNG", "other");
        disk.writeTemplate("example", "shop/8");

        const QList<LibraryEntry> entries = readLibrary({disk.path("game"), {disk.path("shop")}}).entries();
        QCOMPARE(entries.size(), 4);
        QCOMPARE(entries[0].author, "Ink");
        QCOMPARE(entries[0].icon.size(), QSize(31, 31));
        QVERIFY(entries[0].errors > 0);
        QCOMPARE(entries[0].collisions.value(0).otherTitle, "B");
        QVERIFY(entries[1].failure.contains("binary"));
        QCOMPARE(entries[2].errors + entries[2].warnings + entries[2].collisions.size(), 0);
        QCOMPARE(entries[3].collisions.value(0).otherTitle, "A");
        QVERIFY(entries[0].opensInPlace() && entries[3].source == LibrarySource::Workshop);
    }

    void theLibraryListsTheGamesExamples()
    {
        for (const QString &examples : QStringList{"extra content", "Extra_Content"}) {
            const Folder disk;
            disk.writeTemplate("short", "mystery");
            disk.writeTemplate("short", examples + "/custom mysteries");
            const QList<LibraryEntry> entries = readLibrary({disk.path()}).entries();
            QCOMPARE(entries.size(), 2);
            QVERIFY(entries[1].source == LibrarySource::Examples && !entries[1].opensInPlace());
            QCOMPARE(entries[1].errors + entries[0].collisions.size() + entries[1].collisions.size(), 0);
        }
    }

    void collisionsGrowLinearly()
    {
        Library library;
        qsizetype changed = 0;
        for (int number = 0; number < 500; ++number)
            changed += library
                           .add({.kind = Kind::Mystery,
                                 .title = QString::number(number),
                                 .files = {{"mystery/icon.png", "icon.png"}}})
                           .size();
        QCOMPARE(changed, 1);
        for (const LibraryEntry &entry : library.entries())
            QCOMPARE(entry.collisions.size(), 1);
    }
};

ITOMAKI_TEST(SteamTest)
#include "tst_steam.moc"
