#include "core/disk/loading.h"
#include "core/edits/moving.h"
#include "core/edits/sequence.h"
#include "core/page/comments.h"
#include "core/sidecar/notes.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class CommentsTest : public QObject
{
    Q_OBJECT

    /// As the page of the example gives it.
    static QString sent(const QList<std::pair<Screen, QString>> &remarks, const QString &reader = "Ana")
    {
        const Item item = itemOf(templateMod());
        QJsonArray comments;
        for (const auto &[screen, text] : remarks) {
            QJsonObject comment = anchorOf(item, screen);
            comment.insert("text", text);
            comments.append(comment);
        }
        return QString(R"({"itomaki-comments":1,"title":"%1","reader":"%2","comments":%3})")
            .arg(item.snapshot().value(exampleTitle), reader,
                 QString::fromUtf8(QJsonDocument(comments).toJson(QJsonDocument::Compact)));
    }

    static qsizetype takeIn(Snapshot &mod, const QString &text)
    {
        return addComments(mod, itemOf(mod).file(), *readComments(text))->size();
    }
    static QString noteAt(const Snapshot &mod, const Address &field)
    {
        return noteText(itemOf(mod), noteOn(mod, field));
    }

    const Screen m_step{ScreenKind::Step, "silk.ito", 1};
    const Screen m_outcome{ScreenKind::Outcome, "silk/xray.ito", 1};

private slots:
    void theyJoinTheAuthorsNotesOnce()
    {
        Snapshot mod = templateMod();
        QVERIFY(setNote(mod, "silk.ito", noteOn(mod, {"silk/xray.ito"}), "Mine"));
        const QString text = sent({{m_step, "Too long"}, {m_outcome, "Two\nlines"}});
        QCOMPARE(takeIn(mod, text), 2);
        const QString note = noteAt(mod, {"silk/xray.ito"});
        QVERIFY2(note.startsWith("Mine\n\nAna (") && note.endsWith(": Two\nlines"), qPrintable(note));
        const auto before = bytesOf(mod);
        QCOMPARE(takeIn(mod, text), 0);
        QCOMPARE(bytesOf(mod), before);
        QCOMPARE(takeIn(mod, sent({{m_step, "Too long"}}, "Ben")), 1);
    }

    void theyFindTheirPartAfterTheStoryHasChanged()
    {
        Snapshot mod = templateMod();
        const Address third{"silk.ito", "progress", keys::step(2).text};
        Sequence::steps("silk.ito").move(mod, 1, 2);
        mod.setValue(third, "Well. " + mod.value(third));
        QVERIFY(moveFile(mod, "silk/xray.ito", "silk/scan.ito", {}));
        QCOMPARE(takeIn(mod, sent({{m_step, "Step"}, {m_outcome, "Outcome"}})), 2);
        QVERIFY(noteAt(mod, third).endsWith("Step"));
        QVERIFY(noteAt(mod, {"silk/scan.ito"}).endsWith("Outcome"));
    }

    void aRewrittenStepIsKnownByItsPlace()
    {
        Snapshot mod = templateMod();
        const Address first{"silk.ito", "progress", keys::step(0).text};
        Sequence::steps("silk.ito").move(mod, 1, 0);
        mod.setValue(first, "Nothing like it.");
        QCOMPARE(takeIn(mod, sent({{m_step, "Step"}})), 1);
        QVERIFY(noteAt(mod, first).endsWith("Step"));
    }

    void aRenamedEventIsKnownByItsTitle()
    {
        const Address outcome = mainFieldOf(templateMod(), m_outcome);
        const QString text = templateMod().value(outcome);
        // With the same text in another event, and with the text all rewritten.
        for (const auto &[own, other] :
             {std::pair(text, text), std::pair(QString("Nothing like it."), QString("No."))}) {
            Snapshot mod = templateMod();
            mod.setValue(outcome, own);
            mod.setValue({"silk/classroom.ito", "event", "flavor"}, other);
            QVERIFY(moveFile(mod, "silk/xray.ito", "silk/scan.ito", {}));
            QCOMPARE(takeIn(mod, sent({{m_outcome, "Outcome"}})), 1);
            QVERIFY(noteAt(mod, {"silk/scan.ito"}).endsWith("Outcome"));
        }
    }

    void oneWhosePartIsGoneIsNotLost()
    {
        Snapshot mod = templateMod();
        deleteFile(mod, "silk/xray.ito");
        QCOMPARE(takeIn(mod, sent({{m_outcome, "Outcome"}})), 1);
        QVERIFY(notesOf(itemOf(mod))->first().text.endsWith("Outcome"));
    }

    void badOnesAreRefusedWithTheCause()
    {
        const QString good = sent({{m_step, "Fine"}});
        QCOMPARE(readComments(QString::fromUtf8(QJsonDocument::fromJson(good.toUtf8()).toJson()))->comments.size(), 1);
        VERIFY_REFUSED(readComments("Hello"), "no comments");
        VERIFY_REFUSED(readComments(good.chopped(9)), "cut off");
        VERIFY_REFUSED(readComments(good + good), "several readers");
        VERIFY_REFUSED(readComments(QString(good).replace(":1,", ":2,")), "later Itomaki");
        VERIFY_REFUSED(readComments(good + QString(1 << 20, ' ')), "1 MiB");
        VERIFY_REFUSED(readComments(sent({{m_step, QString(2001, 'a')}})), "2000 characters");
    }

    void mergeTakesThemAsPeopleSaveThem()
    {
        const Folder folder;
        const QString file = folder.writeTemplate();
        const QString text = "```\r\n" + sent({{m_step, QString::fromUtf16(u"¿Por qué?")}}) + "\r\n```";
        const QByteArray utf16 = "\xFF\xFE" + QByteArray(reinterpret_cast<const char *>(text.utf16()), text.size() * 2);
        QVERIFY(cli({"merge", file, folder.write("a.txt", utf16)}).out.contains("1 new"));
        QVERIFY(cli({"merge", file, folder.write("b.json", "\xEF\xBB\xBF" + text.toUtf8())}).out.contains("0 new"));
        QVERIFY(notesOf(*loadItem(file))->first().text.endsWith(u"¿Por qué?"));

        const QString other = folder.writeTemplate("event", "other");
        const auto before = folder.contents("other");
        QCOMPARE(cli({"merge", other, folder.path("b.json")}).exitCode, 2);
        QCOMPARE(folder.contents("other"), before);
    }
};

ITOMAKI_TEST(CommentsTest)
#include "tst_comments.moc"
