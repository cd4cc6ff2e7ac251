#include "app/cli/command.h"
#include "tests/core/docs/pages.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace itomaki;

namespace {

QString docsFolder()
{
    return testing::testData("../../docs/");
}

QString manualPage(const QString &name)
{
    QFile file(docsFolder() + name);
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
            QVERIFY2(manualPage(name) == text, qPrintable(name + " is out of date: run ./dev docs"));
    }

    void everyCommandIsListedAsItIs()
    {
        for (const CliCommand &command : cliCommands())
            QVERIFY2(manualPage("command-line.md").remove('\\').contains('`' + synopsis(command) + '`'),
                     qPrintable(synopsis(command)));
    }

    void everyLinkLeadsSomewhere()
    {
        const QRegularExpression link(R"(\]\(([^)#:]+)[)#])");
        for (const QString &name : QDir(docsFolder()).entryList({"*.md"})) {
            for (const QRegularExpressionMatch &match : link.globalMatch(manualPage(name)))
                QVERIFY2(QFile::exists(docsFolder() + match.captured(1)), qPrintable(name + ": " + match.captured(1)));
        }
    }
};

ITOMAKI_TEST(TestDocs)
#include "tst_docs.moc"
