#pragma once

#include "app/session/session.h"
#include "app/work/background.h"
#include "core/sidecar/history.h"
#include "core/sidecar/translation.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace itomaki {

/// A release's version, and what its page says.
class ReleaseForm : public QWidget
{
    Q_OBJECT

public:
    explicit ReleaseForm(Session &session);

    void setTranslation(const Translation &translation);
    bool isReady() const { return m_isReady; }
    Milestone release() const;
    /// With the mod, since the author may leave to mend something first.
    void keepTyped();

signals:
    void readyChanged();

private:
    struct Proposal
    {
        Result<ReleaseNotes> notes;
        QString ownDescription;
    };

    QPlainTextEdit *createText(const QString &name, const QString &placeholder);
    void propose();
    void showProposal(const Proposal &proposal);

    Session &m_session;
    QVariantMap m_typed; ///< By the fields' names.
    Translation m_translation;
    QLineEdit *m_version;
    QLabel *m_last;
    QCheckBox *m_spoilers;
    QPlainTextEdit *m_changes;
    QPlainTextEdit *m_description;
    QPlainTextEdit *m_warnings;
    QString m_ownDescription;
    QString m_proposedChanges;
    bool m_isReady = false;
    Background<Proposal> m_proposer{std::bind_front(&ReleaseForm::showProposal, this)};
};

} // namespace itomaki
