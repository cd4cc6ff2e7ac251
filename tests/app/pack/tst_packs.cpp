#include "core/mod/labels.h"
#include "core/shipping/steam.h"
#include "tests/app/stage/onstage.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

using namespace itomaki;
using namespace itomaki::testing;

class PacksTest : public QObject, OnStage
{
    Q_OBJECT

    void run(const QString &action, const QList<Dialogs::Handler> &handlers)
    {
        {
            const Dialogs dialogs(handlers);
            trigger(*m_window, action);
        }
        QVERIFY(reactivate(*m_window));
    }
    void clickAndAnswer(const QString &button, const QString &answer)
    {
        {
            const Dialogs dialogs({Dialogs::answer(answer)});
            click(*m_window, button);
        }
        QVERIFY(reactivate(*m_window));
    }
    void openSample()
    {
        QVERIFY(m_window->openFile(m_folder->writeMod(samplePack(), "pack")));
        session().visit({packFile});
    }
    Dialogs::Handler choose(const QString &path) const { return Dialogs::choose(m_folder->path(path)); }

    QTreeWidget &outline() const { return *m_window->findChild<QTreeWidget *>("outline"); }
    QTreeWidgetItem *row(const QString &title) const { return outline().findItems(title, Qt::MatchRecursive).value(0); }
    void goTo(const QString &title) const
    {
        QVERIFY2(row(title), qPrintable(title));
        outline().scrollToItem(row(title));
        QTest::mouseClick(outline().viewport(), Qt::LeftButton, {}, outline().visualItemRect(row(title)).center());
    }
    void retype(const QString &field, const QString &text) const
    {
        QWidget *input = visibleChild(*m_window, field);
        QVERIFY2(input, qPrintable(field));
        input->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
    }
    QMenu &moveMenu() const { return *m_window->findChild<QAction *>("moveEvent")->menu(); }

private slots:
    void init()
    {
        isolateUser();
        m_folder.emplace();
        // Keeps a Steam on the machine that runs the tests out of them.
        qputenv("HOME", QFile::encodeName(m_folder->path()));
        qunsetenv("XDG_DATA_HOME");
        QVERIFY(QDir().mkpath(m_folder->path("out")));
        m_window = openWindow();
    }

    void cleanup() { m_window.reset(); }

    void aPackIsBuiltInstalledAndUninstalledThroughTheWidgets()
    {
        m_folder->write("pc/WOH/worldofhorror.exe", {});
        m_folder->writeTemplate("example", "pc/WOH/mystery");
        m_folder->writeTemplate("event", "pc/wohgame/custom");
        const Contents bytes = m_folder->contents("pc");
        const QStringList listing = everythingIn(m_folder->path("pc"));

        run("new", {[this](QDialog &dialog) {
                click(dialog, "pack");
                QTest::keyClicks(visibleChild(dialog, "title"), "Late Shift");
                visibleChild<QLineEdit>(dialog, "folder")->setText(m_folder->path("out"));
                click(dialog, "Create");
            }});
        QVERIFY(!pageOf(*m_window, "overview").isOpen());
        goTo("Late Shift");
        clickAndAnswer("add/event", "COLD TEA");
        type("The cup is full again.");
        QTest::keyClicks(visibleChild<QComboBox>(*m_window, "event/location"), "Hosp");
        run("addToPack/mystery", {Dialogs::answer("WARD NINE")});
        type("Nobody is listed there.");
        goTo("AN ODD MOMENT");
        retype("event/name", "THE BELL");
        goTo("THE UNNAMED");
        retype("enemy/name", "THE ORDERLY");
        goTo("NO NAME YET");
        retype("character/name", "ANA");
        goTo("Personal events");
        clickAndAnswer("addPersonalEvent", "HER LOCKER");
        type("It stands open.");
        run("save", {});

        run("install",
            {Dialogs::share("toGame"), Dialogs::press("Point to the Game..."), choose("pc/WOH"),
             Dialogs::press("Point to the Data Folder..."), choose("pc/wohgame"),
             Dialogs::press("OK", "is installed")});
        const QByteArray tea = m_folder->read("pc/wohgame/custom/cold_tea.ito");
        QVERIFY(tea.contains("The cup is full again.") && tea.contains("location=\"hospital\""));
        QVERIFY(m_folder->read("pc/wohgame/custom/late_shift_event.ito").contains("THE BELL"));
        QVERIFY(m_folder->read("pc/wohgame/custom/late_shift_enemy.ito").contains("THE ORDERLY"));
        QVERIFY(m_folder->read("pc/WOH/mystery/ward_nine.ito").contains("Nobody is listed there."));
        QVERIFY(m_folder->read("pc/wohgame/character/late_shift_character.ito")
                    .contains("event_a=\"late_shift_character\\her_locker.ito\""));
        QVERIFY(m_folder->read("pc/wohgame/custom/late_shift_character/her_locker.ito").contains("It stands open."));
        for (const char *installed : {"pc/WOH", "pc/wohgame"})
            QCOMPARE(cli({"check", "--strict", m_folder->path(QLatin1String(installed))}).exitCode, 0);

        run("uninstall", {Dialogs::press("Uninstall", "Late Shift")});
        QCOMPARE(m_folder->contents("pc"), bytes);
        QCOMPARE(everythingIn(m_folder->path("pc")), listing);
    }

    void aLoneModBecomesAPackToTakeMore()
    {
        QVERIFY(m_window->openFile(m_folder->writeTemplate("short", "work")));
        const Contents original = m_folder->contents("work");
        session().project().setValue({"short.ito", "mystery", "name"}, "UNSAVED");
        run("makePack", {Dialogs::answer("Tales"), choose("out")});
        run("addToPack/enemy", {Dialogs::answer("MOTH")});
        QCOMPARE(session().item().topFiles(), QStringList({"mystery/short.ito", "custom/moth.ito"}));
        QVERIFY(m_folder->read("out/tales/mystery/short.ito").contains("UNSAVED"));
        QCOMPARE(m_folder->contents("work"), original);
    }

    void aFileOfAPackOpensThePackAtThatFile()
    {
        openSample();
        retype("pack/title", "Ours");
        run("save", {});
        run("close", {});
        QVERIFY(m_window->openFile(m_folder->path("pack/custom/ana/letter.ito")));
        QCOMPARE(itemTitle(session().item()), "Ours");
        QCOMPARE(session().current().file, "custom/ana/letter.ito");
    }

    void aStrangersPackIsOpenedByAnyOfItsFiles()
    {
        const QString folder = m_folder->writeMod(samplePack(), "pack");
        run("open", {choose("pack/custom/door.ito"), Dialogs::press("Only This File")});
        QCOMPARE(session().item().kind(), Kind::Event);
        run("open", {choose("pack/custom/door.ito"), Dialogs::press("The Whole Pack")});
        QCOMPARE(session().item().diskPath(), folder);
    }

    void aZipOpensAsOnePack()
    {
        openSample();
        run("share", {Dialogs::share("toZip"), choose("shared"), Dialogs::press("OK")});
        const Dialogs dialogs({choose("out")});
        QVERIFY(m_window->openFile(m_folder->path("shared.zip")));
        QCOMPARE(session().item().diskPath(), m_folder->path("out/shared"));
        QCOMPARE(bytesOf(mod()), m_folder->contents("pack"));
    }

    void saveAsTakesThePackIntoAFolderOfItsOwn()
    {
        openSample();
        run("saveAs", {choose("out")});
        QVERIFY(session().item().isPack() && !session().project().isModified());
        QVERIFY(mod().root().startsWith(m_folder->path("out")));
        QCOMPARE(m_folder->contents(mod().root()), m_folder->contents("pack"));
    }

    void oneHistoryCoversEveryItem()
    {
        openSample();
        const Contents before = bytesOf(mod());
        goTo("ANA");
        row("ANA")->setExpanded(true);
        goTo("DOOR");
        QVERIFY(pickFromMenu(moveMenu(), {"TALE"}));
        QCOMPARE(session().current().file, "mystery/tale/door.ito");
        QCOMPARE(row("DOOR")->parent()->text(0), "Not in the story yet");
        QVERIFY(row("ANA")->isExpanded());

        run("importToPack", {Dialogs::choose(m_folder->writeTemplate("example", "work"))});
        QCOMPARE(session().story().file(), "mystery/silk.ito");
        goTo("ANA");
        run("duplicate", {});
        QVERIFY(row("ANA 2"));
        goTo("MOTH");
        run("delete", {Dialogs::press("Delete", "2 more")});
        QVERIFY(!row("Enemies") && mod().filesBelow("custom/moth").isEmpty());

        for (int step = 0; step < 4; ++step)
            press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bytesOf(mod()), before);
        QCOMPARE(row("DOOR")->parent()->text(0), "Random events");
    }

    void movingALinkedEventAsksFirst()
    {
        openSample();
        goTo("LETTER");
        const Dialogs dialogs({Dialogs::press("Cancel", "Event A"), Dialogs::press("Move")});
        QVERIFY(pickFromMenu(moveMenu(), {"The Pack's Random Events"}));
        QVERIFY(!session().project().isModified());
        QVERIFY(pickFromMenu(moveMenu(), {"The Pack's Random Events"}));
        QCOMPARE(row("LETTER")->parent()->text(0), "Random events");
    }

    void whatIsPlayedIsWhereTheAuthorIs()
    {
        openSample();
        QCOMPARE(shown().file, "mystery/tale.ito");
        QCOMPARE(session().story().file(), "mystery/tale.ito");
        goTo("DOOR");
        press(Qt::Key_F5);
        QVERIFY(session().isPlaying());
        QCOMPARE(shown(), Screen(ScreenKind::Event, "custom/door.ito"));
    }

    void theOverviewFollowsEditsAndLeadsToTheEvent()
    {
        openSample();
        const auto *summary = visibleChild<QLabel>(*m_window, "overviewSummary");
        QTRY_VERIFY(summary->text().startsWith("1 random event"));
        QVERIFY(!summary->text().contains("cruel"));
        session().project().edit({}, {}, [](Snapshot &pack) {
            pack.setValue({"custom/door.ito", "event", "failnumbera"}, "-9");
            pack.setValue({"custom/door.ito", "event", "winnumberb"}, "9");
        });
        QTRY_VERIFY(summary->text().contains("1 cruel"));

        auto *table = visibleChild<QTreeView>(*m_window, "overviewEvents");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QCOMPARE(shown(), Screen(ScreenKind::Event, "custom/door.ito"));
        QVERIFY(table->isVisible());

        QVERIFY(m_window->findChild<QWidget *>("overview")->isVisible());
        const Dialogs dialogs({Dialogs::press("Discard")});
        QVERIFY(m_window->openFile(m_folder->writeTemplate("short", "work")));
        QVERIFY(!visibleChild(*m_window, "overview"));
    }
};

ITOMAKI_TEST(PacksTest)
#include "tst_packs.moc"
