#pragma once

#include "app/pack/poolmodel.h"
#include "app/session/session.h"
#include "app/work/background.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QLabel;
class QTreeView;

namespace itomaki {

class BarChart;

/// How a pack's random events spread over places and stats, and what each of them costs or gives.
class OverviewPage : public QWidget
{
    Q_OBJECT

public:
    explicit OverviewPage(Session &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createCharts();
    void setUpTable();
    void refresh(int pause);
    void present(const Overview &overview);
    Address textOf(const QModelIndex &row) const;

    Session &m_session;
    QLabel *m_summary;
    QLabel *m_legend = nullptr;
    BarChart *m_places;
    BarChart *m_stats;
    QTreeView *m_table;
    PoolModel m_model;
    QSortFilterProxyModel m_sorted;
    Background<Overview> m_background{std::bind_front(&OverviewPage::present, this)};
};

} // namespace itomaki
