#include "tests/core/safety/model.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// ITOMAKI_ROUNDS sets the number of runs, and ITOMAKI_SEED the first.
class TestModel : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsLostAndNothingDangles()
    {
        isolateUser();
        constexpr int actionsPerRun = 40;
        const int first = qEnvironmentVariableIntValue("ITOMAKI_SEED");
        const int runs =
            qEnvironmentVariableIsSet("ITOMAKI_ROUNDS") ? qEnvironmentVariableIntValue("ITOMAKI_ROUNDS") : 20;
        int failures = 0;
        for (int seed = first; seed < first + runs; ++seed) {
            Model model(seed, seed % 20 == 0 ? 2 : 0);
            try {
                for (int action = 0; action < actionsPerRun; ++action)
                    model.act();
            } catch (const Model::Broken &broken) {
                qInfo().noquote() << model.log().join('\n');
                QFAIL(qPrintable(QString("Seed %1: %2").arg(seed).arg(broken.what)));
            }
            failures += model.failuresInjected();
        }
        qInfo("%d runs, %d failures injected", runs, failures);
        QVERIFY(failures > runs);
    }
};

ITOMAKI_TEST(TestModel)
#include "tst_model.moc"
