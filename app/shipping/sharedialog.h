#pragma once

#include "app/session/session.h"
#include "app/shipping/releaseform.h"
#include "app/work/background.h"
#include "core/base/setting.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace itomaki {

inline const Setting<bool> besideSetting{"translating/beside", true};

/// In the language in which it can be mended. `language` is that in which it was found.
void revealFinding(Session &session, const Problem &finding, const QString &language);

enum class Destination { Zip, Release, Game, Folder };

/// Asks what players get and how, and shows all that they would find wrong or unfinished in it.
class ShareDialog : public QDialog
{
    Q_OBJECT

public:
    ShareDialog(Session &session, Destination destination, QWidget *parent);

    Destination destination() const;
    /// With the translator's name as it has been typed. It has no language for the mod's own text.
    Translation translation() const;
    bool standsBeside() const;
    Milestone release() const { return m_release->release(); }

    void done(int result) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *createDestinations(Destination chosen);
    void addLanguage();
    void check();
    void showFindings(const Result<Problems> &findings);
    void followDestination();
    void goToFinding();

    Session &m_session;
    QFormLayout *m_form;
    QButtonGroup *m_destinations;
    QComboBox *m_language;
    QLineEdit *m_translator;
    QCheckBox *m_beside;
    ReleaseForm *m_release;
    QLabel *m_verdict;
    QTreeWidget *m_list;
    QPushButton *m_go = nullptr;
    QPushButton *m_show = nullptr;
    Translation m_translation;
    Problems m_findings;
    bool m_isChecked = false;
    Background<Result<Problems>> m_checker{std::bind_front(&ShareDialog::showFindings, this)};
};

} // namespace itomaki
