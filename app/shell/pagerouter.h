#pragma once

#include "app/session/page.h"
#include "app/session/session.h"

namespace itomaki {

/// Decides which page shows an address and which editor gets the keyboard, by what the pages say that they can do.
class PageRouter : public QObject
{
    Q_OBJECT

public:
    /// `screen` is where the first page of the centre edits, wherever it stands.
    PageRouter(Session &session, QWidget &screen, QObject *parent);

    void add(Page *page) { m_pages.append(page); }
    /// The author has turned to that page. If it is no editor, the screen is meant.
    void choose(Page *page);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Page *claimant(const Target &target) const;
    Page *fallback(PageArea area) const;
    Page *chosen() const { return m_chosen ? m_chosen : fallback(PageArea::Centre); }
    bool isInView(const Page *editor) const;
    Page *editorFor(const Target &target) const;
    void bringUp(const Target &target, bool isVisit = false);
    void reveal(const Target &target);
    void revisit(const Address &address, int caret);
    void giveKeyboard(Page *editor, Target target);

    Session &m_session;
    QWidget &m_screen;
    QList<Page *> m_pages;
    Page *m_chosen = nullptr;
};

} // namespace itomaki
