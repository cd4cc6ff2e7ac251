#include "app/work/background.h"
#include "core/story/routes.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// A job that ends only by being cancelled.
auto endless(const std::shared_ptr<QSemaphore> &begun)
{
    return [begun](const Progress &progress) {
        begun->release();
        while (progress(1, 4))
            QThread::msleep(1);
        return -1;
    };
}

} // namespace

class TestBackground : public QObject
{
    Q_OBJECT

private slots:
    void theLatestRequestWins()
    {
        QList<int> results;
        Background<int> background([&results](int result) { results.append(result); });
        const auto begun = std::make_shared<QSemaphore>();
        background.request(endless(begun));
        QTRY_COMPARE_WITH_TIMEOUT(background.watcher()->progressValue(), progressRange / 4, patience);
        for (const int number : {1, 2, 3})
            background.request([number](const Progress &) { return number; });
        QTRY_VERIFY_WITH_TIMEOUT(!background.isBusy(), patience);
        QCOMPARE(results, QList{3});
    }

    void aResultOnItsWayIsCancelledToo()
    {
        QList<int> results;
        Background<int> background([&results](int result) { results.append(result); });
        background.request([](const Progress &) { return 1; });
        background.wait();
        background.cancel();
        QTRY_VERIFY_WITH_TIMEOUT(!background.isBusy(), patience);
        QVERIFY(results.isEmpty());
    }

    void noJobWaitsForAnothers()
    {
        const auto begun = std::make_shared<QSemaphore>();
        std::vector<Background<int>> many(QThread::idealThreadCount() + 2);
        for (Background<int> &background : many)
            background.request(endless(begun));
        QVERIFY(begun->tryAcquire(int(many.size()), patience));
    }

    void aRouteSearchStopsWhenAskedTo()
    {
        const Story story = compileStory(itemOf(templateMod()));
        QCOMPARE(findRoutes(story, {}, [](qint64, qint64) { return true; }).caveats, QStringList());
        QVERIFY(exploreStory(story, nullptr, [](qint64, qint64) { return false; }).states.size() < 5);
        QVERIFY(!findRoutes(story, {}, [](qint64, qint64) { return false; }).caveats.isEmpty());
    }

    // The last test, since its job outlasts it.
    void theApplicationIsWholeUntilTheLastJobEnds()
    {
        static QSemaphore ending;
        backgroundPool()->start([] {
            ending.acquire();
            QThread::msleep(100);
            if (QCoreApplication::closingDown())
                qFatal("The application was taken apart under a running job");
        });
        qAddPostRoutine([] { ending.release(); });
    }
};

ITOMAKI_TEST(TestBackground)
#include "tst_background.moc"
