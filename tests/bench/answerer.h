#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QTemporaryDir>
#include <QTimer>
#include <QWidget>

class QFileDialog;

/// Says yes to every dialog, so that the work behind it is measured too, and closes every menu.
class Answerer
{
public:
    /// A dialog that opens a file gets the first of these that its filter allows.
    explicit Answerer(QStringList files);

    /// Forgets what the last step has met.
    void begin() { m_answered = 0; }

private:
    void look();
    void answer(QWidget *window);
    bool choose(QFileDialog &dialog);

    QStringList m_files;
    QTemporaryDir m_scratch;
    QTimer m_timer;
    QPointer<QWidget> m_seen;
    QElapsedTimer m_sinceSeen;
    int m_answered = 0;
    int m_folders = 0;
};
