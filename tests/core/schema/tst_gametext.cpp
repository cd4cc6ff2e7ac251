#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/schema/gametext.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;
using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1String itemsFile("language/engLanguage/woh_small.jn");

/// All made up, but for the two names that our own lists have.
void writeGame(const Folder &game)
{
    game.write(itemsFile,
               "TORCH|たいまつ\r\nIt burns for a while.|しばらく燃える。\r\nGLASS BOBBIN|ガラスの糸巻き\r\n");
    game.write("language/engLanguage/woh_spell.jn", "UNSPOOL|ほどき\n");
    game.write("language/engLanguage/woh_perk.jn", "STEADY HAND\n");
    game.write("language/engLanguage/woh_peak.jn", "FLASHLIGHT|電灯\nICE HOOK|氷の鉤\n");
    game.write("language/GERlanguage/WOH_SMALL.JN", "Fackel|たいまつ\nSie brennt.|\nGROßE SPULE|\n");
    game.write("language/GERlanguage/woh_spell.jn", "ABSPULEN|\n");
    game.write("language/GERlanguage/woh_perk.jn", "RUHIGE HAND|\n");
    game.write("language/GERlanguage/woh_peak.jn", "LAMPE|\nEISHAKEN|\n");
}

QByteArray eventGiving(const QString &prize, const QString &name)
{
    return QString(
               "[event]\nname=\"E\"\nlocation=\"school\"\nflavor=\"x\"\noptions=\"1\"\noptiona=\"a\"\ntesta=\"story\"\n"
               "successa=\"s\"\nwinprizea=\"%1\"\nwinnumbera=\"%2\"\n")
        .arg(prize, name)
        .toUtf8();
}

} // namespace

class TestGameText : public QObject
{
    Q_OBJECT

private slots:
    void aNameIsKnownIfItIsAWholeColumn_data()
    {
        QTest::addColumn<QString>("prize");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("fixed");
        QTest::newRow("newer than our lists") << "item" << "GLASS BOBBIN" << "" << "";
        QTest::newRow("in a later file") << "item" << "ICE HOOK" << "" << "";
        QTest::newRow("German") << "spell_ex" << "ABSPULEN" << "" << "";
        QTest::newRow("not in capitals") << "item" << "Fackel" << "" << "";
        QTest::newRow("Japanese") << "item" << u"ガラスの糸巻き"_s << "" << "";
        QTest::newRow("part of a line") << "item" << "BOBBIN" << "unknown-name" << "";
        QTest::newRow("a slip") << "item" << "EISHAKN" << "unknown-name" << "EISHAKEN";
        QTest::newRow("letter case") << "item" << "Ice Hook" << "wrong-case" << "ICE HOOK";
        QTest::newRow("a pool is a code") << "itempool" << "ICE HOOK" << "unknown-name" << "";
    }

    void aNameIsKnownIfItIsAWholeColumn()
    {
        QFETCH(QString, prize);
        QFETCH(QString, name);
        const Folder game;
        writeGame(game);
        Snapshot mod = modOf({{"e.ito", eventGiving(prize, name)}});
        Problems problems = checkItem(itemOf(mod), {}, GameText::read(game.path()));
        problems.removeIf([](const Problem &problem) { return problem.address.key != "winnumbera"; });
        QTEST(problems.value(0).code, "problem");
        const QList<Fix> fixes = problems.value(0).fixes;
        if (!fixes.isEmpty())
            QVERIFY(fixes.first().apply(mod));
        QTEST(fixes.isEmpty() ? QString() : mod.value({"e.ito", "event", "winnumbera"}), "fixed");
    }

    void theListsFollowTheLanguage()
    {
        const Folder game;
        writeGame(game);
        const GameText text = GameText::read(game.path());
        QCOMPARE(text.notices(), QStringList());
        QCOMPARE(text.offered(NameList::Items, "ger"), (QStringList{"Fackel", u"GROßE SPULE"_s, "LAMPE"}));
        QCOMPARE(text.offered(NameList::Spells, "jap"), QStringList{u"ほどき"_s});
        QCOMPARE(text.offered(NameList::Items, "eng").size(), gameNames(NameList::Items).size() + 1);
        QVERIFY(text.offered(NameList::Cards, "ger").contains("LIGHTSOURCE"));
        QVERIFY(!text.offered(NameList::Allies, "eng").contains("TORCH"));
        QCOMPARE(text.offered(NameList::Items, "pol"), gameNames(NameList::Items));
        QCOMPARE(text.offered(NameList::Characters, "ger"), gameNames(NameList::Characters));
        QVERIFY(text.candidates(NameList::Items).contains("ICE HOOK"));
        QVERIFY(!text.candidates(NameList::Items).contains("Sie brennt."));
    }

    void aFileIsReadAsSavedOrSkippedWithANotice_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("notice");
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("a mark") << QByteArray("\xEF\xBB\xBFSPOOL|x\r\n") << "";
        QTest::newRow("UTF-16") << QByteArray(utf16(u"SPOOL|x\r\n")) << "";
        QTest::newRow("one column, no last break") << QByteArray("SPOOL") << "";
        QTest::newRow("a code page") << QByteArray("SPOOL|\n\xC9P\xC9"
                                                   "E|\n")
                                     << "woh_small.jn is not UTF-8";
        QTest::newRow("cut off") << QByteArray("SPOOL|\xE3\x81") << "not UTF-8";
        QTest::newRow("binary") << QByteArray("SPOOL|\n\0\0", 9) << "not UTF-8";
        QTest::newRow("huge") << "SPOOL|\n" + QByteArray(limits::languageFileBytes, 'x') << "8 MiB";
        QTest::newRow("endless") << "SPOOL|\n" + QByteArray(200'000, '\n') << "lines";
        QTest::newRow("missing") << QByteArray() << "lacks woh_small.jn";
    }

    void aFileIsReadAsSavedOrSkippedWithANotice()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, notice);
        const Folder game;
        writeGame(game);
        game.write(itemsFile, bytes);
        if (bytes.isEmpty())
            QVERIFY(QFile::remove(game.path(itemsFile)));
        const GameText text = GameText::read(game.path());
        QCOMPARE(text.notices().size(), notice.isEmpty() ? 0 : 1);
        QVERIFY2(text.notices().value(0).contains(notice), qPrintable(text.notices().value(0)));
        QCOMPARE(text.knows(NameList::Items, "SPOOL"), notice.isEmpty());
        QVERIFY(text.knows(NameList::Spells, "UNSPOOL"));
    }

    void checkKnowsAGameOnlyWhenToldOfIt()
    {
        const Folder game;
        const QString event = game.write("e.ito", eventGiving("item", "GLASS BOBBIN"));
        CliRun run = cli({"check", event, "--game", game.path()});
        QVERIFY(run.out.contains("unknown-name") && run.err.contains("no language files"));
        QCOMPARE(cli({"check", event, "--game", game.path("nowhere")}).exitCode, 2);

        writeGame(game);
        run = cli({"check", event, "--game", game.path()});
        QVERIFY2(!run.out.contains("unknown-name") && run.err.isEmpty(), qPrintable(run.out + run.err));
        QVERIFY(cli({"check", event}).out.contains("unknown-name"));
    }
};

ITOMAKI_TEST(TestGameText)
#include "tst_gametext.moc"
