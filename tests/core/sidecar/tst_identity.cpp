#include "core/disk/loading.h"
#include "core/edits/clip.h"
#include "core/edits/formedits.h"
#include "core/edits/moving.h"
#include "core/edits/sequence.h"
#include "core/mod/mystery.h"
#include "core/mod/parts.h"
#include "core/mod/sidecarname.h"
#include "core/packs/members.h"
#include "core/safety/outsidechanges.h"
#include "core/screens/flow.h"
#include "core/shipping/update.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/originals.h"
#include "core/sidecar/translation.h"
#include "core/text/exchange.h"
#include "core/text/merging.h"
#include "core/text/script.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QString tagIn(const QString &text)
{
    static const QRegularExpression tag("<\\d+>");
    return tag.match(text).captured();
}

QList<Address> taggedTextsOf(const Item &item)
{
    QList<Address> fields;
    for (const QString &file : item.ownedDocuments()) {
        for (const SectionSpec &section : sectionSpecs(item.snapshot().document(file).kind())) {
            for (const Field &field : section.fields) {
                if (field.isInScript() && item.snapshot().has({file, section.name, field.key}))
                    fields.append({file, section.name, field.key});
            }
        }
    }
    return fields;
}

/// The step's text or the event's name, whose tag the part's note has. Null for any other part.
Address textNoted(const Snapshot &mod, const Address &part)
{
    if (const std::optional<int> step = part.step())
        return Mystery(mod, part.file).step(*step).textAddress;
    return mod.document(part.file).kind() == Kind::Event ? Address{part.file, "event", "name"} : Address();
}

/// An author and another program restructure the example, whose texts, translations and notes have tags.
class TaggedMod
{
public:
    /// How the other program's edits arrive.
    enum class Outside { Never, WhileOpen, WhileClosed };

    TaggedMod(quint32 seed, Outside outside) : m_random(seed), m_outside(outside)
    {
        Snapshot mod = templateMod();
        mod.setRoot(m_folder.path());
        const QList<Address> texts = taggedTextsOf(itemOf(mod));
        for (const Address &field : texts)
            mod.setValue(field, wordsWith(newTag()));
        QList<Revision> revisions;
        for (const Address &field : texts) {
            const QString tag = tagIn(mod.value(field));
            // A translation is seldom whole.
            if (m_random.bounded(5) > 0) {
                revisions.append({field, {}, "es " + tag});
                m_translated.insert(tag);
            }
            if (outside != Outside::WhileClosed && textNoted(mod, partOf(mod, field)) == field)
                std::ignore = setNote(mod, "silk.ito", field, "note " + tag);
        }
        std::ignore = Translation::read(itemOf(mod), "es")->revise(mod, "silk.ito", revisions);
        for (const File &file : mod.filesBelow("silk/art")) {
            const QString tag = newTag();
            mod.put(File::fromBytes(file.path(), pngOf({1, 1}) + tag.toUtf8()));
            if (outside != Outside::WhileClosed)
                std::ignore = keepOriginal(mod, "silk.ito", file.path(), {tag, pngOf({2, 2})});
        }
        m_project.open(itemOf(mod));
        handOut();
    }

    Item item() const { return m_project.item(); }
    const QStringList &log() const { return m_log; }

    void act()
    {
        const int choice = m_random.bounded(12);
        if (choice == 0) {
            m_log << "undo";
            m_project.undo(replaceNewer);
        } else if (choice == 1) {
            handOut();
        } else if (choice == 2) {
            mergeHandout();
        } else if (choice == 3 && m_outside != Outside::Never) {
            updateFromNewVersion();
        } else if (choice < 7 && m_outside != Outside::Never) {
            editOutside();
        } else {
            std::ignore = m_project.edit("Edit", {}, [this](Snapshot &mod) { return restructure(mod, true); });
        }
    }

    /// Empty if every tag is with its partner, marked and held back, or retired.
    QString fault(const Item &item) const
    {
        const Snapshot &mod = item.snapshot();
        const Result<Translation> translation = Translation::read(item, "es");
        if (!translation)
            return translation.message();
        QSet<QString> lost = m_translated;
        for (const TextRow &row : translation->retired())
            lost.remove(tagIn(row.target));
        for (const Address &field : taggedTextsOf(item)) {
            const QString tag = tagIn(mod.value(field));
            const QString has = tagIn(translation->text(field));
            const QString where = field.file + ' ' + field.key;
            lost.remove(has);
            if (translation->isShipped(field, mod.value(field)) && has != tag)
                return where + " with " + tag + " ships " + has;
            if (m_outside == Outside::Never && m_translated.contains(tag) && has != tag && !m_split.contains(tag))
                return where + " has lost " + tag;
        }
        if (!lost.isEmpty())
            return "nowhere: " + lost.values().join(' ');
        for (const QString &path : m_outside == Outside::WhileClosed ? QStringList() : item.usedFiles()) {
            const QString tag =
                path.endsWith(".png") ? tagIn(QString::fromLatin1(mod.file(path)->bytes()->right(8))) : QString();
            if (!tag.isEmpty() && originalOf(item, path)->value_or(Original()).name != tag)
                return path + " has lost its original";
        }
        const Result<QList<Note>> notes = notesOf(item);
        for (const Note &note : *notes) {
            const Address text = textNoted(mod, note.address);
            if (!text.isNull() && !note.text.contains(tagIn(mod.value(text))))
                return text.file + ' ' + text.key + " has " + note.text;
        }
        return {};
    }

private:
    QString newTag() { return QString("<%1>").arg(++m_tags); }

    QString wordsWith(const QString &tag)
    {
        QString text = tag;
        for (int count = 3 + m_random.bounded(6); count > 0; --count) {
            text += ' ';
            for (int length = 3 + m_random.bounded(4); length > 0; --length)
                text += QChar('a' + m_random.bounded(26));
            text += '.';
        }
        return text;
    }

    Status restructure(Snapshot &mod, bool isAuthor)
    {
        const Item whole(mod, item().file());
        const QList<Address> texts = taggedTextsOf(whole);
        const Address &field = texts[m_random.bounded(texts.size())];
        const Address &other = texts[m_random.bounded(texts.size())];
        const Address piece = pieceAt(mod, field);
        const int choice = m_random.bounded(isAuthor ? 9 : 6);
        m_log << QString("%1 %2 %3 %4")
                     .arg(QLatin1String(isAuthor ? "author" : "outside"))
                     .arg(choice)
                     .arg(field.file, field.key);
        if (choice == 0) {
            const QString text = mod.value(field);
            mod.setValue(field, m_random.bounded(2) == 0 ? text + " more" : wordsWith(tagIn(text)));
        } else if (choice <= 2 && (field.step() || field.option() || field.page())) {
            const Sequence rows(field);
            rows.move(mod, field.position().row, m_random.bounded(rows.length(mod)));
        } else if (const QStringList art = whole.usedFiles().filter(".png"); choice == 2 && !art.isEmpty()) {
            const Result<QString> moved = moveFile(mod, art[m_random.bounded(art.size())],
                                                   whole.folder() + "/art" + QString::number(++m_tags), mod);
            return moved ? ok() : moved.error();
        } else if (choice == 3) {
            const QString folder = field.file == whole.file() ? QString() : whole.folder() + '/';
            const Result<QString> moved = moveFile(mod, field.file, folder + "file" + QString::number(++m_tags), mod);
            return moved ? ok() : moved.error();
        } else if (choice == 4 && !piece.isNull()) {
            return removePiece(mod, whole.file(), piece, mod);
        } else if (choice == 5 && Sequence::steps(whole.file()).length(mod) < keys::maxSteps) {
            const Address step = insertStep(mod, whole.file(), 0);
            mod.setValue(textNoted(mod, step), wordsWith(newTag()));
        } else if (choice == 6 && mod.document(field.file).kind() == Kind::Event) {
            m_split.insert(tagIn(mod.value({field.file, "event", "flavor"})));
            const Result<QString> second = splitEvent(mod, field.file);
            return second ? ok() : second.error();
        } else if (choice >= 7 && !piece.isNull()) {
            const Result<Clip> clip = Clip::fromBytes(*Clip(whole, piece).bytes());
            const Status cut = choice == 7 ? removePiece(mod, whole.file(), piece, mod) : ok();
            const Result<Address> copy = cut ? clip->paste(mod, whole.file(), other) : cut.error();
            return copy ? ok() : copy.error();
        }
        return ok();
    }

    void editOutside()
    {
        Snapshot mod = m_project.snapshot();
        for (int edits = 1 + m_random.bounded(3); edits > 0; --edits) {
            if (!restructure(mod, false) || !mod.file(item().file()))
                return;
        }
        QList<Change> changes = changesBetween(m_project.snapshot(), mod);
        changes.removeIf([](const Change &change) { return isInSidecar(change.path()); });
        if (m_outside == Outside::WhileOpen) {
            // A file that is gone with its whole folder would count as an accident.
            m_folder.write(item().folder() + "/here", {});
            m_project.markSaved(m_project.snapshot());
            takeIn(m_project, {.changes = changes});
            return;
        }
        Snapshot reopened = m_project.snapshot();
        applyChanges(reopened, changes);
        m_project.open({reopened, item().file()});
    }

    void updateFromNewVersion()
    {
        Snapshot newer = m_project.snapshot();
        for (int edits = 2; edits > 0; --edits) {
            if (!newer.file(item().file()) || !restructure(newer, false))
                return;
        }
        m_log << "update";
        const Folder download;
        const Result<Update> update = planUpdate(item(), m_project.snapshot(), download.writeMod(newer, "new"));
        QVERIFY2(update, qPrintable(update.message()));
        m_project.edit("Update", {}, [&update](Snapshot &mod) { mod = update->updated.snapshot(); });
    }

    void handOut()
    {
        m_log << "hand out";
        m_handout = extractText(item());
        for (TextRow &row : m_handout.rows)
            row.target = m_translated.contains(tagIn(row.source)) ? "es " + tagIn(row.source) : QString();
    }

    void mergeHandout()
    {
        m_log << "merge";
        Translation translation = *Translation::read(item(), "es");
        const MergePlan plan = planMerge(item(), m_handout, &translation);
        std::ignore = m_project.edit(
            "Merge", {}, [&](Snapshot &mod) { return translation.revise(mod, item().file(), plan.revisions); });
    }

    Folder m_folder;
    QRandomGenerator m_random;
    Outside m_outside;
    Project m_project;
    TextTable m_handout;
    QSet<QString> m_translated;
    QSet<QString> m_split;
    QStringList m_log;
    int m_tags = 0;
};

} // namespace

class TestIdentity : public QObject
{
    Q_OBJECT

private slots:
    void everyTagStaysWithItsPartner_data()
    {
        QTest::addColumn<int>("outside");
        QTest::newRow("the author alone") << int(TaggedMod::Outside::Never);
        QTest::newRow("another program meanwhile") << int(TaggedMod::Outside::WhileOpen);
        QTest::newRow("another program in between") << int(TaggedMod::Outside::WhileClosed);
    }

    void everyTagStaysWithItsPartner()
    {
        QFETCH(const int, outside);
        const int first = qEnvironmentVariableIntValue("ITOMAKI_SEED");
        for (int seed = first; seed < first + std::max(3, qEnvironmentVariableIntValue("ITOMAKI_ROUNDS")); ++seed) {
            TaggedMod mod(quint32(seed), TaggedMod::Outside{outside});
            for (int action = 0; action < 25; ++action) {
                mod.act();
                const QString fault = mod.fault(mod.item());
                QVERIFY2(fault.isEmpty(),
                         qPrintable(QString("seed %1: %2, after %3")
                                        .arg(seed)
                                        .arg(fault, mod.log().mid(mod.log().size() - 6).join("; "))));
            }
            const Folder folder;
            QCOMPARE(mod.fault(*growIntoPack(mod.item(), folder.path("pack"), "PACK")), QString());
        }
    }
};

ITOMAKI_TEST(TestIdentity)

#include "tst_identity.moc"
