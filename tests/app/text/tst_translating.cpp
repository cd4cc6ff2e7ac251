#include "app/script/scriptedit.h"
#include "core/disk/loading.h"
#include "core/edits/formedits.h"
#include "core/mod/changes.h"
#include "core/mod/sidecarfiles.h"
#include "core/shipping/export.h"
#include "core/text/script.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTextBlock>
#include <QTreeWidget>

using namespace itomaki;
using namespace itomaki::testing;

class TestTranslating : public QObject, OnStage
{
    Q_OBJECT

    const Address m_button{"silk/xray.ito", "event", "optiona"};
    const Address m_text = m_button.withKey("flavor");

    ScriptEdit &script() const { return *visibleChild<ScriptEdit>(*m_window); }
    QString label(const QString &name) const { return visibleChild<QLabel>(*m_window, name)->text(); }
    QString block() const { return script().textCursor().block().text(); }
    Translator &translator() const { return session().translator(); }
    Translation german() const { return *Translation::read(session().item(), "de"); }
    QString toDos() const { return commandOf(*m_window, "nextToDo")->iconText(); }

    bool sourceIsUnchanged() const
    {
        return std::ranges::all_of(changesBetween(session().project().saved(), mod()), isInSidecar, &Change::path);
    }

    void workInGerman()
    {
        const Dialogs dialogs({[](QDialog &dialog) {
            auto &list = dynamic_cast<QInputDialog &>(dialog);
            list.setTextValue(list.comboBoxItems().filter("Deutsch").value(0));
            dialog.accept();
        }});
        trigger(*m_window, "translate");
        QVERIFY(reactivate(*m_window));
    }

    void writeIn(const Address &field)
    {
        trigger(*m_window, "view/script");
        session().reveal(field);
    }

    /// As the mod's author would, between two sittings of its translator.
    void reword(const Address &field, const QString &text)
    {
        const auto unlocked = session().project().unlocked();
        session().project().setValue(field, text);
    }

    QString m_opened;

public slots:
    void openUrl(const QUrl &url) { m_opened = url.toLocalFile(); }

private slots:
    void init()
    {
        open("example");
        workInGerman();
    }

    void cleanupTestCase() { m_window.reset(); }

    void translatesBesideTheSourceAndExports()
    {
        writeIn({"silk.ito", "card_b", "name"});
        type("MARKE");
        session().reveal(m_button);
        type("lesen");
        QCOMPARE(mod().value(m_button), "study the film");
        QCOMPARE(m_window->preview().shownFiles().value(m_button), "lesen");
        QCOMPARE(session().story().snapshot().value({"silk/spinner.ito", "event", "b_required"}), "MARKE");
        QTRY_VERIFY(label("translationState").startsWith("2 of "));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(block(), "");
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(block(), "lesen");

        reword(m_button, "study the film again");
        QTRY_VERIFY(label("translationState").contains("1 changed in the original"));
        click(*m_window, "event/optiona/fits");
        QTRY_VERIFY(label("translationState").startsWith("2 of "));

        session().type(m_text, QString("Viel zu lang. ").repeated(60));
        const Folder out;
        const auto share = [](QDialog &dialog) {
            QTest::keyClicks(visibleChild(dialog, "translator"), "Ana");
            for (const char *finding : {"Not translated", "too long", "SCALPEL"})
                Dialogs::share("toFolder", QLatin1String(finding), "toFolder")(dialog);
            click(dialog, "share");
        };
        const Dialogs dialogs({share, Dialogs::choose(out.path()), Dialogs::press("OK", "Saved")});
        trigger(*m_window, "share");
        const Snapshot shipped = *loadSnapshot(out.path("mystery/silk-de.ito"));
        QCOMPARE(shipped.value(m_button.inFile("silk-de/xray.ito")), "lesen");
        QVERIFY(shipped.value({"silk-de.ito", "mystery", "author"}).contains("DE: Ana"));
        QCOMPARE(german().translator(), "Ana");
        QCOMPARE(shipped.value({"silk-de/spinner.ito", "event", "b_required"}), "MARKE");
        QCOMPARE(out.contents().keys().filter("itomaki"), QStringList());
    }

    void theScreenAndTheFormTypeTheTranslation()
    {
        session().reveal(m_text);
        QVERIFY(stage().hasFocus());
        QCOMPARE(m_window->preview().shownFiles().value(m_text), mod().value(m_text));
        type("Ein Faden");
        QCOMPARE(visibleChild<QPlainTextEdit>(*m_window, "event/flavor")->toPlainText(), "Ein Faden");
        QCOMPARE(label("event/flavor/source"), shownValue(mod().value(m_text)));
        QVERIFY(!visibleChild(*m_window, "event/image/choose"));
        QVERIFY(std::ranges::all_of(stage().hotspots(), [](const Hotspot &spot) {
            return spot.kind == Hotspot::Kind::Text || !spot.changesMod();
        }));

        visibleChild(*m_window, "event/optiona")->setFocus();
        type("lesen");
        QCOMPARE(m_window->preview().shownFiles().value(m_button), "lesen");
        QCOMPARE(german().text(m_text), "Ein Faden");
        QCOMPARE(german().text(m_button), "lesen");
        QVERIFY(sourceIsUnchanged());
    }

    void theLanguageIsNamedAndComesBackWithTheMod()
    {
        QVERIFY(m_window->windowTitle().contains("Deutsch"));
        const QString path = m_folder->path("silk.ito");
        m_window.reset();
        m_window = openWindow(path);
        QCOMPARE(translator().language(), "de");
        QVERIFY(commandOf(*m_window, "language")->iconText().contains("Deutsch"));

        const Folder other;
        QVERIFY(m_window->openFile(other.writeTemplate("example")));
        QVERIFY(!session().isTranslating() && !m_window->windowTitle().contains("Deutsch"));
        QVERIFY(m_window->openFile(path));
        QVERIFY(pickFromMenu(*commandOf(*m_window, "language")->menu(), {"As it is written"}));
        QVERIFY(m_window->openFile(path));
        QVERIFY(!session().isTranslating());
    }

    void theSourceCannotBeChangedByAccident_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"duplicate", "splitEvent", "cut", "addStep"})
            QTest::newRow(command) << command;
    }

    void theSourceCannotBeChangedByAccident()
    {
        QFETCH(QString, command);
        session().reveal(m_text);
        visibleChild(*m_window, "outline")->setFocus();
        const Dialogs dialogs({Dialogs::press("Leave the Translation", "stays as it is")});
        trigger(*m_window, command);
        QTRY_VERIFY(!session().isTranslating());
        QVERIFY(!session().project().isModified());
        QVERIFY(mod().file(session().current().file));
    }

    void undoGoesIntoTheLanguageOfItsStep()
    {
        session().type(m_button, "lesen");
        translator().setLanguage({});
        session().type(m_text, "A thread.");
        translator().setLanguage("de");
        session().project().undo();
        QVERIFY(!session().isTranslating());
        session().project().undo();
        session().project().redo();
        QCOMPARE(translator().language(), "de");
    }

    void replacingWorksOnTheTranslationAndApprovesNothing()
    {
        QVERIFY(translator().revise("", {{m_button, {}, "den film lesen"}, {m_text, {}, "Ein Film.", true}}));
        trigger(*m_window, "find");
        type("film");
        visibleChild<QLineEdit>(*m_window, "replacement")->setText("bild");
        QTRY_COMPARE(visibleChild<QTreeWidget>(*m_window, "findResults")->topLevelItemCount(), 2);
        click(*m_window, "replaceAll");
        QCOMPARE(german().text(m_button), "den bild lesen");
        QCOMPARE(german().text(m_text), "Ein Bild.");
        QCOMPARE(german().state(m_text, mod().value(m_text)), Translation::State::Unsure);
        QVERIFY(sourceIsUnchanged());
    }

    void whatNeedsWorkIsAToDoAndCanBeShownAlone()
    {
        QList<Revision> all;
        for (const Address &field : scriptOf(session().item()))
            all.append({field, {}, QString(field == m_button ? 0 : 1, u'x')});
        QVERIFY(translator().revise("", all));
        reword(m_text, mod().value(m_text) + '!');
        QTRY_COMPARE(toDos(), "2 to do");
        press(Qt::Key_F4);
        QCOMPARE(session().current(), m_text);

        writeIn(m_text);
        auto *shows = visibleChild<QComboBox>(*m_window, "scriptRoute");
        shows->setCurrentText("What needs work");
        emit shows->activated(shows->currentIndex());
        QCOMPARE(script().lines().size(), 3);
        press(Qt::Key_F4);
        type("viel zu lang, viel zu lang, viel zu lang, viel zu lang, viel zu lang, viel zu lang");
        QTRY_COMPARE(toDos(), "1 to do");
        QCOMPARE(script().lines().size(), 3);
        QCOMPARE(session().problemsAt(m_button).value(0).code, "text-overflow");
        QVERIFY(session().problemsAt(m_button).first().fixes.isEmpty());

        translator().setLanguage({});
        QTRY_COMPARE(toDos(), "0 to do");
        QVERIFY(session().problemsAt(m_button).isEmpty());
    }

    void thePlaytestIsInTheLanguage()
    {
        const Address title{"silk.ito", "mystery", "name"};
        QVERIFY(translator().revise("", {{title, {}, "DER FADEN"}}));
        trigger(*m_window, "play");
        QVERIFY(session().isPlaying());
        QCOMPARE(m_window->preview().shownFiles().value(title), "DER FADEN");
    }

    void aDraftIsHeldBackAndADeletedTextsTranslationIsLeftOver()
    {
        writeIn(m_button);
        QVERIFY(translator().revise("", {{m_button, {}, "lesen", true}}));
        QTRY_VERIFY(label("translationState").contains("1 held back"));
        QVERIFY(german().revisions(mod()).isEmpty());
        click(*m_window, "event/optiona/fits");
        QCOMPARE(german().revisions(mod()).size(), 1);

        QVERIFY(!visibleChild(*m_window, "retiredTranslations"));
        translator().setLanguage({});
        session().project().edit("", {}, [this](Snapshot &edited) { removeOption(edited, m_button.file, 0); });
        translator().setLanguage("de");
        QTRY_VERIFY(visibleChild(*m_window, "retiredTranslations"));
        QTest::mouseClick(visibleChild(*m_window, "retiredTranslations"), Qt::LeftButton);
        QVERIFY(visibleChild<QPlainTextEdit>(*m_window, "retiredList")->toPlainText().contains("lesen"));
    }

    void aNewVersionIsOneUndoStep()
    {
        session().type(m_button, "lesen");
        Snapshot newer = templateMod();
        newer.setValue(m_button, "study the film again");
        const Folder download;
        QVERIFY(exportZip(itemOf(newer), download.path("new.zip")));
        const Dialogs dialogs({Dialogs::choose(download.path("new.zip")), [](QDialog &dialog) {
                                   QCOMPARE(visibleChild<QTreeWidget>(dialog)->topLevelItem(0)->text(1), "Changed");
                                   QCOMPARE(visibleChild<QPlainTextEdit>(dialog, "textAfter")->toPlainText(),
                                            "study the film again");
                                   click(dialog, "Update");
                               }});
        trigger(*m_window, "update");
        QCOMPARE(german().state(m_button, mod().value(m_button)), Translation::State::Outdated);
        session().project().undo();
        QVERIFY(sourceIsUnchanged() && session().isTranslating());
        QCOMPARE(german().text(m_button), "lesen");
    }

    void poeditGetsEveryTextAndItsWorkComesBack()
    {
        QDesktopServices::setUrlHandler("file", this, "openUrl");
        trigger(*m_window, "openInPoedit");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened, m_folder->path("silk/.itomaki/de.po"));
        PoFile file = *PoFile::read(m_folder->read("silk/.itomaki/de.po"));
        QCOMPARE(file.rows().size(), scriptOf(session().item()).size());
        TextRow row = file.rows().first();
        QVERIFY(row.where.contains("room for 1 line"));
        row.target = "DER FADEN";
        file.setRow(0, row);

        session().type(m_button, "lesen");
        m_folder->write("silk/.itomaki/de.po", file.bytes());
        QVERIFY(m_window->save());
        QCOMPARE(session().shown().value(exampleTitle), "DER FADEN");
        QCOMPARE(session().shown().value(m_button), "lesen");
    }

    void aProofreadersEnglishGoesIntoTheModsOwnText()
    {
        const QString path =
            m_folder->write("back.csv", "id,source,target\nxray.ito:event/optiona,study the film,study the films\n");
        const Dialogs dialogs({Dialogs::choose(path), Dialogs::press("Take It In")});
        trigger(*m_window, "mergeText");
        QCOMPARE(mod().value(m_button), "study the films");
        QVERIFY(!session().isTranslating() && languagesOf(session().item()).isEmpty());
    }

    void aMysterysEventOpensWithItsMystery()
    {
        session().type(m_button, "lesen");
        QVERIFY(m_window->save() && m_window->openFile(m_folder->path(m_button.file)));
        QCOMPARE(session().current().file, m_button.file);
        QCOMPARE(session().text(m_button), "lesen");
    }

    void aBrokenTranslationIsNotWrittenOver()
    {
        session().project().edit(
            "", {}, [](Snapshot &edited) { edited.put(File::fromBytes("silk/.itomaki/de.po", "msgid \"open")); });
        writeIn(m_button);
        type("x");
        QVERIFY(label("translationState").contains("Line 1"));
        trigger(*m_window, "view/screen");
        session().reveal(m_text);
        type("x");
        QCOMPARE(*mod().file("silk/.itomaki/de.po")->bytes(), "msgid \"open");
        QVERIFY(sourceIsUnchanged());
    }
};

ITOMAKI_TEST(TestTranslating)
#include "tst_translating.moc"
