#pragma once

#include "app/session/target.h"

#include <QWidget>

#include <functional>

namespace itomaki {

class Page;

/// The first page of the centre stands below the game's screen. While another is shown, the screen moves to the side.
/// The drawer takes no room until one of its pages is shown.
enum class PageArea { Centre, Side, Drawer };

struct PageSpec
{
    PageArea area = PageArea::Centre;
    QString name; ///< For object names; no other feature knows it.
    QString title;
    QString icon;
    std::function<QWidget *()> create;

    /// Whether no other page can show the target, so that this one is brought up for it.
    std::function<bool(const Target &)> claims;

    /// A page with these two is an editor. The author stays in the one that they chose for as long as it can edit.
    std::function<bool(const Target &)> canEdit;
    std::function<void(Page &, const Target &)> reveal;
    /// The editor stays in view whatever the centre shows, and so takes what the chosen one cannot edit.
    bool isFallback = false;
};

/// A tab of the window. Its widget is made when it is first shown, which keeps the start short.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(PageSpec spec);

    const PageSpec &spec() const { return m_spec; }
    bool isEditor() const { return bool(m_spec.canEdit); }

    QWidget *content();
    /// Brings the page up, and returns its widget.
    template <typename Widget = QWidget>
    Widget *open()
    {
        emit openWanted();
        return static_cast<Widget *>(content());
    }
    bool isOpen() const { return isVisibleTo(window()); }
    /// Takes the tab away, or brings it back, for a page that only some mods have.
    void setOffered(bool offered) { emit offeredChanged(offered); }
    /// Such a page keeps Page Up and Page Down, which otherwise leaf through the screens.
    void setScrolls(bool scrolls) { m_scrolls = scrolls; }

    void setVisible(bool visible) override;

signals:
    void openWanted();
    void offeredChanged(bool offered);
    void aboutToShow();

protected:
    void showEvent(QShowEvent *event) override;
    bool event(QEvent *event) override;

private:
    PageSpec m_spec;
    QWidget *m_content = nullptr;
    bool m_scrolls = false;
};

/// PageSpec::reveal for a page whose widget has a reveal() of its own.
template <typename Widget>
void revealIn(Page &page, const Target &target)
{
    static_cast<Widget *>(page.content())->reveal(target);
}

} // namespace itomaki
