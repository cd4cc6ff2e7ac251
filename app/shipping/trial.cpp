#include "app/shipping/trial.h"

#include "app/commands/installing.h"
#include "app/dialogs/prompts.h"
#include "app/preview/previewpane.h"
#include "app/session/installedgame.h"
#include "app/session/workbench.h"
#include "app/shipping/sharedialog.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/mod/labels.h"
#include "core/shipping/export.h"
#include "core/shipping/shipment.h"

#include <QDesktopServices>
#include <QUrl>

namespace itomaki {

namespace {

QString wayTo(const Item &mod)
{
    const QStringList folders = kindFoldersOf(mod);
    QStringList hints;
    if (folders.contains(mysteryFolder))
        hints.append(GameTrial::tr("Start a new playthrough, and pick it among the custom mysteries."));
    if (folders.contains(customFolder) && mod.kind() != Kind::Mystery)
        hints.append(GameTrial::tr(
            "Under MODS, a right click on an event opens it at once. The game can also switch its own events off."));
    if (folders.contains(characterFolder))
        hints.append(GameTrial::tr("A character is in the selection of a new playthrough."));
    hints.append(GameTrial::tr(
        "Ctrl+N on the title screen is said to turn on debugging for mods. If the game is running, restart it."));
    return hints.join("\n\n");
}

} // namespace

GameTrial::GameTrial(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    connect(&bench.session().project(), &Project::opened, this, [this] {
        m_acceptedErrors.clear();
        m_told.clear();
    });
}

void GameTrial::run()
{
    Session &session = m_bench.session();
    if (const QString error = session.translator().error(); !error.isEmpty()) {
        showError(&m_bench, tr("This cannot be sent to the game."), error);
        return;
    }
    const Translation translation = session.translator().translation();
    if (!acceptsErrors(translation))
        return;
    const Item mod = shippedItem(session.item(), translation, InstalledGame::of(session).text(), besideSetting.get());
    const std::optional<Installation> plan =
        putIntoGame(m_bench, mod, session.project().savedItem().file(), session.isTranslating());
    // A mod that is kept in the game's own folder is read as it is saved.
    if (!plan || (plan->inPlace && !m_bench.save()))
        return;

    const bool started = QDesktopServices::openUrl(QUrl("steam://rungameid/913740"));
    const QString headline = (started ? tr("“%1” is installed, and Steam has been asked to start the game.")
                                      : tr("“%1” is installed. Steam did not answer, so start the game yourself."))
                                 .arg(itemTitle(mod));
    QStringList paragraphs{headline, tooManyMysteriesWarning(*plan), wayTo(mod)};
    paragraphs.removeAll(QString());
    const QString message = paragraphs.join("\n\n");
    if (m_told.contains(message))
        session.notify(headline + ' ' + tooManyMysteriesWarning(*plan));
    else
        announce(&m_bench, message, plan->folders().value(0));
    m_told.insert(message);
}

bool GameTrial::acceptsErrors(const Translation &translation)
{
    Session &session = m_bench.session();
    Result<Problems> errors =
        ModalTask{&m_bench, tr("Checking the mod..."), tr("This cannot be sent to the game.")}.read(
            [item = session.item(), translation, game = InstalledGame::of(session).text()](const Progress &) {
                return shipmentFindings(item, translation, game);
            });
    if (!errors)
        return false;
    errors->removeIf([this](const Problem &problem) {
        return problem.severity != Severity::Error || m_acceptedErrors.contains({problem.code, problem.address});
    });
    if (errors->isEmpty())
        return true;
    const Problem first = errors->first();
    const int answer =
        ask(&m_bench, tr("The mod has %n error(s) that players would run into.", nullptr, int(errors->size())),
            addressLabel(session.snapshot(), first.address).left(excerptLength) + '\n'
                + first.message.left(2 * excerptLength),
            {tr("Show the Error"), tr("Try It Anyway")});
    if (answer == 0) {
        m_bench.preview().stopPlaying();
        revealFinding(session, first, translation.language());
    }
    if (answer != 1)
        return false;
    for (const Problem &error : std::as_const(*errors))
        m_acceptedErrors.insert({error.code, error.address});
    return true;
}

} // namespace itomaki
