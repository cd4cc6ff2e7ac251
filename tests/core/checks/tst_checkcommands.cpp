#include "core/base/limits.h"
#include "tests/core/checks/cleanmod.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class CheckCommandsTest : public QObject
{
    Q_OBJECT

    static void write(const Folder &folder, const QString &file, const QByteArray &from, const QByteArray &to)
    {
        Snapshot mod = cleanMod();
        plant(mod, file, from, to);
        for (const File &each : mod.files())
            folder.write("mods/" + each.path(), *each.bytes());
    }

    static QJsonArray problemsIn(const CliRun &run)
    {
        return QJsonDocument::fromJson(run.out.toUtf8())["problems"].toArray();
    }

private slots:
    void linkedEventIsJudgedOnce()
    {
        const Folder folder;
        write(folder, "m/bath.ito", "story", "Story");
        folder.write("mods/twin.ito", folder.read("mods/m.ito"));
        folder.write("mods/save.ito", "[progress_of_the_game]\r\na=1\r\n");
        const QString given = folder.path() + "/./mods";
        for (const QStringList &paths : {QStringList{given}, {given + "/m/bath.ito", given + "/m.ito"}}) {
            const CliRun run = cli(QStringList{"check"} + paths);
            QCOMPARE(run.exitCode, 1);
            QCOMPARE(run.out,
                     given
                         + "/m/bath.ito:6: error: The game minds letter case: it knows story, but not Story. "
                           "[wrong-case]\n");
        }
    }

    void jsonHasNullsWhereNothingApplies()
    {
        const Folder folder;
        write(folder, "m.ito", "=-1", "=\"-1\"");
        folder.write("mods/m/notes.txt", "notes");
        const CliRun run = cli({"check", "--json", folder.path("mods/m.ito")});
        QCOMPARE(run.exitCode, 0);
        const QJsonArray problems = problemsIn(run);
        QCOMPARE(problems.size(), 2);
        QJsonObject first = problems[0].toObject();
        QVERIFY(!first.take("message").toString().isEmpty());
        const QJsonObject expected{{"code", "quoted-number"},
                                   {"severity", "warning"},
                                   {"file", folder.path("mods/m.ito")},
                                   {"line", 12},
                                   {"section", "card_a"},
                                   {"key", "a_value"},
                                   {"fixable", true},
                                   {"safe", true}};
        QCOMPARE(first, expected);
        QVERIFY(problems[1]["line"].isNull() && problems[1]["section"].isNull() && problems[1]["key"].isNull());
        QCOMPARE(cli({"check", "--strict", folder.path("mods")}).exitCode, 1);
    }

    void unreadableFilesNameTheCause()
    {
        const Folder folder;
        write(folder, "m/bath.ito", "Cold", QByteArray(limits::itoBytes, 'x'));
        folder.write("mods/binary.ito", pngOf({1, 1}));
        const QJsonArray problems = problemsIn(cli({"check", "--json", folder.path("mods")}));
        QCOMPARE(problems.size(), 2);
        QVERIFY(problems[0]["message"].toString().contains("limit"));
        QVERIFY(problems[1]["message"].toString().contains("binary"));
        for (const QString &name : QStringList{"mods/binary.ito", "mods/m/bath.ito", "absent.ito"}) {
            QCOMPARE(cli({"check", folder.path(name)}).exitCode, 2);
            QCOMPARE(cli({"fix", folder.path(name)}).exitCode, 2);
        }
    }

    void fixWritesOnlyWhenAsked()
    {
        const Folder folder;
        write(folder, "m/door.ito", "\"A door.\"", "“A door.”");
        auto contents = folder.contents();
        QVERIFY(cli({"fix", "--dry-run", folder.path("mods")}).out.contains("door.ito:3: would fix"));
        QCOMPARE(folder.contents(), contents);

        const CliRun run = cli({"fix", folder.path("mods")});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.endsWith("[curly-quotes]\n"));
        contents["mods/m/door.ito"] = *cleanMod().file("m/door.ito")->bytes();
        QCOMPARE(folder.contents(), contents);
        QCOMPARE(cli({"fix", folder.path("mods")}).out, QString());
    }
};

ITOMAKI_TEST(CheckCommandsTest)
#include "tst_checkcommands.moc"
