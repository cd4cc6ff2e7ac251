#include "app/safety/diskwatcher.h"

#include "app/safety/conflictdialog.h"
#include "app/session/externaleditskeeper.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/safety/saving.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QStatusBar>

namespace itomaki {
namespace {

/// Long enough for a window to be painted, and for another program to finish writing.
constexpr int shortPause = 200;
constexpr qint64 usualPause = 800;
constexpr qint64 longestPause = 5000;
constexpr qint64 pausePerFile = 5;

} // namespace

DiskWatcher::DiskWatcher(Workbench &bench)
    : m_bench(bench)
    , m_project(bench.session().project())
    , m_background([this](const Look &done) { finishLook(done); })
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &DiskWatcher::look);
    connect(&m_project, &Project::savedChanged, this, &DiskWatcher::restart);
    connect(&m_project, &Project::opened, this, [this] {
        m_surveyor = DiskSurveyor();
        m_putOff.clear();
        showWarning({});
        restart();
    });
    // Coming back from a paint program, the author expects the new picture at once.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && m_timer.remainingTime() > shortPause)
            m_timer.start(0);
    });
}

bool DiskWatcher::catchUp()
{
    const Result<QList<Change>> conflicts = lookNow();
    return conflicts && settle(*conflicts);
}

Result<QList<Change>> DiskWatcher::lookNow()
{
    restart();
    // Twice, since a copy is taken only once it has stopped changing.
    ExternalEditsKeeper::of(m_bench.session()).collect();
    m_inCopies = ExternalEditsKeeper::of(m_bench.session()).collect();
    const Result<Look> done = ModalTask{&m_bench, tr("Reading..."), {}, ModalTask::whileTyping}.read(lookingJob());
    if (!done)
        return done.error();
    m_surveyor = done->surveyor;
    return m_inCopies + takeInAndTell(done->survey);
}

void DiskWatcher::restart()
{
    if (std::exchange(m_root, m_project.saved().root()) != m_root)
        m_surveyor = DiskSurveyor();
    m_background.cancel();
    m_timer.start(shortPause);
}

void DiskWatcher::look()
{
    m_openLock.moveTo(m_project.savedItem());
    if (!m_project.isOpen())
        return;
    // It may be a save, half of which would look like another program's work.
    if (ModalTask::isAnyRunning()) {
        m_timer.start(shortPause);
        return;
    }
    m_background.request(lookingJob());
}

std::function<DiskWatcher::Look(const Progress &)> DiskWatcher::lookingJob() const
{
    return [surveyor = m_surveyor, saved = m_project.saved(), current = m_project.snapshot()](const Progress &) {
        QElapsedTimer clock;
        clock.start();
        Look done{surveyor};
        done.survey = done.surveyor.survey(saved, current);
        done.milliseconds = clock.elapsed();
        return done;
    };
}

void DiskWatcher::finishLook(const Look &done)
{
    if (ModalTask::isAnyRunning()) {
        m_timer.start(int(usualPause));
        return;
    }
    m_surveyor = done.surveyor;
    const bool steady = std::exchange(m_lastSeen, done.survey.fingerprint) == done.survey.fingerprint;

    m_project.setVanished(done.survey.vanished);
    if (done.survey.vanished)
        showWarning(tr("The mod was moved or deleted. Use Save As to keep it."));
    else
        showWarning(m_openLock.isOpenElsewhere() ? tr("This mod is also open in another window.") : QString());

    if (steady && mayInterrupt()) {
        m_inCopies = ExternalEditsKeeper::of(m_bench.session()).collect();
        const QList<Change> conflicts = m_inCopies + takeInAndTell(done.survey);
        const bool putOff = std::ranges::equal(conflicts, m_putOff, isSameFile, &Change::after, &Change::after);
        // A dialog must not jump in front of the program that the author is still working in.
        if (!putOff && m_bench.isActiveWindow())
            settle(conflicts);
    }
    // A large mod, or one on a slow drive, is looked at less often, so that an idle editor stays idle.
    const qint64 pause = std::max(std::clamp(20 * done.milliseconds, usualPause, longestPause),
                                  pausePerFile * m_project.saved().files().size());
    m_timer.start(steady ? int(pause) : shortPause);
}

bool DiskWatcher::mayInterrupt() const
{
    // A dialog or a menu may be about to act on the snapshot that it has shown.
    return !QApplication::activeModalWidget() && !QApplication::activePopupWidget();
}

QList<Change> DiskWatcher::takeInAndTell(const Survey &survey)
{
    OutsideChanges changes = takeIn(m_project, survey);
    // A release or a snapshot is no step of Undo.
    changes.reloads.removeIf([](const Change &change) { return isInHistory(change.path()); });
    Session &session = m_bench.session();
    const QString name = changes.reloads.isEmpty() ? QString() : nameOf(changes.reloads.first().path());
    if (!changes.spoilt.isEmpty())
        session.notify(tr("%n file(s) were emptied or deleted by another program. The editor still has them, and Save "
                          "puts them back.",
                          nullptr, int(changes.spoilt.size())));
    else if (changes.reloads.size() > 1)
        session.notify(tr("%n file(s) changed in another program. Undo brings back what was there.", nullptr,
                          int(changes.reloads.size())));
    else if (!changes.reloads.isEmpty() && changes.reloads.first().after)
        session.notify(tr("%1 was changed by another program, and is reloaded.").arg(name));
    else if (!changes.reloads.isEmpty())
        session.notify(tr("%1 was removed by another program. Undo brings it back.").arg(name));
    return changes.conflicts;
}

bool DiskWatcher::settle(const QList<Change> &conflicts)
{
    m_putOff = conflicts;
    for (const Change &conflict : conflicts) {
        const std::optional<Side> kept =
            askWhichToKeep(&m_bench, fileAt(m_project.snapshot(), conflict.path()), conflict);
        if (!kept)
            return false;
        m_putOff.removeFirst();
        if (!m_inCopies.isEmpty())
            ExternalEditsKeeper::of(m_bench.session()).settle(m_inCopies.takeFirst(), kept == Side::Disk);
        else if (kept == Side::Editor)
            m_project.markOnDisk({conflict});
        else
            takeTheirs(m_project, conflict);
    }
    return true;
}

void DiskWatcher::showWarning(const QString &text)
{
    if (!m_warning && text.isEmpty())
        return;
    if (!m_warning) {
        m_warning = plainLabel();
        m_warning->setObjectName("diskWarning");
        m_warning->setWordWrap(false);
        m_warning->setContentsMargins(8, 2, 8, 2);
        m_warning->setAutoFillBackground(true);
        m_warning->setBackgroundRole(QPalette::Highlight);
        m_warning->setForegroundRole(QPalette::HighlightedText);
        m_bench.statusBar()->addPermanentWidget(m_warning);
    }
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
}

} // namespace itomaki
