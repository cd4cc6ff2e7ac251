#include "app/textview/wordchanges.h"

#include "app/textview/sourcestyle.h"
#include "app/textview/textcursors.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/ito/syntax.h"
#include "core/text/revision.h"

#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace itomaki {

namespace {

QPlainTextEdit *createSide(const QString &objectName, const QString &name)
{
    auto *side = new QPlainTextEdit;
    side->setObjectName(objectName);
    side->setAccessibleName(name);
    side->setReadOnly(true);
    side->setTabChangesFocus(true);
    side->setMaximumHeight(side->fontMetrics().height() * 10);
    return side;
}

void showSide(QPlainTextEdit &side, const QString &text, const QList<Span> &changed, const QColor &ground)
{
    side.setPlainText(text);
    QList<QTextEdit::ExtraSelection> marks;
    for (const Span words : changed) {
        marks.append({cursorOver(side.document(), words), {}});
        marks.last().format.setBackground(ground);
    }
    side.setExtraSelections(marks);
}

} // namespace

WordChanges::WordChanges(const QString &beforeTitle, const QString &afterTitle, QWidget *parent)
    : QWidget(parent)
    , m_before(createSide("textBefore", beforeTitle))
    , m_after(createSide("textAfter", afterTitle))
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(hintLabel(beforeTitle), 0, 0);
    layout->addWidget(hintLabel(afterTitle), 0, 1);
    layout->addWidget(m_before, 1, 0);
    layout->addWidget(m_after, 1, 1);
}

void WordChanges::setValues(const QString &before, const QString &after)
{
    const QString old = readable(shownValue(before));
    const QString now = readable(shownValue(after));
    const ChangedWords changed = changedWords(old, now);
    const SourceColours colours(palette());
    showSide(*m_before, old, changed.before, colours.badGround);
    showSide(*m_after, now, changed.after, colours.goodGround);
}

} // namespace itomaki
