#include "app/session/session.h"

#include "core/project/paths.h"
#include "core/project/standins.h"
#include "core/shipping/steam.h"

#include <QScopedValueRollback>
#include <QSettings>

namespace itomaki {

Session::Session(QObject *parent) : QObject(parent)
{
    connect(&m_project, &Project::opened, this, &Session::start);
    connect(&m_project, &Project::changed, this, [this](const QStringList &files) {
        if (m_storyboard.update(item(), files))
            emit storyboardChanged();
        if (!snapshot().file(m_current.file))
            setCurrent({item().file()});
    });
    connect(&m_project, &Project::revisited, this, [this](const Address &place, int caret) {
        if (!snapshot().file(place.file))
            return;
        setCurrent(place);
        // Undo is no reason to change editors.
        const bool placesCaret = caret >= 0 && !isStandIn(snapshot(), place);
        giveKeyboard(place, m_playing && m_editor == Editor::Screen ? Editor::Form : m_editor,
                     placesCaret ? std::optional(Span{caret, caret}) : std::nullopt);
    });
    connect(&m_project, &Project::convertedToUtf8, this, &Session::noteConversion);
}

void Session::start()
{
    // Of a mystery's screens, the intro says most about it.
    m_current = isMystery() ? Address{item().file(), "intro"} : Address{item().file()};
    m_visits = {};
    m_visits.note(snapshot(), m_current);
    m_loans = Loans(m_project.savedItem());
    m_storyboard = Storyboard(item());
    emit storyboardChanged();
    setProblems({});
    emit currentChanged(m_current);
    if (m_project.isOpen())
        readGameText();
}

void Session::noteConversion(const QString &file, Encoding from)
{
    notify(tr("%1 was in %2 and is now in UTF-8, which holds every character.").arg(nameOf(file), encodingName(from)));
}

void Session::setWeapons(const QList<Weapon> &weapons)
{
    m_weapons = weapons;
    setChosenWeapons(weapons);
    emit weaponsChanged();
}

void Session::setGameFolder(const QString &folder)
{
    setChosenGameFolder(folder);
    readGameText();
}

QString Session::gameLanguage()
{
    return QSettings().value("game/language", "eng").toString();
}

void Session::setGameLanguage(const QString &code)
{
    QSettings().setValue("game/language", code);
    emit gameNamesChanged();
    if (code != "eng" && !m_gameText.languages().contains(code))
        notify(tr("The names stay English until a game that has this language is found."));
}

void Session::readGameText()
{
    m_gameReader.request([chosen = chosenGameFolder()](const Progress &progress) {
        return GameText::read(findGame(thisComputer(), chosen).game, progress);
    });
}

void Session::setGameText(const GameText &text)
{
    if (std::exchange(m_gameText, text) == text)
        return;
    emit gameNamesChanged();
    if (!text.notices().isEmpty())
        notify(text.notices().first());
}

void Session::setCurrent(const Address &address)
{
    if (std::exchange(m_current, address) == address)
        return;
    m_visits.note(snapshot(), m_current);
    emit currentChanged(Address(m_current));
}

void Session::visit(const Address &address)
{
    setCurrent(address);
    emit pageWanted(Address(m_current), std::nullopt);
}

void Session::reveal(const Address &address)
{
    show(address, std::nullopt);
}

void Session::revealText(const Address &field, Span selection)
{
    show(field, selection);
}

void Session::show(const Address &address, std::optional<Span> selection)
{
    // A copy, since the widget that owns the argument may be rebuilt on the way.
    const Address target = address; // NOLINT(performance-unnecessary-copy-initialization)
    const Editor editor = editorFor(target);
    setCurrent(target);
    emit pageWanted(target, editor);
    giveKeyboard(target, editor, selection);
}

void Session::setEditor(Editor editor)
{
    // A detour for a field that the screen lacks is not the author's choice.
    if (!m_revealing)
        m_editor = editor;
}

void Session::go(int direction)
{
    if (const Address place = m_visits.go(snapshot(), direction); !place.isNull())
        reveal(place);
}

Editor Session::editorFor(const Address &address) const
{
    if (address.line > 0 || m_editor == Editor::Source)
        return Editor::Source;
    const bool hasScreen = screenFor(snapshot(), address).kind != ScreenKind::None;
    const bool onScreen = address.key.isEmpty() ? hasScreen : isEditedOnScreen(snapshot(), address);
    return m_editor == Editor::Screen && onScreen && !m_playing ? Editor::Screen : Editor::Form;
}

void Session::giveKeyboard(const Address &address, Editor editor, std::optional<Span> selection)
{
    const QScopedValueRollback revealing(m_revealing, true);
    emit revealed(address, editor);
    if (!selection && isStandIn(snapshot(), address))
        selection = Span{0, int(snapshot().value(address).size())};
    if (selection)
        emit selectionWanted(address, *selection);
}

void Session::setPlaying(bool playing)
{
    if (std::exchange(m_playing, playing) != playing)
        emit playingChanged();
}

void Session::type(const Address &field, const QString &text)
{
    const QString before = snapshot().value(field);
    const Field *spec = fieldSpec(field.section, field.key);
    if (text.count('"') > before.count('"'))
        notify(tr("The game takes \" for the end of a text, so it is written as ' instead."));
    else if (spec && spec->isText() && text.count('#') > (spec->type == FieldType::Text ? 0 : before.count('#')))
        notify(tr("The game takes # for a line break, and cannot show the sign itself."));
    m_project.setValue(field, storedValue(withAccentsJoined(text)), Project::Merge::Typing);
}

const Palette &Session::gamePalette()
{
    const Palette *chosen = findPalette(QSettings().value("preview/palette").toString());
    return chosen ? *chosen : *findPalette("ember-2bit");
}

void Session::setGamePalette(const Palette &palette)
{
    QSettings().setValue("preview/palette", palette.name);
    emit gamePaletteChanged();
}

Problems Session::problemsAt(const Address &field) const
{
    Problems found;
    for (const qsizetype index : m_problemsByField.values(field))
        found.prepend(m_problems[index]);
    return found;
}

void Session::setProblems(const Problems &problems)
{
    m_problems = problems;
    m_problemsByField.clear();
    for (qsizetype index = 0; index < problems.size(); ++index)
        m_problemsByField.insert(problems[index].address.withKey(problems[index].address.key), index);
    emit problemsChanged();
}

} // namespace itomaki
