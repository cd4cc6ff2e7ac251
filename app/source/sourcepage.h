#pragma once

#include "app/session/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace itomaki {

class SourceEdit;

/// The current file as text, in step with the project.
class SourcePage : public QWidget
{
    Q_OBJECT

public:
    explicit SourcePage(Session &session, QWidget *parent = nullptr);

    void reveal(const Target &target);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QLayout *createStrip();
    void connectSession();
    void refresh();
    void describe();
    QString obstacle() const;
    void markReading();
    void markProblems();
    void showLegend();
    void commit(const Splice &splice);
    void goTo(const Address &address);
    Address addressAt(int position) const;

    Session &m_session;
    QString m_file;
    std::optional<int> m_lastChange; ///< Where the text last changed from elsewhere, for undo to go to.
    QTimer m_markLater;

    SourceEdit *m_edit;
    QLabel *m_facts = nullptr;
    QPushButton *m_choose = nullptr;
    QPushButton *m_convert = nullptr;
    QLabel *m_obstacle;
    QLabel *m_legend;
};

} // namespace itomaki
