#include "app/stage/storyboardview.h"

#include "app/commands/piececommands.h"
#include "app/commands/storycommands.h"
#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/stage/screenmenus.h"
#include "app/stage/storyboardmodel.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

#include <QApplication>
#include <QCache>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace itomaki {

namespace {

constexpr int cellPadding = 4;
constexpr int mostCaptions = 200;
constexpr QSize smallestThumbnail(64, 36);
constexpr QSize usualThumbnail(128, 72);
constexpr QSize largestThumbnail(176, 99);

QSize cellSize(QSize thumbnail, const QFontMetrics &metrics)
{
    const int caption = thumbnail == smallestThumbnail ? 0 : metrics.height();
    return thumbnail + QSize(2 * cellPadding, 2 * cellPadding + caption);
}

class ThumbnailDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return cellSize(option.decorationSize, option.fontMetrics);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool current = option.state.testFlag(QStyle::State_Selected);
        const QRect picture(option.rect.topLeft() + QPoint(cellPadding, cellPadding), option.decorationSize);
        // In a single row, the view stretches each cell to its own height.
        const QRect cell(option.rect.topLeft(), sizeHint(option, index));
        painter->save();
        // One ground runs behind an event and its outcomes, and a folded one looks like a stack.
        if (index.data(StoryboardModel::UnfoldedRole).toBool())
            painter->fillRect(cell, option.palette.mid());
        if (index.data(StoryboardModel::FoldedRole).toBool()) {
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
            const QRect behind = picture.translated(3, -3);
            painter->drawPolyline(QPolygon({behind.topLeft(), behind.topRight(), behind.bottomRight()}));
        }
        if (current)
            painter->fillRect(cell.adjusted(1, 1, -1, -1), option.palette.brush(QPalette::Active, QPalette::Highlight));
        else
            painter->fillRect(picture.adjusted(-1, -1, 1, 1),
                              option.state.testFlag(QStyle::State_MouseOver) ? option.palette.highlight()
                                                                             : option.palette.mid());
        if (const auto image = index.data(Qt::DecorationRole).value<QImage>(); image.isNull())
            painter->fillRect(picture, option.palette.base());
        else
            painter->drawImage(picture, image);

        const bool strong = index.data(StoryboardModel::StartsPartRole).toBool();
        const QPalette::ColorRole quiet = strong ? QPalette::WindowText : QPalette::PlaceholderText;
        painter->setPen(option.palette.color(QPalette::Active, current ? QPalette::HighlightedText : quiet));
        if (option.decorationSize != smallestThumbnail)
            painter->drawStaticText(picture.bottomLeft() + QPoint(1, 3), caption(index.data().toString(), option));
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(option.palette.color(QPalette::WindowText));
            painter->drawRect(cell.adjusted(0, 0, -1, -1));
        }

        QRect badge(picture.left() + 2, picture.top() + 2, 17, 17);
        for (const QString &name : index.data(StoryboardModel::OutcomeIconRole).toStringList()) {
            painter->fillRect(badge, option.palette.window());
            icon(name).paint(painter, badge.adjusted(1, 1, -1, -1));
            badge.translate(badge.width(), 0);
        }
        QRect mark(picture.right() - 18, picture.top() + 2, 17, 17);
        if (const QVariant severity = index.data(StoryboardModel::SeverityRole); severity.isValid()) {
            severityIcon(Severity(severity.toInt())).paint(painter, mark);
            mark.translate(-mark.width() - 2, 0);
        }
        if (index.data(StoryboardModel::ToDoRole).toInt() > 0) {
            painter->fillRect(mark, option.palette.window());
            icon("to-do").paint(painter, mark);
        }
        painter->restore();
    }

private:
    /// Shaping the captions would be most of a repaint.
    QStaticText caption(const QString &text, const QStyleOptionViewItem &option) const
    {
        const int width = option.decorationSize.width();
        const std::pair key(text, std::pair(width, option.font));
        if (const QStaticText *known = m_captions.object(key))
            return *known;
        QStaticText shaped(option.fontMetrics.elidedText(text.simplified(), Qt::ElideRight, width));
        shaped.setTextFormat(Qt::PlainText);
        m_captions.insert(key, new QStaticText(shaped));
        return shaped;
    }

    mutable QCache<std::pair<QString, std::pair<int, QFont>>, QStaticText> m_captions{mostCaptions};
};

} // namespace

StoryboardView::StoryboardView(Session &session, PreviewPane &preview, QWidget *parent)
    : QListView(parent)
    , m_session(session)
    , m_preview(preview)
    , m_model(new StoryboardModel(session, this))
{
    setObjectName("storyboard");
    setAccessibleName(tr("Storyboard"));
    setModel(m_model);
    setItemDelegate(new ThumbnailDelegate(this));
    setFlow(LeftToRight);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    takePieceEdits(*this, session, [this] { return mainFieldOf(m_session.snapshot(), m_preview.shownScreen()); });

    connect(&preview, &PreviewPane::screenChanged, this, &StoryboardView::followPreview);
    connect(m_model, &StoryboardModel::modelReset, this, &StoryboardView::followPreview, Qt::QueuedConnection);
    connect(
        &session.project(), &Project::changed, this,
        [this] {
            if (isVisible() && !m_session.isPlaying())
                m_model->setPicture(m_preview.shownScreen(), m_preview.view().image());
        },
        Qt::QueuedConnection);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        if (!m_following && index.isValid() && m_preview.shownScreen() != m_model->screen(index.row()) && hasFocus())
            visitRow(index.row());
    });
}

QSize StoryboardView::minimumSizeHint() const
{
    return cellSize(smallestThumbnail, fontMetrics()) + QSize(0, horizontalScrollBar()->sizeHint().height());
}

bool StoryboardView::event(QEvent *event)
{
    const bool handled = QListView::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        fitThumbnails();
    return handled;
}

void StoryboardView::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_dropRow < 0 || m_dropRow == m_pressedRow)
        return;
    const QRect target = visualRect(m_model->index(m_dropRow));
    const int x = m_dropRow < m_pressedRow ? target.left() : target.right() - 3;
    QPainter(viewport()).fillRect(x, target.top(), 4, target.height(), palette().windowText());
}

void StoryboardView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_session.reveal(mainFieldOf(m_session.snapshot(), m_model->screen(currentIndex().row())));
    } else if (event->key() == Qt::Key_Escape && m_dropRow >= 0) {
        endDrag();
    } else {
        QListView::keyPressEvent(event);
    }
}

void StoryboardView::wheelEvent(QWheelEvent *event)
{
    if (isWrapping())
        QListView::wheelEvent(event);
    else
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
}

void StoryboardView::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->pos();
    m_pressedRow = event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
    if (event->button() != Qt::LeftButton)
        event->ignore();
}

void StoryboardView::mouseMoveEvent(QMouseEvent *event)
{
    const bool dragging =
        m_dropRow >= 0 || (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (m_pressedRow < 0 || !dragging || !movableRowOf(m_model->screen(m_pressedRow)))
        return;
    m_dropRow = dropRowAt(event->pos());
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
    startAutoScroll();
}

void StoryboardView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const auto from = movableRowOf(m_model->screen(m_pressedRow));
    const auto to = m_dropRow >= 0 ? movableRowOf(m_model->screen(dropRowAt(event->pos()))) : std::nullopt;
    const int pressed = m_pressedRow;
    endDrag();
    if (from && to && from->row != to->row) {
        moveRow(m_session, from->section, from->row, to->row);
    } else if (pressed >= 0 && indexAt(event->pos()).row() == pressed) {
        // Ready to be typed on.
        visitRow(pressed);
        m_preview.setFocus();
    }
}

void StoryboardView::contextMenuEvent(QContextMenuEvent *event)
{
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    visitRow(index.row());
    const Screen screen = m_preview.shownScreen();
    QMenu *menu = createPopup(this);
    addScreenActions(*menu, m_session, m_preview,
                     hotspotsOf(m_session.snapshot(), screen, m_preview.view().shownLayout()));
    menu->popup(event->globalPos());
}

void StoryboardView::fitThumbnails()
{
    const int room = height() - horizontalScrollBar()->sizeHint().height();
    const bool wraps = height() >= 2 * cellSize(usualThumbnail, fontMetrics()).height();
    QSize size = wraps ? usualThumbnail : largestThumbnail;
    while (size != smallestThumbnail && cellSize(size, fontMetrics()).height() > room)
        size -= screenSize / 32;
    if (wraps) {
        // So that a row is filled.
        const int across = width() - verticalScrollBar()->sizeHint().width() - 2;
        const int columns = std::max(1, qCeil(double(across) / cellSize(size, fontMetrics()).width()));
        size.scale(across / columns - 2 * cellPadding, height(), Qt::KeepAspectRatio);
    }
    m_model->setThumbnailSize(size * devicePixelRatio());
    if (size != iconSize() || wraps != isWrapping()) {
        setIconSize(size);
        setWrapping(wraps);
        setVerticalScrollBarPolicy(wraps ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    }
    followPreview();
}

void StoryboardView::followPreview()
{
    const QScopedValueRollback following(m_following, true);
    m_model->unfold(m_preview.shownScreen().file);
    const QModelIndex index = m_model->index(m_model->rowOf(m_preview.shownScreen()));
    setCurrentIndex(index);
    // With its neighbours, so that the next one is a click away.
    for (const int offset : {1, -1, 0})
        scrollTo(index.siblingAtRow(index.row() + offset));
}

void StoryboardView::visitRow(int row)
{
    m_preview.stopPlaying();
    m_session.visit(mainFieldOf(m_session.snapshot(), m_model->screen(row)));
}

void StoryboardView::endDrag()
{
    m_pressedRow = m_dropRow = -1;
    stopAutoScroll();
    viewport()->unsetCursor();
    viewport()->update();
}

/// The page or step that the pointer is over. An event counts as the step that leads to it.
int StoryboardView::dropRowAt(QPoint position) const
{
    const QRect inside = viewport()->rect().adjusted(1, 1, -1, -1);
    const int y = isWrapping() ? std::clamp(position.y(), inside.top(), inside.bottom()) : inside.top();
    const QModelIndex under = indexAt({std::clamp(position.x(), inside.left(), inside.right()), y});
    const int pointed = under.isValid() ? under.row() : m_model->rowCount() - 1;
    const std::optional<MovableRow> dragged = movableRowOf(m_model->screen(m_pressedRow));
    int best = -1;
    for (int row = 0; dragged && row < m_model->rowCount(); ++row) {
        const std::optional<MovableRow> other = movableRowOf(m_model->screen(row));
        if (other && other->section == dragged->section && (best < 0 || row <= pointed))
            best = row;
    }
    return best;
}

} // namespace itomaki
