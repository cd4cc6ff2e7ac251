#include "app/shell/pagerouter.h"

#include <QApplication>
#include <QFocusEvent>

namespace itomaki {

PageRouter::PageRouter(Session &session, QWidget &screen, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_screen(screen)
{
    connect(&session, &Session::visited, this, [this](const Address &address) { bringUp({address}, true); });
    connect(&session, &Session::revealed, this, &PageRouter::reveal);
    connect(&session.project(), &Project::revisited, this, &PageRouter::revisit);
    qApp->installEventFilter(this);
}

void PageRouter::choose(Page *page)
{
    m_chosen = page->isEditor() ? page : nullptr;
}

bool PageRouter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::FocusIn || !watched->isWidgetType())
        return false;
    // A detour for a field that the chosen editor lacks is no choice, and neither is coming back from a dialog.
    static const QList<Qt::FocusReason> byAuthor{Qt::MouseFocusReason, Qt::TabFocusReason, Qt::BacktabFocusReason,
                                                 Qt::ShortcutFocusReason};
    if (!byAuthor.contains(static_cast<QFocusEvent *>(event)->reason()))
        return false;
    const auto *focused = static_cast<QWidget *>(watched);
    if (m_screen.isAncestorOf(focused)) {
        if (!m_session.isPlaying())
            choose(fallback(PageArea::Centre));
        return false;
    }
    for (Page *page : std::as_const(m_pages)) {
        if (page->isEditor() && page->isAncestorOf(focused))
            choose(page);
    }
    return false;
}

Page *PageRouter::claimant(const Target &target) const
{
    const auto found = std::ranges::find_if(
        m_pages, [&target](const Page *page) { return page->spec().claims && page->spec().claims(target); });
    return found == m_pages.end() ? nullptr : *found;
}

Page *PageRouter::fallback(PageArea area) const
{
    return *std::ranges::find_if(
        m_pages, [area](const Page *page) { return page->spec().isFallback && page->spec().area == area; });
}

bool PageRouter::isInView(const Page *editor) const
{
    return editor == fallback(PageArea::Centre) ? m_screen.isVisibleTo(m_screen.window()) : editor->isOpen();
}

Page *PageRouter::editorFor(const Target &target) const
{
    if (Page *page = claimant(target); page && page->isEditor())
        return page;
    for (Page *page : {chosen(), fallback(PageArea::Centre)}) {
        if (page->spec().canEdit(target))
            return page;
    }
    return fallback(PageArea::Side);
}

void PageRouter::bringUp(const Target &target, bool isVisit)
{
    const auto canStay = [isVisit](const Page *page) {
        return page->spec().area == PageArea::Centre && page->isOpen()
            && (page->isEditor() || (isVisit && page->spec().followsVisits));
    };
    if (Page *page = claimant(target); page && page->spec().area == PageArea::Centre) {
        page->open();
        choose(page);
    } else if (!m_session.isPlaying() && std::ranges::none_of(m_pages, canStay)) {
        fallback(PageArea::Centre)->open();
    }
    fallback(PageArea::Side)->open();
}

void PageRouter::reveal(const Target &target)
{
    Page *editor = editorFor(target);
    bringUp(target);
    giveKeyboard(editor, target);
}

void PageRouter::revisit(const Address &address, int caret)
{
    if (!m_session.snapshot().file(address.file) && address.file != packFile)
        return;
    Target target{address};
    if (caret >= 0 && !m_session.isStandIn(address))
        target.selection = {caret, caret};
    m_session.setCurrent(address);
    if (address.isNote) {
        reveal(target);
        return;
    }
    // Undo is no reason to change editors.
    if (Page *editor = m_session.isPlaying() ? editorFor(target) : chosen(); isInView(editor))
        giveKeyboard(editor, target);
}

void PageRouter::giveKeyboard(Page *editor, Target target)
{
    const Address &address = target.address;
    if (!target.selection && !address.isNote && m_session.isStandIn(address))
        target.selection = {0, int(m_session.snapshot().value(address).size())};
    // The page in the centre may have left no room for it.
    if (editor->spec().isFallback && !isInView(editor))
        fallback(PageArea::Centre)->open();
    if (editor->spec().isFallback || editor->isOpen())
        editor->spec().reveal(*editor, target);
}

} // namespace itomaki
