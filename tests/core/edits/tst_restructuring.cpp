#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/edits/clip.h"
#include "core/edits/links.h"
#include "core/edits/moving.h"
#include "core/edits/sequence.h"
#include "core/mod/changes.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"
#include "core/safety/saving.h"
#include "core/screens/flow.h"
#include "core/screens/storyboard.h"
#include "core/screens/textfit.h"
#include "core/search/search.h"
#include "core/sidecar/notes.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

Address inEvent(const QString &name, const QString &key = {})
{
    return {"silk/" + name + ".ito", key.isEmpty() ? key : QString("event"), key};
}

Address stepOf(const Snapshot &mod, int step)
{
    return Mystery(mod, itemOf(mod).file()).step(step).placeAddress;
}

QStringList errorsOf(const Snapshot &mod)
{
    QStringList messages;
    for (const Problem &problem : checkItem(itemOf(mod))) {
        if (problem.severity == Severity::Error)
            messages.append(problem.code + ": " + problem.message);
    }
    return messages;
}

/// As another window gets it.
Clip throughClipboard(const Snapshot &mod, const Address &piece)
{
    return *Clip::fromBytes(*Clip(itemOf(mod), piece).bytes());
}

} // namespace

class TestRestructuring : public QObject
{
    Q_OBJECT

private slots:
    void impossibleLinksAreRefusedWithTheReason_data()
    {
        QTest::addColumn<Address>("socket");
        QTest::addColumn<Address>("part");
        QTest::addColumn<QString>("reason");
        const Address step = socketOf(stepOf(templateMod(), 2));
        const Address outcome = inEvent("xray", "winprizea");
        QTest::newRow("step to enemy") << step << inEvent("moth") << "cannot start a fight";
        QTest::newRow("step to ending") << step << Address{"silk.ito", "ending_b"} << "cannot choose the ending";
        QTest::newRow("outcome to step") << outcome << stepOf(templateMod(), 0) << "plays them in order";
        QTest::newRow("outcome to intro") << outcome << Address{"silk.ito", "intro"} << "only to an event";
    }

    void impossibleLinksAreRefusedWithTheReason()
    {
        QFETCH(Address, socket);
        QFETCH(Address, part);
        QFETCH(QString, reason);
        Snapshot mod = templateMod();
        const Snapshot before = mod; // NOLINT(performance-unnecessary-copy-initialization)
        QVERIFY(linkPart(mod, socket, part).message().contains(reason));
        QVERIFY(changesBetween(before, mod).isEmpty());
    }

    void aLinkNamesWhatItDisplaces_data()
    {
        QTest::addColumn<Address>("socket");
        QTest::addColumn<Address>("part");
        QTest::addColumn<QString>("displaced");
        QTest::addColumn<QString>("after");
        const Address ending{"silk.ito", "ending_c"};
        QTest::newRow("kept as the extra")
            << inEvent("xray", "failprizea") << inEvent("moth") << "Reason -2" << "THE SILK MOTH, Reason -2";
        QTest::newRow("the extra is taken")
            << inEvent("xray", "winprizea") << inEvent("mill") << "Experience +10" << "THE REELING ROOM, Doom -2";
        QTest::newRow("no extra prize") << inEvent("xray", "winprizeb") << inEvent("mill") << "Item: SCALPEL"
                                        << "THE REELING ROOM";
        QTest::newRow("the same link") << inEvent("mill", "winprizea") << inEvent("spinner") << "" << "THE LAST GIRL";
        QTest::newRow("an ending beside")
            << inEvent("xray", "failprizea") << ending << "" << "Reason -2, Ending C: MADE TO MEASURE";
        QTest::newRow("an ending instead")
            << inEvent("xray", "winprizea") << ending << "Doom -2" << "Experience +10, Ending C: MADE TO MEASURE";
        QTest::newRow("another ending") << inEvent("spinner", "winprizea") << ending << "Ending A: DROPPED STITCHES"
                                        << "THE SILK MOTH, Ending C: MADE TO MEASURE";
    }

    void aLinkNamesWhatItDisplaces()
    {
        QFETCH(Address, socket);
        QFETCH(Address, part);
        Snapshot mod = templateMod();
        QTEST(displacedBy(mod, socket, part).value_or(Displaced()).label, "displaced");
        QVERIFY(linkPart(mod, socket, part, true));
        QTEST(outcomeLabel(mod, socket.file, socket.position().row, socket.position().success == true), "after");
        QCOMPARE(errorsOf(mod), QStringList());
    }

    void aDuplicateSharesWhatFollowsAndAChainDoesNot()
    {
        Snapshot mod = templateMod();
        const qsizetype files = mod.files().size();
        const Clip clip(itemOf(mod), inEvent("mill"));
        const Address one = *clip.paste(mod, "silk.ito", inEvent("mill"));
        QCOMPARE(mod.files().size(), files + 1);
        QCOMPARE(fileTitle(mod, one.file), "THE REELING ROOM 2");
        QCOMPARE(outcomeLabel(mod, one.file, 0, true), "THE LAST GIRL");
        QVERIFY(linksTo(mod, one.file).isEmpty());

        const Address chain = *clip.paste(mod, "silk.ito", stepOf(mod, 2), Followers::Copied);
        QCOMPARE(mod.files().size(), files + 4);
        QCOMPARE(fileTitle(mod, chain.file), "THE REELING ROOM 3");
        QCOMPARE(outcomeLabel(mod, chain.file, 0, true), "THE LAST GIRL 2");
        QCOMPARE(linksTo(mod, chain.file), QList{socketOf(stepOf(mod, 2))});
        QCOMPARE(errorsOf(mod), QStringList());
    }

    void aStepGoesToAnotherModWithItsEventsArtAndNote()
    {
        Snapshot source = templateMod();
        QVERIFY(setNote(source, "silk.ito", inEvent("xray"), "too gory?"));
        Snapshot mod = templateMod("short");
        const Clip clip = throughClipboard(source, stepOf(source, 1));
        QCOMPARE(*clip.paste(mod, "short.ito", stepOf(mod, 0)), stepOf(mod, 1));

        const Step step = Mystery(mod, "short.ito").step(1);
        QCOMPARE(step.place, "hospital");
        QCOMPARE(mod.value(step.textAddress), source.value(Mystery(source, "silk.ito").step(1).textAddress));
        QCOMPARE(mod.value(step.eventAddress), "mystery\\short\\xray.ito");
        QVERIFY(linkedFile(mod, {"short/xray.ito", "event", "image"})->hasSameBytes(*source.file("silk/art/xray.png")));
        QCOMPARE(noteText(itemOf(mod), {"short/xray.ito"}), "too gory?");
        QCOMPARE(errorsOf(mod), QStringList());

        // A second time, only the event is new.
        const qsizetype files = mod.files().size();
        QVERIFY(clip.paste(mod, "short.ito", {"short.ito"}));
        QCOMPARE(mod.files().size(), files + 1);
    }

    void thereStaysOneFinalLocation()
    {
        Snapshot mod = templateMod();
        QVERIFY(Clip(itemOf(mod), stepOf(mod, 5)).paste(mod, "silk.ito", stepOf(mod, 5)));
        QCOMPARE(std::ranges::count_if(Mystery(mod, "silk.ito").steps(), &Step::isFinal), 1);
        QVERIFY(Mystery(mod, "silk.ito").step(6).isFinal());

        const Clip last = throughClipboard(mod, stepOf(mod, 6));
        QVERIFY(removePiece(mod, "silk.ito", stepOf(mod, 6), mod));
        QVERIFY(last.paste(mod, "silk.ito", stepOf(mod, 0)));
        QVERIFY(Mystery(mod, "silk.ito").step(6).isFinal());
    }

    void aCutEventComesBackUnderItsName()
    {
        Snapshot mod = templateMod();
        const QByteArray bytes = *mod.file("silk/xray.ito")->bytes();
        const Clip clip = throughClipboard(mod, inEvent("xray"));
        QVERIFY(removePiece(mod, "silk.ito", inEvent("xray"), mod));
        QCOMPARE(*clip.paste(mod, "silk.ito", stepOf(mod, 2)), inEvent("xray"));
        QCOMPARE(*mod.file("silk/xray.ito")->bytes(), bytes);
        QCOMPARE(linksTo(mod, "silk/xray.ito"), QList{socketOf(stepOf(mod, 2))});
    }

    void anOptionNeedsRoom()
    {
        Snapshot mod = templateMod();
        const Clip clip = throughClipboard(mod, inEvent("spinner", "optiona"));
        QVERIFY(clip.text().startsWith("cut the thread"));
        QVERIFY(clip.paste(mod, "silk.ito", inEvent("keeper")).message().contains("three options at most"));
        QVERIFY(clip.paste(mod, "silk.ito", stepOf(mod, 0)).message().contains("belongs in an event"));
        QVERIFY(removePiece(mod, "silk.ito", inEvent("mill", "optiona"), mod).message().contains("at least one"));

        QCOMPARE(*clip.paste(mod, "silk.ito", inEvent("xray", "successa")), inEvent("xray", "optionb"));
        QCOMPARE(Event(mod, "silk/xray.ito").optionCount(), 3);
        QCOMPARE(outcomeLabel(mod, "silk/xray.ito", 1, true), "THE SILK MOTH, Ending A: DROPPED STITCHES");
        QCOMPARE(mod.value(inEvent("xray", "optionc")), "pocket something sharp");
    }

    void aDamagedClipIsRefusedOrHarmless()
    {
        const QByteArray whole = *Clip(itemOf(templateMod()), inEvent("classroom")).bytes();
        QVERIFY(!Clip::fromBytes({}));
        QVERIFY(!Clip::fromBytes(whole.chopped(1)));
        QVERIFY(Clip::fromBytes(QByteArray(whole).replace(3, 1, "\2")).message().contains("later Itomaki"));
    }

    void noRearrangingBreaksTheMod()
    {
        for (quint32 seed = 0; seed < 12; ++seed) {
            QRandomGenerator random(seed);
            Snapshot mod = templateMod();
            const auto anyPlace = [&] {
                const QList<Screen> screens = Storyboard(itemOf(mod)).screens();
                return mainFieldOf(mod, screens[random.bounded(int(screens.size()))]);
            };
            for (int round = 0; round < 8; ++round) {
                const Address piece = pieceAt(mod, anyPlace());
                if (piece.isNull())
                    continue;
                const Clip clip = throughClipboard(mod, piece);
                if (Snapshot cut = mod; random.bounded(3) == 0 && removePiece(cut, "silk.ito", piece, mod))
                    mod = cut;
                if (Snapshot pasted = mod; clip.paste(pasted, "silk.ito", anyPlace(), Followers(random.bounded(2))))
                    mod = pasted;
                QCOMPARE(errorsOf(mod), QStringList());
            }
        }
    }

    void splittingKeepsEveryWordAndTheOptions()
    {
        Snapshot mod = templateMod();
        QStringList sentences;
        for (int number = 0; number < 24; ++number)
            sentences.append(QString("This is sentence number %1.").arg(number));
        const Address text = inEvent("spinner", "flavor");
        mod.setValue(text, sentences.join(' '));
        mod.setValue(text.withKey("ending"), "1");
        QVERIFY(textFit(mod, text)->overflows());

        const QString second = *splitEvent(mod, text.file);
        QStringList pieces;
        for (const Address &piece : {text, text.withKey("successa"), text.inFile(second)}) {
            QVERIFY(!textFit(mod, piece)->overflows());
            QVERIFY(mod.value(piece).endsWith('.'));
            pieces.append(mod.value(piece));
        }
        QCOMPARE(pieces.join(' '), sentences.join(' '));
        QCOMPARE(linksTo(mod, second), QList{text.withKey("winnumbera")});
        QCOMPARE(Event(mod, text.file).prizes(0, true).size(), 1);
        QVERIFY(!Event(mod, text.file).endsMystery() && Event(mod, second).endsMystery());
        QCOMPARE(Event(mod, second).optionCount(), 3);
        QCOMPARE(errorsOf(mod), QStringList());

        mod.setValue(text, "One. It is the longest by far. It goes on.##Two. Short.##Three.");
        const QString last = *splitEvent(mod, text.file);
        QCOMPARE(mod.value(text.inFile(last)), "Three.");
        QCOMPARE(mod.value(text.withKey("successa")), "Two. Short.");

        mod.setValue(text, "Two words");
        QVERIFY(splitEvent(mod, text.file).message().contains("too short"));
    }

    void notesFollowTheirParts()
    {
        Snapshot mod = templateMod();
        QVERIFY(setNote(mod, "silk.ito", stepOf(mod, 0), "first"));
        QVERIFY(setNote(mod, "silk.ito", inEvent("xray", "flavor"), "a \"gory\"\n#bit"));
        Sequence::steps("silk.ito").move(mod, 0, 2);
        QVERIFY(moveFile(mod, "silk/xray.ito", "silk/film.ito", mod));
        QVERIFY(moveFile(mod, "silk.ito", "thread.ito", mod));

        const Item item = itemOf(mod);
        QCOMPARE(noteText(item, stepOf(mod, 2)), "first");
        QCOMPARE(noteText(item, stepOf(mod, 0)), "");
        QCOMPARE(findText(item, {"GORY"}), QList{noteOn(mod, {"thread/film.ito"})});
        QCOMPARE(nextToDo(item, Storyboard(item), {}, {item.file(), "intro"}), noteOn(mod, {"thread/film.ito"}));
        QCOMPARE(nextToDo(item, Storyboard(item), {}, noteOn(mod, {"thread/film.ito"})), noteOn(mod, stepOf(mod, 2)));

        deleteFile(mod, "thread/film.ito");
        QVERIFY(setNote(mod, "thread.ito", stepOf(mod, 2), {}));
        QVERIFY(mod.filesBelow("thread/.itomaki").isEmpty());
    }

    void theSidecarIsSavedButNeverShipped()
    {
        const Folder folder;
        const QString file = folder.writeTemplate();
        const Snapshot saved = *loadSnapshot(file);
        Snapshot mod = saved;
        QVERIFY(setNote(mod, "silk.ito", {"silk.ito", "intro"}, "secret"));
        QVERIFY(saveChanges(saved, mod));
        QCOMPARE(folder.read("silk/.itomaki/version.txt"), "1\n");
        QCOMPARE(noteText(*loadItem(file), {"silk.ito", "intro"}), "secret");
        QCOMPARE(cli({"check", file}).out, "");
        QCOMPARE(cli({"export", file, "--to", folder.path("out")}).exitCode, 0);
        QCOMPARE(folder.contents("out").keys().filter("itomaki"), QStringList());
    }

    void aSidecarThatCannotBeReadIsLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("notes");
        QTest::addColumn<QByteArray>("version");
        QTest::addColumn<QString>("cause");
        QTest::newRow("broken") << QByteArray("{\"intro\": ") << QByteArray("1") << "notes.json";
        QTest::newRow("later") << QByteArray("{}") << QByteArray("2\n") << "later Itomaki";
    }

    void aSidecarThatCannotBeReadIsLeftAlone()
    {
        QFETCH(QByteArray, notes);
        QFETCH(QByteArray, version);
        QFETCH(QString, cause);
        Snapshot mod = templateMod();
        mod.put(File::fromBytes("silk/.itomaki/notes.json", notes));
        mod.put(File::fromBytes("silk/.itomaki/version.txt", version));
        QVERIFY(setNote(mod, "silk.ito", {"silk.ito", "intro"}, "new").message().contains(cause));
        QVERIFY(checkItem(itemOf(mod)).value(0).message.contains(cause));
        QCOMPARE(*mod.file("silk/.itomaki/notes.json")->bytes(), notes);
    }
};

ITOMAKI_TEST(TestRestructuring)
#include "tst_restructuring.moc"
