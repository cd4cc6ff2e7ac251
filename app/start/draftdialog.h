#pragma once

#include "app/session/workbench.h"
#include "app/start/draftmodel.h"
#include "app/work/background.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QMimeData;
class QStackedWidget;
class QTableView;

namespace itomaki {

class ScreenView;

/// Shows a draft beside what each passage becomes, lets the author change that, and creates the mystery.
class DraftDialog : public QDialog
{
    Q_OBJECT

public:
    explicit DraftDialog(Workbench &bench);

    /// Each tells the author if it cannot be read.
    bool openFile(const QString &path);
    bool takeText(const QString &html, const QString &text);
    bool take(const QMimeData &mime);

    /// Once accepted.
    const QString &createdFile() const { return m_createdFile; }
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *createInvitation();
    QWidget *createReview();
    QLayout *createControls();
    bool read(const QString &name, const std::function<Result<Draft>()> &reading);
    /// For each selected passage.
    void change(const std::function<void(Passage &)> &edit);
    void replaceDraft(const Draft &draft);
    void rebuild();
    void present(const std::pair<Draft, BuiltDraft> &result);
    void showCurrent();
    QString title() const;

    Workbench &m_bench;
    Draft m_draft;
    QList<Draft> m_earlier;
    BuiltDraft m_built;
    DraftModel m_model;
    QStackedWidget *m_pages;
    QTableView *m_table;
    ScreenView *m_screen;
    QComboBox *m_role;
    QComboBox *m_step;
    QLabel *m_summary;
    QLineEdit *m_title;
    QLineEdit *m_folder;
    QPushButton *m_create = nullptr;
    QString m_createdFile;
    Background<std::pair<Draft, BuiltDraft>> m_builder{std::bind_front(&DraftDialog::present, this)};
};

/// Whether what is dropped or pasted is a draft's file, or text of more than a line.
bool holdsDraft(const QMimeData &mime);

/// Shows the dialog, with what `load` gives it if that succeeds, and opens what it makes. False if nothing was.
bool askForDraft(Workbench &bench, const std::function<bool(DraftDialog &)> &load = {});

} // namespace itomaki
