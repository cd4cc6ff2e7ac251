#include "app/session/session.h"

#include "core/project/paths.h"
#include "core/shipping/steam.h"

#include <QSettings>

namespace itomaki {

Session::Session(QObject *parent) : QObject(parent)
{
    connect(&m_project, &Project::opened, this, [this] {
        m_current = {item().file()};
        m_loans = Loans(m_project.savedItem());
        setProblems({});
        emit currentChanged(m_current);
        if (m_project.isOpen())
            readGameText();
    });
    connect(&m_project, &Project::changed, this, [this] {
        if (!snapshot().file(m_current.file))
            setCurrent({item().file()});
    });
    connect(&m_project, &Project::revisited, this, [this](const Address &place, int caret) {
        if (!snapshot().file(place.file))
            return;
        setCurrent(place);
        emit revealed(place);
        if (caret >= 0)
            emit caretWanted(place, caret);
    });
    connect(&m_project, &Project::convertedToUtf8, this, &Session::noteConversion);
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
    if (std::exchange(m_current, address) != address)
        emit currentChanged(address);
}

void Session::visit(const Address &address)
{
    setCurrent(address);
    emit pageWanted(address);
}

void Session::reveal(const Address &address)
{
    // A copy, since the widget that owns the argument may be rebuilt on the way.
    const Address target = address; // NOLINT(performance-unnecessary-copy-initialization)
    visit(target);
    emit revealed(target);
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
