#include "app/playtest/fallspanel.h"

#include "app/widgets/barchart.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"

#include <QLabel>
#include <QVBoxLayout>

namespace itomaki {

FallsPanel::FallsPanel(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_verdict(plainLabel())
    , m_players(new BarChart)
    , m_player(new ComboBox)
    , m_scenes(new BarChart)
{
    QLabel *heading = plainLabel(tr("How deadly it is"));
    emphasise(heading);
    m_verdict->setObjectName("deadliness");
    m_players->setObjectName("falls");
    m_players->setAccessibleName(tr("How often a player falls"));
    m_scenes->setObjectName("fallsByScene");
    m_scenes->setAccessibleName(tr("Where they fall"));
    m_player->setObjectName("typicalPlayer");
    m_player->setAccessibleName(m_scenes->accessibleName());
    for (const TypicalPlayer &player : typicalPlayers())
        m_player->addItem(tr("%1: %2").arg(player.label, player.description));
    m_player->setWidthInLetters(20);
    connect(m_player, &QComboBox::currentIndexChanged, this, &FallsPanel::chartScenes);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading);
    layout->addWidget(m_verdict);
    layout->addWidget(m_players);
    layout->addWidget(m_player);
    layout->addWidget(m_scenes);
    layout->addWidget(hintLabel(
        tr("Each bar begins where those above have left off. This is an estimate, for players who come to "
           "the mystery unhurt, choose at random, never flee and never heal. Random encounters are left out.")));
}

void FallsPanel::refresh(int pause)
{
    m_background.cancel();
    setVisible(m_session.isMystery());
    if (!isVisible())
        return;
    m_background.request(
        [item = m_session.story()](const Progress &progress) {
            const Story story = compileStory(item);
            QList<Falls> falls;
            for (const TypicalPlayer &typical : typicalPlayers())
                falls.append(estimateFalls(story, typical.player, progress));
            return falls;
        },
        pause);
}

void FallsPanel::present(const QList<Falls> &falls)
{
    m_falls = falls;
    m_verdict->setText(deadlinessVerdict(falls));
    QList<BarChart::Bar> bars;
    for (const TypicalPlayer &player : typicalPlayers()) {
        const FallShares &shares = falls[bars.size()].shares;
        bars.append({player.label, 0, shares.total(), fallsLabel(shares)});
    }
    m_players->setBars(bars, 0, 1);
    chartScenes();
}

void FallsPanel::chartScenes()
{
    constexpr int mostBars = 24;
    QList<SceneFalls> scenes = m_falls.value(m_player->currentIndex()).scenes;
    // A step is seldom anyone's end, and a long story has no room for all its harmless scenes.
    scenes.removeIf([isLong = scenes.size() > mostBars](const SceneFalls &scene) {
        return scene.shares.total() == 0 && (isLong || scene.part.step());
    });
    QList<BarChart::Bar> bars;
    double fallen = 0;
    for (const SceneFalls &scene : scenes.mid(0, 2 * mostBars)) {
        bars.append({scene.title, fallen, fallen + scene.shares.total(), fallsLabel(scene.shares)});
        fallen = bars.last().to;
    }
    m_scenes->setBars(bars, 0, std::max(fallen, 0.1));
}

} // namespace itomaki
