#pragma once

#include "app/session/workbench.h"

class QStackedWidget;

namespace itomaki {

class Menus;
class Safety;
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
    QAction *command(const QString &name) const override { return m_commands.value(name); }
    QAction *addCommand(MenuGroup group, const MenuCommand &command, std::function<void()> run) override;
    void addPage(PageArea area, const QString &name, const QString &title, const QString &icon,
                 std::function<QWidget *()> create) override;
    QWidget *showPage(const QString &name) override;
    void setPageOffered(const QString &name, bool offered) override;
    bool isPageShown(const QString &name) const override;
    void closeDrawer() override;
    bool openFile(const QString &path) override;
    bool loadFile(const QString &path) override;
    bool mayLeaveProject() override;

protected:
    void showEvent(QShowEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFeatures();
    void showProjectOrWelcome();
    void updateTitle();
    void noteRecent();
    void showPageFor(const Address &address, std::optional<Editor> editor);

    Session m_session;
    Menus *m_menus;
    PreviewPane *m_preview;
    QStackedWidget *m_stack;
    QHash<QString, QAction *> m_commands;
    Safety *m_safety = nullptr;
    Workspace *m_workspace = nullptr;
    QWidget *m_welcome = nullptr;
    bool m_closing = false;
    int m_centrePages = 0;
};

} // namespace itomaki
