#pragma once

#include "app/session/session.h"
#include "app/session/trails.h"
#include "app/work/background.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QToolButton;

namespace itomaki {

class ComboBox;
class ScriptEdit;

/// The script with its choice of what to show above, and its counts below. It follows the files only while it can
/// be seen.
class ScriptPage : public QWidget
{
    Q_OBJECT

public:
    ScriptPage(Session &session, Trails &trails, QWidget *parent = nullptr);

    void reveal(const Target &target);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createBar();
    void connectSession();
    void refresh();
    void showRoute(const Result<QList<Screen>> &screens);
    void follow(const QStringList &files);
    void listRoutes();
    void filter();
    bool needsWork(const Address &field) const;
    void showCounts();
    void showProgress();
    void goToUnfinished();

    Session &m_session;
    Trails &m_trails;
    ScriptEdit *m_edit;
    ComboBox *m_routes = nullptr;
    QWidget *m_translationBar = nullptr;
    QLabel *m_state = nullptr;
    QToolButton *m_retired = nullptr;
    QToolButton *m_propose = nullptr;
    QLabel *m_counts;
    QList<Address> m_toTranslate; ///< All of the mod's texts, whichever are shown.
    bool m_orderChanged = false;
    QTimer m_titlePause;
    Background<Result<QList<Screen>>> m_router{std::bind_front(&ScriptPage::showRoute, this)};
};

} // namespace itomaki
