#pragma once

#include "app/session/target.h"
#include "app/session/translator.h"
#include "core/checks/problem.h"
#include "core/history/project.h"
#include "core/screens/storyboard.h"
#include "core/screens/visits.h"

namespace itomaki {

/// What the features of one window share: the project, and where the author is in it. They talk to this and never to
/// each other.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(QObject *parent = nullptr);

    Project &project() { return m_project; }
    const Snapshot &snapshot() const { return m_project.snapshot(); }

    Item item() const { return m_project.item(); }
    /// The mystery or event that is played and mapped, in the window's language. In a pack, or with a character, that
    /// depends on the current
    /// field.
    Item story() const { return {shown(), m_storyFile}; }
    bool isMystery() const { return story().kind() == Kind::Mystery; }
    bool hasStory() const { return !story().isPack() && story().kind() != Kind::Character; }

    const Storyboard &storyboard() const { return m_storyboard; }

    /// A helper that the window has made a child of its session, such as the SpellCheck.
    template <typename Helper>
    Helper &attached() const
    {
        auto *helper = findChild<Helper *>(QString(), Qt::FindDirectChildrenOnly);
        Q_ASSERT(helper);
        return *helper;
    }

    const Address &current() const { return m_current; }
    /// The author's attention has moved here; the preview and the outline follow.
    void setCurrent(const Address &address);
    /// Makes the address the current one, and brings up a page that can edit it.
    void visit(const Address &address);
    /// "Show me this": visits it and gives it the keyboard, in the editor that the author works in if that has it. A
    /// stand-in is selected, so that the first key replaces it.
    void reveal(const Address &address);
    /// reveal() with a part of the field's value selected.
    void revealText(const Address &field, Span selection) { show({field, selection}); }
    /// Opens a picture's field or file in the pixel editor.
    void paint(const Address &address) { show({address, {}, Target::Purpose::Paint}); }

    bool canGo(int direction) const { return m_visits.canGo(snapshot(), direction); }
    /// Back for -1, and forward for 1.
    void go(int direction);

    /// While a playtest has the screen, nothing is edited there.
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);

    Translator &translator() { return m_translator; }
    const Translator &translator() const { return m_translator; }
    bool isTranslating() const { return !m_translator.language().isEmpty(); }

    // These are in the window's language.

    /// What is not translated stays as it is.
    const Snapshot &shown() const { return isTranslating() ? m_translator.translated() : snapshot(); }
    /// What type() replaces. It is empty where a translation is missing.
    QString text(const Address &field) const;
    bool isStandIn(const Address &field) const;
    /// Stores a field's text as the author has typed it, with real line breaks, and says why where the game needs it
    /// otherwise.
    void type(const Address &field, const QString &text);
    /// Corrects some words, as one undo step.
    void correct(const QString &title, const QList<Revision> &revisions);

    /// The keys of the status layers that the author has switched on in the preview.
    const QStringList &shownLayers() const { return m_shownLayers; }
    /// The current field's layer is shown too, so switching leaves that field.
    bool isLayerShown(const Address &layer) const { return layer == m_current || m_shownLayers.contains(layer.key); }
    void setLayerShown(const Address &layer, bool shown);

    /// They are found in the background, and so may be a moment older than the snapshot.
    const Problems &problems() const { return m_problems; }
    Problems problemsAt(const Address &field) const;
    void setProblems(const Problems &problems);

    /// Tells the author something in passing, as plain text.
    void notify(const QString &message) { emit notified(message); }

signals:
    void currentChanged(const itomaki::Address &address);
    void visited(const itomaki::Address &address);
    void revealed(const itomaki::Target &target);
    void storyboardChanged();
    /// story() is another, or in another language.
    void storyChanged();
    void shownLayersChanged();
    void playingChanged();
    void problemsChanged();
    /// The author wants to play a route that shows a problem.
    void routeWanted(const itomaki::Route &route);
    /// The author has corrected a box of the screens.
    void layoutsChanged();
    void notified(const QString &message);

private:
    void start();
    void followStory();
    void show(const Target &target);
    QString asValue(const Address &field, const QString &before, const QString &text);

    Project m_project;
    Translator m_translator{m_project};
    Storyboard m_storyboard;
    Address m_current;
    QString m_storyFile;
    QStringList m_shownLayers;
    Visits m_visits;
    bool m_playing = false;
    Problems m_problems;
    QMultiHash<Address, qsizetype> m_problemsByField;
};

} // namespace itomaki
