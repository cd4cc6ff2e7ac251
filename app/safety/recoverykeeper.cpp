#include "app/safety/recoverykeeper.h"

#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"

#include <QDir>

namespace itomaki {

RecoveryKeeper::RecoveryKeeper(Workbench &bench)
    : m_bench(bench)
    , m_project(bench.session().project())
    , m_background([this](const Status &written) { finishWrite(written); })
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryKeeper::write);
    connect(&m_project, &Project::changed, this, &RecoveryKeeper::schedule);
    for (const auto signal : {&Project::opened, &Project::savedChanged}) {
        connect(&m_project, signal, this, [this] {
            if (m_project.isModified())
                schedule();
            else
                discard();
        });
    }
}

RecoveryKeeper::~RecoveryKeeper()
{
    m_background.wait();
}

void RecoveryKeeper::offerAbandonedCopies()
{
    for (RecoveryCopy &copy : RecoveryCopy::abandoned()) {
        if (!m_bench.isVisible() || offer(copy))
            return;
    }
}

void RecoveryKeeper::schedule()
{
    // Not restarted, or an author who never pauses would never be covered.
    if (!m_timer.isActive())
        m_timer.start();
}

void RecoveryKeeper::write()
{
    if (m_background.isBusy()) {
        schedule();
        return;
    }
    m_background.request([this, saved = m_project.savedItem(), current = m_project.item()](const Progress &) {
        return m_copy.write(saved, current);
    });
}

void RecoveryKeeper::finishWrite(const Status &written)
{
    if (written) {
        m_failing = false;
        return;
    }
    if (!std::exchange(m_failing, true))
        m_bench.session().notify(tr("No recovery copy can be kept, so save often. %1").arg(written.message()));
    schedule();
}

void RecoveryKeeper::discard()
{
    m_timer.stop();
    m_background.wait();
    m_copy.remove();
}

bool RecoveryKeeper::offer(RecoveryCopy &copy)
{
    const ModalTask reading{&m_bench, tr("Reading...")};
    const Result<Recovered> recovered = reading.read([&copy](const Progress &) { return copy.read(); });
    if (!recovered) {
        if (!recovered.isCancelled()
            && ask(&m_bench, tr("Unsaved work was found, but cannot be opened."), recovered.message(),
                   {tr("&Keep It"), tr("&Discard")})
                == 1)
            copy.remove();
        return false;
    }

    const auto loadMod = [&recovered](const Progress &) { return recovered->loadMod(); };
    QStringList details{tr("Itomaki was stopped before they were saved. The last change was on %1.")
                            .arg(QLocale().toString(recovered->time.toLocalTime(), QLocale::ShortFormat))};
    if (!recovered->root.isEmpty()) {
        const Result<Item> mod = reading.read(loadMod);
        if (mod.isCancelled())
            return false;
        details.append(
            mod ? tr("The mod is in %1.").arg(QDir::toNativeSeparators(recovered->root))
                : tr("%1\nWhat is left of the mod can be recovered, and then saved in a folder of your choice.")
                      .arg(mod.message()));
    }
    details.append(tr("If you cancel, they are offered again at the next start."));
    const int answer = ask(&m_bench, tr("Recover the unsaved changes to %1?").arg(recovered->title),
                           details.join("\n\n"), {tr("&Recover"), tr("&Discard")});
    if (answer == 1)
        copy.remove();
    if (answer != 0 || !m_bench.mayLeaveProject())
        return false;

    // Read again, since the question may have stood for hours.
    const Result<Item> mod = reading.read(loadMod);
    if (mod.isCancelled())
        return false;
    restore(m_project, *recovered, mod);
    // The window takes the copy over only now, so that there is no moment without one.
    discard();
    m_copy = std::move(copy);
    schedule();
    return true;
}

} // namespace itomaki
