#pragma once

#include "app/session/session.h"
#include "app/widgets/controls.h"

namespace itomaki {

/// Chooses the dictionary for the text that the author sees, or adds one.
class DictionaryBox : public ComboBox
{
    Q_OBJECT

public:
    explicit DictionaryBox(Session &session, QWidget *parent = nullptr);

    void list(const QString &code);

private:
    void choose();

    Session &m_session;
    QString m_code;
};

} // namespace itomaki
