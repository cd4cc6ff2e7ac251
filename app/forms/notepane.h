#pragma once

#include "app/session/session.h"

#include <QPlainTextEdit>

namespace itomaki {

/// The author's private note on the current part. It is one line high until it holds more.
class NotePane : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit NotePane(Session &session, QWidget *parent = nullptr);

    void reveal(const Target &target);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void follow(bool filesChanged);
    void commit();
    void fitHeight();

    Session &m_session;
    Address m_address;
    QString m_stored;
    bool m_updating = false;
};

} // namespace itomaki
