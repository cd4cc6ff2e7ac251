#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace itomaki::testing {

namespace {

QMap<QString, TestClass> &testsByName()
{
    static QMap<QString, TestClass> tests;
    return tests;
}

} // namespace

bool addTest(const char *sourceFile, const TestClass &test)
{
    testsByName().insert(QFileInfo(QString::fromUtf8(sourceFile)).baseName().section('_', 1), test);
    return true;
}

int runSuite()
{
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = QCoreApplication::arguments();
    const QString parentTest = qEnvironmentVariable("ITOMAKI_RUNNING_TEST");
    const QString name = parentTest.isEmpty() ? arguments.value(1) : parentTest;
    if (!testsByName().contains(name)) {
        qCritical("Name one of these tests: %s", qPrintable(testsByName().keys().join(' ')));
        return 2;
    }
    // Tests run side by side, so each has settings and data under a name of its own.
    QCoreApplication::setApplicationName("tst_" + name);
    const TestClass test = testsByName().value(name);
    if (!parentTest.isEmpty())
        return test.runAsChild(arguments.mid(1));
    qputenv("ITOMAKI_RUNNING_TEST", name.toUtf8());
    arguments.removeAt(1);
    return QTest::qExec(test.create().get(), arguments);
}

void isolateUser()
{
    // On Windows, that is where events and characters are installed.
    qunsetenv("LOCALAPPDATA");
    QCoreApplication::setOrganizationName("ItomakiTests");
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
}

QString testData(const QString &path)
{
    // Under Wine, the path lacks its drive.
    return QDir(QString::fromUtf8(ITOMAKI_TEST_DATA)).canonicalPath() + '/' + path;
}

} // namespace itomaki::testing
