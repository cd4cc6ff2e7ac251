#include "core/text/counting.h"

#include "core/base/tr.h"

#include <QLocale>

namespace itomaki {

bool isUnspaced(char32_t character)
{
    const QChar::Script script = QChar::script(character);
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana
        || character == U'ー' || character == U'ｰ';
}

double TextCount::minutes() const
{
    constexpr double wordsAMinute = 240;
    constexpr double charactersAMinute = 500;
    return words / wordsAMinute + characters / charactersAMinute;
}

QString TextCount::label() const
{
    QStringList parts;
    if (words > 0 || characters == 0)
        parts.append(Tr::tr("%Ln word(s)", nullptr, words));
    if (characters > 0)
        parts.append(Tr::tr("%Ln character(s)", nullptr, characters));
    const int seconds = qCeil(minutes() * 60);
    parts.append(seconds < 90 ? Tr::tr("%1 s").arg(seconds) : Tr::tr("%1 min").arg(qRound(minutes())));
    return parts.join(", ");
}

TextCount &TextCount::operator+=(TextCount other)
{
    words += other.words;
    characters += other.characters;
    return *this;
}

TextCount countText(const QString &text)
{
    TextCount count;
    bool counted = false;
    char32_t before = 0;
    for (const char32_t character : text.toUcs4()) {
        // A single dot or hyphen may stand inside a word.
        const bool isDoubled = std::exchange(before, character) == character && (character == '.' || character == '-');
        const bool parts = isDoubled || character == U'…' || character == U'—' || character == U'–' || character == '#';
        if (isUnspaced(character)) {
            ++count.characters;
            counted = false;
        } else if (parts || QChar::isSpace(character)) {
            counted = false;
        } else if (QChar::isLetterOrNumber(character) && !std::exchange(counted, true)) {
            ++count.words;
        }
    }
    return count;
}

TextCount countText(const Snapshot &snapshot, const QList<Address> &fields)
{
    TextCount count;
    for (const Address &field : fields)
        count += countText(snapshot.value(field));
    return count;
}

} // namespace itomaki
