#include "app/compare/comparewindow.h"

#include "app/commands/installing.h"
#include "app/compare/boxespage.h"
#include "app/compare/framepage.h"
#include "app/dialogs/filedialogs.h"
#include "app/dialogs/prompts.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/files.h"
#include "core/screens/ruler.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QToolButton>

namespace itomaki {

CompareWindow::CompareWindow(Workbench &bench)
    : QDialog(&bench)
    , m_bench(bench)
    , m_tabs(new QTabWidget)
    , m_frame(new FramePage)
    , m_boxes(new BoxesPage(bench, m_history))
    , m_status(hintLabel())
{
    setObjectName("compareWindow");
    setWindowTitle(tr("Compare with a Screenshot"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    setAcceptDrops(true);
    m_status->setObjectName("compareStatus");
    m_tabs->addTab(m_frame, tr("&1. Frame the Panel"));
    m_tabs->addTab(m_boxes, tr("&2. Move the Boxes"));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(createButtons());
    // Enter belongs to the number that is being typed.
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    resize((screen()->availableSize() - QSize(16, 56)).boundedTo({1900, 1040}));

    addAction({}, QKeySequence::Open, m_frame, &FramePage::chooseScreenshot);
    addAction({}, QKeySequence::Paste, this,
              [this] { m_frame->takeScreenshot(QGuiApplication::clipboard()->mimeData()); });
    connect(m_frame, &FramePage::screenshotTaken, this, [this](bool framed) {
        m_boxes->setPanel(m_frame->panel(), m_frame->isRecognised());
        if (!framed)
            m_tabs->setCurrentWidget(m_frame);
    });
    connect(m_frame, &FramePage::finished, this, [this] { m_tabs->setCurrentWidget(m_boxes); });
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this] { m_boxes->setPanel(m_frame->panel(), m_frame->isRecognised()); });
    connect(&m_history, &CorrectionHistory::applied, &bench.session(), &Session::layoutsChanged);
    connect(&m_history, &CorrectionHistory::applied, this, &CompareWindow::showStatus);
    connect(
        &m_history, &CorrectionHistory::failed, this,
        [this](const QString &cause) { showError(this, tr("Your corrections apply, but were not saved."), cause); },
        Qt::QueuedConnection);
    showStatus();
}

CompareWindow::~CompareWindow()
{
    // A number that is being typed counts once it is hidden, which needs the history.
    hide();
}

void CompareWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_history.reload();
        m_boxes->listScreens();
    }
    QDialog::changeEvent(event);
}

void CompareWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (FramePage::holdsScreenshot(*event->mimeData()))
        event->acceptProposedAction();
}

void CompareWindow::dropEvent(QDropEvent *event)
{
    m_frame->takeScreenshot(event->mimeData());
    event->acceptProposedAction();
}

QLayout *CompareWindow::createButtons()
{
    auto *row = new QHBoxLayout;
    const auto addMenu = [this, row](const QString &text, const QString &tip) {
        auto *button = new QPushButton(text);
        button->setToolTip(plainToolTip(tip));
        button->setMenu(new QMenu(this));
        row->addWidget(button);
        return button->menu();
    };
    const auto add = [this](QMenu *menu, const QString &name, const QString &text, auto run) {
        QAction *action = menu->addAction(text, this, run);
        action->setObjectName(name);
        return action;
    };
    QMenu *ruler = addMenu(
        tr("&Ruler Mystery"),
        tr("A short mystery that numbers its lines and columns, so that a screenshot shows each box's true size."));
    add(ruler, "installRuler", tr("&Install"), [this] { installInGame(m_bench, rulerMystery()); });
    add(ruler, "uninstallRuler", tr("&Uninstall..."), [this] { uninstallFromGame(m_bench, rulerMystery()); });
    QMenu *mine = addMenu(tr("My &Corrections"), QDir::toNativeSeparators(userLayoutsPath()));
    m_passOn = add(mine, "passOnLayouts", tr("&Save a Copy to Pass On..."), &CompareWindow::passOn);
    add(mine, "takeOverLayouts", tr("&Take Over Someone Else's..."), &CompareWindow::takeOver);
    m_resetAll = add(mine, "resetLayouts", tr("&Reset All..."), &CompareWindow::resetAll);

    const auto addStep = [row](QAction *action, const QString &name, QKeySequence::StandardKey key) {
        QToolButton *button = iconButton(name, action->text());
        action->setObjectName(name + "Correction");
        action->setIcon(button->icon());
        action->setShortcut(key);
        button->setDefaultAction(action);
        row->addWidget(button);
    };
    addStep(m_history.createUndoAction(this), "undo", QKeySequence::Undo);
    addStep(m_history.createRedoAction(this), "redo", QKeySequence::Redo);

    auto *close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    row->addWidget(m_status, 1);
    row->addWidget(close);
    return row;
}

void CompareWindow::showStatus()
{
    const QStringList names = corrections().names();
    const int count = int(std::ranges::count_if(names, isRegion));
    m_passOn->setEnabled(!names.isEmpty());
    m_resetAll->setEnabled(!names.isEmpty());
    if (const QString ignored = userLayoutsError(); !ignored.isEmpty())
        m_status->setText(ignored + '\n' + tr("Your first correction will put that file aside."));
    else
        m_status->setText(count == 0 ? QString() : tr("You have corrected %n box(es).", nullptr, count));
}

void CompareWindow::passOn()
{
    const QString path = askForTarget(this, tr("Save a Copy of Your Corrections"),
                                      lastFolder("layouts") + "/layouts.json", tr("Layouts (*.json)"));
    if (path.isEmpty())
        return;
    setLastFolder("layouts", QFileInfo(path).path());
    if (const Status written = writeFile(path, corrections().toJson()); !written)
        showError(this, tr("The copy was not saved."), written.message());
    else
        announce(this, tr("Saved the copy as %1.").arg(QDir::toNativeSeparators(path)), QFileInfo(path).path());
}

void CompareWindow::takeOver()
{
    const QString path = askForFile(this, tr("Take Over Corrections"), lastFolder("layouts"), tr("Layouts (*.json)"));
    if (path.isEmpty())
        return;
    const Result<LayoutFile> theirs = LayoutFile::read(path);
    if (!theirs) {
        showError(this, tr("Nothing was taken over."), theirs.message());
        return;
    }
    LayoutFile corrected = corrections();
    const int replaced = int(std::ranges::count_if(corrected.names(), [&](const QString &name) {
        return theirs->contains(name) && theirs->region(name) != corrected.region(name);
    }));
    if (replaced > 0
        && !confirmLoss(this, tr("Replace %n of your own correction(s)?", nullptr, replaced),
                        tr("This file has other figures for the same boxes."), tr("Replace")))
        return;
    corrected.add(*theirs);
    m_history.commit(corrected);
}

void CompareWindow::resetAll()
{
    if (confirmLoss(this, tr("Drop all your corrections?"), tr("Every box goes back to Itomaki's own figures."),
                    tr("Reset")))
        m_history.commit({});
}

} // namespace itomaki
