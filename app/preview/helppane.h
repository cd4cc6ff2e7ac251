#pragma once

#include "app/session/session.h"

#include <QScrollArea>

class QLabel;

namespace itomaki {

/// Says what the current field does in the game.
class HelpPane : public QScrollArea
{
    Q_OBJECT

public:
    explicit HelpPane(Session &session, QWidget *parent = nullptr);

private:
    void explain(const Address &address);

    Session &m_session;
    QLabel *m_title;
    QLabel *m_text;
    QLabel *m_key;
};

} // namespace itomaki
