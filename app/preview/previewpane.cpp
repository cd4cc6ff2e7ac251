#include "app/preview/previewpane.h"

#include "app/preview/screenview.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/files.h"
#include "core/project/labels.h"
#include "core/project/naming.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QToolButton>

namespace itomaki {
namespace {

constexpr int ticksPerSecond = 60;
constexpr int maxZoom = 4;

/// The field being edited decides which of a screen's variants shows it.
ScreenState stateFor(const Address &field)
{
    ScreenState state;
    if (field.section == "enemy" && field.key.startsWith("hit0"))
        state.logLine = std::max(0, field.key.right(1).toInt() - 1);
    if (const std::optional<int> option = field.option()) {
        if (field.key == keys::option(*option).locked || field.key == keys::option(*option).required)
            state.lockedOptions.append(*option);
    }
    return state;
}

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
    layout->setSpacing(2);
    layout->addWidget(m_scroller);
    layout->addLayout(createControls());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Preview"));

    m_clock.start();
    m_animation.setInterval(1000 / 30);
    connect(&m_animation, &QTimer::timeout, this, &PreviewPane::redraw);
    connect(m_view, &ScreenView::clicked, this, &PreviewPane::handleClick);
    connect(&session, &Session::layoutsChanged, this, &PreviewPane::refresh);
    connect(&session, &Session::currentChanged, this, &PreviewPane::follow);
    connect(&session.project(), &Project::changed, this,
            [this] { m_playing ? refresh() : follow(m_session.current()); });
}

void PreviewPane::showPlay(const Screen &screen, const ScreenState &state)
{
    m_playing = true;
    m_screen = screen;
    m_state = state;
    setFocusPolicy(Qt::StrongFocus);
    m_view->setFocusPolicy(Qt::ClickFocus);
    refresh();
}

void PreviewPane::endPlay()
{
    m_playing = false;
    setFocusPolicy(Qt::NoFocus);
    m_view->setFocusPolicy(Qt::NoFocus);
    follow(m_session.current());
}

void PreviewPane::saveScreen()
{
    const QString name = safeName(screenTitle(m_session.snapshot(), m_screen), "screen") + ".png";
    QFileDialog dialog(this, tr("Save the Screen"), QDir::home().filePath(name), tr("PNG pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    const QImage image = m_view->image().scaled(screenSize * m_view->zoom());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    if (const Status written = writeFile(path, encodePng(image)); !written)
        showError(this, tr("The screen was not saved."), written.message());
    else
        m_session.notify(tr("Saved the screen as %1.").arg(QDir::toNativeSeparators(path)));
}

QSize PreviewPane::sizeHint() const
{
    return {m_view->sizeHint().width(), QWidget::sizeHint().height()};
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
    if (m_playing && buttons.contains(button))
        emit buttonPressed(button);
    else
        QWidget::keyPressEvent(event);
}

void PreviewPane::resizeEvent(QResizeEvent * /*event*/)
{
    fitHeight();
}

QLayout *PreviewPane::createControls()
{
    m_previous = iconButton("previous", tr("Previous screen"), "previousScreen");
    m_next = iconButton("next", tr("Next screen"), "nextScreen");
    m_title = plainLabel();
    m_title->setObjectName("screenTitle");
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_estimate = hintLabel(tr("estimated"));
    m_estimate->setToolTip(plainToolTip(tr("Parts of this layout are estimated, not measured from the game. To correct "
                                           "them, use View > Compare with a Screenshot.")));
    QToolButton *camera = iconButton("camera", tr("Save the screen as a picture"));
    connect(m_previous, &QToolButton::clicked, this, [this] { turn(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { turn(1); });
    connect(camera, &QToolButton::clicked, this, &PreviewPane::saveScreen);

    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(m_previous);
    row->addWidget(m_next);
    row->addWidget(m_title, 1);
    row->addWidget(m_estimate);
    row->addWidget(createPaletteBox());
    row->addWidget(createZoomBox());
    row->addWidget(camera);
    return row;
}

QWidget *PreviewPane::createPaletteBox()
{
    auto *box = new ComboBox;
    box->setObjectName("palette");
    box->setAccessibleName(tr("Palette"));
    box->setToolTip(tr("Palette"));
    for (const Palette &choice : palettes())
        box->addItem(choice.label, choice.name);
    connect(box, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_view->setGamePalette(palettes()[index]); });
    connect(box, &QComboBox::activated, this, [box] { QSettings().setValue("preview/palette", box->currentData()); });
    box->setCurrentIndex(std::max(0, box->findData(QSettings().value("preview/palette"))));
    return box;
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
    connect(box, &QComboBox::currentIndexChanged, this, [this](int zoom) {
        m_view->setZoom(zoom);
        fitHeight();
    });
    connect(box, &QComboBox::activated, this, [](int zoom) { QSettings().setValue("preview/zoom", zoom); });
    box->setCurrentIndex(std::clamp(QSettings().value("preview/zoom").toInt(), 0, maxZoom));
    return box;
}

void PreviewPane::follow(const Address &address)
{
    if (m_playing)
        return;
    m_screen = screenFor(m_session.snapshot(), address, m_screen);
    m_state = stateFor(address);
    refresh();
}

QList<Screen> PreviewPane::siblings() const
{
    return m_playing ? QList<Screen>() : screensOf(m_session.snapshot(), m_screen.file);
}

void PreviewPane::turn(int by)
{
    const QList<Screen> screens = siblings();
    const qsizetype index = screens.indexOf(m_screen) + by;
    if (index >= 0 && index < screens.size())
        m_session.setCurrent(mainFieldOf(m_session.snapshot(), screens[index]));
}

void PreviewPane::handleClick(QPoint point)
{
    const int button = buttonAt(m_view->shownLayout(), point);
    const Address field = fieldAt(m_view->shownLayout(), point);
    if (m_playing) {
        if (button >= 0)
            emit buttonPressed(button);
    } else if (!field.isNull()) {
        m_session.reveal(field);
    } else if (button >= 0) {
        turn(1);
    }
}

void PreviewPane::refresh()
{
    const Snapshot &snapshot = m_session.snapshot();
    const QList<Screen> screens = siblings();
    m_previous->setEnabled(screens.indexOf(m_screen) > 0);
    m_next->setEnabled(screens.indexOf(m_screen) + 1 < screens.size());
    m_title->setText(m_screen.kind == ScreenKind::None ? tr("This file has no screen")
                                                       : screenTitle(snapshot, m_screen));
    m_estimate->setVisible(isEstimated(snapshot, m_screen));
    if (!isAnimated(snapshot, m_screen))
        m_animation.stop();
    else if (!m_animation.isActive())
        m_animation.start();
    redraw();
}

void PreviewPane::redraw()
{
    m_state.tick = int(m_clock.elapsed() * ticksPerSecond / 1000);
    m_view->showLayout(layOut(m_session.snapshot(), m_screen, m_state), m_state.tick);
}

void PreviewPane::fitHeight()
{
    const int bar =
        m_view->minimumSizeHint().width() > width() ? m_scroller->horizontalScrollBar()->sizeHint().height() : 0;
    // A large zoom scrolls rather than push the pages below out of the window.
    const int most = std::max(screenSize.height(), window()->height() * 2 / 3);
    m_scroller->setFixedHeight(std::min(m_view->heightForWidth(width()) + bar, most));
}

} // namespace itomaki
