#include "app/cli/command.h"
#include "tests/docs/pages.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace itomaki;

namespace {

QString page(const QString &name)
{
    QFile file(":/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

class TestDocs : public QObject
{
    Q_OBJECT

private slots:
    void generatedPagesAreCurrent()
    {
        const QMap<QString, QString> pages = testing::generatedPages();
        for (const auto &[name, text] : pages.asKeyValueRange())
            QVERIFY2(page(name) == text, qPrintable(name + " is out of date: run ./dev docs"));
    }

    void everyCommandIsListedAsItIs()
    {
        for (const CliCommand &command : cliCommands())
            QVERIFY2(page("command-line.md").remove('\\').contains('`' + synopsis(command) + '`'),
                     qPrintable(synopsis(command)));
    }

    void everyLinkLeadsSomewhere()
    {
        const QRegularExpression link(R"(\]\(([^)#:]+)[)#])");
        for (const QString &name : QDir(":/docs").entryList({"*.md"})) {
            for (const QRegularExpressionMatch &match : link.globalMatch(page(name)))
                QVERIFY2(QFile::exists(":/docs/" + match.captured(1)), qPrintable(name + ": " + match.captured(1)));
        }
    }
};

QTEST_GUILESS_MAIN(TestDocs)
#include "tst_docs.moc"
