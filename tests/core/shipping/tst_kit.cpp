#include "core/base/application.h"
#include "core/edits/moving.h"
#include "core/mod/sidecarfiles.h"
#include "core/screens/layout.h"
#include "core/shipping/changelist.h"
#include "core/shipping/description.h"
#include "core/shipping/kit.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// What a reader sees of markup: a tag is a `|`, but inside [noparse] only its own end is one.
QString asShown(const QString &markup)
{
    QString shown;
    for (qsizetype at = 0; at < markup.size();) {
        if (markup.mid(at, 9).toLower() == "[noparse]") {
            const qsizetype end = markup.indexOf("[/noparse]", at, Qt::CaseInsensitive);
            shown += markup.mid(at + 9, end - at - 9);
            at = end < 0 ? markup.size() : end + 10;
        } else {
            shown += markup[at] == '[' ? QChar('|') : markup[at];
            at = markup[at] == '[' ? std::max(at, markup.indexOf(']', at)) + 1 : at + 1;
        }
    }
    return shown;
}

} // namespace

class KitTest : public QObject
{
    Q_OBJECT

private slots:
    void theCommandWritesAKitWithoutSpoilers()
    {
        const Folder folder;
        const QString mod = folder.writeTemplate("example", "mod");
        QCOMPARE(cli({"kit", mod, "--out", folder.path("kit")}).exitCode, 0);
        const QStringList usual{"cover.png",           "description.txt",  "screens/event-classroom.png",
                                "screens/intro-1.png", "screens/list.png", "screens/step-1.png"};
        QCOMPARE(folder.contents("kit").keys(), usual);
        QCOMPARE(pictureHeader(folder.read("kit/cover.png")).size, QSize(1024, 1024));
        QCOMPARE(pictureHeader(folder.read("kit/screens/list.png")).size, QSize(1024, 576));
        const QByteArray description = folder.read("kit/description.txt");
        QVERIFY(description.startsWith("[h1]SINISTER STORY OF THE SILKEN STRAND[/h1]\nEveryone wants"));
        QVERIFY(description.contains("[*]Itomaki") && description.contains("How to install")
                && !description.contains("MOTH"));

        QCOMPARE(cli({"kit", mod, "--out", folder.path("kit"), "--screen", "Ending-A-1", "--scale", "3"}).exitCode, 0);
        QCOMPARE(pictureHeader(folder.read("kit/screens/ending-a-1.png")).size, QSize(1536, 864));
        folder.write("kit/screens/mine.png", "mine");
        QCOMPARE(cli({"kit", mod, "--out", folder.path("kit")}).exitCode, 0);
        QCOMPARE(folder.contents("kit").size(), usual.size() + 1);
        QCOMPARE(folder.read("kit/screens/mine.png"), "mine");
    }

    void theCommandExplainsWhatItRefuses()
    {
        const Folder folder;
        const QString mod = folder.writeTemplate();
        const QMap<QString, QByteArray> before = folder.contents();
        const auto refuses = [&mod](const QStringList &options, const QString &cause) {
            const CliRun run = cli(QStringList{"kit", mod} + options);
            return run.exitCode == 2 && run.err.contains(cause);
        };
        QVERIFY(refuses({"--out", folder.path("silk/art")}, "itself is kept there"));
        QVERIFY(refuses({"--out", folder.path("kit"), "--scale", "4"}, "from 2 to 3"));
        QVERIFY(refuses({"--out", folder.path("kit"), "--screen", "credits"}, "intro-1"));
        QCOMPARE(folder.contents(), before);
    }

    void theCoverIsSmallWhateverTheArt()
    {
        QImage noise(1024, 1024, QImage::Format_ARGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(noise.bits()), qsizetype(1024) * 1024);
        const QImage cover = paintCover(noise, QString(5000, u'糸'), QString(5000, 'w'),
                                        {.zoom = 1, .shift = {9999, -9999}}, defaultPalette());
        QVERIFY(encodePng(cover).size() < 1'000'000);
        QVERIFY(paintCover({}, "ONE", {}, {}, defaultPalette()) != paintCover({}, "TWO", {}, {}, defaultPalette()));
    }

    void anAuthorsTextStaysText()
    {
        const QStringList pieces{"[",       "]", "/", "noparse", "[/noparse]", "[NoParse]", "[b]",
                                 "[url=x]", "a", " ", "\n",      "%1",         "\\1"};
        QRandomGenerator random(4);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int count = random.bounded(8); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            QCOMPARE(asShown(asSteamText(text) + "[b]"), text + '|');
        }

        Snapshot mod = templateMod();
        mod.setValue({"silk.ito", "mystery", "name"}, "[/h1][b]A");
        mod.setValue({"silk.ito", "mystery", "description"}, "One[*]#Two");
        mod.setValue({"silk/classroom.ito", "event", "author"}, "[i]Guest");
        mod.setValue({"silk/classroom.ito", "event", "contact"}, "[url]");
        const QString shown = asShown(pageDescription(itemOf(mod)));
        QVERIFY(shown.startsWith("|[/h1][b]A|\nOne[*]\nTwo\n"));
        QVERIFY(shown.contains("|[i]Guest ([url])\n"));

        mod.setValue({"silk.ito", "mystery", "description"}, QString("[/noparse]é").repeated(9000));
        const QString cut = pageDescription(itemOf(mod));
        QVERIFY(cut.toUtf8().size() <= descriptionBytes && asShown(cut).contains("|How to install|"));
    }

    void thePageIsInTheModsLanguage()
    {
        const Item mod = itemOf(modOf({{"m.ito",
                                        "[mystery]\ndescription=\"Llueve en el pueblo y las luces tiemblan.\"\n"
                                        "[progress]\none_loc=\"school\"\n"}}));
        isolateUser();
        languageSetting.set("en");
        installCatalogue();
        QCOMPARE(languageOfText(mod), "es");
        QVERIFY(pageDescription(mod).contains(u"Cómo instalar"));
        const Screen step{ScreenKind::Step, "m.ito"};
        QVERIFY(textsOn(kitLayout(mod, step, "es")).join(' ').contains("BOSQUE"));
        QVERIFY(textsOn(layOut(mod.snapshot(), step)).join(' ').contains("FOREST"));
        QCOMPARE(languageOfText(itemOf(templateMod())), "en");
        QCOMPARE(
            languageOfText(itemOf(modOf({{"f.ito", "[event]\nflavor=\"Il y a du sang, con una porta del mar.\""}}))),
            QString());

        Snapshot changed = mod.snapshot();
        changed.setValue({"m.ito", "progress", keys::step(0).text}, "Los pinos.");
        const QString changes = describeChanges(mod, itemOf(changed), true);
        QVERIFY2(changes.contains("Paso 1: Escuela"), qPrintable(changes));
        QCOMPARE(quantityLabel(Quantity::Stamina), "Stamina");
    }

    void aPackHasAnAuthorOfItsOwn()
    {
        Snapshot pack = samplePack();
        QVERIFY(setPackDetail(pack, "author", "The Night Shift"));
        QCOMPARE(plainValue(wholeOf(pack), "author"), "The Night Shift");
        QVERIFY(pageDescription(wholeOf(pack)).contains("[*]The Night Shift"));
    }

    void theChoicesAreKeptAndOutlastARename()
    {
        Snapshot mod = templateMod();
        KitSettings settings = *kitSettingsOf(itemOf(mod));
        QCOMPARE(settings.art, "silk/art/intro.png");
        settings = {"silk/art/mill.png",
                    "MILL",
                    {7, {3, -4}, TitleSpot::Top, false},
                    "raw",
                    3,
                    {"list", "card-a", "event-classroom"}};
        QVERIFY(keepKitSettings(mod, "silk.ito", settings));
        QCOMPARE(*kitSettingsOf(itemOf(mod)), settings);

        // The event is no longer the first, and so gives something away.
        mod.setValue({"silk.ito", "progress", "two_frc"}, mod.value({"silk.ito", "progress", "one_frc"}));
        mod.setValue({"silk.ito", "progress", "one_frc"}, {});
        QVERIFY(moveFile(mod, "silk.ito", "wool.ito", {}));
        QCOMPARE(kitSettingsOf(itemOf(mod))->art, "wool/art/mill.png");
        QCOMPARE(kitSettingsOf(itemOf(mod))->screens, QStringList({"list", "card-a"}));
    }
};

ITOMAKI_TEST(KitTest)
#include "tst_kit.moc"
