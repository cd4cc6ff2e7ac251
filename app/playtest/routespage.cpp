#include "app/playtest/routespage.h"

#include "app/playtest/fallspanel.h"
#include "app/widgets/barchart.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>

#include <algorithm>

namespace itomaki {
namespace {

constexpr int mostRouteLines = 40;

QLabel *headingLabel(const QString &text = {})
{
    QLabel *label = plainLabel(text);
    emphasise(label);
    return label;
}

QString routeText(const EndingRoute &ending)
{
    if (!ending.reachable)
        return RoutesPage::tr("No route leads here. The outcome of an option has to set this ending.");
    QStringList lines = ending.route.deciding.mid(0, mostRouteLines);
    if (const int more = int(ending.route.deciding.size() - lines.size()))
        lines.append(RoutesPage::tr("...and %n more move(s)", nullptr, more));
    return lines.join('\n');
}

} // namespace

RoutesPage::RoutesPage(Session &session, Playtest &playtest, QWidget *parent)
    : QScrollArea(parent)
    , m_session(session)
    , m_playtest(playtest)
    , m_caveats(headingLabel())
    , m_chances(new BarChart)
    , m_extremes(new BarChart)
    , m_falls(new FallsPanel(session))
    , m_countFights(new QCheckBox(tr("Count what each victory costs on average (an estimate)")))
    , m_background([this](const Routes &routes) { present(routes); })
{
    const QString chancesTitle = tr("The chance of each ending");
    const QString extremesTitle = tr("The best and worst that the mystery can do");
    m_caveats->setObjectName("routeCaveats");
    m_chances->setObjectName("chances");
    m_chances->setAccessibleName(chancesTitle);
    m_extremes->setObjectName("extremes");
    m_extremes->setAccessibleName(extremesTitle);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->addWidget(m_caveats);
    layout->addWidget(headingLabel(chancesTitle));
    layout->addWidget(m_chances);
    layout->addWidget(
        hintLabel(tr("Exact for the playtest's player, if they have funds to spare, pick evenly "
                     "among the open options, beat every enemy and never run out of stamina or reason.")));
    auto *player = new QPushButton(icon("character"), tr("Change the Player's Stats and Cards"));
    player->setObjectName("changePlayer");
    connect(player, &QPushButton::clicked, this, &RoutesPage::playerWanted);
    layout->addWidget(player, 0, Qt::AlignLeft);
    for (int row = 0; row < keys::maxEndings; ++row)
        layout->addWidget(createEndingRow(row));
    layout->addSpacing(8);
    layout->addWidget(m_falls);
    layout->addSpacing(8);
    layout->addWidget(headingLabel(extremesTitle));
    layout->addWidget(m_extremes);
    layout->addWidget(hintLabel(tr("The change by the end, from its own outcomes and cards, on any route.")));
    layout->addWidget(m_countFights);
    m_countFights->setObjectName("countFights");
    connect(m_countFights, &QCheckBox::toggled, this, [this] { refresh(0); });
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setAccessibleName(tr("Routes"));
    present({});

    connect(&playtest, &Playtest::playerChanged, this, [this] { refresh(0); });
    connect(&session.project(), &Project::changed, this, [this] { refresh(typingPause); });
    connect(&session, &Session::storyChanged, this, [this] { refresh(0); });
    connect(&session.project(), &Project::opened, this, [this] {
        present({});
        refresh(0);
    });
}

void RoutesPage::showEvent(QShowEvent * /*event*/)
{
    if (m_stale)
        refresh(0);
}

QWidget *RoutesPage::createEndingRow(int row)
{
    const EndingRow parts{new QWidget, headingLabel(), plainLabel(),
                          new QPushButton(icon("play"), tr("Play This Route"))};
    parts.route->setTextInteractionFlags(Qt::TextSelectableByMouse);
    parts.replay->setToolTip(tr("Play this route up to the ending. You can then step back through it."));
    connect(parts.replay, &QPushButton::clicked, this, [this, row] { m_playtest.replay(m_routes.endings[row].route); });
    auto *grid = new QGridLayout(parts.widget);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(parts.title, 0, 0);
    grid->addWidget(parts.replay, 0, 1);
    grid->addWidget(parts.route, 1, 0, 1, 2);
    m_rows.append(parts);
    return parts.widget;
}

void RoutesPage::refresh(int pause)
{
    m_background.cancel();
    m_falls->refresh(pause);
    m_stale = !isVisible();
    if (m_stale)
        return;
    if (!m_session.isMystery()) {
        present({.caveats = {tr("Only a mystery has endings, and so routes to them.")}});
        return;
    }
    Player player = m_playtest.setup().player;
    player.paysForFights = m_countFights->isChecked();
    const auto job = [item = m_session.story(), player](const Progress &progress) {
        return findRoutes(compileStory(item), player, progress);
    };
    m_background.request(job, pause);
}

void RoutesPage::present(const Routes &routes)
{
    m_routes = routes;
    m_caveats->setText(routes.caveats.join('\n'));
    m_caveats->setVisible(!routes.caveats.isEmpty());
    chartChances();
    chartExtremes();
    for (int row = 0; row < m_rows.size(); ++row) {
        const EndingRow &parts = m_rows[row];
        parts.widget->setVisible(row < routes.endings.size());
        if (row >= routes.endings.size())
            continue;
        const EndingRoute &ending = routes.endings[row];
        parts.title->setText(ending.written ? ending.title : tr("%1 (not written)").arg(ending.title));
        parts.route->setText(routeText(ending));
        parts.replay->setObjectName(QString("replay/") + keys::letter(ending.ending));
        parts.replay->setAccessibleName(tr("Play the route to %1").arg(ending.title));
        parts.replay->setEnabled(ending.reachable);
    }
}

void RoutesPage::chartChances()
{
    QList<BarChart::Bar> bars;
    for (const EndingRoute &ending : std::as_const(m_routes.endings))
        bars.append(
            {ending.title, 0, ending.chance, ending.reachable ? chanceLabel(ending.chance) : tr("unreachable")});
    if (const double stuck = m_routes.chanceOfNoEnding; stuck > 0)
        bars.append({tr("Stuck before any ending"), 0, stuck, chanceLabel(stuck)});
    m_chances->setBars(bars, 0, 1);
}

void RoutesPage::chartExtremes()
{
    double limit = 1;
    for (const Extremes &range : std::as_const(m_routes.extremes))
        limit = std::max({limit, std::abs(double(range.best.value_or(0))), std::abs(double(range.worst.value_or(0)))});
    // What has no limit runs to the edge, and all else stops short of it.
    limit *= 1.15;
    QList<BarChart::Bar> bars;
    for (const Extremes &range : std::as_const(m_routes.extremes)) {
        const double good = range.quantity == Quantity::Doom ? -limit : limit;
        const double best = range.best ? double(*range.best) : good;
        const double worst = range.worst ? double(*range.worst) : -good;
        bars.append({quantityLabel(range.quantity), std::min(best, worst), std::max(best, worst),
                     tr("best %1, worst %2").arg(extremeLabel(range.best), extremeLabel(range.worst))});
    }
    m_extremes->setBars(bars, -limit, limit);
}

} // namespace itomaki
