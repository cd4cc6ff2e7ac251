#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>

/// Makes the class the test that is named after its file: `tst_forms.cpp` runs as `tst_app forms`.
#define ITOMAKI_TEST(Class)                                                                                            \
    [[maybe_unused]] static const bool registered##Class = itomaki::testing::addTest<Class>(__FILE__);

namespace itomaki::testing {

/// How long a test waits for another thread or process, in milliseconds.
constexpr int patience = 20'000;

struct TestClass
{
    std::function<std::unique_ptr<QObject>()> create;
    /// What the program does when the test starts it again, to stand for another process.
    std::function<int(const QStringList &arguments)> runAsChild;
};

bool addTest(const char *sourceFile, const TestClass &test);

template <typename Class>
bool addTest(const char *sourceFile)
{
    TestClass test{[] { return std::make_unique<Class>(); }};
    if constexpr (requires { Class::runAsChild; })
        test.runAsChild = Class::runAsChild;
    return addTest(sourceFile, test);
}

/// Runs the test that the first argument names. The other arguments are Qt Test's.
int runSuite();

/// Gives the process empty settings and data folders, and Qt's own file dialogs. Call it from init().
void isolateUser();

/// A path below `tests/data`.
QString testData(const QString &path);

} // namespace itomaki::testing
