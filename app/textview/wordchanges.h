#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace itomaki {

/// Two wordings of one text side by side, with the words that differ marked.
class WordChanges : public QWidget
{
    Q_OBJECT

public:
    WordChanges(const QString &beforeTitle, const QString &afterTitle, QWidget *parent = nullptr);

    void setValues(const QString &before, const QString &after);

private:
    QPlainTextEdit *m_before;
    QPlainTextEdit *m_after;
};

} // namespace itomaki
