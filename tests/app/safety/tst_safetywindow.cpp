#include "app/safety/safety.h"
#include "core/base/files.h"
#include "core/edits/moving.h"
#include "core/safety/storage.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"

#include <QApplication>
#include <QDirIterator>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// The life of the editor that is killed.
int editAndWait(const QString &file)
{
    isolateUser();
    const auto window = openWindow(file);
    window->session().project().edit("Edit", {}, [](Snapshot &mod) {
        mod.setValue(exampleTitle, "MINE");
        mod.put(File::fromBytes("silk/art/fresh.png", "fresh"));
        deleteFile(mod, exampleIcon);
    });
    QTimer::singleShot(2 * patience, qApp, [] { QCoreApplication::exit(1); });
    return QApplication::exec();
}

} // namespace

class TestSafetyWindow : public QObject
{
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;
    std::unique_ptr<MainWindow> m_window;

    Project &project() const { return m_window->session().project(); }
    QString shownTitle() const { return project().snapshot().value(exampleTitle); }

    static QString titleIn(const Folder &folder)
    {
        return Document::fromBytes(folder.read("silk.ito")).value(exampleTitle.section, exampleTitle.key);
    }

    void retitleOutside() const
    {
        Snapshot theirs = project().saved();
        theirs.setValue(exampleTitle, "THEIRS");
        m_folder->write("silk.ito", itemOf(theirs).document().bytes());
    }

    static Dialogs::Handler pressAfterReading(const QString &button, const QString &minus, const QString &plus)
    {
        return [=](QDialog &dialog) {
            const QString difference = dialog.findChild<QPlainTextEdit *>()->toPlainText();
            QVERIFY2(difference.contains(QRegularExpression(" - .*" + minus + ".*\n.* \\+ .*" + plus)),
                     qPrintable(difference));
            click(dialog, button);
        };
    }

public:
    static int runAsChild(const QStringList &arguments) { return editAndWait(arguments.first()); }

private slots:
    void init()
    {
        isolateUser();
        m_folder = std::make_unique<Folder>();
        m_window = openWindow(m_folder->writeTemplate());
    }

    void cleanup() { m_window.reset(); }

    void savesByKeyboardAndDropsTheRecoveryCopy()
    {
        const QStringList files = m_folder->contents().keys();
        project().setValue(exampleTitle, "MINE");
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopy(), patience);
        QTest::keySequence(m_window.get(), QKeySequence::Save);
        QCOMPARE(titleIn(*m_folder), "MINE");
        QVERIFY(!m_window->isWindowModified() && !hasRecoveryCopy());
        QCOMPARE(m_folder->contents().keys(), files);
    }

    void discardingDropsTheRecoveryCopy()
    {
        project().setValue(exampleTitle, "MINE");
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopy(), patience);
        const Dialogs dialogs({Dialogs::press("Discard")});
        QVERIFY(m_window->close());
        QVERIFY(!hasRecoveryCopy());
    }

    void theExampleAsksForAFolder()
    {
        project().open(itemOf(templateMod()));
        const Folder other;
        const Dialogs dialogs({Dialogs::choose(other.path())});
        trigger(*m_window, "save");
        QCOMPARE(other.contents(), m_folder->contents());
        QCOMPARE(project().snapshot().root(), other.path());
    }

    void saveAsAsksBeforeReplacing()
    {
        const Folder other;
        other.write(exampleIcon, "theirs");
        project().setValue(exampleTitle, "MINE");
        const Dialogs dialogs({Dialogs::choose(other.path()), Dialogs::press("Cancel", "icon.png"),
                               Dialogs::choose(other.path()), Dialogs::press("Replace")});
        trigger(*m_window, "saveAs");
        QCOMPARE(other.contents().values(), QByteArrayList{"theirs"});
        trigger(*m_window, "saveAs");
        QCOMPARE(other.read(exampleIcon), m_folder->read(exampleIcon));
        QCOMPARE(titleIn(other), "MINE");
        QVERIFY(titleIn(*m_folder) != "MINE" && !m_window->isWindowModified());
    }

    void aVanishedFolderLeadsToSaveAs()
    {
        // Once a new file has been noticed, the old ones are in memory too.
        m_folder->write("silk/notes.txt", "notes");
        QTRY_VERIFY_WITH_TIMEOUT(project().snapshot().file("silk/notes.txt"), patience);
        auto expected = m_folder->contents();
        QVERIFY(QDir(m_folder->path()).removeRecursively());
        project().setValue(exampleTitle, "MINE");
        QTRY_VERIFY_WITH_TIMEOUT(visibleChild(*m_window, "diskWarning"), patience);

        const Folder other;
        const Dialogs dialogs({Dialogs::press("Save As...", "no longer there"), Dialogs::choose(other.path())});
        QVERIFY(m_window->safety().save());
        expected["silk.ito"] = project().item().document().bytes();
        QCOMPARE(other.contents(), expected);
        QCOMPARE(titleIn(other), "MINE");
    }

    void reloadsAsAnUndoableStep()
    {
        const Snapshot before = project().snapshot();
        retitleOutside();
        QTRY_COMPARE_WITH_TIMEOUT(shownTitle(), "THEIRS", patience);
        QVERIFY(!m_window->isWindowModified());
        QCOMPARE(changesBetween(before, project().snapshot()).size(), 1);
        project().undo(replaceNewer);
        QCOMPARE(shownTitle(), before.value(exampleTitle));
        QVERIFY(m_window->isWindowModified());
    }

    void artRefreshesEachTimeItIsReplaced()
    {
        // File times lag behind the clock by a tick, and this change has to count as later than the opening.
        QTest::qWait(50);
        for (const int width : {5, 6}) {
            QVERIFY(writeFile(m_folder->path(exampleIcon), pngOf({width, 4})));
            QTRY_COMPARE_WITH_TIMEOUT(project().snapshot().file(exampleIcon)->picture().width(), width, patience);
        }
        QVERIFY(!m_window->isWindowModified());
    }

    void aConflictIsShownByItself()
    {
        project().setValue(exampleTitle, "MINE");
        const Dialogs dialogs({pressAfterReading("Use the One on Disk", "MINE", "THEIRS")});
        retitleOutside();
        QTRY_COMPARE_WITH_TIMEOUT(shownTitle(), "THEIRS", patience);
        QVERIFY(!m_window->isWindowModified());
        project().undo(replaceNewer);
        QCOMPARE(shownTitle(), "MINE");
    }

    void savingAsksFirstAndKeepsWhatItOverwrites()
    {
        project().setValue(exampleTitle, "MINE");
        retitleOutside();
        const Dialogs dialogs({Dialogs::press("Decide Later"), Dialogs::press("Keep Mine"),
                               pressAfterReading("Restore", "MINE", "THEIRS")});
        QVERIFY(!m_window->safety().save());
        QCOMPARE(titleIn(*m_folder), "THEIRS");
        QVERIFY(m_window->safety().save());
        QCOMPARE(titleIn(*m_folder), "MINE");

        trigger(*m_window, "earlierVersions");
        QCOMPARE(shownTitle(), "THEIRS");
        project().undo();
        QCOMPARE(shownTitle(), "MINE");
    }

    void noticesAnotherProcessAndRecoversAfterItIsKilled()
    {
        m_window.reset();
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {m_folder->path("silk.ito")});
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopy(), patience);
        m_window = openWindow(m_folder->path("silk.ito"));
        QTRY_VERIFY_WITH_TIMEOUT(visibleChild(*m_window, "diskWarning"), patience);
        {
            const Dialogs none({});
            m_window->safety().offerRecovery();
        }
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!visibleChild(*m_window, "diskWarning"), patience);

        m_window = openWindow();
        const Dialogs dialogs({Dialogs::press("Cancel", "MINE"), Dialogs::press("Recover", "MINE")});
        m_window->safety().offerRecovery();
        QVERIFY(!project().isOpen());
        m_window->safety().offerRecovery();
        QVERIFY(m_window->isWindowModified() && hasRecoveryCopy());
        trigger(*m_window, "save");
        QCOMPARE(titleIn(*m_folder), "MINE");
        QCOMPARE(m_folder->read("silk/art/fresh.png"), "fresh");
        QVERIFY(!QFile::exists(m_folder->path(exampleIcon)) && !hasRecoveryCopy());
    }
};

ITOMAKI_TEST(TestSafetyWindow)

#include "tst_safetywindow.moc"
