#include "core/mod/sidecarfiles.h"
#include "core/shipping/steam.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/core/shipping/rawzip.h"
#include "tests/support/driving.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QCompleter>
#include <QDesktopServices>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTest>
#include <QTreeView>

using namespace itomaki;
using namespace itomaki::testing;

class SharingTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_disk;
    std::unique_ptr<MainWindow> m_window;

    void run(const QString &action, const QList<Dialogs::Handler> &handlers)
    {
        const Dialogs dialogs(handlers);
        trigger(*m_window, action);
    }
    /// A mystery that is all its author's own.
    void openShort()
    {
        QVERIFY(m_window->openFile(m_disk->write(
            "work/short.ito",
            "[mystery]\nname=\"TALE\"\nauthor=\"Me\"\n[intro]\ntext_one=\"It rains.\"\n[progress]\none_loc=\"school\"\n"
            "[ending_a]\nend_title=\"DRY\"\nend_txta=\"It stops.\"\n[big_ending]\nend_txt=\"Dry.\"\n")));
    }
    Dialogs::Handler choose(const QString &path) const { return Dialogs::choose(m_disk->path(path)); }
    QString openPath() const
    {
        const Snapshot &mod = m_window->session().snapshot();
        return mod.diskPath(itemOf(mod).file());
    }

    static void pointElsewhere(QDialog &preferences)
    {
        Dialogs::press("gameFolder/choose", "WOH")(preferences);
        preferences.reject();
    }
    /// Once it has found so many mods.
    QDialog *openLibrary(int count)
    {
        trigger(*m_window, "library");
        auto *library = m_window->findChild<QDialog *>("libraryWindow");
        const auto *table = library->findChild<QTreeView *>();
        const auto isDone = [=] { return table->model()->rowCount() == count && table->currentIndex().isValid(); };
        return QTest::qWaitFor(isDone, patience) ? library : nullptr;
    }

    QList<QUrl> m_launched;

public slots:
    void launch(const QUrl &url) { m_launched.append(url); }

private slots:
    void init()
    {
        isolateUser();
        m_disk.emplace();
        // Keeps a Steam on the machine that runs the tests out of them.
        qputenv("HOME", QFile::encodeName(m_disk->path()));
        qunsetenv("XDG_DATA_HOME");
        QVERIFY(QDir().mkpath(m_disk->path("out")) && QDir().mkpath(m_disk->path("steamapps/common/WOH/mystery")));
        gameFolderSetting.set(m_disk->path("steamapps/common/WOH"));
        m_window = openWindow();
    }

    void cleanup() { m_window.reset(); }

    void tryingItAsksOnceAndStartsTheGame()
    {
        QDesktopServices::setUrlHandler("steam", this, "launch");
        QVERIFY(m_window->openFile(m_disk->writeTemplate("short", "work")));
        Project &project = m_window->session().project();
        project.setValue({"short.ito", "intro", "art"}, "gone.png");
        run("tryInGame", {Dialogs::press("Try It Anyway", "error"), Dialogs::press("OK", "new playthrough")});
        project.setValue({"short.ito", "mystery", "name"}, "AGAIN");
        project.undo();
        project.setValue({"short.ito", "intro", "text_one"}, "Once more.");
        run("tryInGame", {});
        QVERIFY(m_disk->read("steamapps/common/WOH/mystery/short.ito").contains("Once more."));
        QCOMPARE(m_launched, QList<QUrl>(2, QUrl("steam://rungameid/913740")));

        for (int other = 0; other < 8; ++other)
            m_disk->write(QString("steamapps/common/WOH/mystery/m%1.ito").arg(other), "[mystery]\nname=\"OTHER\"\n");
        run("tryInGame", {Dialogs::press("OK", "9 custom mysteries")});
        QDesktopServices::unsetUrlHandler("steam");
    }

    void warningsAreListedBeforeAnExport()
    {
        openShort();
        m_disk->write("work/tune.ogg", "ID3");
        m_window->session().project().setValue({"short.ito", "mystery", "mystery_sound"}, "tune.ogg");
        run("share", {Dialogs::share("toZip", "MP3", "showFinding")});
        QCOMPARE(m_window->session().current().key, "mystery_sound");
    }

    void exportAsksBeforeReplacing()
    {
        openShort();
        run("share",
            {Dialogs::share("toFolder", "ready"), choose("out"), Dialogs::press("OK", "into the game's folder")});
        QCOMPARE(m_disk->contents("out/mystery"), m_disk->contents("work"));
        run("share", {Dialogs::share("toFolder", "ready"), choose("out/mystery"), Dialogs::press("OK")});

        m_window->session().project().setValue({"short.ito", "mystery", "name"}, "UNSAVED");
        run("share", {Dialogs::share("toFolder", "ready"), choose("out"), Dialogs::press("Cancel", "short.ito")});
        QCOMPARE(m_disk->contents("out/mystery"), m_disk->contents("work"));
        run("share",
            {Dialogs::share("toFolder", "ready"), choose("out"), Dialogs::press("Replace"), Dialogs::press("OK")});
        QVERIFY(m_disk->read("out/mystery/short.ito").contains("UNSAVED"));
    }

    void errorsBlockUnlessTheAuthorInsists()
    {
        openShort();
        const Address art{"short.ito", "intro", "art"};
        m_window->session().project().setValue(art, "short\\gone.png");
        run("share", {Dialogs::share("toZip", "gone.png", "showFinding")});
        QCOMPARE(m_window->session().current(), art);
        run("share",
            {Dialogs::share("toFolder", "1 error", "Choose the Folder Anyway..."), choose("out"),
             Dialogs::press("OK")});
        QVERIFY(m_disk->read("out/mystery/short.ito").contains("gone.png"));
    }

    void standInsAreListedBeforeAnythingIsShipped()
    {
        QVERIFY(m_window->openFile(m_disk->writeTemplate("short", "work")));
        const Address blurb{"short.ito", "mystery", "description"};
        m_window->session().project().setValue(blurb, "Mine.");
        run("share", {Dialogs::share("toZip", QString::fromUtf16(u"Step 2 › Text"), "Cancel")});
        run("install", {Dialogs::share("toGame", "12 to do", "showFinding")});
        QCOMPARE(m_window->session().current(), blurb.withKey("art"));
        QVERIFY(m_disk->contents("steamapps").isEmpty());
        run("install", {Dialogs::share("toGame"), Dialogs::press("OK", "is installed")});
    }

    void aZipIsExportedAndOpenedAgain()
    {
        openShort();
        run("share",
            {Dialogs::press("Save the Zip...", "ready"), choose("out/tale"), Dialogs::press("OK", "tale.zip")});
        const Dialogs dialogs({choose("out")});
        QVERIFY(m_window->openFile(m_disk->path("out/tale.zip")));
        QCOMPARE(openPath(), m_disk->path("out/tale/short.ito"));
        QCOMPARE(m_disk->contents("out/tale"), m_disk->contents("work"));
    }

    void aZipOfSeveralAsksWhichAndABadOneIsRefused()
    {
        const auto pickSecond = [](QDialog &dialog) {
            auto &input = dynamic_cast<QInputDialog &>(dialog);
            input.setTextValue(input.comboBoxItems().last());
            input.accept();
        };
        const Dialogs dialogs({choose("out"), pickSecond, Dialogs::press("OK", "outside")});
        QVERIFY(m_window->openFile(m_disk->write("p.zip", rawZip({{"a.ito", "[mystery]"}, {"b.ito", "[mystery]"}}))));
        QCOMPARE(openPath(), m_disk->path("out/p/b.ito"));
        QVERIFY(!m_window->openFile(m_disk->write("bad.zip", rawZip({{"../a.ito", "[mystery]"}}))));
    }

    void installsUpdatesAndUninstalls()
    {
        openShort();
        m_disk->write("other/worldofhorror.exe", {});
        m_disk->write("other/mystery/keep", {});
        run("preferences",
            {pointElsewhere, choose("work"), Dialogs::press("Cancel", "does not look like"), choose("other")});
        run("install", {Dialogs::press("Install", "ready"), Dialogs::press("OK", "is installed")});
        QCOMPARE(m_disk->read("other/mystery/short.ito"), m_disk->read("work/short.ito"));

        m_window->session().project().setValue({"short.ito", "mystery", "name"}, "<b>NEW</b> %1");
        run("install", {Dialogs::press("Install", "ready"), Dialogs::press("OK", "<b>NEW</b> %1")});
        run("uninstall", {Dialogs::press("Cancel")});
        QVERIFY(m_disk->read("other/mystery/short.ito").contains("NEW"));
        run("uninstall", {Dialogs::press("Uninstall")});
        QCOMPARE(everythingIn(m_disk->path("other/mystery")), QStringList{"keep"});
    }

    void uninstallSparesAMysteryEditedInTheGame()
    {
        const QString file = m_disk->writeTemplate("short", "steamapps/common/WOH/mystery");
        QVERIFY(m_window->openFile(file));
        run("uninstall", {Dialogs::press("OK", "only copy")});
        QVERIFY(QFileInfo::exists(file));
    }

    void theLibraryFillsInSearchesAndOpens()
    {
        for (int number = 0; number < 60; ++number)
            m_disk->write(QString("steamapps/common/WOH/mystery/m%1.ito").arg(number),
                          mysteryText("TALE " + QByteArray::number(number), "icon.png"));
        m_disk->write("steamapps/common/WOH/mystery/icon.png", pngOf({31, 31}));
        m_disk->writeTemplate("short", "steamapps/workshop/content/913740/42");
        const auto search = [this](const QString &text) {
            trigger(*m_window, "library");
            auto *library = m_window->findChild<QDialog *>("libraryWindow");
            const QAbstractItemModel *rows = library->findChild<QTreeView *>()->model();
            QCOMPARE(rows->rowCount(), 0);
            library->findChild<QLineEdit *>()->clear();
            QTRY_VERIFY_WITH_TIMEOUT(rows->rowCount() >= 61, 30'000);
            QTest::keyClicks(library->findChild<QLineEdit *>(), text);
        };

        search("tale 17");
        auto *library = m_window->findChild<QDialog *>("libraryWindow");
        QCOMPARE(library->findChild<QTreeView *>()->model()->rowCount(), 1);
        QVERIFY(library->findChild<QPlainTextEdit *>()->toPlainText().contains("icon.png is also in"));
        QTest::keyClick(library->findChild<QLineEdit *>(), Qt::Key_Return);
        QCOMPARE(openPath(), m_disk->path("steamapps/common/WOH/mystery/m17.ito"));

        search("short.ito");
        const Dialogs dialogs({choose("out")});
        click(*library, QString::fromUtf16(u"Open a Copy..."));
        QCOMPARE(openPath(), m_disk->path("out/short/short.ito"));
        QCOMPARE(m_disk->contents("out/short"), m_disk->contents("steamapps/workshop/content/913740/42"));
    }

    void theLibraryShowsAPackAsOneModAndUpdatesAndUninstallsIt()
    {
        QVERIFY(QDir().mkpath(m_disk->path("wohgame")));
        dataFolderSetting.set(m_disk->path("wohgame"));
        Snapshot pack = samplePack();
        QVERIFY(setPackDetail(pack, "title", "OURS"));
        const QString folder = m_disk->writeMod(pack, "work");
        QCOMPARE(cli({"install", folder, "--force"}).exitCode, 0);
        QDialog *library = openLibrary(1);
        QVERIFY(library);
        QCOMPARE(library->findChild<QTreeView *>()->currentIndex().data().toString(), "OURS");

        m_disk->write("work/custom/door.ito", m_disk->read("work/custom/door.ito").replace("DOOR", "GATE"));
        {
            const Dialogs dialogs({Dialogs::press("Update", "OURS"), Dialogs::press("OK", "up to date")});
            click(*library, "Update...");
        }
        QVERIFY(m_disk->read("wohgame/custom/door.ito").contains("GATE"));
        QVERIFY(openLibrary(1));
        const Dialogs dialogs({Dialogs::press("Uninstall", "OURS")});
        click(*library, "Uninstall...");
        QVERIFY(m_disk->contents("wohgame").isEmpty() && m_disk->contents("steamapps").isEmpty());
        QVERIFY(QFileInfo::exists(folder + "/custom/door.ito"));
    }

    void theLibraryKeepsACopyOfAStrangersModThatItUninstalls()
    {
        m_disk->writeTemplate("short", "steamapps/common/WOH/mystery");
        const auto files = m_disk->contents("steamapps/common/WOH/mystery");
        QDialog *library = openLibrary(1);
        QVERIFY(library);
        const Dialogs dialogs({Dialogs::press("Keep a Copy..."), choose("out"), Dialogs::press("Uninstall")});
        click(*library, "Uninstall...");
        QVERIFY(m_disk->contents("steamapps").isEmpty());
        QCOMPARE(m_disk->contents("out/short"), files);
    }

    void theInstalledGamesNamesAreKnownAndOffered()
    {
        QVERIFY(m_window->openFile(
            m_disk->write("e.ito", "[event]\noptions=\"1\"\nwinprizea=\"item\"\nwinnumbera=\"SPULE\"")));
        Session &session = m_window->session();
        const Address prize{"e.ito", "event", "winnumbera"};
        QTRY_COMPARE(session.problemsAt(prize).size(), 1);
        QTRY_VERIFY(m_window->statusBar()->currentMessage().contains("no language files"));

        m_disk->write("other/worldofhorror.exe", {});
        m_disk->write("other/language/engLanguage/woh_small.jn", "BOBBIN|\n");
        m_disk->write("other/language/gerLanguage/woh_small.jn", "SPULE|\n");
        run("preferences", {pointElsewhere, choose("other")});
        QTRY_VERIFY(session.problemsAt(prize).isEmpty());

        session.reveal(prize);
        auto *names = visibleChild<QComboBox>(*m_window, "event/winnumbera");
        QVERIFY(names->findText("BOBBIN") >= 0 && names->findText("SPULE") < 0);
        prefer(*m_window, "gameLanguage", "Deutsch");
        QVERIFY(names->findText("BOBBIN") < 0 && names->findText("SPULE") >= 0);
        QVERIFY(!session.project().isModified());

        m_window->activateWindow();
        QTRY_VERIFY(names->hasFocus());
        names->lineEdit()->selectAll();
        QTest::keyClicks(names, "obbi");
        QTest::keyClick(names->completer()->popup(), Qt::Key_Down);
        QTest::keyClick(names->completer()->popup(), Qt::Key_Return);
        QCoreApplication::processEvents();
        QCOMPARE(session.snapshot().value(prize), "BOBBIN");
    }
};

ITOMAKI_TEST(SharingTest)
#include "tst_sharing.moc"
