#include "core/draft/building.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/draft/eventbuilder.h"
#include "core/edits/copying.h"
#include "core/edits/formedits.h"
#include "core/edits/newparts.h"
#include "core/edits/sequence.h"
#include "core/edits/templates.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/mod/safenames.h"
#include "core/mod/standins.h"
#include "core/screens/flow.h"
#include "core/screens/textfit.h"
#include "core/sidecar/steptitles.h"
#include "core/text/script.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QString asTitle(const QString &words)
{
    return DraftWriter::valueOf(words.toUpper());
}

class MysteryBuilder
{
public:
    MysteryBuilder(const Draft &draft, const Item &start)
        : m_plan(planDraft(draft))
        , m_mod(start.snapshot())
        , m_file(start.file())
        , m_writer(draft, m_mod)
        , m_targets{m_file}
    {}

    BuiltDraft build()
    {
        buildDetails();
        m_writer.putPages(section("intro"), m_plan.intro.text);
        close(m_plan.intro, section("intro"));
        buildCards();
        buildEndings();
        buildSteps();
        createFiles();
        for (qsizetype index = 0; index < m_built.enemies.size(); ++index)
            buildEnemy(m_plan.enemies[index], m_built.enemies[index]);
        for (qsizetype index = 0; index < m_built.events.size(); ++index) {
            buildEvent(m_mod, m_writer, m_plan.events[index], m_built.events[index], m_targets);
            close(m_plan.events[index], {m_built.events[index], "event"});
        }
        for (const auto &[field, value] : std::as_const(m_exact))
            setExactly(field, value);
        splitLongEvents();
        m_writer.finish(m_file, m_built);
        return m_built;
    }

private:
    Address section(const QString &name) const { return {m_file, name}; }

    /// Takes care of all that a part has left.
    void close(const PlanPart &part, const Address &address)
    {
        for (const auto &[name, value] : part.values) {
            const Address field = name.contains('.') ? Address{m_file, name.section('.', 0, 0), name.section('.', 1)}
                                                     : address.withKey(name);
            if (fieldIn(m_mod.document(field.file), field.section, field.key))
                m_exact.append({field, value});
            else
                m_writer.keep(address, name + " = " + value);
        }
        if (!part.remark.isEmpty())
            m_writer.keep(address, part.remark);
        if (!part.isLinked && (part.role == DraftRole::Event || part.role == DraftRole::Enemy))
            m_writer.keep(address, {}, Tr::tr("Nothing leads to %1 yet.").arg(fileTitle(m_mod, address.file)));
        m_writer.keepPassages(address, part.notes);
        m_writer.land(part.passages, address);
    }

    void setExactly(const Address &field, const QString &value)
    {
        static const QRegularExpression word("\\w{2,}", QRegularExpression::UseUnicodePropertiesOption);
        const QString old = m_mod.value(field);
        bool losesWords = false;
        for (const QRegularExpressionMatch &match : word.globalMatch(old))
            losesWords = losesWords || !value.contains(match.captured(), Qt::CaseInsensitive);
        if (losesWords && isScriptField(field) && !isStandIn(m_mod, field))
            m_writer.keep(field, shownValue(old), Tr::tr("The draft has another text for this."));
        value.isEmpty() ? m_mod.removeKey(field) : m_mod.setValue(field, value);
    }

    void keepParts(const QList<PlanPart> &parts, const Address &near, const QString &reason)
    {
        for (const PlanPart &part : parts)
            m_writer.keepPassages(near, part.passages + part.notes, reason);
    }

    void putTitle(const Address &field, const PlanPart &part, const QString &title)
    {
        if (!asTitle(title).isEmpty())
            m_mod.setValue(field, asTitle(title));
        // A passage that has text too is shown by that.
        if (!part.passages.isEmpty() && (part.text.isEmpty() || part.text.first().passage != part.passages.first()))
            m_writer.land(part.passages.first(1), field);
    }

    void buildDetails()
    {
        const Address details = section("mystery");
        for (const PlanLine &line : std::as_const(m_plan.title))
            m_writer.land({line.passage}, details.withKey("name"));
        // The author may have given the mystery another title.
        if (const QString title = DraftWriter::valueOf(m_plan.title);
            oneLine(title).compare(m_mod.value(details.withKey("name")), Qt::CaseInsensitive) != 0 && !title.isEmpty())
            m_writer.keep(details, shownValue(title), Tr::tr("The draft has another title."));
        m_writer.put(details.withKey("author"), m_plan.author);
        m_writer.put(details.withKey("description"), m_plan.blurb);
    }

    /// With those that an outcome grants and the draft does not describe.
    QList<PlanPart> allCards() const
    {
        QList<PlanPart> cards = m_plan.cards;
        for (const PlanPart &event : m_plan.events) {
            for (const PlanOption &option : event.options) {
                for (const DraftRule &rule : option.success.rules + option.failure.rules) {
                    const auto isIt = [&rule](const PlanPart &card) {
                        return draftKey(card.title) == draftKey(rule.value);
                    };
                    if (rule.code == "card_add" && std::ranges::none_of(cards, isIt))
                        cards.append({.role = DraftRole::Card, .title = rule.value});
                }
            }
        }
        return cards;
    }

    void buildCards()
    {
        static const QRegularExpression fromStart("from the start|start(s|ing)? with|starting",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QList<PlanPart> cards = allCards();
        for (int index = 0; index < std::min<qsizetype>(cards.size(), keys::maxCards); ++index) {
            PlanPart card = cards[index];
            const Address address = section(keys::cardSection(index));
            const bool isHeld = card.remark.contains(fromStart);
            if (isHeld)
                card.remark.clear();
            addCard(m_mod, m_file, index, isHeld);
            putTitle(address.withKey("name"), card, card.title);
            m_writer.put(address.withKey("flavor"), card.text);
            giveEffects(card, address);
            m_targets.cards.append(draftKey(card.title));
            close(card, address);
        }
        keepParts(cards.mid(keys::maxCards), section(keys::cardSection(keys::maxCards - 1)),
                  Tr::tr("A mystery can have two cards at most."));
    }

    /// The words stay, since a card has to say what it does.
    void giveEffects(const PlanPart &card, const Address &address)
    {
        int effect = 0;
        for (PlanLine line : card.text) {
            for (const DraftRule &rule : takeRules(line.words, {}, false)) {
                const QString code = findChoice(choices::stats(), rule.code)
                    ? rule.code
                    : "onetime_" + QString(rule.code).replace("experience", "exp");
                if (effect == 2 || !findChoice(choices::cardEffects(), code))
                    continue;
                const QString letter = keys::letter(effect++);
                m_mod.setValue(address.withKey(letter + "_effect"), code);
                m_mod.setValue(address.withKey(letter + "_value"), rule.value);
                m_writer.landing(line.passage)
                    .rules.append(choiceLabel(choices::cardEffects(), code)
                                  + QString::asprintf(" %+d", rule.value.toInt()));
            }
        }
    }

    void buildEndings()
    {
        // Which key has ending A's summary depends on the others.
        for (int index = 1; index < keys::maxEndings; ++index) {
            if (!m_plan.endings[index].passages.isEmpty())
                addEnding(m_mod, m_file, index);
        }
        for (int index = 0; index < keys::maxEndings; ++index) {
            PlanPart ending = m_plan.endings[index];
            const Address address = section(keys::endingSection(index));
            if (ending.passages.isEmpty())
                continue;
            takeCondition(ending, address);
            putTitle(address.withKey("end_title"), ending,
                     !ending.title.isEmpty() || !ending.label.contains(' ') ? ending.title : ending.label);
            m_writer.putPages(address, ending.text);
            m_writer.put(Mystery(m_mod, m_file).summary(index), ending.summary);
            close(ending, address);
        }
        keepParts(m_plan.endings.mid(keys::maxEndings), section(keys::endingSection(keys::maxEndings - 1)),
                  Tr::tr("A mystery can have three endings at most."));
    }

    /// "(Needs the locker opened.)" is for the author, and not for the player.
    void takeCondition(PlanPart &ending, const Address &address)
    {
        static const QRegularExpression condition(
            R"((?|\s*[(\[]((?:needs|requires|if|only|when|unlocked|default)\b[^()]*)[)\]]|^((?:needs|requires|unlocked by)\b[^.]{1,60}\.?))$)",
            QRegularExpression::CaseInsensitiveOption);
        for (PlanLine &line : ending.text) {
            if (const QRegularExpressionMatch match = condition.match(line.words); match.hasMatch()) {
                const QString words = match.captured(1);
                line.words.truncate(match.capturedStart());
                m_writer.keep(address, words, Tr::tr("An option's outcome has to set this ending."));
                m_writer.landing(line.passage).rules.append(Tr::tr("“%1” becomes a note").arg(words));
            }
        }
    }

    void buildSteps()
    {
        const QList<PlanPart> steps = m_plan.steps.mid(0, keys::maxSteps);
        if (steps.isEmpty())
            return;
        const Sequence rows = Sequence::steps(m_file);
        while (rows.length(m_mod) > 0)
            rows.remove(m_mod, 0);
        for (int index = 0; index < steps.size(); ++index) {
            insertStep(m_mod, m_file, index);
            buildStep(steps[index], Mystery(m_mod, m_file).step(index), index + 1 == steps.size());
        }
        keepParts(m_plan.steps.mid(keys::maxSteps), section("progress"),
                  Tr::tr("A mystery can have ten steps at most."));
    }

    void buildStep(PlanPart plan, const Step &step, bool isLast)
    {
        static const QRegularExpression placeLine("^(?:location|place|where|lugar):\\s*(\\S+)$",
                                                  QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression finalRemark("^final location:?\\s*", QRegularExpression::CaseInsensitiveOption);
        QString place = placeNamedIn(plan.remark);
        for (PlanLine &line : plan.text) {
            if (const QString named = placeNamedIn(placeLine.match(line.words).captured(1)); !named.isEmpty()) {
                place = named;
                line.words.clear();
            }
        }
        QString title = plan.title;
        QString location = plan.title;
        if (plan.remark.contains(finalRemark))
            location = std::exchange(plan.remark, {}).remove(finalRemark);
        // The last step is at the final location, so the place that the draft names for it stays in its title.
        if (isLast && !plan.remark.isEmpty() && !place.isEmpty())
            title += " (" + std::exchange(plan.remark, {}) + ')';
        if (findChoice(choices::places(), QString(plan.remark).remove(QRegularExpression("s$"))))
            plan.remark.clear();
        place = place.isEmpty() ? placeNamedIn(plan.title + ' ' + DraftWriter::valueOf(plan.text)) : place;
        if (isLast || !place.isEmpty())
            m_mod.setValue(step.placeAddress, isLast ? QString("ending") : place);
        if (isLast && !asTitle(location).isEmpty())
            m_mod.setValue(step.placeAddress.withKey("location"), asTitle(location));
        title = title.trimmed();
        if (title.size() > limits::stepTitle)
            m_writer.keep(step.placeAddress, title);
        std::ignore = setStepTitle(m_mod, m_file, step.placeAddress, title.left(limits::stepTitle));
        m_writer.put(step.textAddress, plan.text);
        if (!plan.passages.isEmpty())
            m_writer.landing(plan.passages.first())
                .rules.append(choiceLabel(choices::stepPlaces(), m_mod.value(step.placeAddress)));
        close(plan, step.placeAddress);
    }

    void createFiles()
    {
        const QString tooMany = Tr::tr("A draft can bring %1 events and as many enemies.").arg(limits::draftFiles);
        for (int index = 0; index < std::min<qsizetype>(m_plan.events.size(), limits::draftFiles); ++index) {
            const PlanPart &event = m_plan.events[index];
            const auto hung = std::ranges::find(m_plan.steps, index, &PlanPart::event) - m_plan.steps.begin();
            const bool isOnStep = hung < std::min<qsizetype>(m_plan.steps.size(), keys::maxSteps);
            const Address near = isOnStep ? Mystery(m_mod, m_file).step(int(hung)).eventAddress : Address{m_file};
            m_built.events.append(createFile(event, near, Kind::Event, Tr::tr("A STRANGE FIND"), m_targets.events));
            if (isOnStep && !event.passages.isEmpty())
                m_writer.landing(event.passages.first()).step = int(hung);
        }
        for (int index = 0; index < std::min<qsizetype>(m_plan.steps.size(), keys::maxSteps); ++index) {
            if (const QString file = m_built.events.value(m_plan.steps[index].event); !file.isEmpty())
                linkFile(m_mod, Mystery(m_mod, m_file).step(index).eventAddress, file);
        }
        for (const PlanPart &enemy : m_plan.enemies.mid(0, limits::draftFiles))
            m_built.enemies.append(createFile(enemy, {m_file}, Kind::Enemy, Tr::tr("THE STRANGER"), m_targets.enemies));
        keepParts(m_plan.events.mid(limits::draftFiles) + m_plan.enemies.mid(limits::draftFiles), section("progress"),
                  tooMany);
    }

    QString createFile(const PlanPart &part, const Address &near, Kind kind, const QString &untitled,
                       QHash<QString, QString> &byName)
    {
        const QString title = asTitle(part.title);
        const QString file = createPart(m_mod, near, kind, title.isEmpty() ? untitled : title);
        if (!byName.contains(draftKey(part.title)))
            byName.insert(draftKey(part.title), file);
        // An event that a step's options have made has no passage of its own.
        if (part.options.isEmpty() || part.options.first().passages.value(0, -1) != part.passages.value(0, -1))
            putTitle({file, kindSpec(kind).section, "name"}, part, title);
        return file;
    }

    void buildEnemy(const PlanPart &enemy, const QString &file)
    {
        const Address address{file, "enemy"};
        m_writer.put(address.withKey("intro"), enemy.text);
        if (enemy.isBoss) {
            m_mod.setValue(address.withKey("ending"), "1");
            m_mod.setValue(address.withKey("can_run"), "0");
        }
        close(enemy, address);
    }

    void splitLongEvents()
    {
        for (const QString &file : std::as_const(m_built.events)) {
            // A text that is set exactly stays as it is.
            if (std::ranges::count(m_exact, Address{file, "event", "flavor"}, &std::pair<Address, QString>::first) > 0)
                continue;
            constexpr int mostSplits = 8;
            Result<QString> last = file;
            for (int split = 0;
                 split < mostSplits && last && textFit(m_mod, {*last, "event", "flavor"})->extraLines() > 0; ++split)
                last = splitEvent(m_mod, *last);
        }
    }

    DraftPlan m_plan;
    Snapshot m_mod;
    QString m_file;
    DraftWriter m_writer;
    DraftTargets m_targets;
    QList<std::pair<Address, QString>> m_exact;
    BuiltDraft m_built;
};

} // namespace

QString titleOfDraft(const Draft &draft)
{
    return oneLine(DraftWriter::valueOf(planDraft(draft).title)).toUpper();
}

BuiltDraft buildDraft(const Draft &draft, const QString &title)
{
    return MysteryBuilder(draft, fromTemplate("short", title, fileStemFor(title, Kind::Mystery))).build();
}

Result<BuiltDraft> newModFromDraft(const QString &folder, const Draft &draft, const QString &title)
{
    const Result<Item> start = newMod(folder, title, "short");
    if (!start)
        return start.error();
    return MysteryBuilder(draft, *start).build();
}

} // namespace itomaki
