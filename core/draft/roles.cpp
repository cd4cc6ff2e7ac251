#include "core/draft/roles.h"

#include "core/draft/labels.h"
#include "core/draft/phrases.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

/// For a title that is only bold, in capitals or short.
constexpr int unknownLevel = 99;

Draft withOutcomesApart(const Draft &passages)
{
    static const QRegularExpression joint(QString::fromUtf16(u"[\\s;|/–—-]+$"));
    Draft apart;
    for (const Passage &passage : passages) {
        apart.append(passage);
        for (qsizetype at = 0;
             passage.heading == 0 && !exactLine(passage.text) && (at = outcomeLabelIn(apart.last().text)) > 0;) {
            const QString rest = apart.last().text.sliced(at);
            apart.last().text = apart.last().text.first(at).remove(joint);
            apart.append({.text = rest, .role = passage.role});
        }
    }
    return apart;
}

bool isOutcome(DraftRole role)
{
    return role == DraftRole::Success || role == DraftRole::Failure;
}

/// Reads the draft from top to bottom, as a person would.
class RoleGuesser
{
public:
    explicit RoleGuesser(Draft &draft) : m_draft(draft)
    {
        m_hasHeadings = std::ranges::count_if(draft, &Passage::heading) > 1;
        m_namesSteps = std::ranges::any_of(draft, [](const Passage &passage) {
            const std::optional<DraftLabel> label = labelOfPassage(passage.text, passage.heading > 0);
            return label && label->role == DraftRole::Step;
        });
    }

    void guess()
    {
        for (m_at = 0; m_at < m_draft.size(); ++m_at) {
            Passage &passage = m_draft[m_at];
            if (passage.role == DraftRole::Note)
                continue;
            passage.role = roleOf(passage);
            if (beginsPart(passage.role)) {
                m_part = passage.role;
                m_partDepth = passage.depth;
                m_optionDepth = 0;
                m_stepLevel = passage.role == DraftRole::Step ? levelOf(passage) : m_stepLevel;
                m_isInNotes = false;
            }
            if (passage.role != DraftRole::Text && passage.role != DraftRole::Note)
                m_last = passage.role;
        }
    }

private:
    using enum DraftRole;

    static int levelOf(const Passage &passage) { return passage.heading > 0 ? passage.heading : unknownLevel; }

    bool isTitleAt(qsizetype index) const
    {
        const Passage &passage = m_draft[index];
        if (passage.heading > 0)
            return true;
        // Someone who has headings makes no title without one, unless in bold.
        return passage.depth == 0 && looksLikeTitle(passage) && (!m_hasHeadings || passage.bold >= passage.text.size())
            && index + 1 < m_draft.size() && !isOnlyRules(passage.text) && enemyFigures(passage.text).isEmpty();
    }

    /// All below a heading such as "Notes" is private, whatever it looks like, and so is the rest of a "TODO:".
    bool goesOnWithNote(const Passage &passage)
    {
        m_notesLevel = passage.heading > 0 && passage.heading <= m_notesLevel ? 0 : m_notesLevel;
        m_isInToDo =
            m_isInToDo && passage.before == Passage::Break::Line && passage.depth == 0 && !hasLabel(passage.text);
        return m_notesLevel > 0 || m_isInToDo;
    }

    DraftRole roleOf(const Passage &passage)
    {
        static const QRegularExpression aside(R"(^(\[.*\]|\(\(.*\)\)|//.*)$)");
        static const QRegularExpression credit("^(written )?by \\S.{0,40}$", QRegularExpression::CaseInsensitiveOption);
        const bool isInOption = m_last == Option || isOutcome(m_last);
        if (goesOnWithNote(passage))
            return Note;
        if (exactLine(passage.text) || (m_part == Enemy && !enemyFigures(passage.text).isEmpty()))
            return Text;
        if (isInOption && passage.heading == 0 && passage.bold == 0 && isOnlyRules(passage.text))
            return m_last == Option ? Success : Text;
        if (const std::optional<DraftLabel> label = labelOfPassage(passage.text, isTitleAt(m_at))) {
            if (const DraftRole role = roleOfLabelled(passage, *label); role != Text)
                return role;
        }
        if (m_part == Text && passage.text.contains(credit))
            return Author;
        const bool isShortOutcome = m_last == Option && passage.heading == 0 && passage.bold == 0;
        const bool namesPlace = m_part == Step && passage.heading == 0 && passage.text.contains(':')
            && !placeNamedIn(passage.text).isEmpty();
        if (isTitleAt(m_at) && !isShortOutcome && !namesPlace)
            return roleOfTitle(passage);
        if (m_isInNotes
            || (passage.text.contains(aside)
                && (!isInOption || (passage.before != Passage::Break::Line && passage.depth == 0))))
            return Note;
        if (passage.depth > 0)
            return roleOfItem(passage);
        if (m_last == Option)
            return Success;
        if (m_last == Section && m_section != Option)
            return m_section;
        return m_part == Text && m_last != Blurb ? Intro : Text;
    }

    DraftRole roleOfLabelled(const Passage &passage, const DraftLabel &label)
    {
        const bool isBare = label.rest.isEmpty() && !label.number;
        if (isOutcome(label.role))
            return m_last == Option || isOutcome(m_last) ? label.role : Text;
        if (label.role == Note) {
            m_isInNotes = m_isInNotes || isBare || passage.heading > 0;
            m_notesLevel = passage.heading;
            m_isInToDo = true;
            if (isBare || passage.heading > 0)
                openSection(passage, Note);
            return Note;
        }
        if (label.role == Option && isBare) {
            m_section = Option;
            return Section;
        }
        if (label.role == Summary && m_part != Ending)
            return m_part == Text ? Blurb : Text;
        if (label.role == Title || label.role == Blurb || label.role == Author)
            return m_part == Text ? label.role : Text;
        if (label.role == Intro)
            m_section = Text;
        if (label.role == Intro || !beginsPart(label.role) || !isBare)
            return label.role;
        // "Boss" may head a list of them, or be the only one.
        if (!label.isPlural && (m_at + 1 == m_draft.size() || (!isTitleAt(m_at + 1) && m_draft[m_at + 1].depth == 0)))
            return label.role;
        openSection(passage, label.role);
        return Section;
    }

    void openSection(const Passage &passage, DraftRole role)
    {
        m_section = role;
        m_sectionLevel = levelOf(passage);
        m_stepLevel = unknownLevel;
        m_isInNotes = role == Note;
    }

    DraftRole roleOfTitle(const Passage &passage)
    {
        const int level = levelOf(passage);
        if (m_last == Text)
            return Title;
        const bool isInSection =
            m_section != Text && m_section != Option && (level > m_sectionLevel || level == unknownLevel);
        if (isInSection && m_section != Step)
            return m_section;
        if (level > m_stepLevel || (optionsFollow() && (!isInSection || level != m_stepLevel) && m_last != Section))
            return Event;
        if (isInSection || !m_namesSteps)
            return m_part == Text && !isInSection ? Intro : Step;
        openSection(passage, Note);
        return Note;
    }

    DraftRole roleOfItem(const Passage &passage)
    {
        if ((m_last == Section && m_section != Option) || (m_partDepth > 0 && passage.depth <= m_partDepth))
            return m_last == Section || m_part == Event ? (beginsPart(m_section) ? m_section : Step) : m_part;
        if (m_part == Text || m_part == Intro)
            return m_namesSteps ? (m_part == Text ? Intro : Text) : Step;
        if (m_part != Step && m_part != Event)
            return Text;
        if (m_optionDepth == 0 && m_last != Option && !isOutcome(m_last))
            m_optionDepth = passage.depth;
        if (passage.depth <= m_optionDepth)
            return Option;
        return m_last == Option ? Success : Text;
    }

    bool optionsFollow() const
    {
        for (qsizetype index = m_at + 1; index < m_draft.size() && !isTitleAt(index); ++index) {
            const std::optional<DraftLabel> label = labelOfPassage(m_draft[index].text);
            if (m_draft[index].depth > 0 || (label && label->role == Option))
                return true;
        }
        return false;
    }

    Draft &m_draft;
    bool m_hasHeadings = false;
    bool m_namesSteps = false;
    qsizetype m_at = 0;
    // Text stands for none yet.
    DraftRole m_last = Text;
    DraftRole m_part = Text;
    DraftRole m_section = Text;
    int m_sectionLevel = 0;
    int m_stepLevel = unknownLevel;
    int m_partDepth = 0;
    int m_optionDepth = 0;
    int m_notesLevel = 0;
    bool m_isInNotes = false;
    bool m_isInToDo = false;
};

/// A story that names no steps, or no ending, still has them.
void completeStory(Draft &draft)
{
    using enum DraftRole;
    const auto count = [&draft](DraftRole role) { return std::ranges::count(draft, role, &Passage::role); };
    if (count(Step) + count(Event) + count(Ending) == 0 && count(Intro) == 1) {
        const auto intro = std::ranges::find(draft, Intro, &Passage::role);
        for (auto passage = std::next(intro); passage != draft.end() && !beginsPart(passage->role); ++passage) {
            if (passage->role == Text && passage->before == Passage::Break::Paragraph && !hasLabel(intro->text))
                passage->role = Step;
        }
    }
    const auto last = std::find_if(draft.rbegin(), draft.rend(), [](const Passage &passage) {
        return passage.role == Step || passage.role == Event || passage.role == Option;
    });
    if (count(Ending) == 0 && count(Step) + count(Event) > 1 && last->role == Step && !hasLabel(last->text))
        last->role = Ending;
}

} // namespace

Draft withRoles(const Draft &passages)
{
    Draft draft = withOutcomesApart(passages);
    RoleGuesser(draft).guess();
    completeStory(draft);
    return draft;
}

bool hasLabel(const QString &line)
{
    return labelOfPassage(line) || exactLine(line);
}

bool isOnlyRules(QString line)
{
    return !takeRules(line, {}, false).isEmpty() && line.isEmpty();
}

bool looksLikeTitle(const Passage &passage)
{
    constexpr int longest = 70;
    constexpr int mostWords = 7;
    static const QRegularExpression sentence(QString::fromUtf16(u"[.!?…,;。！？」][\"'”’)]*$|^[\"'“‘「(\\[→]|^->"));
    const QString &text = passage.text;
    if (passage.heading > 0)
        return true;
    return text.size() <= longest && !text.contains(sentence)
        && (passage.bold >= text.size() || text.count(' ') < mostWords || (text.isUpper() && !text.isLower()));
}

} // namespace itomaki
