#pragma once

#include "app/session/session.h"
#include "core/project/search.h"

#include <QTimer>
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
    void search();
    void revealMatch(const Address &place);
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
    QTimer m_delay;
};

} // namespace itomaki
