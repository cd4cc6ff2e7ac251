#pragma once

#include "app/session/session.h"
#include "core/search/proposals.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace itomaki {

/// Pops up at the script's caret, and adds or sets whatever the author picks by a few letters.
class ProposalBox : public QFrame
{
    Q_OBJECT

public:
    /// `caret` is in global coordinates.
    ProposalBox(Session &session, const Address &field, const QRect &caret, QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void applyCurrent();

    Session &m_session;
    Address m_field;
    QLineEdit *m_input;
    QListWidget *m_list;
    QList<Proposal> m_found;
};

} // namespace itomaki
