#pragma once

#include "app/session/workbench.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace itomaki {

/// Asks for a title, a template and a folder, and creates the mod.
class NewDialog : public QDialog
{
    Q_OBJECT

public:
    NewDialog(Workbench &bench, Kind kind);

    /// Once accepted.
    const QString &createdFile() const { return m_createdFile; }

    void accept() override;

private:
    QLayout *createTemplateChoice(Kind kind);
    void describeResult();

    Workbench &m_bench;
    QLineEdit *m_title;
    QLineEdit *m_folder;
    QButtonGroup *m_templates;
    QLabel *m_result;
    QPushButton *m_create = nullptr;
    QString m_createdFile;
};

/// Shows the dialog with the first template of that kind chosen, and opens what it makes.
void askForNewMod(Workbench &bench, Kind kind = Kind::Mystery);

} // namespace itomaki
