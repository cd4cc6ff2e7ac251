#include "app/pack/overviewpage.h"

#include "app/widgets/barchart.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QTreeView>

namespace itomaki {
namespace {

void showShares(BarChart &chart, const QList<Share> &shares)
{
    QList<BarChart::Bar> bars;
    int most = 1;
    for (const Share &share : shares) {
        QString value = share.events == 0
            ? OverviewPage::tr("none")
            : OverviewPage::tr("%1 (%2)").arg(share.events).arg(signedFigure(share.average.worth()));
        if (share.enemies > 0)
            value += ", " + countLabel(Kind::Enemy, share.enemies);
        bars.append({share.label, 0, double(share.events), value});
        most = std::max(most, share.events);
    }
    chart.setBars(bars, 0, most);
}

QString summaryOf(const Overview &overview)
{
    if (overview.events.isEmpty())
        return OverviewPage::tr("The pack has no random events yet.");
    const Balance &mean = overview.average;
    QStringList sentences{
        OverviewPage::tr("%n random event(s). On average: stamina %1, reason %2, doom %3, experience %4.", nullptr,
                         int(overview.events.size()))
            .arg(signedFigure(mean.stamina), signedFigure(mean.reason), signedFigure(mean.doom),
                 signedFigure(mean.experience))};
    if (const int cruel = int(std::ranges::count_if(overview.events, &PoolEvent::isCruel)))
        sentences.append(OverviewPage::tr("%n cruel event(s).", nullptr, cruel));
    return sentences.join(' ');
}

} // namespace

OverviewPage::OverviewPage(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_summary(plainLabel())
    , m_places(new BarChart)
    , m_stats(new BarChart)
    , m_table(new QTreeView)
{
    setObjectName("overview");
    setUpTable();
    auto *halves = new QSplitter(Qt::Vertical);
    halves->setChildrenCollapsible(false);
    halves->addWidget(createCharts());
    halves->addWidget(m_table);
    halves->setSizes({fontMetrics().height() * 21, fontMetrics().height() * 16});
    halves->setStretchFactor(1, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(halves);
    setFocusProxy(m_table);

    connect(&session.project(), &Project::changed, this, [this] { refresh(typingPause); });
    connect(&session.project(), &Project::opened, this, [this] {
        present({});
        refresh(0);
    });
}

void OverviewPage::showEvent(QShowEvent * /*event*/)
{
    refresh(0);
}

QWidget *OverviewPage::createCharts()
{
    m_summary->setObjectName("overviewSummary");
    m_places->setObjectName("overviewPlaces");
    m_stats->setObjectName("overviewStats");
    m_places->setAccessibleName(tr("Events by place"));
    m_stats->setAccessibleName(tr("Events by tested stat"));
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setHorizontalSpacing(20);
    grid->addWidget(m_summary, 0, 0, 1, 2);
    int column = 0;
    for (BarChart *chart : {m_places, m_stats}) {
        QLabel *heading = plainLabel(chart->accessibleName());
        emphasise(heading);
        grid->addWidget(heading, 1, column);
        grid->addWidget(chart, 2, column, Qt::AlignTop);
        grid->setColumnStretch(column, 4 - column);
        ++column;
    }
    m_legend = hintLabel(tr("In brackets, what such an event gives or costs in all. The figures are estimates for "
                            "a player with every stat at 7 who chooses at random."));
    grid->addWidget(m_legend, 3, 0, 1, 2);
    grid->setRowStretch(4, 1);

    auto *scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

void OverviewPage::setUpTable()
{
    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortRole(PoolModel::SortRole);
    m_table->setObjectName("overviewEvents");
    m_table->setAccessibleName(tr("Random events"));
    m_table->setModel(&m_sorted);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(PoolModel::Best, Qt::AscendingOrder);

    QHeaderView *header = m_table->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(fontMetrics().averageCharWidth() * 6);
    for (int column = 0; column < PoolModel::ColumnCount; ++column) {
        const QString title = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        header->resizeSection(column,
                              column < PoolModel::Stamina ? fontMetrics().averageCharWidth() * 12
                                                          : fontMetrics().horizontalAdvance(title + "   "));
    }
    for (const Choice &place : choices::places()) {
        const int width = fontMetrics().horizontalAdvance(place.label + "   ");
        header->resizeSection(PoolModel::Place, std::max(header->sectionSize(PoolModel::Place), width));
    }
    // With room for the arrow.
    header->resizeSection(PoolModel::Best, header->sectionSizeHint(PoolModel::Best));
    header->setSectionResizeMode(PoolModel::Title, QHeaderView::Stretch);
    connect(header, &QHeaderView::geometriesChanged, header, [header, least = header->sectionSize(PoolModel::Tests)] {
        header->resizeSection(PoolModel::Tests, std::max(least, header->width() / 8));
    });

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &row) {
        if (row.isValid() && m_table->hasFocus())
            m_session.setCurrent(textOf(row));
    });
    connect(m_table, &QTreeView::clicked, this, [this](const QModelIndex &row) { m_session.setCurrent(textOf(row)); });
    connect(m_table, &QTreeView::activated, this, [this](const QModelIndex &row) { m_session.reveal(textOf(row)); });
}

void OverviewPage::refresh(int pause)
{
    m_background.cancel();
    if (isVisible() && m_session.item().isPack())
        m_background.request([pack = m_session.item()](const Progress &progress) { return overviewOf(pack, progress); },
                             pause);
}

void OverviewPage::present(const Overview &overview)
{
    m_summary->setText(summaryOf(overview));
    m_legend->setVisible(!overview.events.isEmpty());
    showShares(*m_places, overview.places);
    showShares(*m_stats, overview.stats);
    m_model.setEvents(overview.events);
}

Address OverviewPage::textOf(const QModelIndex &row) const
{
    // The table may be a moment older than the files.
    const QString file = m_model.events().at(m_sorted.mapToSource(row).row()).file;
    return m_session.snapshot().file(file) ? Address{file, "event", "flavor"} : Address{packFile};
}

} // namespace itomaki
