#pragma once

#include "app/session/spelling.h"
#include "app/session/translator.h"
#include "app/work/background.h"
#include "core/checks/problem.h"
#include "core/images/palette.h"
#include "core/project/project.h"
#include "core/safety/loans.h"
#include "core/schema/gametext.h"
#include "core/screens/storyboard.h"
#include "core/screens/visits.h"
#include "core/story/chosenweapons.h"

namespace itomaki {

/// The places where a field can be edited.
enum class Editor { Screen, Form, Source, Script, Paint };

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
    /// The mystery or event that is played and mapped. In a pack, or with a character, that depends on the current
    /// field.
    Item story() const { return {snapshot(), m_storyFile}; }
    bool isMystery() const { return story().kind() == Kind::Mystery; }
    bool hasStory() const { return !story().isPack() && story().kind() != Kind::Character; }

    const Storyboard &storyboard() const { return m_storyboard; }

    const Address &current() const { return m_current; }
    /// The author's attention has moved here; the preview and the outline follow.
    void setCurrent(const Address &address);
    /// Also brings up a page that can edit it.
    void visit(const Address &address);
    /// "Show me this": visits it and gives it the keyboard, in the editor that the author works in if that has it. A
    /// stand-in is selected, so that the first key replaces it.
    void reveal(const Address &address);
    /// The same with a part of the field's value selected.
    void revealText(const Address &field, Span selection);
    /// Opens a picture's field or file in the pixel editor.
    void paint(const Address &place);
    /// The author has turned to that editor.
    void setEditor(Editor editor);

    bool canGo(int direction) const { return m_visits.canGo(snapshot(), direction); }
    /// Back for -1, and forward for 1.
    void go(int direction);

    /// While a playtest has the screen, nothing is edited there.
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);

    /// Stores a field's text as the author has typed it, with real line breaks, and says why where the game needs it
    /// otherwise.
    void type(const Address &field, const QString &text);
    /// The same for its translation.
    void typeTranslation(const Address &field, const QString &text);

    Translator &translator() { return m_translator; }
    /// For the mod's own text, and for the translation.
    Spelling &spelling() { return m_spelling; }
    Spelling &translationSpelling() { return m_translationSpelling; }
    /// Remembers the dictionary for the text that the author sees; empty for none.
    void setDictionary(const QString &code);

    /// The colours that the game's screens and art are shown in.
    static const Palette &gamePalette();
    void setGamePalette(const Palette &palette);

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
    /// With the editor that is about to get the keyboard, if one is.
    void pageWanted(const itomaki::Address &address, std::optional<itomaki::Editor> editor);
    /// That editor should show the address and take the keyboard. Follows reveal(), undo and redo.
    void revealed(const itomaki::Address &address, itomaki::Editor editor);
    /// May follow revealed(), with the part of the field's value to select.
    void selectionWanted(const itomaki::Address &field, itomaki::Span selection);
    void storyboardChanged();
    /// story() is another.
    void storyChanged();
    void shownLayersChanged();
    void playingChanged();
    void gamePaletteChanged();
    void problemsChanged();
    void spellingChanged();
    void weaponsChanged();
    void gameNamesChanged();
    /// The author has corrected a box of the screens.
    void layoutsChanged();
    void notified(const QString &message);

private:
    void start();
    void followStory();
    void show(const Address &address, std::optional<Span> selection);
    Editor editorFor(const Address &address, bool selects) const;
    void giveKeyboard(const Address &address, Editor editor, std::optional<Span> selection);
    QString asValue(const Address &field, const QString &before, const QString &text);
    void readGameText();
    void setGameText(const GameText &text);

    Project m_project;
    Loans m_loans;
    QList<Weapon> m_weapons = chosenWeapons();
    GameText m_gameText;
    Background<GameText> m_gameReader{std::bind_front(&Session::setGameText, this)};
    Translator m_translator{m_project};
    Spelling m_spelling{m_project, m_gameText};
    Spelling m_translationSpelling{m_project, m_gameText};
    Storyboard m_storyboard;
    Address m_current;
    QString m_storyFile;
    QStringList m_shownLayers;
    Visits m_visits;
    Editor m_editor = Editor::Screen;
    bool m_revealing = false;
    bool m_playing = false;
    Problems m_problems;
    QMultiHash<Address, qsizetype> m_problemsByField;
};

} // namespace itomaki
