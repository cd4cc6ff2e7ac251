#include "core/base/limits.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class TestCli : public QObject
{
    Q_OBJECT

private slots:
    void newMakesACleanMystery()
    {
        const Folder folder;
        const CliRun run = cli({"new", folder.path(), "--name", "Last Train", "--template", "boss"});
        QCOMPARE(run.out.trimmed(), QDir::toNativeSeparators(folder.path("last_train.ito")));
        QCOMPARE(cli({"check", "--strict", run.out.trimmed()}).exitCode, 0);
        const auto written = folder.contents();
        QCOMPARE(cli({"new", folder.path(), "--name", "LAST TRAIN"}).exitCode, 2);
        QCOMPARE(folder.contents(), written);
    }

    void dumpGivesBothReadings()
    {
        const Folder folder;
        const QString file = folder.write("e.ito", "[Event]\r\nName=\"say \"no\"#twice\"\r\nMine=1\r\n");
        const auto compact = [](const CliRun &run) {
            return QJsonDocument::fromJson(run.out.toUtf8()).toJson(QJsonDocument::Compact);
        };
        QCOMPARE(compact(cli({"dump", file})), "{\"event\":{\"Mine\":\"1\",\"name\":\"say \\\"no\\\"#twice\"}}");
        QCOMPARE(compact(cli({"dump", file, "--as-game"})), "{\"Event\":{\"Mine\":\"1\",\"Name\":\"say \"}}");
    }

    void setTakesAnyValue()
    {
        const Folder folder;
        const QString file = folder.write("m.ito", "[card_a]\nname=\"caf\xE9\"\na_value=1 ; why\n");
        QCOMPARE(cli({"set", file, "card_a", "a_value", "-1"}).exitCode, 0);
        QCOMPARE(cli({"set", file, "card_a", "tags", "--help"}).exitCode, 0);
        QCOMPARE(folder.read("m.ito"), "[card_a]\nname=\"caf\xE9\"\ntags=\"--help\"\na_value=-1 ; why\n");
        QVERIFY(cli({"set", file, "card_a", "tags", QString::fromUtf16(u"糸")}).err.contains("UTF-8"));
        QCOMPARE(cli({"set", file, "card_a", "a=b", "x"}).exitCode, 2);
    }

    void renderWritesEachScreen()
    {
        const Folder folder;
        const QString file = folder.writeTemplate("short");
        QCOMPARE(cli({"render", file, "--out", folder.path("all")}).exitCode, 0);
        QCOMPARE(folder.contents("all").keys().join(' '),
                 "ending-a-1.png intro-1.png list.png step-1.png step-2.png step-3.png summary-a.png");
        cli({"render", file, "--out", folder.path("one"), "--screen", "step-2", "--scale", "2", "--palette",
             "tide-1bit"});
        QCOMPARE(folder.contents("one").size(), 1);
        const QImage image(folder.path("one/step-2.png"));
        QCOMPARE(image.size(), QSize(1024, 576));
        QCOMPARE(image.convertToFormat(QImage::Format_Indexed8, Qt::ThresholdDither).colorCount(), 2);
    }

    void renameMovesTheFileAndSparesANeighbours()
    {
        const Folder folder;
        const QString file = folder.writeTemplate("boss");
        QCOMPARE(cli({"rename", file, folder.path("boss/enemy.ito"), folder.path("boss/foes/it.ito")}).exitCode, 0);
        QVERIFY(folder.read("boss/encounter.ito").contains("mystery\\boss\\foes\\it.ito"));
        QVERIFY(!QFile::exists(folder.path("boss/enemy.ito")));
        QCOMPARE(cli({"check", "--strict", file}).exitCode, 0);

        folder.write("other.ito", "[mystery]\nart=boss\\art\\icon.png");
        QVERIFY(cli({"rename", file, folder.path("boss/art/icon.png"), folder.path("boss/i.png")})
                    .err.contains("other.ito"));
    }

    void badInputExitsWithTwoAndNamesTheCause()
    {
        const Folder folder;
        const QString good = folder.writeTemplate("short");
        const QList<std::pair<QStringList, QString>> cases{
            {{}, "No command"},
            {{"frobnicate"}, "no command frobnicate"},
            {{"dump"}, "FILE is missing"},
            {{"dump", good, "extra"}, "extra"},
            {{"dump", good, "--nonsense"}, "nonsense"},
            {{"dump", folder.path("none.ito")}, "no such file"},
            {{"dump", folder.path()}, "folder"},
            {{"dump", folder.write("picture.ito", pngOf({8, 8}))}, "binary"},
            {{"dump", folder.write("big.ito", QByteArray(limits::itoBytes + 1, ' '))}, "4 MiB"},
            {{"render", good}, "--out is missing"},
            {{"render", good, "--out", folder.path("o"), "--screen", "step-9"}, "step-3"},
            {{"render", good, "--out", folder.path("o"), "--scale", "0"}, "--scale"},
            {{"new", folder.path(), "--name", "X", "--template", "epic"}, "epic"},
        };
        for (const auto &[arguments, cause] : cases) {
            const CliRun run = cli(arguments);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.out.isEmpty() && run.err.contains(cause), qPrintable(run.err));
        }
    }

    void theProgramNeedsNoDisplayAndSpeaksUtf8()
    {
        const Folder folder;
        const QString title = QString::fromUtf16(u"糸巻き é");
        const auto run = [](const QStringList &arguments) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.remove("DISPLAY");
            environment.remove("QT_QPA_PLATFORM");
            QProcess process;
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationDirPath() + "/../itomaki-cli", arguments);
            process.waitForFinished();
            return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
        };
        const QString file = run({"new", folder.path(title), "--name", title, "--template", "short"});
        QCOMPARE(QJsonDocument::fromJson(run({"dump", file}).toUtf8())["mystery"]["name"].toString(), title);
        QVERIFY(QFile::exists(run({"render", file, "--out", folder.path(), "--screen", "list"})));
    }
};

ITOMAKI_TEST(TestCli)
#include "tst_cli.moc"
