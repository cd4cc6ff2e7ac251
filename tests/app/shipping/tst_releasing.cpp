#include "core/disk/loading.h"
#include "core/page/comments.h"
#include "core/shipping/description.h"
#include "core/sidecar/history.h"
#include "core/sidecar/notes.h"
#include "tests/app/stage/onstage.h"

#include <QClipboard>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace itomaki;
using namespace itomaki::testing;

class ReleasingTest : public QObject, OnStage
{
    Q_OBJECT

    const Address m_flavor{"silk/xray.ito", "event", "flavor"};

    void run(const QString &action, const QList<Dialogs::Handler> &handlers)
    {
        const Dialogs dialogs(handlers);
        trigger(*m_window, action);
    }

    static QPlainTextEdit &textIn(const QDialog &dialog, const QString &name)
    {
        return *dialog.findChild<QPlainTextEdit *>(name);
    }
    static bool becomesEnabled(const QDialog &dialog, const QString &button)
    {
        return QTest::qWaitFor([&] { return dialog.findChild<QWidget *>(button)->isEnabled(); }, patience);
    }

    static Dialogs::Handler releasing(const Dialogs::Handler &fill, const QString &button = "share")
    {
        return [=](QDialog &dialog) {
            click(dialog, "toRelease");
            QVERIFY(becomesEnabled(dialog, "share"));
            fill(dialog);
            click(dialog, button);
        };
    }

    void publish(const Dialogs::Handler &fill = [](QDialog &) {})
    {
        run("share", {releasing(fill), Dialogs::choose(m_folder->path()), Dialogs::press("OK", "Give players")});
    }

private slots:
    void init() { open("example"); }
    void cleanup() { m_window.reset(); }

    void anUpdateIsOneDialog()
    {
        publish([](QDialog &dialog) { QTest::keyClicks(&textIn(dialog, "warnings"), "Needles [b]"); });
        QVERIFY(m_folder->read("silk-1.0/readme.txt").contains("Needles [b]"));
        QVERIFY(m_folder->read("silk-1.0/description.txt").contains(asSteamText("Needles [b]").toUtf8()));
        QVERIFY(!session().project().isModified());

        session().project().setValue(m_flavor, "Other words.");
        publish([this](QDialog &dialog) {
            QCOMPARE(dialog.findChild<QLineEdit *>("version")->text(), "1.1");
            QCOMPARE(textIn(dialog, "warnings").toPlainText(), "Needles [b]");
            QCOMPARE(textIn(dialog, "changes").toPlainText(), "- Revised text in 1 part(s)");
            click(dialog, "spoilers");
            QTRY_VERIFY_WITH_TIMEOUT(
                textIn(dialog, "changes").toPlainText().contains(mod().value(m_flavor.withKey("name"))), patience);
            textIn(dialog, "changes").appendPlainText("- Thanks, all");
        });
        QVERIFY(m_folder->read("silk-1.1/changes.txt").contains("Thanks, all"));
        QVERIFY(!m_folder->read("silk-1.1/silk-1.1.zip").isEmpty());
        trigger(*m_window, "undo");
        QCOMPARE(mod().value(m_flavor), templateMod().value(m_flavor));
        QCOMPARE(lastRelease(session().item(), {})->name, "1.1");
    }

    void whatWasTypedOutlastsASlipAndTheDialog()
    {
        const auto isThere = [](QDialog &dialog) { QCOMPARE(textIn(dialog, "warnings").toPlainText(), "Blood"); };
        run("share",
            {releasing([](QDialog &dialog) {
                 QTest::keyClicks(&textIn(dialog, "warnings"), "Blood");
                 QTest::keyClicks(dialog.findChild<QLineEdit *>("version"), "/");
             }),
             Dialogs::press("OK", "such as 1.1"), releasing(isThere, "Cancel")});
        run("share", {releasing(isThere, "Cancel")});
        QVERIFY(!lastRelease(session().item(), {}));
        trigger(*m_window, "save");
        QCOMPARE(draftOfRelease(*loadItem(m_folder->path("silk.ito")), {}).value("warnings"), QVariant("Blood"));
    }

    void whatChangesAfterTypingIsAddedToIt()
    {
        publish([](QDialog &) {});
        session().project().setValue(m_flavor, "Other words.");
        run("share", {releasing([](QDialog &dialog) { textIn(dialog, "changes").setPlainText("- Mine"); }, "Cancel")});
        session().project().setValue(m_flavor.withKey("wavy_art"), "1");
        run("share",
            {releasing(
                [](QDialog &dialog) {
                    QCOMPARE(textIn(dialog, "changes").toPlainText(), "- Mine\n- Changed rules in 1 part(s)");
                },
                "Cancel")});
    }

    void historyShowsASceneAsItWasAndRestoresOnlyThat()
    {
        run("history",
            {[](QDialog &dialog) {
                 click(dialog, "nameSnapshot");
                 QVERIFY(dialog.findChild<QListWidget *>("versions")->currentItem()->text().startsWith("<b>Before"));
                 dialog.reject();
             },
             Dialogs::answer("<b>Before")});
        QCOMPARE(milestonesOf(*loadItem(m_folder->path("silk.ito")))->size(), 1);
        session().project().setValue(m_flavor, "Other words.");
        session().project().setValue(exampleTitle, "ANOTHER");
        run("history", {[](QDialog &dialog) {
                QVERIFY(becomesEnabled(dialog, "restoreScene"));
                auto *scenes = dialog.findChild<QListWidget *>("scenes");
                QCOMPARE(scenes->count(), 2);
                scenes->setCurrentRow(1);
                QVERIFY(textsOn(visibleChild<ScreenView>(dialog, "now")->shownLayout()).contains("Other words."));
                QVERIFY(!textsOn(visibleChild<ScreenView>(dialog, "then")->shownLayout()).contains("Other words."));
                click(dialog, "restoreScene");
                QTRY_COMPARE_WITH_TIMEOUT(dialog.findChild<QLabel *>("summary")->text(),
                                          "This scene is as it was then.", patience);
                dialog.reject();
            }});
        QCOMPARE(mod().value(m_flavor), templateMod().value(m_flavor));
        QCOMPARE(mod().value(exampleTitle), "ANOTHER");
        trigger(*m_window, "undo");
        QCOMPARE(mod().value(m_flavor), "Other words.");
    }

    void anEarlierSaveIsInTheHistoryToo()
    {
        QFile event(m_folder->path(m_flavor.file));
        QVERIFY(event.open(QIODevice::ReadWrite)
                && event.setFileTime(QDateTime::currentDateTime().addDays(-1), QFileDevice::FileModificationTime));
        event.close();
        session().project().setValue(m_flavor, "Other words.");
        trigger(*m_window, "save");
        run("history", {[](QDialog &dialog) {
                auto *versions = dialog.findChild<QListWidget *>("versions");
                versions->setCurrentRow(versions->count() - 1);
                QVERIFY(becomesEnabled(dialog, "restoreScene"));
                click(dialog, "restoreScene");
                dialog.reject();
            }});
        QCOMPARE(mod().value(m_flavor), templateMod().value(m_flavor));
    }

    void aDamagedTranslationDoesNotGoToTheGameAsTheOriginal()
    {
        m_window.reset();
        m_folder->write("silk/.itomaki/es.po", "msgid \"never closed");
        m_window = openWindow(m_folder->path("silk.ito"));
        session().translator().setLanguage("es");
        run("tryInGame", {Dialogs::press("OK", "es.po")});
    }

    void aPageGoesOutAndCommentsComeBack()
    {
        run("savePage", {Dialogs::choose(m_folder->path("silk.html")), Dialogs::press("OK", "in a browser")});
        QVERIFY(m_folder->read("silk.html").contains("<main>"));

        QJsonObject comment = anchorOf(session().item(), {ScreenKind::Event, m_flavor.file});
        comment.insert("text", "Creepy");
        const QByteArray sent =
            R"({"itomaki-comments":1,"reader":"Ana","comments":[)" + QJsonDocument(comment).toJson() + "]}";
        QGuiApplication::clipboard()->setText(QString::fromUtf8(sent));
        run("takeComments", {Dialogs::press("Paste the Text")});
        QCOMPARE(session().current(), noteOn(mod(), m_flavor));
        QVERIFY(noteText(session().item(), session().current()).endsWith("Creepy"));
        trigger(*m_window, "undo");
        QVERIFY(notesOf(session().item())->isEmpty());
        m_window->openFile(m_folder->write("silk-comments.json", sent));
        QCOMPARE(notesOf(session().item())->size(), 1);
    }
};

ITOMAKI_TEST(ReleasingTest)
#include "tst_releasing.moc"
