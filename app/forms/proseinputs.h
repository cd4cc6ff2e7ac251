#pragma once

#include "app/session/session.h"

#include <QLineEdit>
#include <QPlainTextEdit>

/// A form's two text inputs. They mark what is misspelt, where their field is prose.
namespace itomaki {

class ProseLine : public QLineEdit
{
    Q_OBJECT

public:
    ProseLine(Session &session, Address field);

protected:
    void paintEvent(QPaintEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    Session &m_session;
    Address m_field;
};

class ProseBox : public QPlainTextEdit
{
    Q_OBJECT

public:
    ProseBox(Session &session, Address field);

    QString text() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    Session &m_session;
    Address m_field;
};

} // namespace itomaki
