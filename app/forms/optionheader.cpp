#include "app/forms/optionheader.h"

#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"
#include "core/mod/relevance.h"

#include <QStyleOption>
#include <QStylePainter>

namespace itomaki {

namespace {

constexpr int headerIconSide = 14;
constexpr int headerGap = 5;

} // namespace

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
    connect(this, &OptionHeader::toggled, this, &OptionHeader::updateGeometry);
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
    QList<Piece> rules{
        {{}, tr("%1: %2").arg(keys::capital(m_option), oneLine(event.value(keys::option(m_option).label)))}};
    QList<Piece> outcomes{{"ok", result(true)}};
    if (const QString card = oneLine(event.value(keys::option(m_option).required)); !card.isEmpty())
        rules.append({"lock", card});
    if (event.canFail(m_option)) {
        rules.append({"dice", testLabel(event, m_option)});
        outcomes.append({"failed", result(false)});
    }

    std::optional<Severity> worst;
    for (const QString &key : seriesKeys("event").at(m_option)) {
        for (const Problem &problem : session.problemsAt(event.address(key)))
            worst = problem.isToDo() ? worst : std::min(problem.severity, worst.value_or(Severity::Note));
    }
    if (std::exchange(m_worst, worst) == worst && rules == m_rules && outcomes == m_outcomes)
        return;
    m_rules = rules;
    m_outcomes = outcomes;
    QStringList lines{rules.first().text, lockLabel(event, m_option), testLabel(event, m_option),
                      tr("On success: %1").arg(result(true))};
    lines.removeAll(QString());
    if (event.canFail(m_option))
        lines.append(tr("On failure: %1").arg(result(false)));
    setAccessibleName(lines.join('\n'));
    setToolTip(plainToolTip(accessibleName()));
    update();
}

QSize OptionHeader::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 40, (isChecked() ? 1 : 2) * fontMetrics().height() + 10};
}

void OptionHeader::paintEvent(QPaintEvent * /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton button;
    button.initFrom(this);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, button);

    QRect line(headerGap, 4, width() - 2 * headerGap, fontMetrics().height() + 1);
    const QRect mark(line.topLeft(), QSize(headerIconSide, line.height()));
    itomaki::icon(isChecked() ? QString("unfolded") : QString("next")).paint(&painter, mark);
    line.setLeft(mark.right() + 3);
    if (!isChecked())
        paintLine(painter, m_outcomes, line.translated(0, line.height()));
    if (m_worst) {
        line.setRight(line.right() - headerIconSide);
        severityIcon(*m_worst).paint(&painter, mark.translated(line.right() - mark.left(), 0));
    }
    paintLine(painter, m_rules, line);
}

void OptionHeader::paintLine(QPainter &painter, const QList<Piece> &pieces, const QRect &line) const
{
    // The longest pieces give way first.
    QHash<QString, int> textWidths;
    for (const Piece &piece : pieces)
        textWidths.insert(piece.text, fontMetrics().horizontalAdvance(piece.text) + 1);
    const auto indentOf = [](const Piece &piece) { return piece.icon.isEmpty() ? 0 : headerIconSide + 2; };
    const auto widthOf = [&](const Piece &piece, int longest) {
        return indentOf(piece) + std::min(longest, textWidths.value(piece.text)) + headerGap;
    };
    const auto total = [&](int longest) {
        return std::accumulate(pieces.cbegin(), pieces.cend(), 0,
                               [&](int sum, const Piece &piece) { return sum + widthOf(piece, longest); });
    };
    int longest = line.width();
    while (longest > headerIconSide && total(longest) > line.width())
        longest -= headerGap;
    int x = line.left();
    for (const Piece &piece : pieces) {
        itomaki::icon(piece.icon).paint(&painter, {x, line.top(), headerIconSide, line.height()});
        painter.drawText(QRect(x + indentOf(piece), line.top(), longest, line.height()),
                         Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(piece.text, Qt::ElideRight, longest));
        x += widthOf(piece, longest);
    }
}

} // namespace itomaki
