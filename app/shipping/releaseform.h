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

/// What the author has typed for a release that is not out yet, by language and field. It outlasts the dialog, which
/// they leave to mend what it has found.
using TypedNotes = QHash<std::pair<QString, QString>, QString>;

/// A release's version, and what its page says.
class ReleaseForm : public QWidget
{
    Q_OBJECT

public:
    ReleaseForm(Session &session, TypedNotes &typed);

    void setTranslation(const Translation &translation);
    bool isReady() const { return m_isReady; }
    Milestone release() const;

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
    TypedNotes &m_typed;
    Translation m_translation;
    QLineEdit *m_version;
    QLabel *m_last;
    QCheckBox *m_spoilers;
    QPlainTextEdit *m_changes;
    QPlainTextEdit *m_description;
    QPlainTextEdit *m_warnings;
    QString m_ownDescription;
    bool m_isReady = false;
    Background<Proposal> m_proposer{std::bind_front(&ReleaseForm::showProposal, this)};
};

} // namespace itomaki
