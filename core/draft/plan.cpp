#include "core/draft/plan.h"

#include "core/draft/labels.h"
#include "core/draft/roles.h"
#include "core/draft/wiring.h"
#include "core/schema/keys.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace itomaki {
namespace {

/// Where the first few words are set off from the rest, as in "School: the door is open". Brackets stay with them.
std::pair<QString, QString> splitLead(const QString &text, int bold, int longest)
{
    static const QRegularExpression apart(QString::fromUtf16(
        u"^((?:[^(\\[]|\\([^)]*\\)|\\[[^\\]]*\\])+?)(?:[:：]\\s+|\\s+[-–—]+\\s+|—|\\s*(?=→|-+>|=>))(.+)$"));
    static const QRegularExpression afterBrackets(
        QString::fromUtf16(u"^([^.!?(\\[]+(?:\\s*[(\\[][^)\\]]*[)\\]])+)\\.?\\s*(.*)$"));
    static const QRegularExpression afterBold(
        QString::fromUtf16(u"^((?:\\s*[(\\[][^)\\]]*[)\\]])*)(?:[\\s:：.–—]|- )*(.*)$"));
    static const QRegularExpression loose(QString::fromUtf16(u"[\\s:：.]+$"));
    if (bold > 0 && bold <= longest && bold < text.size()) {
        const QRegularExpressionMatch rest = afterBold.match(text.sliced(bold));
        return {text.first(bold).remove(loose) + rest.captured(1), rest.captured(2)};
    }
    for (const QRegularExpression *pattern : {&apart, &afterBrackets}) {
        if (const QRegularExpressionMatch match = pattern->match(text);
            match.hasMatch() && match.capturedLength(1) <= longest)
            return {match.captured(1), match.captured(2)};
    }
    return {};
}

/// A button ends with its first sentence at the latest.
std::pair<QString, QString> splitButton(const QString &text, int bold)
{
    constexpr int longest = 90;
    static const QRegularExpression sentence(R"(^((?:[^(\[]|\([^)]*\)|\[[^\]]*\])+?(?<!Mr|Mrs|Ms|Dr|\.))\.\s+(\S.*)$)");
    const auto [lead, rest] = splitLead(text, bold, longest);
    const QRegularExpressionMatch match = sentence.match(text);
    if (bold == 0 && match.hasMatch() && match.capturedLength(1) < (lead.isEmpty() ? longest : lead.size()))
        return {match.captured(1), match.captured(2)};
    return {lead.isEmpty() ? text : lead, rest};
}

class Gatherer
{
public:
    explicit Gatherer(const Draft &draft) : m_draft(draft) {}

    DraftPlan gather()
    {
        for (m_at = 0; m_at < m_draft.size(); ++m_at)
            take(m_draft[m_at]);
        return std::move(m_plan);
    }

private:
    using enum DraftRole;

    QList<PlanPart> &partsOf(DraftRole role)
    {
        return role == Step ? m_plan.steps
            : role == Event ? m_plan.events
            : role == Card  ? m_plan.cards
            : role == Enemy ? m_plan.enemies
                            : m_plan.endings;
    }
    PlanPart &part() { return m_part == Intro ? m_plan.intro : partsOf(m_part).last(); }

    PlanText &target()
    {
        switch (m_target) {
        case Blurb:
            return m_plan.blurb;
        case Summary:
            return part().summary;
        case Success:
            return part().options.last().success.text;
        case Failure:
            return part().options.last().failure.text;
        default:
            return part().text;
        }
    }

    void take(const Passage &passage)
    {
        std::optional<DraftLabel> label = labelOfPassage(passage.text, looksLikeTitle(passage));
        // The author may have given it another role than its first word says.
        if (label && label->role != passage.role && passage.role != Section && passage.role != Blurb)
            label.reset();
        const QString words = label ? label->rest : passage.text;
        const int bold = std::max(0, passage.bold - int(passage.text.size() - words.size()));
        if (beginsPart(passage.role)) {
            beginPart(passage, label, words, bold);
        } else if (passage.role == Option) {
            beginOption(words, bold);
        } else if (passage.role == Note) {
            part().notes.append(m_at);
            return;
        } else if (passage.role == Section) {
            m_sectionWords = passage.text;
            m_isUnderStep = m_isUnderStep && label && label->role == Option;
            return;
        } else if (passage.role == Title || passage.role == Author) {
            static const QRegularExpression by("^(written )?by ", QRegularExpression::CaseInsensitiveOption);
            (passage.role == Title ? m_plan.title : m_plan.author)
                .append({passage.role == Title ? words : QString(words).remove(by), m_at});
            return;
        } else {
            takeText(passage, words);
        }
        if (m_target == Blurb)
            return;
        part().passages.append(m_at);
        if (!part().options.isEmpty())
            part().options.last().passages.append(m_at);
    }

    void takeText(const Passage &passage, const QString &words)
    {
        const bool isOutcome = passage.role == Success || passage.role == Failure;
        if (isOutcome && part().options.isEmpty())
            beginOption({}, 0);
        if (isOutcome || passage.role == Blurb || (passage.role == Summary && m_part == Ending))
            m_target = passage.role;
        const KeyValues figures = m_part == Enemy ? enemyFigures(words) : KeyValues();
        if (const auto exact = exactLine(words))
            part().values.append(*exact);
        else if (!figures.isEmpty())
            part().values += figures;
        else if (!words.isEmpty())
            target().append({words, m_at, passage.before});
    }

    void beginPart(const Passage &passage, const std::optional<DraftLabel> &label, const QString &words, int bold)
    {
        constexpr int longestTitle = 60;
        static const QRegularExpression remarked(QString::fromUtf16(u"^(.*?)\\s*[(\\[（]([^()\\[\\]]*)[)\\]）]$"));
        m_target = Text;
        m_part = passage.role;
        if (m_part == Intro) {
            if (!words.isEmpty())
                part().text.append({words, m_at, passage.before});
            return;
        }
        partsOf(m_part).append({.role = m_part});
        if (label) {
            part().label = label->words;
            part().number = label->number;
        }
        const QString called = label ? label->words : m_sectionWords;
        part().isBoss = called.contains(QRegularExpression(QString::fromUtf16(u"(?i)boss|jefe|ボス")));
        auto [title, text] = passage.heading > 0 ? std::pair<QString, QString>() : splitLead(words, bold, longestTitle);
        if (title.isEmpty())
            (looksLikeTitle({words, passage.heading, 0, bold}) ? title : text) = words;
        const QRegularExpressionMatch match = remarked.match(title);
        part().title = match.hasMatch() ? match.captured(1) : title;
        part().remark = match.captured(2);
        takeText({}, text);
        if (m_part == Event && m_isUnderStep)
            m_plan.steps.last().event = int(m_plan.events.size()) - 1;
        m_isUnderStep = m_part == Step;
    }

    void beginOption(const QString &words, int bold)
    {
        if (m_part != Event) {
            // Options straight below a step belong to an event that the writer has not named.
            const bool isOnStep = m_part == Step;
            PlanPart event{.role = Event, .title = isOnStep ? part().title : QString()};
            if (isOnStep && !part().text.isEmpty()) {
                splitLoneLine(part().text);
                event.text.append(part().text.takeLast());
            }
            if (isOnStep)
                part().event = int(m_plan.events.size());
            m_plan.events.append(event);
            m_part = Event;
            m_isUnderStep = false;
        }
        m_target = Success;
        const auto [button, outcome] = splitButton(words, bold);
        part().options.append({.label = {{button, m_at}}});
        if (!outcome.isEmpty())
            target().append({outcome, m_at});
    }

    const Draft &m_draft;
    DraftPlan m_plan;
    int m_at = 0;
    DraftRole m_part = Intro;
    DraftRole m_target = Text;
    QString m_sectionWords;
    bool m_isUnderStep = false;
};

/// Puts "Ending B" in the second place, wherever it stands.
void orderEndings(QList<PlanPart> &endings)
{
    QList<PlanPart> ordered(keys::maxEndings);
    QList<PlanPart> others;
    for (const PlanPart &ending : std::as_const(endings)) {
        const int place = ending.number.value_or(keys::maxEndings);
        if (place < keys::maxEndings && ordered[place].passages.isEmpty())
            ordered[place] = ending;
        else
            others.append(ending);
    }
    for (PlanPart &place : ordered) {
        if (place.passages.isEmpty() && !others.isEmpty())
            place = others.takeFirst();
    }
    endings = ordered + others;
}

DraftNames namesOf(const DraftPlan &plan)
{
    DraftNames names;
    for (const PlanPart &card : plan.cards)
        names.cards.append(draftKey(card.title));
    for (const PlanPart &event : plan.events)
        names.events.append(draftKey(event.title));
    for (const PlanPart &enemy : plan.enemies) {
        names.enemies.insert(draftKey(enemy.title), draftKey(enemy.title));
        if (enemy.isBoss)
            names.enemies.insert("BOSS", draftKey(enemy.title));
    }
    for (int index = 0; index < plan.endings.size(); ++index) {
        const PlanPart &ending = plan.endings[index];
        for (const QString &name :
             {ending.title, ending.label.contains(' ') ? ending.label : QString(),
              QString("ENDING " + QString(QChar('A' + index))), "ENDING " + QString::number(index + 1)}) {
            if (!name.isEmpty())
                names.endings.insert(draftKey(name), index);
        }
    }
    return names;
}

QList<DraftRule> takeRulesOf(PlanText &text, const DraftNames &names, bool isButton)
{
    QList<DraftRule> rules;
    for (PlanLine &line : text) {
        for (DraftRule rule : takeRules(line.words, names, isButton)) {
            rule.passage = line.passage;
            rules.append(rule);
        }
    }
    return rules;
}

void readRules(PlanOption &option, const DraftNames &names)
{
    for (const DraftRule &rule : takeRulesOf(option.label, names, true))
        (rule.code == "test" || rule.code == "needs" ? option.rules : option.success.rules).append(rule);
    for (PlanOutcome *outcome : {&option.success, &option.failure}) {
        outcome->rules += takeRulesOf(outcome->text, names, false);
        // The arrow of "Run -> you get away" has led to no part.
        static const QRegularExpression arrow(QString::fromUtf16(u"^(?:→|-+>|=>)\\s*"));
        for (PlanLine &line : outcome->text)
            line.words.remove(arrow);
    }
}

} // namespace

void splitLoneLine(PlanText &text)
{
    if (text.size() != 1)
        return;
    const QString words = text.first().words;
    if (const qsizetype end = QTextBoundaryFinder(QTextBoundaryFinder::Sentence, words).toNextBoundary();
        end > 0 && end < words.size()) {
        text.first().words = words.first(end).trimmed();
        text.append({words.sliced(end), text.first().passage});
    }
}

DraftPlan planDraft(const Draft &draft)
{
    DraftPlan plan = Gatherer(draft).gather();
    orderEndings(plan.endings);
    const DraftNames names = namesOf(plan);
    for (PlanPart &event : plan.events) {
        for (PlanOption &option : event.options)
            readRules(option, names);
    }
    wirePlan(plan, draft);
    return plan;
}

} // namespace itomaki
