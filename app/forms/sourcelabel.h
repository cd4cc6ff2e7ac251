#pragma once

#include "app/session/session.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace itomaki {

/// Stands above a translation, with the mod's own text and with why the translation needs another look.
class SourceLabel : public QWidget
{
    Q_OBJECT

public:
    SourceLabel(Session &session, const Address &field);

    void refresh();

private:
    Session &m_session;
    Address m_field;
    QLabel *m_source;
    QLabel *m_doubt;
    QToolButton *m_fits;
};

} // namespace itomaki
