#pragma once

#include "app/session/session.h"
#include "app/work/background.h"
#include "core/search/search.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace itomaki {

/// Finds and replaces words in every file of the mod.
class FindPage : public QWidget
{
    Q_OBJECT

public:
    explicit FindPage(Session &session, QWidget *parent = nullptr);

    void startSearch();

protected:
    void showEvent(QShowEvent *event) override;

private:
    Query query() const;
    void search(int pause = 0);
    void present(const QList<Address> &found);
    /// Finishes the search at once, for a typist who is ahead of it and means its result.
    void catchUp();
    void revealMatch(const Address &address);
    void replace(const QList<Address> &fields);

    Session &m_session;
    QLineEdit *m_text;
    QLineEdit *m_replacement;
    QCheckBox *m_matchCase;
    QCheckBox *m_wholeWords;
    QPushButton *m_replace;
    QPushButton *m_replaceAll;
    QTreeWidget *m_results;
    QList<Address> m_found;
    Background<QList<Address>> m_finder{std::bind_front(&FindPage::present, this)};
};

} // namespace itomaki
