#include "core/base/files.h"
#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/images/fit.h"
#include "core/schema/meanings.h"
#include "core/screens/font.h"
#include "core/search/search.h"
#include "core/sound/audioformat.h"
#include "core/text/counting.h"
#include "core/text/speller.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPainter>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// Files as people make them, which must get the right verdict.
class TestOrdinaryFiles : public QObject
{
    Q_OBJECT

    static QByteArray sample(const QString &path) { return *readFile(testData("cases/" + path), 1 << 20); }
    static Snapshot textSample(const QString &name) { return modOf({{"e.ito", sample("text/" + name)}}); }
    static QString flavorOf(const Snapshot &mod) { return mod.value({"e.ito", "event", "flavor"}); }

    static Problems problemsOf(const Item &item, const QString &code)
    {
        Problems problems = checkItem(item);
        problems.removeIf([&code](const Problem &problem) { return problem.code != code; });
        return problems;
    }

    static QString copyOfTunnel(const Folder &folder)
    {
        for (const QString &path :
             QStringList{"mystery/tunnel.ito", "custom/platform.ito", "custom/guard.ito", "custom/art/guard.png"})
            folder.write("mod/" + path, sample("reaches-into-custom/" + path));
        return folder.path("mod/mystery/tunnel.ito");
    }

private slots:
    void aMysteryThatReachesIntoCustomIsFollowedAndShippedWhole()
    {
        const Folder folder;
        const QString tunnel = copyOfTunnel(folder);
        for (const QString &opened : {tunnel, folder.path("mod")}) {
            const CliRun run = cli({"check", opened});
            QVERIFY2(run.exitCode == 0 && run.out.count("[path-prefix]") == 4, qPrintable(run.out));
        }
        QVERIFY(cli({"routes", tunnel}).out.contains("GUARD"));
        QCOMPARE(cli({"export", tunnel, "--to", folder.path("out")}).exitCode, 0);
        QCOMPARE(folder.contents("out"), folder.contents("mod"));
        folder.write("game/worldofhorror.exe", "");
        QCOMPARE(cli({"install", tunnel, "--game", folder.path("game")}).exitCode, 0);
        QCOMPARE(folder.contents("game/custom"), folder.contents("mod/custom"));
        QCOMPARE(cli({"uninstall", tunnel, "--game", folder.path("game")}).exitCode, 0);
        QCOMPARE(folder.contents("game").size(), 1);
    }

    void itsFilesCanBeMovedIntoIt()
    {
        const Folder folder;
        const Item tunnel = *loadItem(copyOfTunnel(folder));
        Snapshot mod = tunnel.snapshot();
        QVERIFY(problemsOf(tunnel, "path-prefix").first().fixes.first().apply(mod));
        QVERIFY(mod.filesBelow("custom").isEmpty());
        const Item moved = *loadItem(folder.writeMod(mod, "moved") + "/mystery/tunnel.ito");
        QCOMPARE(moved.usedFiles().size(), 4);
        QVERIFY(problemsOf(moved, "path-prefix").isEmpty() && problemsOf(moved, "missing-file").isEmpty());
    }

    void oneFixAllMendsAllOfAnOutcomesKeys()
    {
        Snapshot mod = modOf({{"e.ito",
                               "[event]\r\noptions=\"1\"\r\ntesta=\"charm\"\r\nfaila=\"No.\"\r\nfailureprizea="
                               "\"doom\"\r\nfailurenumbera=\"2\"\r\n"}});
        QVERIFY(problemsOf(itemOf(mod), "unknown-value").first().message.contains("Did you mean charisma?"));
        QCOMPARE(problemsOf(itemOf(mod), "unknown-value").first().severity, Severity::Warning);
        fixSafely(mod);
        QVERIFY(problemsOf(itemOf(mod), "unknown-key").isEmpty());
        QCOMPARE(mod.value({"e.ito", "event", "failnumbera"}) + mod.value({"e.ito", "event", "failurea"}), "2No.");
    }

    void theGuidesHeaderAboveAFilledCardIsTidiedUnasked()
    {
        Snapshot mod = modOf({{"m.ito",
                               "[mystery]\r\nname=\"M\"\r\n[card_a]\r\nname=\"ONE\"\r\nflavor=\"a\"\r\n(OPTIONAL) "
                               "[card_b]\r\nname=\"TWO\"\r\nflavor=\"b\"\r\n"}});
        fixSafely(mod);
        QVERIFY(mod.document("m.ito").bytes().contains("\r\n[card_b]\r\nname=\"TWO\""));
    }

    void japaneseGetsOneNoteToAFile()
    {
        const QByteArray prose = QString(60, u'糸').toUtf8();
        Snapshot mod = modOf({{"e.ito", "[event]\noptions=1\nflavor=\"" + prose + "\"\nsuccessa=\"" + prose + '"'}});
        const Problems notes = problemsOf(itemOf(mod), "text-overflow");
        QCOMPARE(notes.size(), 1);
        QVERIFY(notes.first().fixes.first().apply(mod) && problemsOf(itemOf(mod), "text-overflow").isEmpty());
    }

    void aTitleIsAsWideAsInTheGame()
    {
        QCOMPARE(font::width(u"DRIFTING CLASSROOM", font::Face::Title), 189);
        const auto isTooWide = [](const QByteArray &title) {
            return !problemsOf(itemOf(modOf({{"e.ito", "[event]\nname=\"" + title + '"'}})), "text-overflow").isEmpty();
        };
        QVERIFY(!isTooWide("THE LAST TRAIN TO TOWN") && isTooWide("THE LAST TRAIN TO THE OLD TOWN"));
    }

    void theTemplatesGreySquareIsNoWrongColour()
    {
        QImage art(506, 220, QImage::Format_ARGB32);
        art.fill(Qt::black);
        QPainter(&art).fillRect(319, 1, 25, 24, QColor(0xC0C0C0));
        QCOMPARE(inspectPixels(art).foreign, 0);
        art.setPixel(100, 100, 0xFFC0C0C0);
        QCOMPARE(inspectPixels(art).foreign, 1);
    }

    void whatLooksTheSameIsReplaced()
    {
        Snapshot mod = textSample("find.ito");
        const QList<Address> fields = findText(itemOf(mod), {"old well"});
        QCOMPARE(*replaceText(mod, fields, {"old well"}, "new pump"), 3);
        QVERIFY(flavorOf(mod).endsWith("The New Pump, the new pump, the New Pump."));
        QCOMPARE(matchesIn(flavorOf(mod), {"didn't"}).size(), 2);
    }

    void wordsAreCountedAndInvisibleSignsGo()
    {
        QCOMPARE(countText(flavorOf(textSample("word-count.ito"))).words, 7);
        QCOMPARE(countText("a well-known 3.5 U.S.A.").words, 4);
        Snapshot mod = textSample("invisible.ito");
        QVERIFY(problemsOf(itemOf(mod), "missing-glyph").first().fixes.first().apply(mod));
        QCOMPARE(flavorOf(mod), "The gate is shut.");
    }

    void abbreviationsAndCompoundsAreSpeltRight()
    {
        const Folder folder;
        folder.write("xx_DE.aff", "SET UTF-8\nWORDCHARS -.\n");
        const QString words = "Dr. Weber wartet ca. zehn Minuten vor Tür Nr. bzw. im Arbeits- und Schlafzimmer Wie "
                              "geht The corridor is empty";
        const Result<QString> code =
            addDictionary(folder.write("xx_DE.dic", "20\n" + words.toUtf8().replace(' ', '\n')));
        const Speller speller(*Dictionary::load(*code), {}, {});
        QCOMPARE(speller.misspellingsIn(flavorOf(textSample("german.ito"))).size(), 0);
        QCOMPARE(speller.misspellingsIn(flavorOf(textSample("soft-hyphen.ito"))).size(), 0);
        QCOMPARE(speller.misspellingsIn("Arbeits bzv. Wie").size(), 2);
        QCOMPARE(speller.suggestions("bzv").value(0), "bzw");
        QVERIFY(addDictionary(folder.write("xx_DE.dic", "20\n")).message().contains("No word"));
    }

    void picturesOfEveryKindAreRead()
    {
        const auto upright = [](const QString &name) { return *uprightPicture(sample("pictures/" + name)); };
        QCOMPARE(upright("deferred-clear.gif"), upright("control.gif"));
        QCOMPARE(upright("no-first-clear.gif"), upright("control.gif"));
        QCOMPARE(upright("header56.bmp").size(), QSize(32, 32));
        QCOMPARE(upright("palette24.bmp").size(), QSize(32, 32));
        QCOMPARE(upright("noeoi.jpg").size(), QSize(218, 207));
        QCOMPARE(upright("arrow.webp").size(), QSize(195, 164));
        QCOMPARE(upright("arrow.jpg").size(), QSize(195, 164));
        const Snapshot mod =
            modOf({{"m.ito", "[mystery]\n[intro]\nart=\"a.png\""}, {"a.png", sample("pictures/badcrc.png")}});
        QVERIFY(problemsOf(itemOf(mod), "image-format").value(0).message.contains("checksum"));
    }

    void soundsThatWouldNotPlayAreTold()
    {
        QCOMPARE(audioFormat(sample("sounds/cut.ogg")), AudioFormat::CutOff);
        QCOMPARE(audioFormat(sample("sounds/empty.wav")), AudioFormat::Empty);
        QCOMPARE(audioFormat(sample("sounds/four.wav")), AudioFormat::OddChannels);
    }

    void everyFactAboutANameHasItsWords()
    {
        for (const QString &name : gameNames(NameList::Cards)) {
            const QString meaning = meaningOf(NameList::Cards, name);
            QVERIFY2(!meaning.isEmpty() && !meaning.contains("  ") && !meaning.contains(", ,")
                         && !meaning.endsWith(' '),
                     qPrintable(name));
        }
        QCOMPARE(meaningOf(NameList::Curses, "HOLES"), "Stamina -2 when a mystery ends");
        QVERIFY(meaningOf(NameList::ItemPools, "poor").contains("steak knife"));
    }

    void aLongPathIsSavedAndZipped()
    {
        const Folder folder;
        const QString deep = QString(100, 'a') + '/' + QString(100, 'b') + '/' + QString(100, 'c');
        const QString mod = folder.writeTemplate("example", deep);
        QCOMPARE(cli({"rename", mod, folder.path(deep + "/silk/xray.ito"), folder.path(deep + "/silk/film.ito")}).err,
                 "");
        QCOMPARE(cli({"export", mod, "--to", folder.path(deep + "/out.zip")}).err, "");
        QVERIFY(folder.read(deep + "/out.zip").contains("film.ito"));
    }
};

ITOMAKI_TEST(TestOrdinaryFiles)
#include "tst_ordinaryfiles.moc"
