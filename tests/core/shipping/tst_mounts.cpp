#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// A bind mount is what a junction is on Windows: a second name for a folder that no path gives away.
class TestMounts : public QObject
{
    Q_OBJECT

public:
    static int runAsChild(const QStringList &arguments)
    {
        QCoreApplication::setOrganizationName("ItomakiTests");
        QStandardPaths::setTestModeEnabled(true);
        const CliRun run = cli(arguments);
        QTextStream(stdout) << run.out << run.err;
        return run.exitCode;
    }

private slots:
    void theWorkingCopyIsKnownUnderAnyName_data()
    {
        QTest::addColumn<QString>("mounted");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("answer");
        QTest::newRow("uninstall") << "" << "uninstall --force --game" << "only copy";
        QTest::newRow("install") << "" << "install --game" << "Nothing to copy";
        QTest::newRow("export") << "" << "export --to" << "the mod itself is kept there";
        QTest::newRow("export onto its own folder") << "/silk" << "export --to" << "the mod itself is kept there";
    }

    void theWorkingCopyIsKnownUnderAnyName()
    {
        QFETCH(QString, mounted);
        QFETCH(QString, command);
        QFETCH(QString, answer);
        isolateUser();
        const Folder folder;
        const QString mod = folder.writeTemplate("example", "work");
        const QStringList mount{folder.path("work" + mounted), folder.path("game/mystery" + mounted)};
        QVERIFY(QDir().mkpath(mount.last()));
        const QMap<QString, QByteArray> before = folder.contents("work");

        // The mount is private to the child, and ends with it.
        const QStringList withMount =
            QStringList{"-rm", "sh", "-c", R"(mount --bind "$1" "$2" && shift 2 && "$@")", "sh"} + mount;
        if (QProcess::execute("unshare", withMount + QStringList{"true"}) != 0)
            QSKIP("This system allows no private mounts.");
        QProcess child;
        child.start("unshare",
                    withMount + QStringList{QCoreApplication::applicationFilePath()} + command.split(' ')
                        << folder.path("game") << mod);
        QVERIFY(child.waitForFinished(patience));
        const QString said = QString::fromUtf8(child.readAll());
        QCOMPARE(folder.contents("work"), before);
        QVERIFY2(said.contains(answer), qPrintable(said));
    }
};

ITOMAKI_TEST(TestMounts)
#include "tst_mounts.moc"
