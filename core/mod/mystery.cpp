#include "core/mod/mystery.h"

#include "core/mod/item.h"

#include <algorithm>

namespace itomaki {
namespace {

template <typename Predicate>
QList<int> indicesWhere(int count, Predicate holds)
{
    QList<int> indices;
    for (int index = 0; index < count; ++index) {
        if (holds(index))
            indices.append(index);
    }
    return indices;
}

} // namespace

Mystery::Mystery(const Snapshot &snapshot, const QString &file)
    : m_file(ownerOf(snapshot, file).file())
    , m_document(snapshot.document(m_file))
{}

bool Mystery::isClosed(const QString &place) const
{
    return findChoice(choices::places(), place) && wholeNumber(value("restricted_locations", place)) == 0;
}

QList<int> Mystery::cards() const
{
    return indicesWhere(keys::maxCards, [this](int card) { return isInUse(keys::cardSection(card)); });
}

QList<int> Mystery::introPages() const
{
    return indicesWhere(keys::maxPages, [this](int page) { return m_document.has("intro", keys::introPage(page)); });
}

Step Mystery::step(int index) const
{
    const keys::Step names = keys::step(index);
    const Address section = address("progress");
    return {index, value(section.section, names.place).trimmed().toLower(), section.withKey(names.place),
            section.withKey(names.text), section.withKey(names.event)};
}

QList<Step> Mystery::steps() const
{
    QList<Step> used;
    for (int index = 0; index < keys::maxSteps; ++index) {
        if (isRowWritten(m_document, "progress", index))
            used.append(step(index));
    }
    return used;
}

QList<int> Mystery::endings() const
{
    return indicesWhere(keys::maxEndings, [this](int index) { return isInUse(keys::endingSection(index)); });
}

QList<int> Mystery::endingPages(int ending) const
{
    const QString section = keys::endingSection(ending);
    return indicesWhere(keys::maxPages, [&](int page) { return m_document.has(section, keys::endingPage(page)); });
}

Address Mystery::summary(int ending) const
{
    return address("big_ending", ending > 0 || hasSeveralEndings(m_document) ? keys::summary(ending) : "end_txt");
}

} // namespace itomaki
