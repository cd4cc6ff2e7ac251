#include "app/forms/optionheader.h"

#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"
#include "core/mod/relevance.h"

#include <QStyleOption>
#include <QStylePainter>

namespace itomaki {

OptionHeader::OptionHeader(const QString &file, int option, QWidget *parent)
    : QAbstractButton(parent)
    , m_file(file)
    , m_option(option)
{
    setObjectName(QString("option/") + keys::letter(option));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool OptionHeader::isInUse(const Session &session) const
{
    return holds(session.current()) || isRelevant(session.snapshot(), {m_file, "event", keys::option(m_option).label});
}

void OptionHeader::refresh(const Session &session)
{
    const Event event(session.snapshot(), m_file);
    const auto result = [&](bool success) {
        const QString prizes = outcomeLabel(session.snapshot(), m_file, m_option, success);
        return prizes.isEmpty() ? tr("nothing") : prizes;
    };
    QList<Piece> pieces{
        {{}, tr("%1: %2").arg(keys::capital(m_option), oneLine(event.value(keys::option(m_option).label)))}};
    if (event.canFail(m_option))
        pieces.append({"dice", testLabel(event, m_option)});
    pieces.append({"ok", result(true)});
    if (event.canFail(m_option))
        pieces.append({"failed", result(false)});

    std::optional<Severity> worst;
    for (const QString &key : seriesKeys("event").at(m_option)) {
        for (const Problem &problem : session.problemsAt(event.address(key)))
            worst = problem.isToDo() ? worst : std::min(problem.severity, worst.value_or(Severity::Note));
    }
    if (std::exchange(m_worst, worst) == worst && pieces == m_pieces)
        return;
    m_pieces = pieces;
    QStringList lines{pieces.first().text, testLabel(event, m_option), tr("On success: %1").arg(result(true))};
    if (event.canFail(m_option))
        lines.append(tr("On failure: %1").arg(result(false)));
    setAccessibleName(lines.join('\n'));
    setToolTip(plainToolTip(accessibleName()));
    update();
}

QSize OptionHeader::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 40, fontMetrics().height() + 12};
}

void OptionHeader::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int iconSide = 14;
    constexpr int gap = 5;
    QStylePainter painter(this);
    QStyleOptionButton button;
    button.initFrom(this);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, button);

    const auto drawIcon = [&](const QIcon &picture, int x) {
        picture.paint(&painter, {x, (height() - iconSide) / 2, iconSide, iconSide});
    };
    drawIcon(itomaki::icon(isChecked() ? QString("unfolded") : QString("next")), gap);
    int x = iconSide + gap + 2;
    int right = width() - gap;
    if (m_worst) {
        right -= iconSide;
        drawIcon(severityIcon(*m_worst), right);
    }

    // The longest pieces give way first.
    QHash<QString, int> textWidths;
    for (const Piece &piece : std::as_const(m_pieces))
        textWidths.insert(piece.text, fontMetrics().horizontalAdvance(piece.text) + 1);
    const auto widthOf = [&](const Piece &piece, int longest) {
        return std::min(longest, textWidths.value(piece.text)) + gap + (piece.icon.isEmpty() ? 0 : iconSide + 2);
    };
    const auto total = [&](int longest) {
        return std::accumulate(m_pieces.cbegin(), m_pieces.cend(), 0,
                               [&](int sum, const Piece &piece) { return sum + widthOf(piece, longest); });
    };
    int longest = right - x;
    while (longest > iconSide && total(longest) > right - x)
        longest -= gap;
    for (const Piece &piece : std::as_const(m_pieces)) {
        const int textLeft = piece.icon.isEmpty() ? x : x + iconSide + 2;
        drawIcon(itomaki::icon(piece.icon), x);
        painter.drawText(QRect(textLeft, 0, longest, height()), Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(piece.text, Qt::ElideRight, longest));
        x += widthOf(piece, longest);
    }
}

} // namespace itomaki
