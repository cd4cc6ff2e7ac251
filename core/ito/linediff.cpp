#include "core/ito/linediff.h"

#include <algorithm>

namespace itomaki {
namespace {

/// Patience diff: lines that occur once on each side anchor the rest.
class Differ
{
public:
    Differ(const QList<QStringView> &before, const QList<QStringView> &after) : m_before(before), m_after(after) {}

    QList<Hunk> diff() &&
    {
        constexpr int deepest = 6;
        compare({{0, int(m_before.size())}, {0, int(m_after.size())}}, deepest);
        return std::move(m_hunks);
    }

private:
    struct Match
    {
        int before = -1;
        int after = -1;
    };

    void compare(Hunk range, int depth)
    {
        auto &[old, now] = range;
        for (; !old.isEmpty() && !now.isEmpty() && m_before[old.begin] == m_after[now.begin]; ++old.begin)
            ++now.begin;
        for (; !old.isEmpty() && !now.isEmpty() && m_before[old.end - 1] == m_after[now.end - 1]; --old.end)
            --now.end;
        if (old.isEmpty() && now.isEmpty())
            return;
        const QList<Match> anchors = depth > 0 ? longestRise(uniqueMatches(range)) : QList<Match>();
        if (anchors.isEmpty()) {
            m_hunks.append(range);
            return;
        }
        for (const Match &anchor : anchors) {
            compare({{old.begin, anchor.before}, {now.begin, anchor.after}}, depth - 1);
            old.begin = anchor.before + 1;
            now.begin = anchor.after + 1;
        }
        compare(range, depth - 1);
    }

    QList<Match> uniqueMatches(const Hunk &range) const
    {
        constexpr int repeated = -2;
        QHash<QStringView, Match> places;
        const auto note = [](int &place, int line) { place = place == -1 ? line : repeated; };
        for (int line = range.before.begin; line < range.before.end; ++line)
            note(places[m_before[line]].before, line);
        for (int line = range.after.begin; line < range.after.end; ++line)
            note(places[m_after[line]].after, line);
        QList<Match> matches;
        for (int line = range.before.begin; line < range.before.end; ++line) {
            if (const Match match = places.value(m_before[line]); match.before >= 0 && match.after >= 0)
                matches.append(match);
        }
        return matches;
    }

    /// The most matches that are in order on both sides.
    static QList<Match> longestRise(const QList<Match> &matches)
    {
        QList<int> ends;
        QList<int> previous;
        for (int index = 0; index < matches.size(); ++index) {
            const auto afterOf = [&matches](int end) { return matches[end].after; };
            const qsizetype length = std::ranges::lower_bound(ends, afterOf(index), {}, afterOf) - ends.begin();
            previous.append(ends.value(length - 1, -1));
            ends.resize(std::max(ends.size(), length + 1));
            ends[length] = index;
        }
        QList<Match> rise;
        for (int index = ends.value(ends.size() - 1, -1); index >= 0; index = previous[index])
            rise.prepend(matches[index]);
        return rise;
    }

    const QList<QStringView> &m_before;
    const QList<QStringView> &m_after;
    QList<Hunk> m_hunks;
};

QList<QStringView> linesOf(const Document &document)
{
    QList<QStringView> lines;
    for (const Line &line : document.lines())
        lines.append(line.span.in(document.text()));
    return lines;
}

} // namespace

QList<Hunk> diffLines(const Document &before, const Document &after)
{
    return diffLines(linesOf(before), linesOf(after));
}

QList<Hunk> diffLines(const QList<QStringView> &before, const QList<QStringView> &after)
{
    return Differ(before, after).diff();
}

QStringList lineEndNames(const Document &document)
{
    const qsizetype both = document.text().count("\r\n");
    QList<std::pair<qsizetype, QString>> counts{
        {both, "CRLF"}, {document.text().count('\n') - both, "LF"}, {document.text().count('\r') - both, "CR"}};
    std::ranges::stable_sort(counts, std::greater(), [](const auto &count) { return count.first; });
    QStringList names;
    for (const auto &[count, name] : std::as_const(counts)) {
        if (count > 0)
            names.append(name);
    }
    return names;
}

} // namespace itomaki
