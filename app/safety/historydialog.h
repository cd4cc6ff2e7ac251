#pragma once

#include "app/session/workbench.h"
#include "app/work/background.h"
#include "core/edits/restoring.h"
#include "core/sidecar/history.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QScrollArea;

namespace itomaki {

/// Shows a release, a snapshot or an earlier save beside the mod as it is, scene by scene, and restores a scene.
class HistoryDialog : public QDialog
{
    Q_OBJECT

public:
    explicit HistoryDialog(Workbench &bench);

private:
    struct Comparison
    {
        Restorer restorer;
        QList<PartThen> scenes;
    };

    QLayout *createButtons();
    void listVersions();
    void compare();
    void takeComparison(const Result<Comparison> &comparison);
    void listScenes();
    void showScene();
    void restoreScene();
    void nameSnapshot();
    void deleteVersion();

    Workbench &m_bench;
    Session &m_session;
    QListWidget *m_versionList;
    QListWidget *m_sceneList;
    QCheckBox *m_onlyChanged;
    QLabel *m_summary;
    QScrollArea *m_screens;
    QPushButton *m_restore = nullptr;
    QPushButton *m_delete = nullptr;
    QList<Milestone> m_versions; ///< A mere save has no name.
    QList<PartThen> m_scenes;    ///< Those that are listed.
    Address m_part;
    Result<Comparison> m_comparison = Error();
    Background<Result<Comparison>> m_comparer{std::bind_front(&HistoryDialog::takeComparison, this)};
};

} // namespace itomaki
