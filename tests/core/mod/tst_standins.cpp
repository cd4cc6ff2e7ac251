#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/edits/attaching.h"
#include "core/edits/choosing.h"
#include "core/edits/formedits.h"
#include "core/edits/newparts.h"
#include "core/edits/pictures.h"
#include "core/edits/templates.h"
#include "core/mod/labels.h"
#include "core/mod/references.h"
#include "core/mod/standins.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QTranslator>

using namespace itomaki;
using namespace itomaki::testing;

class TestStandIns : public QObject
{
    Q_OBJECT

    /// The texts and pictures that would pass for the author's own.
    static QStringList ownContent(const Snapshot &mod)
    {
        QStringList own;
        for (const QString &file : itemOf(mod).usedDocuments()) {
            for (const SectionSpec &section : sectionSpecs(mod.document(file).kind())) {
                for (const Field &field : section.fields) {
                    const Address address{file, section.name, field.key};
                    if ((field.isText() || field.type == FieldType::Picture) && field.key != "author"
                        && mod.has(address) && !isStandIn(mod, address))
                        own.append(mod.value(address));
                }
            }
        }
        own.sort();
        return own;
    }

    const Address m_frame{"boss/enemy.ito", "enemy", "art01"};

    void replaceFrame(Snapshot &mod, const QString &name, QRgb colour) const
    {
        replacePicture(mod, m_frame, name, pngOf(artSpec(ArtSlot::Enemy).size, colour), {});
    }

private slots:
    void allOfATemplateButItsTitleIsAStandIn()
    {
        QCOMPARE(ownContent(templateMod("short")), QStringList{"A SHORT MYSTERY"});
        QCOMPARE(ownContent(templateMod("boss")), QStringList{"A MYSTERY WITH A BOSS"});
        QVERIFY(std::ranges::none_of(checkItem(itemOf(templateMod("example"))), &Problem::isToDo));
    }

    void allThatCommandsAddIsAStandIn()
    {
        Snapshot mod = templateMod("short");
        const QString file = "short.ito";
        insertStep(mod, file, 1);
        insertPage(mod, {file, "intro"}, 1);
        insertPage(mod, {file, "ending_a"}, 1);
        addCard(mod, file, 0);
        addOption(mod, createLinked(mod, {file, "progress", "one_frc"}, "1"));
        QVERIFY(addEndingChoice(mod, file, "2", 3));
        mod.removeKey({file, "progress", "location"});
        QVERIFY(addBossFight(mod, file, "3"));
        QCOMPARE(ownContent(mod), QStringList({"1", "2", "3", "A SHORT MYSTERY"}));
    }

    void everyTranslationOfAStandInIsOne()
    {
        const QJsonObject lists =
            QJsonDocument::fromJson(*readFile(":/data/stand-ins.json", limits::mebibyte)).object();
        int translated = 0;
        for (const char *language : {"es", "ja"}) {
            QTranslator translator;
            QVERIFY(translator.load(QString(":/translations/itomaki_%1.qm").arg(QLatin1String(language))));
            for (const QString &box : lists.keys()) {
                QStringList texts;
                for (const QVariant &row : lists[box].toArray().toVariantList())
                    texts += row.toStringList();
                for (QString text : texts) {
                    const QString letter = text.endsWith(" A") ? QString("A") : QString();
                    text = letter.isEmpty() ? text : text.chopped(1) + "%1";
                    const QString translation =
                        translator.translate("Itomaki", text.toUtf8().constData()).replace("%1", letter);
                    QVERIFY2(translation.isEmpty() || texts.contains(translation), qPrintable(translation));
                    translated += !translation.isEmpty();
                }
            }
        }
        QVERIFY(translated > 40);
    }

    void aNewModSpeaksTheAuthorsLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("name");
        for (const QString &language : QStringList{"es", "ja"}) {
            for (const QString &name : QStringList{"short", "boss", "event", "enemy", "character", "pack"})
                QTest::newRow(qPrintable(language + ' ' + name)) << language << name;
        }
    }

    void aNewModSpeaksTheAuthorsLanguage()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, name);
        const Folder folder;
        const Item english = *newMod(folder.path(), "Tide", name);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/itomaki_" + language + ".qm"));
        QVERIFY(QCoreApplication::installTranslator(&translator));
        const Item translated = *newMod(folder.path(), "Tide", name);

        for (const QString &file : english.usedDocuments()) {
            const QList<Address> standIns = standInsIn(english.snapshot(), file);
            QCOMPARE(standInsIn(translated.snapshot(), file), standIns);
            for (const Address &field : standIns) {
                const QString text = translated.snapshot().value(field);
                QVERIFY2(text.endsWith(".png") || text != english.snapshot().value(field), qPrintable(text));
            }
        }
        for (const Problem &problem : checkItem(translated))
            QVERIFY2(problem.isToDo(), qPrintable(problem.message));
    }

    void aTextCountsOnlyWhereWePutIt_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("first release") << QByteArray("optiona=\"go on\"\nsuccessa=\"Tell what happens next.\"")
                                       << "optiona successa";
        QTest::newRow("an ordinary button") << QByteArray("optiona=\"go on\"\nsuccessa=\"You do.\"") << "";
        QTest::newRow("in Spanish") << QByteArray("optiona=\"nombra la opci\xC3\xB3n\"") << "optiona";
        QTest::newRow("another box's") << QByteArray("name=\"THE OLD HOUSE\"") << "";
        QTest::newRow("changed") << QByteArray("flavor=\"Describe what the player finds!\"") << "";
        QTest::newRow("never shown") << QByteArray("testa=\"story\"\nfailurea=\"Tell what happens next.\"") << "";
    }

    void aTextCountsOnlyWhereWePutIt()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, expected);
        QStringList found;
        for (const Address &field : standInsIn(modOf({{"e.ito", "[event]\n" + keys}}), "e.ito"))
            found.append(field.key);
        QCOMPARE(found.join(' '), expected);
    }

    void aNewModStillPassesStrictly()
    {
        const Folder folder;
        const CliRun run = cli({"check", "--strict", *createMystery(folder.path(), "Tide", "boss")});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out.count("[stand-in]"), 27);
    }

    void theSecondFrameFollowsUnlessItIsTheAuthorsOwn()
    {
        Snapshot mod = templateMod("boss");
        const Address second = m_frame.withKey("art02");
        replaceFrame(mod, "mine.png", 0xFF000000);
        QCOMPARE(mod.value(second), mod.value(m_frame));
        QVERIFY(!mod.file("boss/art/enemy1.png") && !mod.file("boss/art/enemy2.png"));
        replaceFrame(mod, "better.png", 0xFFFFFFFF);
        QCOMPARE(linkedFile(mod, second)->picture().pixel(0, 0), 0xFFFFFFFF);

        attachFile(mod, second, "own.png", pngOf(artSpec(ArtSlot::Enemy).size));
        replaceFrame(mod, "best.png", 0xFFC000C0);
        QCOMPARE(linkedFile(mod, second)->picture().pixel(0, 0), 0xFF000000);
    }

    void aTemplatePictureStaysWhileAnythingUsesIt()
    {
        const Folder folder;
        Snapshot mod = *loadSnapshot(folder.writeTemplate("short"));
        folder.write("copy.ito", "[mystery]\nart=\"short\\art\\icon.png\"");
        addEnding(mod, "short.ito", 1);
        for (const Address &field :
             {Address{"short.ito", "ending_a", "end_img"}, Address{"short.ito", "mystery", "art"}})
            replacePicture(mod, field, "mine.png", pngOf({8, 8}), {});
        QVERIFY(mod.file("short/art/ending.png") && mod.file("short/art/icon.png"));
    }

    void aPrizeGoesWhereItWorks_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("slot");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const QByteArray none;
        QTest::newRow("a success gives") << none << "winprizea" << "stamina" << "Stamina +1";
        QTest::newRow("a failure costs") << none << "failprizea" << "reason" << "Reason -1";
        QTest::newRow("doom costs by rising")
            << QByteArray("failprizea=reason\nfailnumbera=-1") << "failprizea" << "doom" << "Doom +1";
        QTest::newRow("an own amount stays")
            << QByteArray("failprizea=reason\nfailnumbera=-3") << "failprizea" << "stamina" << "Stamina -3";
        QTest::newRow("the ending joins")
            << QByteArray("winprizea=funds\nwinnumbera=2") << "winprizea" << "ending_trigger" << "Funds +2, Ending B";
        QTest::newRow("an extra makes way") << QByteArray("extra_winprizea=doom\nextra_winnumbera=2") << "winprizea"
                                            << "ending_trigger" << "Doom +2, Ending B";
        QTest::newRow("no room") << QByteArray("winprizea=curse\nextra_winprizea=doom\nextra_winnumbera=2")
                                 << "winprizea" << "ending_trigger" << "refused";
    }

    void aPrizeGoesWhereItWorks()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, slot);
        QFETCH(QString, code);
        QFETCH(QString, expected);
        Snapshot mod = modOf({{"e.ito", "[event]\ntesta=luck\n" + keys}});
        const bool chosen = bool(choosePrize(mod, {"e.ito", "event", slot}, code));
        QCOMPARE(chosen ? outcomeLabel(mod, "e.ito", 0, slot.startsWith("win")) : QString("refused"), expected);
    }
};

ITOMAKI_TEST(TestStandIns)
#include "tst_standins.moc"
