#include "app/session/session.h"

#include "core/mod/paths.h"
#include "core/mod/standins.h"
#include "core/text/revision.h"

namespace itomaki {

Session::Session(QObject *parent) : QObject(parent)
{
    connect(&m_project, &Project::opened, this, &Session::start);
    connect(&m_project, &Project::changed, this, [this](const QStringList &files) {
        followStory();
        if (m_storyboard.update(item(), files))
            emit storyboardChanged();
        if (!snapshot().file(m_current.file))
            setCurrent({item().file()});
    });
    connect(&m_translator, &Translator::switched, this, [this] {
        setProblems({});
        emit storyChanged();
    });
}

void Session::start()
{
    const QString language = m_translator.language();
    m_translator.start(m_project.isOpen() ? m_translator.lastLanguage() : QString());
    // Of a mystery's screens, the intro says most about it.
    m_current = item().kind() == Kind::Mystery ? Address{item().file(), "intro"} : Address{item().file()};
    m_storyFile = storyAt(item(), m_current.file).file();
    m_shownLayers.clear();
    m_visits = {};
    m_visits.note(snapshot(), m_current);
    m_storyboard = Storyboard(item());
    emit storyboardChanged();
    setProblems({});
    emit currentChanged(m_current);
    if (language != m_translator.language())
        emit m_translator.switched();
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
    emit visited(Address(m_current));
}

void Session::reveal(const Address &address)
{
    show({address});
}

void Session::show(const Target &target)
{
    setCurrent(target.address);
    emit revealed(target);
}

void Session::go(int direction)
{
    if (const Address address = m_visits.go(snapshot(), direction); !address.isNull())
        reveal(address);
}

void Session::setPlaying(bool playing)
{
    if (std::exchange(m_playing, playing) != playing)
        emit playingChanged();
}

QString Session::text(const Address &field) const
{
    return isTranslating() ? m_translator.translation().text(field) : snapshot().value(field);
}

bool Session::isStandIn(const Address &field) const
{
    return !isTranslating() && itomaki::isStandIn(snapshot(), field);
}

void Session::type(const Address &field, const QString &text)
{
    const QString value = asValue(field, this->text(field), text);
    if (!isTranslating() || !isTranslatable(snapshot(), field))
        m_project.setValue(field, value, Project::Merge::Typing);
    else if (const Status stored = m_translator.type(field, value); !stored)
        notify(stored.message());
}

void Session::correct(const QString &title, const QList<Revision> &revisions)
{
    if (!isTranslating())
        m_project.edit(title, revisions.value(0).field, [&](Snapshot &edited) { applyRevisions(edited, revisions); });
    else if (const Status stored = m_translator.correct(title, revisions); !stored)
        notify(stored.message());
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
        const Address &address = problems[index].address;
        m_problemsByField.insert(address.isNote ? address : address.withKey(address.key), index);
    }
    emit problemsChanged();
}

} // namespace itomaki
