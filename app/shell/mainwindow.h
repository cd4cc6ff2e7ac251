#pragma once

#include "app/session/workbench.h"
#include "app/start/welcomepage.h"

class QStackedWidget;

namespace itomaki {

class Menus;
class Safety;
class PageRouter;
class Workspace;

/// Wires the features together around one session.
class MainWindow : public Workbench
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget *parent = nullptr);
    ~MainWindow() override;

    Session &session() override { return m_session; }
    PreviewPane &preview() override { return *m_preview; }
    Safety &safety() { return *m_safety; }
    QAction *addCommand(MenuGroup group, const MenuCommand &command, std::function<void()> run) override;
    QList<QAction *> commands() override;
    void addCommandsFor(const Address &part, QMenu &menu) const override;
    Page *addPage(const PageSpec &spec) override;
    void closeDrawer() override;
    bool openFile(const QString &path) override;
    bool loadFile(const QString &path) override;
    bool save() override;
    bool mayLeaveProject() override;

signals:
    /// The window has closed, so that the program can start again with these arguments.
    void restartWanted(const QStringList &arguments);

protected:
    void showEvent(QShowEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFeatures();
    void showPreferences();
    void showProjectOrWelcome();
    void updateTitle();
    void noteRecent();

    Session m_session;
    Menus *m_menus;
    PreviewPane *m_preview;
    QStackedWidget *m_stack;
    PageRouter *m_router;
    WelcomePage::Commands m_welcomeCommands;
    Safety *m_safety = nullptr;
    Workspace *m_workspace = nullptr;
    QWidget *m_welcome = nullptr;
    bool m_closing = false;
    QString m_closedFile; ///< What a restart opens again.
    int m_centrePages = 0;
};

} // namespace itomaki
