#include "core/packs/overview.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class OverviewTest : public QObject
{
    Q_OBJECT

    static QByteArray eventText(const QByteArray &location, const QByteArray &keys)
    {
        return "[event]\nlocation=" + location + '\n' + QByteArray(keys).replace(' ', '\n');
    }
    static Share shareOf(const QList<Share> &shares, const QString &code)
    {
        return *std::ranges::find(shares, code, &Share::code);
    }

private slots:
    void weighsAnEvent_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<double>("average");
        QTest::addColumn<double>("best");
        const auto row = [](const char *name, const QByteArray &keys, double average, double best) {
            QTest::newRow(name) << keys << average << best;
        };
        const QByteArray only = "options=1 testa=story ";
        row("stamina", only + "winprizea=stamina winnumbera=-3", -3, -3);
        row("doom", only + "winprizea=doom winnumbera=4", -2, -2);
        row("experience", only + "winprizea=experience winnumbera=10", 2, 2);
        row("a curse", only + "winprizea=curse", -2, -2);
        row("a spell", only + "winprizea=spell", 2, 2);
        row("a stat of 7 fails 5 times in 12", "options=1 testa=luck failprizea=reason failnumbera=-12", -5, -5);
        row("a way out",
            "options=2 testa=story winprizea=reason winnumbera=-6 testb=story winprizeb=stamina winnumberb=2", -2, 2);
        row("what it leads to", only + "winprizea=trigger_event winnumbera=e\\next.ito", -4, -1);
    }

    void weighsAnEvent()
    {
        QFETCH(const QByteArray, keys);
        QFETCH(const double, best);
        const QByteArray next = "options=2 testa=story winprizea=reason winnumbera=-7 testb=story winprizeb=reason "
                                "winnumberb=-1";
        const Overview overview = overviewOf(wholeOf(
            packOf({{"custom/e.ito", eventText("school", keys)}, {"custom/e/next.ito", eventText("linked", next)}})));
        QCOMPARE(overview.events.size(), 1);
        QTEST(overview.events[0].average.worth(), "average");
        QCOMPARE(overview.events[0].best, best);
        QCOMPARE(overview.events[0].isCruel(), best <= -2);
    }

    void aFightCostsAndGives()
    {
        Snapshot pack = samplePack();
        pack.put(
            File::fromBytes("custom/door.ito",
                            eventText("school", "options=1 testa=story winprizea=trigger_enemy winnumbera=moth.ito")));
        const Balance balance = overviewOf(wholeOf(pack)).average;
        QVERIFY(balance.stamina < 0);
        QCOMPARE(balance.reason, 0);
        QCOMPARE(balance.experience, 10);
    }

    void aCircleWithAWayOutSettles()
    {
        // Each round costs 1, and half of the players go round again.
        const QByteArray keys =
            "options=2 testa=story winprizea=trigger_event winnumbera=e.ito extra_winprizea=stamina "
            "extra_winnumbera=-1 testb=story winprizeb=stamina winnumberb=-1";
        const Overview overview = overviewOf(wholeOf(packOf({{"custom/e.ito", eventText("school", keys)}})));
        QVERIFY2(std::abs(overview.average.stamina + 2) < 0.001, qPrintable(QString::number(overview.average.stamina)));
    }

    void showsHowThePoolSpreads()
    {
        const QByteArray costs = "options=1 testa=story winprizea=stamina winnumbera=";
        const Overview overview = overviewOf(wholeOf(packOf({
            {"custom/a.ito", eventText("school", costs + "-1")},
            {"custom/b.ito", eventText("schoolhospital", costs + "-3")},
            {"custom/c.ito", eventText("moon", "options=3 testa=luck testb=luck testc=strength")},
            {"custom/linked.ito", eventText("linked", costs + "-9")},
            {"custom/below/d.ito", eventText("school", costs + "-9")},
            {"custom/foe.ito", "[enemy]\nlocation=forest\n"},
        })));
        QCOMPARE(overview.events.size(), 3);
        QCOMPARE(overview.places.size(), 9);
        QCOMPARE(shareOf(overview.places, "school").events, 2);
        QCOMPARE(shareOf(overview.places, "school").average.stamina, -2);
        QCOMPARE(shareOf(overview.places, "hospital").average.stamina, -3);
        QCOMPARE(shareOf(overview.places, "forest").events, 0);
        QCOMPARE(shareOf(overview.places, "forest").enemies, 1);
        QCOMPARE(shareOf(overview.places, "moon").events, 1);
        QCOMPARE(shareOf(overview.stats, "luck").events, 1);
        QCOMPARE(shareOf(overview.stats, "charisma").events, 0);
        QCOMPARE(overview.stats.last().events, 2);
    }
};

ITOMAKI_TEST(OverviewTest)
#include "tst_overview.moc"
