#include "app/shell/mainwindow.h"

#include "app/compare/comparefeature.h"
#include "app/exchange/commentcommands.h"
#include "app/exchange/exchangefeature.h"
#include "app/find/findfeature.h"
#include "app/forms/formsfeature.h"
#include "app/help/helpfeature.h"
#include "app/library/libraryfeature.h"
#include "app/map/mapfeature.h"
#include "app/outline/outline.h"
#include "app/outline/partmenu.h"
#include "app/pack/packfeature.h"
#include "app/paint/paintfeature.h"
#include "app/playtest/playtestfeature.h"
#include "app/preview/previewpane.h"
#include "app/problems/problemsfeature.h"
#include "app/safety/safety.h"
#include "app/safety/versionsdialog.h"
#include "app/script/scriptfeature.h"
#include "app/session/externaleditskeeper.h"
#include "app/session/installedgame.h"
#include "app/shell/commands.h"
#include "app/shell/menus.h"
#include "app/shell/pagerouter.h"
#include "app/shell/preferences.h"
#include "app/shell/workspace.h"
#include "app/shipping/shippingfeature.h"
#include "app/sound/soundimport.h"
#include "app/source/sourcefeature.h"
#include "app/spelling/spellingfeature.h"
#include "app/stage/stagefeature.h"
#include "app/start/draftdialog.h"
#include "app/start/openingcommands.h"
#include "app/start/recentfiles.h"
#include "app/start/welcomepage.h"
#include "app/textview/spellcheck.h"
#include "app/translating/translatingfeature.h"
#include "app/widgets/plaintext.h"
#include "app/work/background.h"
#include "app/work/modaltask.h"
#include "core/disk/loading.h"
#include "core/draft/reading.h"
#include "core/edits/sounds.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/page/comments.h"
#include "core/safety/versions.h"
#include "core/screens/corrections.h"
#include "core/sound/codecs.h"
#include "core/text/languages.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSessionManager>
#include <QStackedWidget>
#include <QStatusBar>

namespace itomaki {
namespace {

constexpr int noticeMilliseconds = 12'000;
const Setting<QByteArray> geometrySetting{"window/geometry"};

QString droppedFile(const QMimeData &data)
{
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(".ito", Qt::CaseInsensitive) || isCommentsFile(path) || isArchive(path)
            || (!path.isEmpty() && isPackFolder(path))
        ? path
        : QString();
}

} // namespace

MainWindow::MainWindow(QWidget *parent)
    : Workbench(parent)
    , m_menus(new Menus(*this))
    , m_preview(new PreviewPane(m_session))
    , m_stack(new QStackedWidget)
    , m_router(new PageRouter(m_session, *m_preview, this))
{
    new InstalledGame(m_session);
    new SpellCheck(m_session);
    new ExternalEditsKeeper(m_session);

    // Before the features connect, so that they can overrule which commands are enabled.
    const Project *project = &m_session.project();
    connect(project, &Project::opened, this, [this] { m_menus->setProjectOpen(m_session.project().isOpen()); });

    auto *outline = new Outline(m_session);
    m_workspace = new Workspace(outline, *m_preview);
    m_stack->addWidget(m_workspace);
    setCentralWidget(m_stack);
    setAcceptDrops(true);
    addFeatures();
    connect(outline, &Outline::menuWanted, this,
            [this](const Address &part, QPoint at) { showPartMenu(*this, part, at); });
    connect(project, &Project::opened, this, &MainWindow::showProjectOrWelcome);
    connect(project, &Project::opened, this, &MainWindow::noteRecent);
    connect(project, &Project::savedChanged, this, &MainWindow::noteRecent);
    connect(project, &Project::changed, this, &MainWindow::updateTitle);
    connect(project, &Project::savedChanged, this, &MainWindow::updateTitle);
    connect(&m_session.translator(), &Translator::switched, this, &MainWindow::updateTitle);
    connect(&m_session, &Session::notified, statusBar(),
            [this](const QString &message) { statusBar()->showMessage(message, noticeMilliseconds); });

    connect(m_workspace, &Workspace::centrePageChanged, m_router, &PageRouter::choose);
    connect(&m_session, &Session::playingChanged, this, [this] { m_workspace->setPlaying(m_session.isPlaying()); });

    // The system is about to shut down.
    connect(
        qApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager &manager) {
            if (m_session.project().isModified() && manager.allowsInteraction() && !mayLeaveProject())
                manager.cancel();
        },
        Qt::DirectConnection);
    if (!restoreGeometry(geometrySetting.get())) {
        resize(QSize(1400, 860).boundedTo(screen()->availableSize()));
        setWindowState(Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow()
{
    // The features use the session, which as a member would otherwise go before them.
    hide();
    while (!children().isEmpty())
        delete children().last();
}

void MainWindow::addFeatures()
{
    using enum MenuGroup;
    const OpeningCommands opening = addOpeningCommands(*this);
    QAction *library = addLibrary(*this);
    addUndoCommands(*this);
    addEditCommands(*this);
    addGoCommands(*this);
    auto *trails = new Trails(m_session.project(), this);
    addStage(*this);
    addScript(*this, *trails);
    addStoryMap(*this, *trails);
    addPaint(*this);
    addProblems(*this);
    addFind(*this);
    addSpelling(*this);
    addForms(*this);
    addPlaytest(*this, *trails);
    addSourcePage(*this);
    addPack(*this);
    addTranslating(*this);
    m_safety = new Safety(*this);
    addShipping(*this);
    addExchange(*this);
    addCompare(*this);
    QAction *tutorial = addHelpCommands(*this);

    addCommand(Unlisted, {"saveScreen", tr("Save the Screen as a &Picture..."), "camera"},
               [this] { m_preview->saveScreen(); });
    addCommand(Unlisted, {"nextPane", tr("&Next Pane"), {}, Qt::Key_F6}, [this] { m_workspace->focusPane(1); });
    addCommand(Unlisted, {"previousPane", tr("Previous P&ane"), {}, Qt::SHIFT | Qt::Key_F6},
               [this] { m_workspace->focusPane(-1); });
    addCommand(FileSave, {"preferences", tr("&Preferences..."), {}, Qt::CTRL | Qt::Key_Comma, false, false},
               [this] { showPreferences(); });
    m_welcomeCommands = {opening.example, opening.create, opening.draft, opening.open, library, tutorial};
}

void MainWindow::showPreferences()
{
    PreferencesDialog dialog(*this);
    bool restarts = false;
    connect(&dialog, &PreferencesDialog::layoutResetWanted, m_workspace, &Workspace::resetLayout);
    connect(&dialog, &PreferencesDialog::restartWanted, this, [&restarts] { restarts = true; });
    dialog.exec();
    if (restarts && close())
        emit restartWanted(m_closedFile.isEmpty() ? QStringList() : QStringList(m_closedFile));
}

QAction *MainWindow::addCommand(MenuGroup group, const MenuCommand &command, std::function<void()> run)
{
    QAction *action = m_menus->add(group, command);
    // These begin with questions, which a translator would answer in vain.
    const bool changesMod =
        group == MenuGroup::StoryAdd || group == MenuGroup::StoryPack || group == MenuGroup::Rearranging;
    if (run) {
        connect(action, &QAction::triggered, this, [this, changesMod, run = std::move(run)] {
            if (!changesMod || m_session.project().mayChangeMod())
                run();
        });
    }
    return action;
}

QList<QAction *> MainWindow::commands()
{
    emit aboutToListCommands();
    return actions();
}

void MainWindow::addCommandsFor(const Address &part, QMenu &menu) const
{
    m_menus->addCommandsFor(part, menu);
}

Page *MainWindow::addPage(const PageSpec &spec)
{
    Page *page = m_workspace->addPage(spec);
    m_router->add(page);
    if (spec.area == PageArea::Centre) {
        const QKeySequence shortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + m_centrePages++));
        const QAction *view = addCommand(MenuGroup::ViewPages, {"view/" + spec.name, spec.title, spec.icon, shortcut},
                                         [page] { page->open()->setFocus(Qt::ShortcutFocusReason); });
        connect(page, &Page::offeredChanged, view, &QAction::setEnabled);
    }
    return page;
}

void MainWindow::closeDrawer()
{
    m_workspace->closeDrawer();
}

bool MainWindow::openFile(const QString &path)
{
    if (isCommentsFile(path)) {
        takeCommentsFile(*this, path);
        return false;
    }
    if (isDraftFile(path))
        return askForDraft(*this, [&path](DraftDialog &dialog) { return dialog.openFile(path); });
    return mayLeaveProject() && loadFile(path);
}

bool MainWindow::loadFile(const QString &path)
{
    const QString file = path.endsWith(".zip", Qt::CaseInsensitive) ? unpackForEditing(*this, path) : path;
    if (file.isEmpty())
        return false;
    const QString around = QFileInfo(file).isFile() ? modAround(file) : QString();
    const Result<Item> item =
        ModalTask{this, tr("Opening...")}.read([top = around.isEmpty() ? file : around](const Progress &) {
            Result<Item> read = loadItem(top);
            // This reads the files that nothing leads to, which the outline is about to ask for.
            if (read) {
                referencesOf(read->snapshot());
                reattachVersions(*read);
            }
            return read;
        });
    if (!item)
        return !item.isCancelled() && refuseOrRestore(this, file, item.error()) && loadFile(file);
    m_session.project().open(*item);
    const QString below = QDir(item->snapshot().root()).relativeFilePath(QFileInfo(file).absoluteFilePath());
    if (const File *wanted = around.isEmpty() ? nullptr : item->snapshot().file(below))
        m_session.visit(partOf(item->snapshot(), {wanted->path()}));
    return true;
}

bool MainWindow::save()
{
    return m_safety->save();
}

bool MainWindow::mayLeaveProject()
{
    return m_safety->mayLeave();
}

void MainWindow::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        showProjectOrWelcome();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayLeaveProject());
    if (!event->isAccepted())
        return;
    geometrySetting.set(saveGeometry());
    const Item saved = m_session.project().savedItem();
    m_closedFile = saved.snapshot().root().isEmpty() ? QString() : saved.diskPath();
    m_workspace->saveLayout();
    const QScopedValueRollback closing(m_closing, true);
    m_session.project().open({});
}

void MainWindow::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        m_session.go(event->button() == Qt::BackButton ? -1 : 1);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Text that is dragged within the window is no draft.
    const bool takesSound = !droppedSound(*event->mimeData()).isEmpty() && m_session.project().isOpen()
        && !soundFieldFor(m_session.story(), m_session.current()).isNull();
    if (takesSound || !droppedFile(*event->mimeData()).isEmpty()
        || (holdsDraft(*event->mimeData()) && !event->source()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, so that a prompt does not hold up the program that the file came from.
    const QMimeData &dropped = *event->mimeData();
    const auto open = [this, path = dropped.urls().value(0).toLocalFile(), html = dropped.html(),
                       text = dropped.text()] {
        if (path.isEmpty() && holdsComments(text)) {
            takeComments(*this, text);
        } else if (path.isEmpty()) {
            askForDraft(*this, [&](DraftDialog &dialog) { return dialog.takeText(html, text); });
        } else if (isSoundFile(path)) {
            const Address field = soundFieldFor(m_session.story(), m_session.current());
            m_session.reveal(field);
            importSound(m_session, this, field, path);
        } else {
            openFile(path);
        }
    };
    QMetaObject::invokeMethod(this, open, Qt::QueuedConnection);
    // Never as a move, which would take the text out of the writer's document.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::showProjectOrWelcome()
{
    const bool open = m_session.project().isOpen();
    // The welcome page would start reading the recent mods.
    if (!open && m_closing)
        return;
    if (!open && !m_welcome) {
        m_welcome = new WelcomePage(*this, m_welcomeCommands);
        m_stack->addWidget(m_welcome);
    }
    m_stack->setCurrentWidget(open ? m_workspace : m_welcome);
    updateTitle();
    if (!open)
        return;
    m_workspace->outline().setFocus();
    // A mod that is still to be written starts where the writing does.
    constexpr int firstFiles = 30;
    if (const Address first = standInsOf(m_session.snapshot(), m_session.storyboard(), firstFiles).value(0);
        !first.isNull())
        m_session.reveal(first);
    else if (m_session.item().isPack())
        m_session.visit({packFile});
    if (const QString ignored = userLayoutsError(); !ignored.isEmpty())
        m_session.notify(ignored);
}

void MainWindow::updateTitle()
{
    const Snapshot &snapshot = m_session.snapshot();
    if (!m_session.project().isOpen()) {
        setWindowModified(false);
        setWindowTitle("Itomaki");
        return;
    }
    const QString place = snapshot.root().isEmpty() ? tr("not saved yet") : nameOf(m_session.item().diskPath());
    QString title = tr("%1 (%2)").arg(itemTitle(m_session.item()), place);
    if (m_session.isTranslating())
        title = tr("%1 in %2").arg(title, languageName(m_session.translator().language()));
    setWindowTitle(title.replace("[*]", "[*][*]") + "[*] - Itomaki");
    setWindowModified(m_session.project().isModified());
}

void MainWindow::noteRecent()
{
    if (const Item saved = m_session.project().savedItem(); !saved.snapshot().root().isEmpty())
        noteRecentFile({saved.diskPath(), itemTitle(saved)});
}

} // namespace itomaki
