#include "core/project/mystery.h"

#include "core/schema/schema.h"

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

Mystery::Mystery(const Snapshot &snapshot) : m_file(snapshot.mainFile()), m_document(snapshot.mainDocument()) {}

bool Mystery::isClosed(const QString &place) const
{
    return findChoice(choices::places(), place) && wholeNumber(value("restricted_locations", place)) == 0;
}

QList<int> Mystery::cards() const
{
    return indicesWhere(keys::maxCards, [this](int card) { return isInUse(m_document, keys::cardSection(card)); });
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
        const Step candidate = step(index);
        if (!candidate.place.isEmpty() || m_document.has("progress", candidate.textAddress.key)
            || m_document.has("progress", candidate.eventAddress.key))
            used.append(candidate);
    }
    return used;
}

QList<int> Mystery::endings() const
{
    return indicesWhere(keys::maxEndings,
                        [this](int index) { return isInUse(m_document, keys::endingSection(index)); });
}

QList<int> Mystery::endingPages(int ending) const
{
    const QString section = keys::endingSection(ending);
    return indicesWhere(keys::maxPages, [&](int page) { return m_document.has(section, keys::endingPage(page)); });
}

Address Mystery::summary(int ending) const
{
    const bool several = std::ranges::any_of(endings(), [](int index) { return index > 0; });
    return address("big_ending", several || ending > 0 ? keys::summary(ending) : "end_txt");
}

bool isInUse(const Document &document, const QString &section)
{
    const SectionSpec *spec = sectionSpec(section);
    return spec && document.section(section)
        && std::ranges::any_of(spec->fields, [&](const Field &field) { return document.has(section, field.key); });
}

} // namespace itomaki
