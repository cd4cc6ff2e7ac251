#pragma once

#include "app/session/workbench.h"
#include "core/base/setting.h"
#include "core/schema/choices.h"

#include <QDialog>

class QComboBox;
class QFormLayout;

namespace itomaki {

/// All that the author can set for Itomaki as a whole. Each choice holds at once.
class PreferencesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit PreferencesDialog(Workbench &bench);

signals:
    void layoutResetWanted();
    void restartWanted();

private:
    /// Something on this computer that the author can point to.
    struct Location
    {
        QString name;
        QString label;
        std::function<QString()> describe;
        std::function<void()> choose;
        std::optional<Setting<QString>> setting; ///< If Itomaki can look for it by itself.
    };

    QComboBox *addChoice(const QString &name, const QString &label, const Choices &choices,
                         const Setting<QString> &setting);
    void addLanguage();
    void addGame();
    void addLocation(const Location &location);

    Session &m_session;
    QFormLayout *m_form;
};

} // namespace itomaki
