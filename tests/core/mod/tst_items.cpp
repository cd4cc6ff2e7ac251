#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/edits/moving.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/safety/versions.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

using Files = QList<std::pair<QString, QByteArray>>;

QByteArray eventWith(const QByteArray &image)
{
    return "[event]\r\nimage=\"" + image + "\"\r\n";
}

QStringList filesOf(const QList<Item> &items)
{
    QStringList files;
    for (const Item &item : items)
        files.append(item.file());
    return files;
}

} // namespace

class TestItems : public QObject
{
    Q_OBJECT

private slots:
    void aFolderInTheGamesLayoutHoldsSeveralItems()
    {
        Snapshot pack;
        const Files files{
            {"mystery/a.ito",
             "[mystery]\nart=a\\icon.png\n[card_a]\nname=OF A\n[progress]\none_frc=mystery\\common\\door.ito"},
            {"mystery/a/icon.png", ""},
            {"mystery/a/draft.ito", eventWith("mystery\\a\\icon.png")},
            {"mystery/b.ito", "[mystery]\n[card_a]\nname=OF B"},
            {"mystery/b/draft.ito", "[event]"},
            {"mystery/common/door.ito", "[event]"},
            {"custom/walk.ito", eventWith("art\\a.png")},
            {"custom/art/a.png", ""},
            {"custom/linked/dream.ito", eventWith("art\\a.png")},
            {"character/ume.ito", "[character]\nsprite_icon=\"art\\a.png\""},
            {"character/art/a.png", ""},
        };
        for (const auto &[path, bytes] : files)
            pack.put(File::fromBytes(path, bytes));

        pack.setMount({.isPack = true});
        QCOMPARE(filesOf(itemsOf(pack)),
                 QStringList({"mystery/a.ito", "mystery/b.ito", "character/ume.ito", "custom/walk.ito"}));
        QCOMPARE(
            Item(pack, "mystery/a.ito").ownedFiles(),
            QStringList({"mystery/a.ito", "mystery/a/icon.png", "mystery/common/door.ito", "mystery/a/draft.ito"}));
        QCOMPARE(Item(pack, "character/ume.ito").usedFiles().last(), "character/art/a.png");
        QCOMPARE(Mystery(pack, "mystery/b/draft.ito").value("card_a", "name"), "OF B");
        QCOMPARE(Mystery(pack, "mystery/common/door.ito").value("card_a", "name"), "OF A");
        QVERIFY(!Mystery(pack, "custom/walk.ito").exists());

        QCOMPARE(referencesOf(pack).to("custom/art/a.png").size(), 2);
        QVERIFY(moveFile(pack, "mystery/a.ito", "mystery/c.ito", {})
                && moveFile(pack, "custom/art/a.png", "custom/b.png", {}));
        QCOMPARE(pack.value({"mystery/c.ito", "mystery", "art"}), "c\\icon.png");
        QCOMPARE(pack.value({"mystery/c/draft.ito", "event", "image"}), "mystery\\c\\icon.png");
        QCOMPARE(pack.value({"custom/linked/dream.ito", "event", "image"}), "b.png");
    }

    void anEventIsJudgedAlikeHoweverItIsOpened()
    {
        const Folder folder;
        const QString mystery = folder.writeTemplate();
        const QString event = folder.path("silk/mill.ito");
        folder.write(event, folder.read(event) + "load_sound=\"art\\icon.png\"\r\n");
        for (const QString &opened : {mystery, event}) {
            const Problems problems = checkItem(*loadItem(opened));
            QCOMPARE(std::ranges::count(problems, QString("path-prefix"), &Problem::code), 1);
        }
    }

    void aMysteryTakesItsFolderAndItsVersionsAlong_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("own");
        QTest::newRow("plain") << "web.ito" << "web.ito" << "web";
        QTest::newRow("a dot is no suffix") << "silk v1.1" << "silk v1.1.ito" << "silk v1.1";
        QTest::newRow("read as a line break") << "rain" << "rain.ito" << "the_rain_files";
    }

    void aMysteryTakesItsFolderAndItsVersionsAlong()
    {
        QFETCH(QString, typed);
        QFETCH(QString, file);
        QFETCH(QString, own);
        const Folder folder;
        const QString silk = folder.writeTemplate();
        folder.write("silk/draft.ito", eventWith("mystery\\silk\\art\\icon.png"));
        const QByteArray original = folder.read("silk.ito");
        const qsizetype count = folder.contents().size();
        QCOMPARE(cli({"rename", silk, silk, folder.path(typed)}).err, QString());

        const Result<Item> item = loadItem(folder.path(file));
        QCOMPARE(item->folder(), own);
        QCOMPARE(item->ownedFiles().size(), count);
        QCOMPARE(folder.contents().size(), count);
        QCOMPARE(referencesOf(item->snapshot()).to(own + "/art/icon.png").size(), 2);
        QCOMPARE(cli({"check", item->diskPath(), "--strict"}).exitCode, 0);
        QCOMPARE(*versionsOf(folder.path(), file).last().file.bytes(), original);
    }

    void aFileKeepsItsSuffix_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("picture") << "silk/art/icon.png" << "silk/icon v1.2" << "silk/icon v1.2.png";
        QTest::newRow("another picture's") << "silk/art/icon.png" << "silk/icon.jpg" << "silk/icon.jpg";
        QTest::newRow("picture to event") << "silk/art/icon.png" << "silk/icon.ito" << "silk/icon.ito.png";
        QTest::newRow("event") << "silk/mill.ito" << "silk/mill.txt" << "silk/mill.txt.ito";
    }

    void aFileKeepsItsSuffix()
    {
        QFETCH(QString, from);
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        Snapshot mod = templateMod();
        QCOMPARE(*moveFile(mod, from, typed, {}), expected);
    }

    void aRenameCanBeTakenBackBeforeSaving()
    {
        const Folder folder;
        const Snapshot saved = *loadSnapshot(folder.writeTemplate());
        Snapshot mod = saved;
        QVERIFY(moveFile(mod, "silk.ito", "web", saved) && moveFile(mod, "web.ito", "silk", saved));
        QVERIFY(unsavedChanges(saved, mod).isEmpty());
    }

    void aRenameThatWouldBreakAnotherFileIsRefused_data()
    {
        // The first file is opened, the second renamed, and the third would break.
        QTest::addColumn<Files>("files");
        const QByteArray mystery = "[mystery]\nart=m\\a.png\n[progress]\none_frc=mystery\\m\\e.ito\n";
        QTest::newRow("two events") << Files{
            {"a.ito", eventWith("art\\a.png")}, {"art/a.png", ""}, {"b.ito", eventWith("ART/A.png")}};
        QTest::newRow("an event in a subfolder")
            << Files{{"a.ito", eventWith("a.png")}, {"a.png", ""}, {"sub/b.ito", eventWith("a.png")}};
        QTest::newRow("a character") << Files{
            {"a.ito", eventWith("a.png")}, {"a.png", ""}, {"c.ito", "[character]\nportrait_a=a.png"}};
        QTest::newRow("a mystery's event by itself")
            << Files{{"m/e.ito", "[event]"}, {"m/e.ito", "[event]"}, {"m.ito", mystery}};
        QTest::newRow("its art") << Files{
            {"m/e.ito", eventWith("mystery\\m\\a.png")}, {"m/a.png", ""}, {"m.ito", mystery}};
        QTest::newRow("another mystery's draft")
            << Files{{"m.ito", mystery}, {"m/a.png", ""}, {"x/d.ito", eventWith("mystery\\m\\a.png")}};
        QTest::newRow("an event that starts further up")
            << Files{{"s/a.ito", eventWith("p.png")}, {"s/p.png", ""}, {"s/b.ito", eventWith("mystery\\s\\p.png")}};
        QTest::newRow("a hidden key") << Files{
            {"a.ito", eventWith("p.png")}, {"p.png", ""}, {"b.ito", eventWith("p.png") + "\n[Event]\n"}};
        QTest::newRow("an event past the limit") << Files{
            {"m.ito", mystery}, {"m/a.png", ""}, {"m/e.ito", eventWith("a.png") + QByteArray(limits::itoBytes, ' ')}};
        QTest::newRow("an event without a header")
            << Files{{"m.ito", mystery}, {"m/a.png", ""}, {"m/e.ito", "image=a.png"}};
    }

    void aRenameThatWouldBreakAnotherFileIsRefused()
    {
        QFETCH(Files, files);
        const Folder folder;
        for (const auto &[path, bytes] : std::as_const(files))
            folder.write(path, bytes);
        const auto before = folder.contents();
        const QString from = folder.path(files[1].first);
        const CliRun run = cli({"rename", folder.path(files[0].first), from, folderOf(from) + "/other"});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(nameOf(files[2].first)), qPrintable(run.err));
        QVERIFY(folder.contents() == before);
    }

    void aPathThatOnlyTheGameReadsFollows_data()
    {
        QTest::addColumn<QByteArray>("below");
        QTest::newRow("a key in capitals") << QByteArray("Image=\"\"\r\n");
        QTest::newRow("a header in capitals") << QByteArray("[Event]\r\nname=\"old\"\r\n");
    }

    void aPathThatOnlyTheGameReadsFollows()
    {
        QFETCH(QByteArray, below);
        const Folder folder;
        const QString silk = folder.writeTemplate();
        const QByteArray event = folder.read("silk/mill.ito") + below;
        folder.write("silk/mill.ito", event);
        QCOMPARE(cli({"rename", silk, silk, folder.path("web.ito")}).err, QString());
        QCOMPARE(folder.read("web/mill.ito"), QByteArray(event).replace("mystery\\silk\\", "mystery\\web\\"));
        QVERIFY(loadItem(folder.path("web.ito"))->usedFiles().contains("web/art/mill.png"));
    }

    void aFolderThatACopyUsesStaysBehind()
    {
        const Folder folder;
        const QString silk = folder.writeTemplate();
        folder.write("two.ito", folder.read("silk.ito"));
        auto expected = folder.contents();
        expected.insert("web.ito", expected.take("silk.ito"));
        QCOMPARE(cli({"rename", silk, silk, folder.path("web.ito")}).err, QString());
        QCOMPARE(folder.contents(), expected);
    }

    void aCopyOfTheModNearbyIsNoNeighbour()
    {
        const Folder folder;
        const QString silk = folder.writeTemplate();
        folder.writeTemplate("example", "backup");
        folder.write("own/e.ito", eventWith("silk\\art\\icon.png"));
        folder.write("own/silk/art/icon.png", "its own");
        QCOMPARE(cli({"rename", silk, folder.path("silk/art/icon.png"), folder.path("silk/b.png")}).err, QString());
    }

    void noCommandOverwritesWithoutATrace()
    {
        const Folder folder;
        const QString silk = folder.writeTemplate();
        const QString photo = folder.write("photo.png", pngOf({50, 50}));
        const QString notes = folder.write("notes.txt", "notes");
        folder.write("card-a.png", "no picture");
        const auto before = folder.contents();
        QCOMPARE(cli({"render", silk, "--screen", "card-a", "--out", folder.path()}).exitCode, 2);
        for (const QString &target : {silk, notes, folder.path("new.ito")})
            QCOMPARE(cli({"fit", photo, "--for", "icon", "--out", target}).exitCode, 2);
        QCOMPARE(folder.contents(), before);

        const QList<std::pair<QString, QStringList>> commands{
            {"silk/art/icon.png", {"fit", photo, "--for", "icon", "--out", folder.path("silk/art/icon.png")}},
            {"silk.ito", {"set", silk, "mystery", "author", "Ume"}},
            {"list.png", {"render", silk, "--screen", "list", "--out", folder.path()}},
            {"a.zip", {"export", silk, "--to", folder.path("a.zip")}},
            {"out/mystery/silk.ito", {"export", silk, "--to", folder.path("out")}},
        };
        for (const auto &[path, command] : commands) {
            const QString file = before.contains(path) ? folder.path(path) : folder.write(path, pngOf({3, 3}));
            const QByteArray old = folder.read(path);
            QCOMPARE(cli(command).exitCode, 0);
            const QString root = rootOfVersions(file);
            QCOMPARE(*versionsOf(root, QDir(root).relativeFilePath(file))
                          .value(0, {{}, File::fromBytes({}, {})})
                          .file.bytes(),
                     old);
        }
    }
};

ITOMAKI_TEST(TestItems)
#include "tst_items.moc"
