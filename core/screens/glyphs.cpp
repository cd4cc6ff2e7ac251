#include "core/screens/glyphs.h"

#include "core/screens/font.h"

#include <QList>

namespace itomaki {
namespace {

bool isDrawable(const QString &text)
{
    return std::ranges::all_of(text.toUcs4(),
                               [](char32_t character) { return character == '#' || isShownByGame(character); });
}

} // namespace

QString spellingOf(char32_t character)
{
    return QStringView(QChar::fromUcs4(character)).toString();
}

bool isShownByGame(char32_t character)
{
    return font::hasGlyph(character) && !QChar::isMark(character);
}

std::optional<QString> lookAlike(char32_t character)
{
    using namespace Qt::StringLiterals;
    static const QList<std::pair<QString, QString>> table{
        {u"‐‑‒–—―−"_s, "-"}, {u"‘’‚‛′ʼ“”„‟″"_s, "'"}, {u"•∙●"_s, "*"}, {u"→"_s, "->"},
        {u"←"_s, "<-"},      {u"‹"_s, "<"},           {u"›"_s, ">"},   {u"\v"_s, "#"},
    };
    const QString text = spellingOf(character);
    for (const auto &[characters, replacement] : table) {
        if (characters.contains(text))
            return replacement;
    }
    if (QChar::isSpace(character))
        return QString(" ");
    QString plain = text.normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar c) {
        return c.isMark() || c.category() == QChar::Other_Format || c.category() == QChar::Other_Control;
    });
    return isDrawable(plain) && !plain.contains('#') ? std::optional(plain) : std::nullopt;
}

QString withLookAlikes(const QString &value)
{
    QString replaced;
    for (const char32_t character : value.toUcs4()) {
        const QString text = spellingOf(character);
        replaced += character == '#' || isShownByGame(character) ? text : lookAlike(character).value_or(text);
    }
    return replaced;
}

} // namespace itomaki
