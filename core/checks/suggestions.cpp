#include "core/checks/suggestions.h"

#include "core/base/tr.h"
#include "core/ito/encoding.h"
#include "core/schema/keys.h"

#include <QHash>

#include <algorithm>
#include <numeric>
#include <vector>

namespace itomaki {
namespace {

/// Letters added, dropped, replaced, or swapped with their neighbour.
int editDistance(QStringView a, QStringView b)
{
    std::vector<int> older(b.size() + 1);
    std::vector<int> previous(older);
    std::vector<int> row(older);
    std::iota(row.begin(), row.end(), 0);
    for (int i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (int j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + int(a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

QStringList nearestWords(const QString &word, const QStringList &known)
{
    const QString wanted = word.trimmed().toLower();
    int best = wanted.size() < 3 ? 0 : wanted.size() < 6 ? 1 : wanted.size() < 13 ? 2 : 3;
    QStringList nearest;
    for (const QString &candidate : known) {
        if (candidate.isEmpty() || std::abs(candidate.size() - wanted.size()) > best)
            continue;
        const int distance = editDistance(wanted, candidate.toLower());
        if (distance < best)
            nearest.clear();
        if (distance <= best) {
            best = distance;
            nearest.append(candidate);
        }
    }
    return nearest;
}

QString knownMisspelling(const QString &word)
{
    static const QHash<QString, QString> table = [] {
        QHash<QString, QString> words{{"trigger_ending", "ending_trigger"}};
        for (const QString &number : QStringList{"three", "four", "five", "seven", "eight", "nine"}) {
            words.insert("text_" + number, "text_" + number.first(3));
            for (const QString &part : QStringList{"_loc", "_txt", "_frc"})
                words.insert(number + part, number.first(3) + part);
        }
        for (int option = 0; option < keys::maxOptions; ++option) {
            const QChar letter = keys::letter(option);
            for (const bool success : {true, false}) {
                // The keys of an outcome begin in two ways, which authors mix up.
                const keys::Outcome outcome = keys::outcome(option, success);
                const QString longer = success ? QString("success") : QString("failure");
                const QString shorter = success ? QString("win") : QString("fail");
                words.insert(shorter + letter, outcome.text);
                words.insert(longer + "prize" + letter, outcome.prize);
                words.insert(longer + "number" + letter, outcome.value);
                words.insert(longer + "effect" + letter, outcome.effect);
                words.insert(shorter + "prizenum" + letter, outcome.value);
            }
        }
        return words;
    }();
    return table.value(word);
}

QString suggesting(const QString &message, const QString &suggestion)
{
    return suggestion.isEmpty() ? message : message + ' ' + Tr::tr("Did you mean %1?").arg(suggestion);
}

QString excerpt(QStringView text)
{
    qsizetype length = std::min<qsizetype>(text.size(), 80);
    if (length > 0 && text[length - 1].isHighSurrogate())
        --length;
    QString shown = readable(text.first(length).toString());
    std::ranges::replace_if(shown, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(' '));
    return length < text.size() ? shown.simplified() + u'…' : shown.simplified();
}

} // namespace itomaki
