#include "core/sidecar/matching.h"

#include "core/mod/paths.h"
#include "core/mod/snapshot.h"
#include "core/schema/schema.h"

#include <QSet>

namespace itomaki {
namespace {

/// Runs of three characters, which serve for languages with and without spaces.
using Wording = QSet<QStringView>;

Wording wordingOf(const QString &text)
{
    Wording runs;
    for (qsizetype at = 0; at + 3 <= text.size(); ++at)
        runs.insert(QStringView(text).sliced(at, 3));
    return runs;
}

bool shareMost(const Wording &one, const Wording &other)
{
    constexpr double leastShared = 0.6;
    const auto shared = std::ranges::count_if(one, [&other](QStringView run) { return other.contains(run); });
    return double(shared) > leastShared * double(std::max(one.size(), other.size()));
}

/// A value, with its id taken apart.
struct MatchedValue
{
    QString file;
    QString key;    ///< With its section.
    QString row;    ///< Its file and section, and which step, page or option of that.
    QString column; ///< What it is in that row, as the key of the first row.
    QString value;
    bool isText = false;
    bool isOfStep = false;
    qsizetype partner = -1;

    explicit MatchedValue(const IdValue &given) : value(given.value)
    {
        const qsizetype colon = given.id.lastIndexOf(':');
        file = pathKey(given.id.first(std::max<qsizetype>(colon, 0)));
        column = key = given.id.sliced(colon + 1).toLower();
        const qsizetype slash = key.indexOf('/');
        const QString section = key.left(slash);
        row = file + ':' + section;
        const Field *spec = fieldSpec(section, key.sliced(slash + 1));
        isText = spec && spec->isInScript();
        if (!spec || spec->position.series == Series::None || spec->position.series == Series::Summaries)
            return;
        isOfStep = spec->position.series == Series::Steps;
        const QList<QStringList> &rows = seriesKeys(section);
        row += '/' + QString::number(spec->position.row);
        column = section + '/' + rows.first().value(rows[spec->position.row].indexOf(spec->key), spec->key);
    }

    bool isFree() const { return partner < 0; }
};

/// Pairs equal texts first. Those tell where files and rows have gone, and the other values follow these.
class ValueMatcher
{
public:
    ValueMatcher(const QList<IdValue> &before, const QList<IdValue> &after)
        : m_before(before.begin(), before.end())
        , m_after(after.begin(), after.end())
        , m_matches(after.size())
    {
        for (qsizetype index = 0; index < m_after.size(); ++index) {
            const MatchedValue &value = m_after[index];
            m_byId.insert({value.file, value.key}, index);
            m_byColumn.insert({value.row, value.column}, index);
            if (value.isText)
                m_byText[value.value].append(index);
        }
    }

    QList<Match> match() &&
    {
        pairEqualTexts();
        traceFilesAndRows();
        guessMovedSteps();
        pairBy(&ValueMatcher::inItsRow, true);
        pairBy(&ValueMatcher::inItsGuessedRow, false);
        pairBy(&ValueMatcher::rewordedWhereItWas, true);
        pairByWording();
        pairBy(&ValueMatcher::whereItWas, false);
        pairBy(&ValueMatcher::withItsText, false);
        return m_matches;
    }

private:
    using Names = std::pair<QString, QString>;

    struct Pair
    {
        qsizetype before = 0;
        qsizetype after = 0;
        std::tuple<int, int, bool> support;
        bool keepsKey = false;
    };

    void take(qsizetype before, qsizetype after, bool isSure)
    {
        m_before[before].partner = after;
        m_after[after].partner = before;
        m_matches[after] = {before, isSure};
    }

    QList<Pair> equalTexts() const
    {
        // A text such as "go on" may be in every file, and tells nothing then.
        constexpr int mostUses = 20;
        QList<Pair> pairs;
        for (qsizetype index = 0; index < m_before.size(); ++index) {
            const MatchedValue &old = m_before[index];
            QList<qsizetype> uses = old.isText ? m_byText.value(old.value) : QList<qsizetype>();
            if (uses.size() > mostUses)
                uses.removeIf([&](qsizetype use) { return m_after[use].file != old.file; });
            for (const qsizetype use : std::as_const(uses))
                pairs.append({index, use, {}, m_after[use].key == old.key});
        }
        return pairs;
    }

    /// Counts how many texts of an old row, and of an old file, are found in each new one.
    void countShared(const QList<Pair> &pairs)
    {
        QSet<std::pair<qsizetype, QString>> counted;
        for (const Pair &pair : pairs) {
            const MatchedValue &old = m_before[pair.before];
            const MatchedValue &now = m_after[pair.after];
            m_sharedByRows[{old.row, now.row}] += old.column == now.column;
            if (!counted.contains({pair.before, now.file}))
                ++m_sharedByFiles[{old.file, now.file}];
            counted.insert({pair.before, now.file});
        }
    }

    /// Whether the text has been reworded where it is, and another field merely says what it used to.
    bool isCoincidence(const Pair &pair, const QSet<QString> &oldTexts) const
    {
        const MatchedValue &old = m_before[pair.before];
        const MatchedValue &now = m_after[pair.after];
        const qsizetype own = m_byId.value({old.file, old.key}, -1);
        if (own < 0 || oldTexts.contains(m_after[own].value))
            return false;
        const int inRow = m_sharedByRows.value({old.row, now.row});
        const int inFile = m_sharedByFiles.value({old.file, now.file});
        const bool rowHasStayed = m_sharedByRows.value({old.row, old.row}) > 0;
        const bool isOtherFile = old.file != now.file;
        const bool isTwinFile =
            inFile > (rowHasStayed ? 1 : inRow) && 2 * m_sharedByFiles.value({old.file, old.file}) >= inFile;
        if (isOtherFile && (isTwinFile || areAlike(old.value, m_after[own].value)))
            return true;
        return !isDistinctive(old.value) && inRow <= 1 && (rowHasStayed || (isOtherFile && inFile == 1));
    }

    /// The likeliest first.
    QList<Pair> rankedPairs()
    {
        QList<Pair> pairs = equalTexts();
        countShared(pairs);
        QSet<QString> oldTexts;
        for (const MatchedValue &old : std::as_const(m_before))
            oldTexts.insert(old.value);
        pairs.removeIf([&](const Pair &pair) { return isCoincidence(pair, oldTexts); });
        for (Pair &pair : pairs) {
            const MatchedValue &old = m_before[pair.before];
            const MatchedValue &now = m_after[pair.after];
            // A text is more often revised than moved to another file.
            const int weight = old.file == now.file ? 2 : 1;
            pair.support = {weight * m_sharedByRows.value({old.row, now.row}),
                            weight * m_sharedByFiles.value({old.file, now.file}), nameOf(old.file) == nameOf(now.file)};
        }
        std::ranges::stable_sort(pairs, std::greater(),
                                 [](const Pair &pair) { return std::pair(pair.support, pair.keepsKey); });
        return pairs;
    }

    void pairEqualTexts()
    {
        const QList<Pair> pairs = rankedPairs();
        QMultiHash<qsizetype, const Pair *> byBefore;
        QMultiHash<qsizetype, const Pair *> byAfter;
        for (const Pair &pair : pairs) {
            byBefore.insert(pair.before, &pair);
            byAfter.insert(pair.after, &pair);
        }
        const auto isOpen = [this](const Pair &pair) {
            return m_before[pair.before].isFree() && m_after[pair.after].isFree();
        };
        QSet<qsizetype> doubtful;
        for (const Pair &pair : pairs) {
            for (const Pair *rival :
                 isOpen(pair) ? byBefore.values(pair.before) + byAfter.values(pair.after) : QList<const Pair *>()) {
                if (rival == &pair || rival->support != pair.support || !isOpen(*rival))
                    continue;
                // Equal texts that are all still under their keys have not traded places.
                if (!pair.keepsKey || rival->keepsKey
                    || std::ranges::none_of(byBefore.values(rival->before), &Pair::keepsKey))
                    doubtful << pair.before << rival->before;
            }
            if (isOpen(pair))
                take(pair.before, pair.after, !doubtful.contains(pair.before));
        }
    }

    /// Gives each old name the new one with which it has the most texts in common, and no new one twice.
    static QHash<QString, QString> successors(const QMap<Names, int> &shared)
    {
        QList<Names> pairs = shared.keys();
        std::ranges::stable_sort(pairs, std::greater(), [&shared](const Names &names) {
            return std::pair(shared[names], names.first == names.second);
        });
        QHash<QString, QString> found;
        QSet<QString> taken;
        for (const auto &[old, now] : std::as_const(pairs)) {
            if (!found.contains(old) && !taken.contains(now)) {
                found.insert(old, now);
                taken.insert(now);
            }
        }
        return found;
    }

    void traceFilesAndRows()
    {
        QMap<Names, int> files;
        QMap<Names, int> rows;
        for (const MatchedValue &old : std::as_const(m_before)) {
            if (old.isFree())
                continue;
            const MatchedValue &now = m_after[old.partner];
            if (old.key != now.key)
                m_rearranged.insert(old.file);
            if (m_matches[old.partner].isSure) {
                ++files[{old.file, now.file}];
                if (old.column == now.column)
                    ++rows[{old.row, now.row}];
            }
        }
        for (const MatchedValue &old : std::as_const(m_before))
            files[{old.file, old.file}] += 0;
        m_files = successors(files);
        m_rows = successors(rows);
        m_tracedRows = {m_rows.begin(), m_rows.end()};
        for (const MatchedValue &old : std::as_const(m_before)) {
            if (!old.isFree() && m_rows.value(old.row) == m_after[old.partner].row)
                m_matches[old.partner].isAnchored = rows.value({old.row, m_after[old.partner].row}) > 1;
        }
    }

    /// A step that has been both moved and rewritten is known by its event, its place and its wording.
    void guessMovedSteps()
    {
        QHash<QString, QList<const MatchedValue *>> untraced;
        for (const MatchedValue &now : std::as_const(m_after)) {
            if (now.isOfStep && !m_tracedRows.contains(now.row))
                untraced[now.file].append(&now);
        }
        QMap<Names, int> likeness;
        for (const MatchedValue &old : std::as_const(m_before)) {
            for (const MatchedValue *now : old.isOfStep && !m_rows.contains(old.row)
                     ? untraced.value(m_files.value(old.file))
                     : QList<const MatchedValue *>()) {
                const bool isLink = old.value.endsWith(".ito", Qt::CaseInsensitive);
                if (old.column == now->column
                    && (old.isText ? areAlike(old.value, now->value) : isSameWord(old.value, now->value)))
                    likeness[{old.row, now->row}] += (old.isText || isLink ? 4 : 2) + (old.key == now->key);
            }
        }
        for (const QHash<QString, QString> rows = successors(likeness);
             const auto &[old, now] : rows.asKeyValueRange()) {
            if (old.section('/', -1) != now.section('/', -1)) {
                m_guessedRows.insert(old, now);
                m_tracedRows.insert(now);
            }
        }
    }

    void pairBy(qsizetype (ValueMatcher::*find)(const MatchedValue &) const, bool isSure)
    {
        for (qsizetype index = 0; index < m_before.size(); ++index) {
            const MatchedValue &old = m_before[index];
            if (const qsizetype found = old.isFree() ? (this->*find)(old) : -1; found >= 0 && m_after[found].isFree()) {
                take(index, found, isSure);
                m_matches[found].isAnchored = find == &ValueMatcher::inItsRow;
            }
        }
    }

    qsizetype inItsRow(const MatchedValue &old) const
    {
        return m_byColumn.value({m_rows.value(old.row), old.column}, -1);
    }

    qsizetype inItsGuessedRow(const MatchedValue &old) const
    {
        return m_byColumn.value({m_guessedRows.value(old.row), old.column}, -1);
    }

    qsizetype whereItWas(const MatchedValue &old) const
    {
        if (m_guessedRows.contains(old.row))
            return -1;
        const qsizetype found = m_files.contains(old.file) ? m_byId.value({m_files[old.file], old.key}, -1) : -1;
        return found < 0 || m_rows.contains(old.row) || m_tracedRows.contains(m_after[found].row) ? -1 : found;
    }

    qsizetype rewordedWhereItWas(const MatchedValue &old) const
    {
        const qsizetype found = whereItWas(old);
        if (found < 0 || !old.isText)
            return found;
        return !m_rearranged.contains(old.file) && areAlike(old.value, m_after[found].value) ? found : -1;
    }

    qsizetype withItsText(const MatchedValue &old) const
    {
        const QList<qsizetype> uses = old.isText ? m_byText.value(old.value) : QList<qsizetype>();
        const auto free = std::ranges::find_if(uses, [this](qsizetype use) { return m_after[use].isFree(); });
        return free == uses.end() ? -1 : *free;
    }

    void pairByWording()
    {
        // Each is held against every new text, so there is a bound.
        constexpr int mostCompared = 50;
        QList<std::pair<qsizetype, Wording>> lost;
        for (qsizetype index = 0; index < m_before.size() && lost.size() < mostCompared; ++index) {
            if (const MatchedValue &old = m_before.at(index); old.isFree() && old.isText)
                lost.append({index, wordingOf(old.value)});
        }
        for (qsizetype index = 0; index < m_after.size() && !lost.isEmpty(); ++index) {
            const MatchedValue &now = m_after.at(index);
            if (!now.isFree() || !now.isText)
                continue;
            const Wording wording = wordingOf(now.value);
            const auto alike = std::ranges::find_if(lost, [&](const auto &old) {
                return m_before[old.first].value != now.value && shareMost(old.second, wording);
            });
            if (alike != lost.end())
                take(lost.takeAt(alike - lost.begin()).first, index, false);
        }
    }

    QList<MatchedValue> m_before;
    QList<MatchedValue> m_after;
    QList<Match> m_matches;

    // The new values.
    QHash<Names, qsizetype> m_byId;
    QHash<Names, qsizetype> m_byColumn;
    QHash<QString, QList<qsizetype>> m_byText;

    QHash<Names, int> m_sharedByRows;
    QHash<Names, int> m_sharedByFiles;
    QHash<QString, QString> m_files; ///< From old to new, like the rows.
    QHash<QString, QString> m_rows;
    QHash<QString, QString> m_guessedRows;
    QSet<QString> m_tracedRows;
    QSet<QString> m_rearranged; ///< The old files in which a text has gone to another key.
};

} // namespace

QList<Match> matchValues(const QList<IdValue> &before, const QList<IdValue> &after)
{
    return ValueMatcher(before, after).match();
}

bool areAlike(const QString &one, const QString &other)
{
    return one == other || shareMost(wordingOf(one), wordingOf(other));
}

bool isDistinctive(const QString &text)
{
    // In bytes, since a character of Japanese says more than a letter.
    constexpr int shortest = 20;
    return text.toUtf8().size() >= shortest;
}

} // namespace itomaki
