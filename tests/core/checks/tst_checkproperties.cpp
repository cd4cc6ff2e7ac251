#include "core/checks/findings.h"
#include "core/ito/gamereading.h"
#include "core/schema/schema.h"
#include "tests/core/checks/cleanmod.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// The first known key on which the two readings differ.
QString disagreement(const Document &document)
{
    const GameReading game = readAsGame(document);
    for (const SectionSpec &section : sectionSpecs(document.kind())) {
        for (const Field &field : section.fields) {
            const QString meant = document.value(section.name, field.key);
            const QString read = game.value(section.name).values.value(field.key).text;
            if (meant != read && !(isBlank(meant) && isBlank(read)))
                return section.name + '/' + field.key;
        }
    }
    return {};
}

/// Leaves out the codes that say nothing about how the known keys are read.
bool hasReadingProblem(const Snapshot &mod)
{
    return std::ranges::any_of(checkItem(itemOf(mod)), [](const Problem &problem) {
        return std::ranges::find(codeSpecs(), problem.code, &CodeSpec::name)->code <= Code::DuplicateSection;
    });
}

QByteArray damaged(QByteArray bytes, QRandomGenerator &random)
{
    static const QByteArrayList scraps{
        "\"",
        "'",
        "“",
        "”",
        "#",
        ";",
        "=",
        "[",
        "]",
        " ",
        "\t",
        "\n",
        "\r",
        "\r\n",
        "X",
        "\xC2\xA0",
        "\xEF\xBB\xBF",
        "\xE9",
        "; note\n",
        "; a=b\n",
        "note\r\n",
        "===\n",
        "(OPTIONAL) ",
        "[intro]",
        "[x]",
        "name=",
        "name=1",
        "a_value=\"2\"",
    };
    if (const int ends = random.bounded(6); ends < 3)
        bytes.replace("\r\n", ends == 0 ? "\r" : "\n");
    for (int count = 1 + random.bounded(4); count > 0; --count) {
        qsizetype at = random.bounded(int(bytes.size()));
        // Mistakes gather at the marks that carry the syntax.
        if (random.bounded(4) > 0)
            at = std::max<qsizetype>(0, bytes.indexOf("\n\n\"=[]"[random.bounded(6)], at) + random.bounded(2));
        if (random.bounded(4) == 0)
            bytes.remove(at, 1);
        else
            bytes.insert(at, scraps[random.bounded(int(scraps.size()))]);
    }
    return bytes;
}

} // namespace

class CheckPropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void readingsDifferOnlyWithAProblem()
    {
        const QByteArrayList seeds{
            *cleanMod().file("m.ito")->bytes(),
            *cleanMod().file("m/door.ito")->bytes(),
            "Title\r\n; "
            "note\r\n[mystery]\r\nname=\"A\"\r\n[card_a]\r\nname=B\r\na_value=1\r\nb_value=\r\ntags=\"[C]\"\r\n",
        };
        QRandomGenerator random(4);
        const int rounds = std::max(600, qEnvironmentVariableIntValue("ITOMAKI_ROUNDS"));
        for (int round = 0; round < rounds; ++round) {
            const QByteArray bytes = damaged(seeds[std::min(2, round % 5)], random);
            const QByteArray shown = bytes.toPercentEncoding(" \"=[];#'\\");
            Snapshot mod = modOf({{"m.ito", bytes}});
            QVERIFY2(disagreement(itemOf(mod).document()).isEmpty() || hasReadingProblem(mod), shown.constData());

            fixSafely(mod);
            const QByteArray once = itemOf(mod).document().bytes();
            Snapshot reopened = modOf({{"m.ito", once}});
            QVERIFY2(disagreement(itemOf(reopened).document()).isEmpty() || hasReadingProblem(reopened),
                     shown.constData());
            QVERIFY2(
                std::ranges::none_of(checkItem(itemOf(mod)), [](const Problem &p) { return p.fixes.value(0).safe; }),
                shown.constData());
            fixSafely(reopened);
            QVERIFY2(itemOf(reopened).document().bytes() == once, shown.constData());
        }
    }

    void guideTemplateBecomesReadable()
    {
        QString text;
        for (const SectionSpec &section : sectionSpecs(Kind::Mystery)) {
            const bool places = section.name == "restricted_locations";
            if (section.name == "card_b")
                continue;
            text += section.name == "card_a"
                ? QString("(OPTIONAL) [card_a] & [card_b]\n")
                : QString(places ? QString("(OPTIONAL) [%1]\n") : QString("[%1]\n")).arg(section.name);
            for (const Field &field : section.fields)
                text += field.key + QLatin1String(places ? "=0\n" : field.bare ? "=\n" : "=\"\"\n");
        }
        text.replace("end_img=\"\"", "end_img=\"").replace("text_one=\"\"", "text_one=\"Rain.\"");
        Snapshot mod = modOf({{"m.ito", text.toUtf8()}});
        fixSafely(mod);
        QVERIFY(!hasReadingProblem(mod));
        const GameReading game = readAsGame(itemOf(mod).document());
        QCOMPARE(game.keys().join(' '), "big_ending ending_a ending_b ending_c intro mystery progress");
        QCOMPARE(game["intro"].values["text_one"].text, "Rain.");
    }

    void floodOfMistakesIsCountedAndFixedWhole()
    {
        constexpr int count = 5000;
        Snapshot mod = modOf({{"c.ito", "[character]\n" + QByteArray("---\nname=“”\n").repeated(count)}});
        Problems problems = checkItem(itemOf(mod));
        problems.removeIf([](const Problem &problem) { return problem.code == "missing-value"; });
        QCOMPARE(problems.size(), 2 * (Findings::listLimit + 1));
        QVERIFY(problems.last().message.contains(QString::number(count - Findings::listLimit)));
        fixSafely(mod);
        QCOMPARE(itemOf(mod).document().bytes(),
                 "[character]\r\n" + QByteArray("; ---\r\nname=\"\"\r\n").repeated(count));
    }

    void longChainIsFollowedToItsEnd()
    {
        constexpr int length = 2000;
        Snapshot mod = cleanMod();
        const QByteArray link = *mod.file("m/last.ito")->bytes();
        plant(mod, "m.ito", "last.ito", "e0.ito");
        for (int index = 0; index < length; ++index) {
            const QByteArray next = index + 1 < length ? 'e' + QByteArray::number(index + 1) : "last";
            mod.put(File::fromBytes(QString("m/e%1.ito").arg(index),
                                    QByteArray(link).replace("enemy", "event").replace("boss", next)));
        }
        plant(mod, "m/boss.ito", "ghost", "Ghost");
        QCOMPARE(described(checkItem(itemOf(mod))), QStringList{"E wrong-case m/boss.ito:3 enemy/type"});
    }
};

ITOMAKI_TEST(CheckPropertiesTest)
#include "tst_checkproperties.moc"
