#include "core/disk/loading.h"
#include "core/safety/storage.h"
#include "core/sidecar/translation.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// `extract` and `merge` overwrite and garble nobody's text by default.
class TestHandouts : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_disk;
    QString m_mod;

    QString ownText() const { return loadItem(m_mod)->document().value("event", "flavor"); }

    QString textIn(const QString &language) const
    {
        return Translation::read(*loadItem(m_mod), language)->text({"gate.ito", "event", "flavor"});
    }

    QString sheet(const QString &name, const QByteArray &target) const
    {
        return m_disk->write(name, "id,source,target\nevent/flavor,The gate is shut.," + target + '\n');
    }

private slots:
    void init()
    {
        isolateUser();
        QFile::remove(storageFolder("versions"));
        m_disk.emplace();
        m_mod = m_disk->write("mod/gate.ito", m_disk->read(testData("merge/gate.ito")));
    }

    void targetsGoWhereTheyBelong_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("into");
        const QString french = "La grille est fermée.";
        QTest::newRow("a correction") << "back.csv" << "The gate is locked." << "" << "own";
        QTest::newRow("by its name") << "gate-fr.csv" << french << "" << "fr";
        QTest::newRow("as told") << "back.csv" << french << "--into fr-FR" << "fr";
        QTest::newRow("told otherwise") << "gate-es.csv" << french << "--into fr" << "fr";
        QTest::newRow("over the own text") << "gate-fr.csv" << french << "--into own" << "own";
        QTest::newRow("nothing tells") << "back.csv" << french << "" << "";
        QTest::newRow("one word") << "back.csv" << "Fermée." << "" << "";
        QTest::newRow("no language") << "back.csv" << french << "--into ../x" << "";
        QTest::newRow("the game's code") << "back.csv" << french << "--into fra" << "";
        QTest::newRow("respelling the own text") << "gate-fr.csv" << french << "--language fra" << "";
    }

    void targetsGoWhereTheyBelong()
    {
        QFETCH(QString, name);
        QFETCH(QString, target);
        QFETCH(QString, options);
        QFETCH(QString, into);
        const CliRun run =
            cli(QStringList{"merge", m_mod, sheet(name, target.toUtf8())} + options.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(run.exitCode, into.isEmpty() ? 2 : 0);
        QCOMPARE(ownText(), into == "own" ? target : QString("The gate is shut."));
        QCOMPARE(textIn("fr"), into == "fr" ? target : QString());
        QCOMPARE(m_disk->contents("mod").size() > 1, into == "fr");
    }

    void aCodePageIsNeverGuessed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        const QString polish = "Furtka jest zamknięta. Słyszysz śmiech za ścianą.";
        const QString chinese = "门锁着。你听见墙后有人在笑。";
        QTest::newRow("Polish") << "gate-pl.csv" << "" << "pl" << polish;
        QTest::newRow("by its header") << "gate-pl.po" << "" << "pl" << polish;
        QTest::newRow("Korean") << "gate-ko.csv" << "" << "ko" << "문이 잠겨 있다. 벽 너머에서 웃음소리가 들린다.";
        QTest::newRow("either Chinese") << "gate-zh.csv" << "" << "zh" << "";
        QTest::newRow("by --into") << "gate-zh.csv" << "--into zh_CN" << "zh_CN" << chinese;
        QTest::newRow("by --encoding") << "gate-zh.csv" << "--into zh_TW --encoding gbk" << "zh_TW" << chinese;
        QTest::newRow("no encoding") << "gate-pl.csv" << "--encoding klingon" << "pl" << "";
    }

    void aCodePageIsNeverGuessed()
    {
        QFETCH(QString, file);
        QFETCH(QString, options);
        QFETCH(QString, language);
        QFETCH(QString, text);
        const CliRun run =
            cli(QStringList{"merge", m_mod, testData("merge/" + file)} + options.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(run.exitCode, text.isEmpty() ? 2 : 0);
        QCOMPARE(run.err.contains("encoding"), text.isEmpty());
        QCOMPARE(textIn(language), text);
        QCOMPARE(ownText(), "The gate is shut.");
    }

    void extractKeepsFilledInTargets()
    {
        QCOMPARE(cli({"merge", m_mod, sheet("gate-fr.csv", "Non.")}).exitCode, 0);
        sheet("ansi.csv", "Ferm\xE9.");
        for (const QString &name : QStringList{"gate-fr.csv", "ansi.csv", "mod/gate/.itomaki/fr.po"}) {
            const QByteArray before = m_disk->read(name);
            const CliRun run = cli({"extract", m_mod, "--to", m_disk->path(name)});
            QVERIFY2(run.exitCode == 2 && run.err.contains("--force"), qPrintable(name));
            QCOMPARE(m_disk->read(name), before);
            QCOMPARE(cli({"extract", m_mod, "--to", m_disk->path(name), "--force"}).exitCode, 0);
            QVERIFY(m_disk->read(name) != before);
            QCOMPARE(cli({"extract", m_mod, "--to", m_disk->path(name)}).exitCode, 0);
        }
    }

    void nothingIsReplacedWithoutAVersion()
    {
        m_disk->write(storageFolder("versions"), "a file where the folder belongs");
        const QString filled = sheet("back.csv", "The gate is locked.");
        const QMap<QString, QByteArray> before = m_disk->contents();
        for (const CliRun &run : {cli({"merge", m_mod, filled}), cli({"extract", m_mod, "--to", filled, "--force"})})
            QVERIFY2(run.exitCode == 2 && run.err.contains("No earlier version"), qPrintable(run.err));
        QCOMPARE(m_disk->contents(), before);
    }
};

ITOMAKI_TEST(TestHandouts)
#include "tst_handouts.moc"
