#pragma once

#include "app/session/session.h"
#include "app/textview/spellcheck.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace itomaki {

class DictionaryBox;

/// Lists the misspellings of the text that the author sees, in story order, and mends them one by one.
class SpellingPage : public QWidget
{
    Q_OBJECT

public:
    explicit SpellingPage(Session &session, QWidget *parent = nullptr);

    /// Goes to the next one, as soon as they are known.
    void next();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createMending();
    const Spelling &spelling() const;
    TextSource textSource() const;
    void search(int pause);
    void present(const QList<Misspelling> &found);
    void showCurrent();
    int currentRow() const;
    void change(bool everywhere);

    Session &m_session;
    QTreeWidget *m_list;
    QLabel *m_state;
    DictionaryBox *m_dictionaries;
    QWidget *m_mending = nullptr;
    QLineEdit *m_replacement = nullptr;
    QListWidget *m_suggestions = nullptr;
    QList<Misspelling> m_all;
    QList<Misspelling> m_found; ///< Those that are listed.
    Misspelling m_shown;
    std::optional<int> m_wantedRow; ///< Where the walk goes on once the list is new.
    Background<QList<Misspelling>> m_finder{std::bind_front(&SpellingPage::present, this)};
};

} // namespace itomaki
