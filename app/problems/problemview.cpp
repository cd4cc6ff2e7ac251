#include "app/problems/problemview.h"

#include "app/problems/problemmodel.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace itomaki {
namespace {

constexpr int rowPadding = 3;
constexpr int wrapped = int(Qt::AlignLeft | Qt::AlignTop) | Qt::TextWordWrap;

QStringList fixTitles(const QModelIndex &index)
{
    return index.data(ProblemModel::FixesRole).toStringList();
}

bool isHeadingRow(const QModelIndex &index)
{
    return !index.flags().testFlag(Qt::ItemIsSelectable);
}

/// Where the parts of a problem go in a row of some width.
struct RowGeometry
{
    RowGeometry(const QModelIndex &index, const QRect &row, const QFontMetrics &metrics)
    {
        const int line = metrics.height();
        const int gap = line / 2;
        const auto textRect = [&](const QString &text, int left, int width, int y) {
            return QRect(left, y, width, metrics.boundingRect(0, 0, width, 0, wrapped, text).height());
        };
        const QStringList titles = fixTitles(index);
        int buttonWidth = 0;
        for (const QString &title : titles)
            buttonWidth = std::max(buttonWidth, std::min(metrics.horizontalAdvance(title), row.width() / 4));
        int bottom = row.top() + 1;
        for (const QString &title : titles) {
            const QRect label = textRect(title, row.right() - buttonWidth - gap - 4, buttonWidth + 2, bottom + 2);
            buttons.append(label.adjusted(-gap, -2, gap, 2));
            bottom = buttons.last().bottom() + 2;
        }

        const int top = row.top() + rowPadding;
        severity = {row.left() + gap, top, line, line};
        where = textRect(index.data(ProblemModel::WhereRole).toString(), severity.right() + gap, row.width() / 5, top);
        const int right = buttons.isEmpty() ? row.right() : buttons.first().left();
        message = textRect(index.data().toString(), where.right() + gap, right - where.right() - 2 * gap, top);
        height = std::max(bottom, std::max(where.bottom(), message.bottom()) + 1 + rowPadding) - row.top();
    }

    QRect severity;
    QRect where;
    QRect message;
    QList<QRect> buttons;
    int height = 0;
};

class ProblemDelegate : public QStyledItemDelegate
{
public:
    explicit ProblemDelegate(QAbstractItemView *view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect row = m_view->viewport()->rect();
        return {0,
                isHeadingRow(index) ? option.fontMetrics.height() + 2
                                    : RowGeometry(index, row, option.fontMetrics).height};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (isHeadingRow(index))
            paintHeading(*painter, option, index);
        else
            paintProblem(*painter, option, index);
        painter->restore();
    }

private:
    void paintHeading(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
    {
        QFont bold = option.font;
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(m_view->palette().windowText().color());
        painter.fillRect(option.rect, m_view->palette().window());
        painter.drawText(option.rect.adjusted(6, 0, 0, 0), Qt::AlignVCenter, index.data().toString());
    }

    void paintProblem(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
    {
        const RowGeometry parts(index, option.rect, option.fontMetrics);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter.fillRect(option.rect, option.palette.highlight());
        painter.setPen((selected ? option.palette.highlightedText() : option.palette.text()).color());
        index.data(Qt::DecorationRole).value<QIcon>().paint(&painter, parts.severity);
        painter.drawText(parts.where, wrapped, index.data(ProblemModel::WhereRole).toString());
        painter.drawText(parts.message, wrapped, index.data().toString());

        const QStringList titles = fixTitles(index);
        painter.setPen(option.palette.buttonText().color());
        for (qsizetype fix = 0; fix < titles.size(); ++fix) {
            QStyleOptionButton button;
            button.palette = option.palette;
            button.state = QStyle::State_Enabled | QStyle::State_Raised;
            button.rect = parts.buttons[fix];
            m_view->style()->drawControl(QStyle::CE_PushButtonBevel, &button, &painter);
            const int gap = option.fontMetrics.height() / 2;
            painter.drawText(button.rect.adjusted(gap, 0, -gap, 0), int(Qt::AlignCenter) | Qt::TextWordWrap,
                             titles[fix]);
        }
    }

    QAbstractItemView *m_view;
};

} // namespace

ProblemView::ProblemView(QWidget *parent) : QTreeView(parent)
{
    setObjectName("problemList");
    setAccessibleName(tr("Problems"));
    setAccessibleDescription(tr("Enter goes to the problem, and Ctrl+Enter applies its first fix."));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setItemDelegate(new ProblemDelegate(this));
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Were it to come and go, the rows would wrap anew, and might then not need it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

QRect ProblemView::fixButtonRect(int row, int fix) const
{
    const QModelIndex index = model()->index(row, 0);
    return RowGeometry(index, visualRect(index), fontMetrics()).buttons.value(fix);
}

void ProblemView::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

int ProblemView::fixAt(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    for (int fix = 0; fix < fixTitles(index).size(); ++fix) {
        if (fixButtonRect(index.row(), fix).contains(point))
            return fix;
    }
    return -1;
}

void ProblemView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), int(Qt::AlignCenter) | Qt::TextWordWrap, m_placeholder);
}

void ProblemView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

void ProblemView::mousePressEvent(QMouseEvent *event)
{
    // Scrolling a half-seen row into view would move its button from under the pointer.
    setAutoScroll(false);
    QTreeView::mousePressEvent(event);
    setAutoScroll(true);
    m_pressed = event->button() == Qt::LeftButton ? indexAt(event->pos()) : QModelIndex();
}

void ProblemView::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    // The first click has acted, and after a fix the second would land on the next problem's.
}

void ProblemView::mouseReleaseEvent(QMouseEvent *event)
{
    QTreeView::mouseReleaseEvent(event);
    const QModelIndex index = std::exchange(m_pressed, QModelIndex());
    if (isHeadingRow(index) || index != indexAt(event->pos()))
        return;
    if (const int fix = fixAt(event->pos()); fix >= 0)
        emit fixChosen(index.row(), fix);
    else
        emit problemChosen(index.row());
}

void ProblemView::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || isHeadingRow(currentIndex()))
        QTreeView::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ControlModifier))
        emit fixChosen(currentIndex().row(), 0);
    else
        emit problemChosen(currentIndex().row());
}

void ProblemView::contextMenuEvent(QContextMenuEvent *event)
{
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (isHeadingRow(index))
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(model(), &QAbstractItemModel::modelAboutToBeReset, menu, &QMenu::close);
    const int row = index.row();
    menu->addAction(tr("&Go to the Problem"), this, [this, row] { emit problemChosen(row); });
    const QStringList titles = fixTitles(index);
    for (int fix = 0; fix < titles.size(); ++fix)
        menu->addAction(icon("fix"), withoutMnemonic(titles[fix]), this,
                        [this, row, fix] { emit fixChosen(row, fix); });
    menu->popup(event->globalPos());
}

} // namespace itomaki
