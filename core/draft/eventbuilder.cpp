#include "core/draft/eventbuilder.h"

#include "core/base/tr.h"
#include "core/edits/formedits.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/paths.h"
#include "core/schema/gamenames.h"

namespace itomaki {
namespace {

class EventBuilder
{
public:
    EventBuilder(Snapshot &mod, DraftWriter &writer, const QString &file, const DraftTargets &targets)
        : m_mod(mod)
        , m_writer(writer)
        , m_event{file, "event"}
        , m_targets(targets)
    {}

    void build(const PlanPart &plan)
    {
        m_writer.put(m_event.withKey("flavor"), plan.text);
        const int count = int(std::min<qsizetype>(plan.options.size(), keys::maxOptions));
        // First, since a button's width depends on how many there are.
        for (int option = 1; option < count; ++option)
            addOption(m_mod, m_event.file);
        for (int option = 0; option < count; ++option)
            buildOption(plan.options[option], option);
        for (const PlanOption &option : plan.options.sliced(count))
            m_writer.keepPassages(m_event, option.passages, Tr::tr("An event can have three options at most."));
    }

private:
    void buildOption(const PlanOption &plan, int option)
    {
        const keys::Option names = keys::option(option);
        m_writer.putButton(m_event.withKey(names.label), plan.label);
        for (const DraftRule &rule : plan.rules) {
            const bool isTest = rule.code == "test";
            const Address field = m_event.withKey(isTest ? names.test : names.required);
            if (isTest ? Event(m_mod, m_event.file).canFail(option) : m_mod.has(field)) {
                keepRule(rule, Tr::tr("An option can have one test and one lock."));
                continue;
            }
            CardRenames none;
            enterValue(m_mod, {}, field, isTest ? rule.value : lockNamed(rule.value), none);
            const Event event(m_mod, m_event.file);
            m_writer.landing(rule.passage).rules.append(isTest ? testLabel(event, option) : lockLabel(event, option));
        }
        const auto isWritten = [](const PlanLine &line) { return !line.words.isEmpty(); };
        if (!Event(m_mod, m_event.file).canFail(option) && std::ranges::any_of(plan.failure.text, isWritten)) {
            m_mod.setValue(m_event.withKey(names.test), "luck");
            m_writer.keep(
                m_event, {},
                Tr::tr("Option %1 can fail, but names no test. It tests Luck for now.").arg(keys::capital(option)));
        }
        buildOutcome(plan.success, option, true);
        if (Event(m_mod, m_event.file).canFail(option)) {
            buildOutcome(plan.failure, option, false);
        } else {
            for (const DraftRule &rule : plan.failure.rules)
                keepRule(rule, Tr::tr("An option without a test cannot fail."));
        }
        m_writer.land(plan.passages, m_event.withKey(names.label));
    }

    QString lockNamed(const QString &name) const
    {
        if (const qsizetype card = m_targets.cards.indexOf(draftKey(name)); card >= 0)
            return m_mod.value({m_targets.mystery, keys::cardSection(int(card)), "name"});
        return DraftWriter::valueOf(acceptedNames(NameList::Cards).contains(name) ? name : draftKey(name));
    }

    void buildOutcome(const PlanOutcome &plan, int option, bool success)
    {
        const keys::Outcome names = keys::outcome(option, success);
        // An outcome on its button's line leaves that line to the button.
        const QList<Landing> before = landingsOf(plan.text);
        m_writer.put(m_event.withKey(names.text), plan.text);
        for (qsizetype index = 0; index < before.size(); ++index) {
            if (!before[index].address.isNull())
                m_writer.landing(plan.text[index].passage).address = before[index].address;
        }
        // What works in only one of the two places chooses first, and what leads on before all else.
        QList<DraftRule> rules = plan.rules;
        std::ranges::stable_sort(rules, {}, [](const DraftRule &rule) {
            const PrizeSpec *spec = prizeSpec(rule.code);
            return std::tuple(!spec || !spec->leadsOn(), rule.code != "card_add",
                              spec && spec->asMain == Works::Yes && spec->asExtra == Works::Yes);
        });
        for (const DraftRule &rule : std::as_const(rules))
            givePrize(rule, names, option, success);
    }

    QList<Landing> landingsOf(const PlanText &text) const
    {
        QList<Landing> landings;
        for (const PlanLine &line : text)
            landings.append(m_writer.landing(line.passage));
        return landings;
    }

    void givePrize(const DraftRule &rule, const keys::Outcome &names, int option, bool success)
    {
        const PrizeSpec *spec = prizeSpec(rule.code);
        if (!spec) {
            keepRule(rule, Tr::tr("An outcome cannot change a stat. A card can."));
            return;
        }
        const Address main = m_event.withKey(names.prize);
        const Address extra = m_event.withKey(names.extraPrize);
        const Address slot = spec->asMain == Works::Yes && !m_mod.has(main) ? main
            : spec->asExtra == Works::Yes && !m_mod.has(extra)              ? extra
                                                                            : Address();
        const Result<QString> value = slot.isNull()
            ? Error{Tr::tr("The game has no place for another result of this outcome.")}
            : valueFor(*spec, rule);
        if (!value) {
            keepRule(rule, value.message());
            return;
        }
        m_mod.setValue(slot, rule.code);
        const Address field = m_event.withKey(slot == main ? names.value : names.extraValue);
        if (!value->isEmpty())
            m_mod.setValue(field, spec->leadsOn() ? spellPath(m_mod, field, *value) : *value);
        addWhatIsNamed(m_mod, field);
        for (const Prize &prize : Event(m_mod, m_event.file).prizes(option, success)) {
            if (prize.codeAddress == slot && !rule.phrase.isEmpty())
                m_writer.landing(rule.passage).rules.append(prizeLabel(m_mod, prize));
        }
    }

    Result<QString> valueFor(const PrizeSpec &spec, const DraftRule &rule) const
    {
        if (spec.leadsOn()) {
            const QString file =
                (spec.value == PrizeValue::Event ? m_targets.events : m_targets.enemies).value(rule.value);
            return file.isEmpty() ? Result<QString>(Error{Tr::tr("What it leads to is a note too.")}) : file;
        }
        if (spec.value == PrizeValue::Ending && rule.value.toInt() >= keys::maxEndings)
            return Error{Tr::tr("A mystery can have three endings at most.")};
        if (spec.value != PrizeValue::Card)
            return DraftWriter::valueOf(rule.value);
        const qsizetype card = m_targets.cards.indexOf(draftKey(rule.value));
        if (card < 0)
            return Error{Tr::tr("A mystery can have two cards at most.")};
        return keys::cardCode(int(card));
    }

    void keepRule(const DraftRule &rule, const QString &reason)
    {
        // One without a phrase is our own.
        if (rule.phrase.isEmpty())
            return;
        m_writer.keep(m_event, rule.phrase, reason);
        m_writer.landing(rule.passage).rules.append(Tr::tr("“%1” becomes a note").arg(rule.phrase));
    }

    Snapshot &m_mod;
    DraftWriter &m_writer;
    Address m_event;
    const DraftTargets &m_targets;
};

} // namespace

void buildEvent(Snapshot &mod, DraftWriter &writer, const PlanPart &plan, const QString &file,
                const DraftTargets &targets)
{
    EventBuilder(mod, writer, file, targets).build(plan);
}

} // namespace itomaki
