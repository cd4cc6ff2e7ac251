#pragma once

#include "app/work/background.h"
#include "core/checks/problem.h"
#include "core/project/project.h"
#include "core/safety/loans.h"
#include "core/schema/gametext.h"
#include "core/story/fight.h"

namespace itomaki {

/// What the parts of one window share: the project, the field that is being looked at, and the
/// latest problems. The parts talk to this and never to each other.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(QObject *parent = nullptr);

    Project &project() { return m_project; }
    const Snapshot &snapshot() const { return m_project.snapshot(); }

    Item item() const { return m_project.item(); }
    bool isMystery() const { return item().kind() == Kind::Mystery; }

    const Address &current() const { return m_current; }
    /// The author's attention has moved here; the preview and the outline follow.
    void setCurrent(const Address &address);
    /// Also brings up a page that can edit it.
    void visit(const Address &address);
    /// "Show me this": visits it and gives it the keyboard.
    void reveal(const Address &address);

    /// They are found in the background, and so may be a moment older than the snapshot.
    const Problems &problems() const { return m_problems; }
    Problems problemsAt(const Address &field) const;
    void setProblems(const Problems &problems);

    /// Tells the author something in passing, as plain text.
    void notify(const QString &message) { emit notified(message); }
    void noteConversion(const QString &file, Encoding from);

    /// What fights are estimated with. The author's own figures are kept in the settings.
    const QList<Weapon> &weapons() const { return m_weapons; }
    void setWeapons(const QList<Weapon> &weapons);

    /// The installed game's names. They are read in the background when a mod is opened, and empty until then.
    const GameText &gameText() const { return m_gameText; }
    /// Remembers the folder that the author has pointed to; empty to go by Steam.
    void setGameFolder(const QString &folder);
    /// The code of the language that the author plays in, which decides what names are offered.
    static QString gameLanguage();
    void setGameLanguage(const QString &code);

    /// The unsaved files that are open in other programs.
    Loans &loans() { return m_loans; }

signals:
    void currentChanged(const itomaki::Address &address);
    void pageWanted(const itomaki::Address &address);
    /// The visible page should scroll to the address and focus it. Follows reveal(), undo and redo.
    void revealed(const itomaki::Address &address);
    /// Follows revealed() after undo and redo, with a position in the field's value.
    void caretWanted(const itomaki::Address &field, int caret);
    void problemsChanged();
    void weaponsChanged();
    void gameNamesChanged();
    /// The author has corrected a box of the screens.
    void layoutsChanged();
    void notified(const QString &message);

private:
    void readGameText();
    void setGameText(const GameText &text);

    Project m_project;
    Loans m_loans;
    QList<Weapon> m_weapons = chosenWeapons();
    GameText m_gameText;
    Background<GameText> m_gameReader{std::bind_front(&Session::setGameText, this)};
    Address m_current;
    Problems m_problems;
    QMultiHash<Address, qsizetype> m_problemsByField;
};

} // namespace itomaki
