#pragma once

#include "app/library/librarymodel.h"
#include "app/session/workbench.h"

#include <QDialog>
#include <QSortFilterProxyModel>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QTreeView;

namespace itomaki {

/// Lists the installed and Workshop mods, and opens, updates or uninstalls one.
class LibraryWindow : public QDialog
{
    Q_OBJECT

public:
    explicit LibraryWindow(Workbench &bench);

    void refresh();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void setUpTable();
    QLayout *createButtons();
    const LibraryEntry *currentEntry() const;
    void showStatus();
    void showCurrent();
    void openCurrent();
    void updateCurrent();
    void uninstallCurrent();
    Result<Item> load(const QString &path, const QString &edition);
    QString copyForEditing(const QString &path);

    Workbench &m_bench;
    GameFolders m_gameFolders;
    LibraryModel m_model;
    QSortFilterProxyModel m_shown;
    QLineEdit *m_search;
    QTreeView *m_table;
    QPlainTextEdit *m_details;
    QLabel *m_status;
    QProgressBar *m_progress;
    QPushButton *m_stop = nullptr;
    QPushButton *m_open = nullptr;
    QPushButton *m_update = nullptr;
    QPushButton *m_uninstall = nullptr;
};

} // namespace itomaki
