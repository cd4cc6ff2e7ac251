#include "app/textview/spellingmarks.h"

#include "app/session/attempt.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"

#include <QMenu>
#include <QPainter>

namespace itomaki {
namespace {

// It has to show on the game's black and white, and on both themes.
constexpr QRgb squiggleColour = 0xFFF0524A;

} // namespace

QList<Span> markedWords(const Speller &speller, const Address &field, const QString &text, int caret)
{
    QList<Span> words = speller.misspellingsIn(field, text);
    words.removeIf([caret](Span word) { return word.end == caret; });
    return words;
}

QList<QTextLayout::FormatRange> squiggleFormats(const QList<Span> &words, int offset)
{
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(squiggleColour);
    QList<QTextLayout::FormatRange> ranges;
    for (const Span word : words)
        ranges.append({offset + word.begin, word.length(), format});
    return ranges;
}

void drawSquiggle(QPainter &painter, const QRectF &word, qreal height)
{
    QPolygonF wave;
    for (int point = 0; point * height <= word.width(); ++point)
        wave << QPointF(word.left() + point * height, word.bottom() - (point % 2) * height);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(squiggleColour), std::max(1.0, height / 2)));
    painter.drawPolyline(wave);
    painter.restore();
}

void addSpellingActions(QMenu &menu, Session &session, const Speller &speller, const Address &field,
                        const QString &text, int position, const ReplaceWord &replace)
{
    const QList<Span> words = speller.misspellingsIn(field, text);
    const auto found =
        std::ranges::find_if(words, [position](Span word) { return word.begin <= position && position <= word.end; });
    if (found == words.end())
        return;
    const Span span = *found;
    const QString word = span.in(text).toString();
    QAction *first = menu.actions().value(0);
    const auto insert = [&](const QString &title, const std::function<void()> &run) {
        auto *action = new QAction(title, &menu);
        QObject::connect(action, &QAction::triggered, &menu, run);
        menu.insertAction(first, action);
        return action;
    };
    const QStringList suggestions = speller.suggestions(word);
    for (const QString &suggestion : suggestions)
        insert(withoutMnemonic(suggestion), [=] { replace(span, suggestion); });
    if (suggestions.isEmpty())
        insert(Tr::tr("No suggestions"), [] {})->setEnabled(false);
    insert(Tr::tr("Add to This Mod's &Words"), [=, &session, window = menu.parentWidget()->window()] {
        addWordToMod(session, window, field, word);
    })->setIcon(icon("spelling"));
    menu.insertSeparator(first);
}

void addWordToMod(Session &session, QWidget *parent, const Address &field, const QString &word)
{
    const auto add = [&](Snapshot &edited) { return addModWords(edited, session.item().file(), {word}); };
    if (!attemptEdit(session, parent, Tr::tr("Add “%1” to the Words").arg(word), field, add))
        return;
    SpellCheck::of(session).refresh();
}

} // namespace itomaki
