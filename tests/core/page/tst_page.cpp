#include "core/base/files.h"
#include "core/disk/loading.h"
#include "core/edits/attaching.h"
#include "core/page/comments.h"
#include "core/page/movetable.h"
#include "core/page/page.h"
#include "core/screens/painting.h"
#include "core/screens/scenes.h"
#include "core/shipping/shipment.h"
#include "tests/core/story/stories.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"
#include "tests/support/tones.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

#define NEEDS_BROWSER()                                                                                                \
    if (chromium().isEmpty())                                                                                          \
    QSKIP("Debian's Chromium is not installed.")

class PageTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_folder;
    QJsonArray m_steps;

    /// Ubuntu's is a snap, which cannot read a temporary folder.
    static QString chromium() { return QStandardPaths::findExecutable("chromium", {"/usr/bin"}); }

    QString write(const Item &item, const PageOptions &options = {})
    {
        const QString name = QString("page%1.html").arg(m_steps.size());
        m_folder->write(name, *pageOfMod(item, options));
        return name;
    }

    /// One of the actions of tests/data/page/reader.js.
    void then(const QString &action, const QJsonValue &target = {}, const QString &text = {})
    {
        m_steps.append(QJsonObject{{"action", action}, {"target", target}, {"text", text}});
    }

    /// What the page shows after each step.
    QList<QJsonObject> browse()
    {
        const QString harness = m_folder->write("harness.html",
                                                "<meta charset=utf-8><body><script>const steps = "
                                                    + QJsonDocument(m_steps).toJson().replace('<', "\\u003c") + ";\n"
                                                    + *readFile(testData("page/reader.js"), 1 << 20) + "</script>");
        QProcess browser;
        browser.start(chromium(),
                      {"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server",
                       "--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking",
                       "--allow-file-access-from-files", "--user-data-dir=" + m_folder->path("profile"),
                       "--virtual-time-budget=600000", "--dump-dom", QUrl::fromLocalFile(harness).toString()});
        browser.waitForFinished(10 * patience);
        const QString report =
            QString::fromUtf8(browser.readAllStandardOutput()).section("<output>", -1).section("</output>", 0, 0);
        QList<QJsonObject> seen;
        for (const QJsonValue state : QJsonDocument::fromJson(QByteArray::fromPercentEncoding(report.toUtf8())).array())
            seen.append(state.toObject());
        if (seen.size() != m_steps.size())
            qFatal("The browser stopped: %s %s", qPrintable(report.right(300)),
                   browser.readAllStandardError().right(600).data());
        return seen;
    }

    static QString described(const Item &item, const Playthrough &run)
    {
        Screen screen = screenOf(run.scene);
        screen.kind = screen.kind == ScreenKind::Encounter ? ScreenKind::Step : screen.kind;
        const QList<NamedScreen> screens = namedScreens(item);
        const auto named = std::ranges::find(screens, screen, &NamedScreen::second);
        QStringList words{named == screens.end() ? QString("unnamed") : named->first, run.cards.join(", ")};
        for (int index = 0; index <= int(Quantity::Funds); ++index)
            words.append(QString::number(run.sheet[Quantity(index)]));
        for (const int option : run.lockedOptions)
            words.append(QString("locked%1").arg(option));
        return words.join(' ');
    }

    static QString described(const QJsonObject &seen)
    {
        QStringList words{seen["screen"].toString(), seen["figures"]["cards"].toString()};
        for (int index = 0; index <= int(Quantity::Funds); ++index)
            words.append(seen["figures"][quantityCode(Quantity(index))].toString());
        for (const QJsonValue option : seen["locked"].toArray())
            words.append(QString("locked%1").arg(option.toInt()));
        return words.join(' ');
    }

    /// Has the browser make random choices, now and then going back. Returns the playtest's run after each.
    QList<Playthrough> playAtRandom(const Item &item, const QString &page, quint32 seed)
    {
        QRandomGenerator random(seed);
        const Story story = compileStory(item);
        QList<PlayChoice> choices;
        QList<Playthrough> runs{play(story, {.seed = seed}, {})};
        then("open", QString("%1#seed=%2").arg(page).arg(seed));
        while (!runs.last().buttons.isEmpty() && runs.size() < 70) {
            const Playthrough run = runs.last();
            QList<int> buttons = run.buttons;
            buttons.removeIf([&run](int button) { return run.scene.stage == Stage::Fight && button == LoseButton; });
            if (!choices.isEmpty() && random.bounded(12) == 0) {
                choices.removeLast();
                then("click", "#back");
            } else {
                choices.append(run.choice(buttons[random.bounded(int(buttons.size()))]));
                choices.last().rounds = choices.last().button == WinButton ? rolledRounds : 0;
                then("press", choices.last().button);
            }
            runs.append(play(story, {.seed = seed}, choices));
        }
        return runs;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_steps = {};
    }

    void theExampleIsOneSmallFileThatAsksForNothing()
    {
        const QString file = m_folder->writeTemplate();
        QCOMPARE(cli({"play", file, "--to", m_folder->path("silk.ito")}).exitCode, 2);
        QCOMPARE(cli({"play", file, "--to", m_folder->path("silk.html")}).exitCode, 0);
        const QString page = QString::fromUtf8(m_folder->read("silk.html"));
        QVERIFY2(page.toUtf8().size() < 1'000'000, qPrintable(QString::number(page.size())));
        QCOMPARE(page.count("src=\"data:"), page.count("src="));
        QVERIFY(!page.contains(QRegularExpression(R"(https?:|url\(|@import|<link)")));
        QVERIFY(page.contains("default-src 'none'"));
        // Without scripts.
        QVERIFY(page.section("<details id=\"all\">", 1)
                    .section("</details>", 0, 0)
                    .contains(shownValue(templateMod().value({"silk.ito", "ending_b", "end_txta"})).toHtmlEscaped()));
    }

    void aStoryThatIsTooTangledIsRefused()
    {
        const Story story = compileStory(itemOf(templateMod()));
        const auto noView = [](const Story &, const Playthrough &) { return 0; };
        QVERIFY(MoveTable(noView).add(story, {}));
        QVERIFY(MoveTable(noView, 20).add(story, {}).message().contains("more than 20 different situations"));
    }

    void soundIsThereOnlyIfWanted()
    {
        Snapshot mod = templateMod();
        const QByteArray song = soundFileOf(440, 300, SoundUse::Music);
        attachFile(mod, {"silk.ito", "mystery", "mystery_sound"}, "song.ogg", song);
        QCOMPARE(pageOfMod(itemOf(mod), {})->count(song.toBase64()), 0);
        QCOMPARE(pageOfMod(itemOf(mod), {.withSound = true})->count(song.toBase64()), 1);
        QCOMPARE(soundBytesOf(itemOf(mod)), song.size() * 4 / 3);
    }

    void pageAndPlaytestShowTheSameScreensAndFigures()
    {
        NEEDS_BROWSER();
        QList<Item> items{itemOf(templateMod()), itemOf(templateMod("event")), itemOf(templateMod("enemy"))};
        QRandomGenerator random(7);
        while (items.size() < 11)
            items.append(itemOf(randomStory(random, 4, 6, items.size() % 2 == 0)));
        QStringList expected;
        for (const Item &item : std::as_const(items)) {
            const QString page = write(item);
            for (int round = 0; round < 5; ++round) {
                for (const Playthrough &run : playAtRandom(item, page, random.generate()))
                    expected.append(described(item, run));
            }
        }
        const QList<QJsonObject> seen = browse();
        for (qsizetype step = 0; step < seen.size(); ++step) {
            QCOMPARE(seen[step]["error"].toString(), QString());
            QCOMPARE(described(seen[step]), expected[step]);
        }
        for (const char *kind : {"locked", "enemy-foe", "failure", "summary", "KEY"})
            QVERIFY2(expected.join(' ').contains(QLatin1String(kind)), kind);
    }

    void itShowsOurPixelsAndIsPlayedByKeys()
    {
        NEEDS_BROWSER();
        const Snapshot mod = templateMod();
        then("open", write(itemOf(mod)));
        then("key", "Enter");
        then("picture");
        then("key", "Backspace");
        then("key", "2");
        const QList<QJsonObject> seen = browse();
        QCOMPARE(seen[1]["screen"].toString(), "intro-2");
        QVERIFY(seen[1]["text"].toString().contains(shownValue(mod.value({"silk.ito", "intro", "text_two"}))));
        const QImage shown =
            QImage::fromData(QByteArray::fromBase64(seen[2]["result"].toString().section(',', 1).toLatin1()));
        const QImage ours =
            inPalette(paintLayout(layOut(mod, {ScreenKind::Intro, "silk.ito", 0, 1})), defaultPalette());
        QCOMPARE(shown.scaled(screenSize).convertToFormat(QImage::Format_RGB32),
                 ours.convertToFormat(QImage::Format_RGB32));
        QCOMPARE(seen[3]["screen"].toString(), "intro-1");
        QCOMPARE(seen[4]["screen"].toString(), "step-1");
    }

    void endingsAreCountedAcrossRunsAndReloads()
    {
        NEEDS_BROWSER();
        const QString page = write(itemOf(
            storyOf({mysteryForcing("pick"),
                     "pick [event] options=2 wineffecta=none extra_winprizeb=ending_trigger extra_winnumberb=1"})));
        then("open", page);
        for (const int option : {0, 0, 1}) {
            for (const int button : {0, 0, option, 0})
                then("press", button);
            then("click", "#again");
        }
        then("open", page);
        const QList<QJsonObject> seen = browse();
        QCOMPARE(seen[0]["endings"].toString(), "Endings found: 0 of 2");
        QCOMPARE(seen[10]["endings"].toString(), "Endings found: 1 of 2");
        QCOMPARE(seen.last()["endings"].toString(), "Endings found: 2 of 2");
        QCOMPARE(seen.last()["screen"].toString(), "intro-1");
    }

    void textStaysTextAndCommentsOutlastAReloadAndComeHome()
    {
        NEEDS_BROWSER();
        const QString markup = "</script><!--<script><img src=x onerror=document.title=1> %1 $& &amp;";
        const QString remark = "</textarea> \"]}\" ``` \\n\n糸 %2";
        Snapshot mod = templateMod();
        for (const Address &field :
             {exampleTitle, Address{"silk.ito", "intro", "text_one"}, Address{"silk.ito", "mystery", "author"}})
            mod.setValue(field, markup);
        Translation spanish = *Translation::read(itemOf(mod), "es");
        const Address second{"silk.ito", "intro", "text_two"};
        spanish.setText(itemOf(mod), second, "La segunda hoja.");
        const QString page = write(shippedItem(itemOf(mod), spanish, {}, false), {.source = itemOf(mod)});
        then("open", page);
        then("press", 0);
        then("type", ".panel textarea", remark);
        then("type", "#reader", "<b>Ana</b>");
        then("open", page);
        then("click", "#copy");
        then("read", "#copied");
        const QList<QJsonObject> seen = browse();
        QVERIFY(seen[0]["text"].toString().contains(markup));
        QCOMPARE(seen[0]["title"].toString(), markup);
        QVERIFY(seen[1]["text"].toString().contains("La segunda hoja."));

        const Result<ReadersComments> comments =
            readComments("Ana, 21:04\n" + seen.last()["result"].toString() + "\nBye!");
        QVERIFY2(comments, qPrintable(comments.message()));
        QVERIFY(comments->areAbout(itemOf(mod)));
        QCOMPARE(comments->reader, "<b>Ana</b>");
        QCOMPARE(comments->comments.size(), 1);
        QCOMPARE(comments->comments[0].text, remark);
        QVERIFY(mod.value(second).startsWith(comments->comments[0].quote.left(10)));
    }

    void aPackOffersEachOfItsStories()
    {
        NEEDS_BROWSER();
        then("open", write(wholeOf(samplePack())));
        for (int story = 1; story < 3; ++story)
            then("choose", story);
        QStringList screens;
        for (const QJsonObject &seen : browse())
            screens.append(seen["error"].toString() + seen["screen"].toString());
        screens.removeDuplicates();
        QVERIFY2(screens.first().endsWith("intro-1") && screens.filter("moth").size() == 1
                     && screens.filter("door").size() == 1,
                 qPrintable(screens.join(' ')));
    }
};

ITOMAKI_TEST(PageTest)
#include "tst_page.moc"
