#include "core/mod/storyorder.h"
#include "core/search/jumps.h"
#include "core/search/search.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class TestFinding : public QObject
{
    Q_OBJECT

    static QByteArray eventTo(const QByteArray &first, const QByteArray &second = {})
    {
        return "[event]\noptions=2\nwinprizeb=trigger_event\nwinnumberb=\"mystery\\m\\" + second
            + ".ito\"\nwinprizea=trigger_event\nwinnumbera=\"mystery\\m\\" + first + ".ito\"\n";
    }

private slots:
    void replacingKeepsTheCaseOfWhatItReplaces_data()
    {
        QTest::addColumn<QString>("find");
        QTest::addColumn<bool>("matchCase");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a name") << "Haruka" << false << "Sayo" << "SAYO'S SILENCE. Sayo, Sayo.";
        QTest::newRow("a word") << "haruka" << false << "she" << "SHE'S SILENCE. She, she.";
        QTest::newRow("as typed") << "HARUKA" << true << "Sayo" << "Sayo'S SILENCE. Haruka, haruka.";
        QTest::newRow("no capture") << "haruka" << true << "\\1" << "HARUKA'S SILENCE. Haruka, \\1.";
    }

    void replacingKeepsTheCaseOfWhatItReplaces()
    {
        QFETCH(QString, find);
        QFETCH(bool, matchCase);
        QFETCH(QString, replacement);
        QFETCH(QString, expected);
        Snapshot mod = modOf({{"e.ito", "[event]\nflavor=\"HARUKA'S SILENCE. Haruka, haruka.\""}});
        std::ignore = replaceText(mod, findText(itemOf(mod), {find, matchCase}), {find, matchCase}, replacement);
        QCOMPARE(mod.value({"e.ito", "event", "flavor"}), expected);
    }

    void commentsAreFoundAndReplacedButStayComments()
    {
        Snapshot mod = modOf({{"e.ito", "[event]\r\n; ask Ume\r\nname=\"Ume\" ; Ume again\r\nimage=\"ume.png\"\r\n"}});
        const QList<Address> found = findText(itemOf(mod), {"ume"});
        QCOMPARE(found, QList<Address>({{"e.ito", "event", "name"}, {"e.ito", {}, {}, 2}, {"e.ito", {}, {}, 3}}));
        QVERIFY(findText(itemOf(mod), {";"}).isEmpty());
        QCOMPARE(*replaceText(mod, found, {"ume"}, "Sayo"), 3);
        QCOMPARE(mod.document("e.ito").bytes(),
                 "[event]\r\n; ask Sayo\r\nname=\"Sayo\" ; Sayo again\r\nimage=\"ume.png\"\r\n");
    }

    void aFewLettersFindIt_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("first");
        QTest::newRow("an event") << "low t" << "LOW TIDE";
        QTest::newRow("a step") << "step 4" << "Step 4: Village";
        QTest::newRow("words in any order") << "health moth" << QString::fromUtf16(u"THE SILK MOTH › Health");
        QTest::newRow("initials") << "abf" << "Add Boss Fight";
        QTest::newRow("without accents") << "anadir" << QString::fromUtf16(u"Añadir");
        QTest::newRow("a phrase") << "sunset thr" << QString::fromUtf16(u"…ou can see the sunset through her.");
        QTest::newRow("a part before its picture") << "clas" << "AFTER CLASS";
        QTest::newRow("nothing") << "qqq" << "";
    }

    void aFewLettersFindIt()
    {
        QFETCH(QString, typed);
        QFETCH(QString, first);
        const QList<Jump> commands{{Jump::Kind::Command, "Add Boss Fight"},
                                   {Jump::Kind::Command, QString::fromUtf16(u"Añadir")}};
        const Snapshot mod = templateMod();
        const Jump jump = findJumps(itemOf(mod), {}, commands, typed).value(0);
        QVERIFY2(jump.title.contains(first.mid(jump.phrase ? 4 : 0)) && jump.title.isEmpty() == first.isEmpty(),
                 qPrintable(jump.title));
        if (jump.phrase)
            QCOMPARE(mod.value(jump.address).mid(jump.phrase->begin, jump.phrase->length()), typed);
    }

    void eventsStandUnderWhatFirstLeadsToThem()
    {
        const Snapshot mod =
            modOf({{"m.ito", "[mystery]\n[progress]\ntwo_frc=\"mystery\\m\\a.ito\"\none_frc=\"mystery\\m\\z.ito\""},
                   {"m/z.ito", eventTo("y", "b")},
                   {"m/y.ito", eventTo("z", "c")},
                   {"m/b.ito", eventTo("gone")},
                   {"m/c.ito", "[enemy]"},
                   {"m/a.ito", eventTo("b")},
                   {"m/d.ito", "[event]"},
                   {"m/x.ito", eventTo("d")}});
        QCOMPARE(branchesOf(itemOf(mod)),
                 QList<Branch>({{"m/z.ito", 0},
                                {"m/y.ito", 0, 1},
                                {"m/c.ito", 0, 2},
                                {"m/b.ito", 0, 1},
                                {"m/a.ito", 1},
                                {"m/x.ito", {}, 0, true},
                                {"m/d.ito", {}, 1, true}}));
    }
};

ITOMAKI_TEST(TestFinding)
#include "tst_finding.moc"
