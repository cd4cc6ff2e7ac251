#include "core/checks/harmless.h"

#include "core/checks/fixes.h"
#include "core/ito/editortext.h"
#include "core/ito/gamereading.h"

#include <span>

namespace itomaki {
namespace {

/// A value that the game takes from the line that it was written on.
struct ReadValue
{
    QString section;
    QString key;
    QString text;
    bool whole = false;
};

bool isAskedFor(const QString &section, const QString &key, Kind kind)
{
    return kindOfSection(section) == kind && section == section.toLower() && key == key.toLower()
        && (fieldSpec(section, key) || sectionSpecs(kind).isEmpty());
}

QList<ReadValue> valuesInGame(const Document &document)
{
    QList<ReadValue> values;
    const GameReading reading = readAsGame(document);
    for (const auto &[name, section] : reading.asKeyValueRange()) {
        for (const auto &[key, value] : section.values.asKeyValueRange()) {
            const int line = document.lineAt(value.keySpan.begin);
            if (isBlank(value.text) || document.lineAt(value.valueSpan.begin) != line
                || !isAskedFor(name, key, document.kind()))
                continue;
            // Below a header that the game misses, it takes the values for the section before.
            const auto [written, entry] = contextOfLine(document, line);
            if (written && !written->tidy && written->name.toLower() != name)
                continue;
            values.append({name, key, value.text, entry && entry->value == value.text});
        }
    }
    return values;
}

/// Marks around a value are how it is spelt, not what it says.
QStringView unquoted(QStringView text)
{
    const auto isMark = [](QChar c) { return c.isSpace() || QStringView(u"\"“”„‘’").contains(c); };
    while (!text.isEmpty() && isMark(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isMark(text.back()))
        text.chop(1);
    return text;
}

QString lettersOf(QString text)
{
    return text.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

bool survives(const ReadValue &value, const QString &after)
{
    return after == value.text
        || (value.whole ? unquoted(after) == unquoted(value.text) : lettersOf(after).contains(lettersOf(value.text)));
}

class Trial
{
public:
    explicit Trial(const Document &document) : m_document(document), m_values(valuesInGame(document)) {}

    /// Halves the fixes until the harmful ones stand alone.
    void admit(std::span<Fix *const> fixes)
    {
        TextEdit edit = m_admitted;
        for (const Fix *fix : fixes)
            edit += *fix->edit;
        if (m_roundsLeft-- > 0 && isHarmless(edit)) {
            m_admitted = edit;
        } else if (m_roundsLeft > 0 && fixes.size() > 1) {
            admit(fixes.first(fixes.size() / 2));
            admit(fixes.subspan(fixes.size() / 2));
        } else {
            for (Fix *fix : fixes)
                fix->safe = false;
        }
    }

private:
    bool isHarmless(const TextEdit &edit) const
    {
        const GameReading after = readAsGame(editedText(m_document, edit));
        return std::ranges::all_of(m_values, [&after](const ReadValue &value) {
            return survives(value, after.value(value.section).values.value(value.key).text);
        });
    }

    const Document &m_document;
    QList<ReadValue> m_values;
    TextEdit m_admitted;
    /// Each round reads the file anew, so a large one gets few. What is left in doubt is offered.
    qint64 m_roundsLeft = std::max<qint64>(4, 4'000'000 / (m_document.text().size() + 1));
};

} // namespace

void keepOnlyHarmlessFixesSafe(const Document &document, const QList<Fix *> &fixes)
{
    Trial(document).admit({fixes.constData(), size_t(fixes.size())});
}

} // namespace itomaki
