#include "app/preview/previewpane.h"

#include "app/dialogs/filedialogs.h"
#include "app/preview/gamepalette.h"
#include "app/preview/screenview.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/files.h"
#include "core/mod/labels.h"
#include "core/mod/naming.h"
#include "core/screens/effects.h"
#include "core/screens/painting.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QScrollArea>
#include <QToolButton>

namespace itomaki {
namespace {

constexpr int ticksPerSecond = 60;
constexpr int maxZoom = 4;
const Setting<int> zoomSetting{"preview/zoom"}; ///< 0 to fit.

} // namespace

PreviewPane::PreviewPane(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_scroller(new QScrollArea)
    , m_view(new ScreenView)
{
    m_scroller->setWidget(m_view);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_scroller, 1);
    m_controls = createControls();
    layout->addWidget(m_controls);
    setAccessibleName(tr("Preview"));
    m_view->setGamePalette(gamePalette());

    m_clock.start();
    m_animation.setInterval(1000 / 30);
    connect(&m_animation, &QTimer::timeout, this, &PreviewPane::redraw);
    connect(m_view, &ScreenView::clicked, this, [this](QPoint point) {
        if (const int button = buttonAt(m_view->shownLayout(), point); button >= 0)
            emit buttonPressed(button);
    });
    paletteSetting.onChange(this, [this] { m_view->setGamePalette(gamePalette()); });
    motionSetting.onChange(this, [this] { redraw(); });
    connect(&session, &Session::layoutsChanged, this, [this] { showScreen(m_screen, m_state); });
    connect(&session, &Session::currentChanged, this, &PreviewPane::follow);
    connect(&session, &Session::shownLayersChanged, this, &PreviewPane::refresh);
    connect(&session.project(), &Project::changed, this, &PreviewPane::refresh);
    connect(&session.translator(), &Translator::switched, this, &PreviewPane::refresh);
}

void PreviewPane::refresh()
{
    m_draft.reset();
    if (m_session.isPlaying())
        showScreen(m_screen, m_state);
    else
        follow(m_session.current());
}

void PreviewPane::setTyping(const Address &field, QPoint scroll)
{
    if (field == m_typingIn && scroll == m_scroll)
        return;
    m_typingIn = field;
    m_scroll = scroll;
    redraw();
}

void PreviewPane::setDraft(const std::optional<Snapshot> &draft)
{
    m_draft = draft;
    redraw();
}

void PreviewPane::bringIntoView(QPoint point)
{
    const QPoint at = m_view->mapFromScreen(point);
    m_scroller->ensureVisible(at.x(), at.y());
}

void PreviewPane::turn(int direction)
{
    const Screen next = m_session.storyboard().beside(m_screen, direction);
    if (next.kind == ScreenKind::None || m_session.isPlaying())
        return;
    // Someone who is typing goes on there. From the outline or the storyboard, the keyboard stays.
    const QWidget *focused = QApplication::focusWidget();
    if (focused && focused->inherits("QAbstractItemView"))
        m_session.visit(mainFieldOf(m_session.snapshot(), next));
    else
        m_session.reveal(mainFieldOf(m_session.snapshot(), next));
}

void PreviewPane::showPlay(const Screen &screen, const ScreenState &state)
{
    m_session.setPlaying(true);
    setFocusPolicy(Qt::StrongFocus);
    m_view->setFocusPolicy(Qt::ClickFocus);
    showScreen(screen, state);
}

void PreviewPane::startEffect(const QString &effect)
{
    // Someone who steps back and forth must not be flashed at faster than by one effect.
    if (effect.isEmpty() || tick() < m_effect.startTick + 2 * shortestFlash)
        return;
    m_effect.emblem = effect;
    m_effect.startTick = tick();
    redraw();
}

int PreviewPane::tick() const
{
    return int(m_clock.elapsed() * ticksPerSecond / 1000);
}

void PreviewPane::endPlay()
{
    m_session.setPlaying(false);
    setFocusPolicy(Qt::NoFocus);
    m_view->setFocusPolicy(Qt::NoFocus);
    follow(m_session.current());
}

void PreviewPane::saveScreen()
{
    const QString name = safeName(screenTitle(m_session.snapshot(), m_screen), "screen") + ".png";
    // As the player sees it, without ghosts.
    ScreenState state = m_state;
    state.editing = false;
    const Layout layout = layOut(shownFiles(), m_screen, state);
    const Palette colours = m_view->gamePalette();
    const QSize size = screenSize * std::max(1, int(m_view->scale()));
    const QString path =
        askForTarget(this, tr("Save the Screen"), QDir::home().filePath(name), tr("PNG pictures (*.png)"));
    if (path.isEmpty())
        return;
    const auto save = [=](const Progress &) {
        return writeFile(path, encodePng(inPalette(paintLayout(layout, state.tick), colours).scaled(size)));
    };
    if (ModalTask{this, tr("Writing..."), tr("The screen was not saved.")}.write(save))
        m_session.notify(tr("Saved the screen as %1.").arg(QDir::toNativeSeparators(path)));
}

int PreviewPane::heightAt(int width) const
{
    const int screen = m_view->heightForWidth(width);
    // Where whole pixels leave a margin at the sides, there is one above too.
    const int margin =
        std::clamp(width - screen * screenSize.width() / screenSize.height(), 0, 2 * fontMetrics().height());
    return screen + margin + m_controls->sizeHint().height();
}

void PreviewPane::resizeEvent(QResizeEvent * /*event*/)
{
    const bool isNarrow = width() < fontMetrics().averageCharWidth() * 60;
    for (QWidget *extra : std::as_const(m_extras))
        extra->setHidden(isNarrow);
    m_extras.first()->setHidden(width() <= screenSize.width());
}

void PreviewPane::keyPressEvent(QKeyEvent *event)
{
    QList<int> buttons;
    for (const Box &box : m_view->shownLayout()) {
        if (box.button >= 0)
            buttons.append(box.button);
    }
    const int key = event->key();
    const bool first = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const int button = first ? buttons.value(0, -1) : key - Qt::Key_1;
    if (m_session.isPlaying() && buttons.contains(button))
        emit buttonPressed(button);
    else if (m_session.isPlaying() && key == Qt::Key_Escape)
        stopPlaying();
    else
        QWidget::keyPressEvent(event);
}

QWidget *PreviewPane::createControls()
{
    m_previous = iconButton("previous", tr("Previous screen (Page Up)"), "previousScreen");
    m_next = iconButton("next", tr("Next screen (Page Down)"), "nextScreen");
    m_stop = iconButton("stop", tr("Stop playing (Shift+F5)"), "stopOnScreen");
    m_stop->setText(tr("Stop"));
    m_stop->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_stop->hide();
    m_title = plainLabel();
    m_title->setObjectName("screenTitle");
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_estimate = hintLabel(tr("estimated layout"));
    m_estimate->setWordWrap(false);
    m_estimate->setToolTip(
        plainToolTip(tr("The game may place some boxes of this screen a little differently: they are estimated, not "
                        "measured. To correct them, use View > Compare with a Screenshot.")));
    QToolButton *camera = iconButton("camera", tr("Save the screen as a picture"));
    connect(m_previous, &QToolButton::clicked, this, [this] { turn(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { turn(1); });
    connect(camera, &QToolButton::clicked, this, &PreviewPane::saveScreen);

    connect(m_stop, &QToolButton::clicked, this, &PreviewPane::stopPlaying);
    // The keyboard has commands for these.
    for (QToolButton *button : {m_previous, m_next, m_stop, camera})
        button->setFocusPolicy(Qt::NoFocus);

    auto *controls = new QWidget;
    auto *row = new QHBoxLayout(controls);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(4);
    row->addWidget(m_stop);
    row->addWidget(m_previous);
    row->addWidget(m_next);
    row->addWidget(m_title, 1);
    auto *estimate = new QWidget;
    (new QHBoxLayout(estimate))->addWidget(m_estimate);
    estimate->layout()->setContentsMargins({});
    m_extras = {estimate,
                createPaletteBox(gamePalette(), [](const Palette &chosen) { paletteSetting.set(chosen.name); }),
                createZoomBox(), camera};
    for (QWidget *extra : std::as_const(m_extras))
        row->addWidget(extra);
    return controls;
}

QWidget *PreviewPane::createZoomBox()
{
    auto *box = new ComboBox;
    box->setObjectName("zoom");
    box->setAccessibleName(tr("Zoom"));
    box->setToolTip(tr("Zoom"));
    box->addItem(tr("Fit"));
    for (int zoom = 1; zoom <= maxZoom; ++zoom)
        box->addItem(QString::number(zoom) + u'×');
    connect(box, &QComboBox::currentIndexChanged, m_view, &ScreenView::setZoom);
    connect(box, &QComboBox::activated, this, [](int zoom) { zoomSetting.set(zoom); });
    box->setCurrentIndex(std::clamp(zoomSetting.get(), 0, maxZoom));
    return box;
}

void PreviewPane::follow(const Address &address)
{
    if (m_session.isPlaying())
        return;
    ScreenState state = editingState(address);
    state.layers += m_session.shownLayers();
    showScreen(screenFor(m_session.snapshot(), address, m_screen), state);
}

void PreviewPane::showScreen(const Screen &screen, const ScreenState &state)
{
    const bool another = m_screen != screen;
    m_screen = screen;
    m_state = state;
    const Snapshot &snapshot = shownFiles();
    const QList<Screen> &screens = m_session.storyboard().screens();
    m_stop->setVisible(m_session.isPlaying());
    m_previous->setHidden(m_session.isPlaying());
    m_next->setHidden(m_session.isPlaying());
    m_previous->setEnabled(!screens.isEmpty() && m_screen != screens.first());
    m_next->setEnabled(!screens.isEmpty() && m_screen != screens.last());
    m_title->setText(m_screen.kind == ScreenKind::None
                         ? m_session.current().file == packFile ? QString() : tr("This file has no screen")
                         : screenTitle(snapshot, m_screen));
    m_estimate->setVisible(isEstimated(snapshot, m_screen));
    if (another)
        m_effect.emblem.clear();
    redraw();
    setAccessibleDescription(textsOn(m_view->shownLayout()).join('\n'));
    if (another)
        emit screenChanged();
}

void PreviewPane::redraw()
{
    const bool hasEffect =
        motionSetting.get() && !m_effect.emblem.isEmpty() && tick() < m_effect.startTick + effectLength;
    if (!hasEffect && (!motionSetting.get() || !isAnimated(shownFiles(), m_screen)))
        m_animation.stop();
    else if (!m_animation.isActive())
        m_animation.start();
    m_state.tick = m_animation.isActive() ? tick() : 0;
    ScreenState state = m_state;
    if (state.editing) {
        state.typingIn = m_typingIn;
        state.scroll = m_scroll;
    }
    Layout layout = layOut(shownFiles(), m_screen, state);
    // What is still to be translated looks like a stand-in, since the first key replaces it.
    for (Box &box : layout) {
        if (state.editing && m_session.isTranslating() && isTranslatable(m_session.snapshot(), box.address))
            box.ghost = !m_draft && m_session.text(box.address).isEmpty();
    }
    if (hasEffect)
        layout.append(m_effect);
    m_view->showLayout(layout, state.tick);
}

} // namespace itomaki
