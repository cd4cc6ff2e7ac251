#pragma once

#include "app/session/target.h"

#include <QWidget>

#include <functional>

namespace itomaki {

class Page;

/// The first page of the centre stands below the game's screen. While another is shown, the screen moves to the side.
/// The drawer takes no room until one of its pages is shown.
enum class PageArea { Centre, Side, Drawer };

/// What a page of the centre has at its side, where the window is too low for both the screen and a whole form.
enum class Companion {
    Screen,
    Form,
    OnlyScreen, ///< In any window, and with the outline below it.
};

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
    /// No editor, but it shows where the author is, and so stays when they go elsewhere.
    bool followsVisits = false;
    Companion companion = Companion::Screen;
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

    /// The screen at the side of a page shrinks for this.
    int wantedWidth() const { return m_wantedWidth; }
    void setWantedWidth(int width);

    void setVisible(bool visible) override;

signals:
    void openWanted();
    void offeredChanged(bool offered);
    void aboutToShow();
    /// A page of the side needs the screen's place, or one of the centre has another wantedWidth().
    void roomWanted();

protected:
    void showEvent(QShowEvent *event) override;
    bool event(QEvent *event) override;

private:
    PageSpec m_spec;
    QWidget *m_content = nullptr;
    bool m_scrolls = false;
    int m_wantedWidth = 0;
};

/// PageSpec::reveal for a page whose widget has a reveal() of its own.
template <typename Widget>
void revealIn(Page &page, const Target &target)
{
    static_cast<Widget *>(page.content())->reveal(target);
}

} // namespace itomaki
