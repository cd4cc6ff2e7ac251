#include "app/script/scriptedit.h"
#include "core/text/script.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QTextBlock>
#include <QTreeWidget>

using namespace itomaki;
using namespace itomaki::testing;

class TestLargeMods : public QObject, OnStage
{
    Q_OBJECT

private slots:
    void init() { open("example"); }

    void changingAWordEverywhereGoesPastTheList()
    {
        const Address text{"silk.ito", "intro", "text_one"};
        session().project().setValue(text, QString("teh ").repeated(600));
        QWidget *page = pageOf(*m_window, "spelling").open();
        auto *list = page->findChild<QTreeWidget *>("misspellings");
        QTRY_COMPARE_WITH_TIMEOUT(list->topLevelItemCount(), 500, 60'000);
        list->setCurrentItem(list->topLevelItem(499));
        page->findChild<QLineEdit *>("correction")->setText("the");
        click(*page, "Change All");
        QCOMPARE(mod().value(text), QString("the ").repeated(600));
    }

    void aLargePictureArrivesOnTheScreenLater()
    {
        const Address art{"silk.ito", "intro", "art"};
        const QString path = linkedFile(mod(), art)->path();
        session().setCurrent(art);
        const auto showWith = [&](QSize size) {
            session().project().edit(
                "Swap", art, [&](Snapshot &edited) { edited.put(File::fromBytes(path, pngOf(size, 0xFFFFFFFF))); });
            return view().image();
        };
        const QImage white = showWith({800, 800});
        QVERIFY(showWith({1600, 1600}) != white);
        QTRY_COMPARE_WITH_TIMEOUT(view().image(), white, 20'000);
    }

    void aLongScriptIsWhole()
    {
        session().project().edit("Grow", {}, [](Snapshot &edited) {
            for (int number = 0; number < 450; ++number)
                edited.setDocument(QString("silk/copy_%1.ito").arg(number), edited.document("silk/classroom.ito"));
        });
        pageOf(*m_window, "script").open();
        const ScriptEdit *script = visibleChild<ScriptEdit>(*m_window);
        QTRY_VERIFY_WITH_TIMEOUT(!script->isReadOnly(), 60'000);
        QVERIFY(script->lines().size() > 3000);
        QCOMPARE(script->blockCount(), scriptRows(mod(), session().storyboard().screens()).size());
        QCOMPARE(script->document()->lastBlock().text(), script->lines().last().shown);
    }
};

ITOMAKI_TEST(TestLargeMods)
#include "tst_largemods.moc"
