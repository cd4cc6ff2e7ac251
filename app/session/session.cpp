#include "app/session/session.h"

#include "core/project/paths.h"
#include "core/project/pictures.h"
#include "core/project/standins.h"
#include "core/shipping/steam.h"
#include "core/text/script.h"

#include <QScopedValueRollback>
#include <QSettings>

namespace itomaki {

namespace {

/// The setting that names the dictionary for a translation, or with no language for the mod's own text.
QString dictionarySetting(const QString &language)
{
    return "spelling/" + (language.isEmpty() ? QString("dictionary") : language);
}

} // namespace

Session::Session(QObject *parent) : QObject(parent)
{
    m_spelling.setCode(QSettings().value(dictionarySetting({}), "en_US").toString());
    for (Spelling *spelling : {&m_spelling, &m_translationSpelling}) {
        connect(spelling, &Spelling::changed, this, &Session::spellingChanged);
        connect(this, &Session::gameNamesChanged, spelling, &Spelling::refresh);
    }
    connect(&m_translator, &Translator::switched, this, [this] {
        const QString language = m_translator.language();
        const QString code =
            language.isEmpty() ? language : QSettings().value(dictionarySetting(language), language).toString();
        if (code != m_translationSpelling.code())
            m_translationSpelling.setCode(code);
        emit spellingChanged();
    });
    connect(&m_project, &Project::opened, this, &Session::start);
    connect(&m_project, &Project::changed, this, [this](const QStringList &files) {
        followStory();
        if (m_storyboard.update(item(), files))
            emit storyboardChanged();
        if (!snapshot().file(m_current.file))
            setCurrent({item().file()});
    });
    connect(&m_project, &Project::revisited, this, [this](const Address &place, int caret) {
        if (!snapshot().file(place.file) && place.file != packFile)
            return;
        setCurrent(place);
        // Undo is no reason to change editors.
        const bool translates = m_editor == Editor::Script && m_translator.isShown();
        const bool placesCaret = caret >= 0 && !isStandIn(snapshot(), place) && !translates;
        if (place.isNote)
            emit pageWanted(place, Editor::Form);
        giveKeyboard(place, place.isNote || (m_playing && m_editor == Editor::Screen) ? Editor::Form : m_editor,
                     placesCaret ? std::optional(Span{caret, caret}) : std::nullopt);
    });
    connect(&m_project, &Project::convertedToUtf8, this, &Session::noteConversion);
}

void Session::start()
{
    // Of a mystery's screens, the intro says most about it.
    m_current = item().kind() == Kind::Mystery ? Address{item().file(), "intro"} : Address{item().file()};
    m_storyFile = storyAt(item(), m_current.file).file();
    m_shownLayers.clear();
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

void Session::followStory()
{
    if (const QString file = storyAt(item(), m_current.file).file(); std::exchange(m_storyFile, file) != file)
        emit storyChanged();
}

void Session::setLayerShown(const Address &layer, bool shown)
{
    m_shownLayers.removeAll(layer.key);
    if (shown)
        m_shownLayers.append(layer.key);
    setCurrent(layer.withKey({}));
    emit shownLayersChanged();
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
    followStory();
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
    const Editor editor = editorFor(target, selection.has_value());
    setCurrent(target);
    emit pageWanted(target, editor);
    giveKeyboard(target, editor, selection);
}

void Session::paint(const Address &place)
{
    m_editor = Editor::Paint;
    reveal(place);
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

Editor Session::editorFor(const Address &address, bool selects) const
{
    if (address.isNote)
        return Editor::Form;
    if (m_editor == Editor::Paint && address.line == 0 && slotAt(snapshot(), address))
        return Editor::Paint;
    if (m_editor == Editor::Script && address.line == 0) {
        // Beside a translation, the script only shows the mod's own text.
        const bool wantsOwnText = m_translator.isShown() && (selects || isStandIn(snapshot(), address));
        return isScriptField(address) && !wantsOwnText ? Editor::Script : Editor::Form;
    }
    if (address.line > 0 || m_editor == Editor::Source)
        return Editor::Source;
    const bool hasScreen = screenFor(snapshot(), address).kind != ScreenKind::None;
    const bool onScreen = address.key.isEmpty() ? hasScreen : isEditedOnScreen(snapshot(), address);
    return m_editor != Editor::Form && m_editor != Editor::Script && onScreen && !m_playing ? Editor::Screen
                                                                                            : Editor::Form;
}

void Session::giveKeyboard(const Address &address, Editor editor, std::optional<Span> selection)
{
    const QScopedValueRollback revealing(m_revealing, true);
    emit revealed(address, editor);
    if (!selection && !address.isNote && isStandIn(snapshot(), address))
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
    m_project.setValue(field, asValue(field, snapshot().value(field), text), Project::Merge::Typing);
}

void Session::typeTranslation(const Address &field, const QString &text)
{
    if (const Status stored = m_translator.type(field, asValue(field, m_translator.translation().text(field), text));
        !stored)
        notify(stored.message());
}

void Session::setDictionary(const QString &code)
{
    QSettings().setValue(dictionarySetting(m_translator.isShown() ? m_translator.language() : QString()), code);
    (m_translator.isShown() ? m_translationSpelling : m_spelling).setCode(code);
    emit spellingChanged();
}

QString Session::asValue(const Address &field, const QString &before, const QString &text)
{
    const Field *spec = fieldSpec(field.section, field.key);
    if (text.count('"') > before.count('"'))
        notify(tr("The game takes \" for the end of a text, so it is written as ' instead."));
    else if (spec && spec->isText() && text.count('#') > (spec->type == FieldType::Text ? 0 : before.count('#')))
        notify(tr("The game takes # for a line break, and cannot show the sign itself."));
    return storedValue(withAccentsJoined(text));
}

const Palette &Session::gamePalette()
{
    const Palette *chosen = findPalette(QSettings().value("preview/palette").toString());
    return chosen ? *chosen : defaultPalette();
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
    for (qsizetype index = 0; index < problems.size(); ++index) {
        const Address &place = problems[index].address;
        m_problemsByField.insert(place.isNote ? place : place.withKey(place.key), index);
    }
    emit problemsChanged();
}

} // namespace itomaki
