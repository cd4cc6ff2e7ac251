#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"

#include <algorithm>

namespace itomaki::rules {
namespace {

/// The one free name that was meant. `optiond` is as near to three, and so is no slip but a fourth option.
template <typename IsFree>
QString meantName(const QString &word, const QStringList &known, IsFree isFree)
{
    const QStringList nearest = nearestWords(word, known);
    const auto found = std::ranges::find_if(nearest, [&](const QString &name) {
        return isFree(name) && (nearest.size() == 1 || name.size() != word.size());
    });
    return found == nearest.end() ? QString() : *found;
}

QStringList sectionNames(Kind kind)
{
    QStringList names;
    for (const SectionSpec &spec : sectionSpecs(kind))
        names.append(spec.name);
    return names;
}

class NameChecker
{
public:
    explicit NameChecker(WrittenFile &file) : m_file(file), m_kind(file.document.kind()) {}

    void check()
    {
        for (const Section &section : m_file.document.sections()) {
            m_section = &section;
            m_spec = checkSectionName();
            m_keys.clear();
            if (!m_spec)
                continue;
            m_keys.reserve(section.entries.size());
            for (qsizetype index = 0; index < section.entries.size(); ++index) {
                checkForgottenHeader(index);
                if (!section.entries[index].key.startsWith('['))
                    checkKey(section.entries[index]);
            }
        }
    }

private:
    bool isFreeSection(const QString &name) const
    {
        return !m_file.document.section(name) && !m_supplied.contains(name);
    }
    bool isKnownKey(const QString &key) const { return fieldSpec(m_spec->name, key) != nullptr; }

    void checkCase(const QString &name, Span span, const Address &address) const
    {
        const QString lower = nameKey(name);
        if (lower == name)
            return;
        m_file.report(Code::WrongCase, address, span,
                      Tr::tr("The game minds letter case: it looks for %1, and ignores %2.").arg(lower, name),
                      {m_file.safeFix("change-to " + lower, Tr::tr("Change it to %1").arg(lower), {{{span, lower}}})});
    }

    const SectionSpec *checkSectionName()
    {
        const Address address = m_file.address(m_section, m_section->line);
        if (kindOfSection(m_section->name) == m_kind) {
            checkCase(m_section->name, m_section->nameSpan, address);
            return sectionSpec(m_section->name);
        }
        const auto isFree = [this](const QString &name) { return isFreeSection(name); };
        const QString meant = m_file.findings.isFull(Code::UnknownSection, m_file.path)
            ? QString()
            : meantName(m_section->name, sectionNames(m_kind), isFree);
        QList<Fix> fixes;
        if (!meant.isEmpty()) {
            fixes.append(m_file.offeredFix("change-to " + meant, Tr::tr("Change it to %1").arg(meant),
                                           {{{m_section->nameSpan, meant}}}));
            m_file.repairs.append({m_section->nameSpan, meant});
            m_supplied.insert(meant);
        }
        m_file.report(
            Code::UnknownSection, address, m_section->nameSpan,
            suggesting(Tr::tr("The game knows no section [%1] in this kind of file, and ignores all that is in it.")
                           .arg(excerpt(m_section->name)),
                       meant),
            fixes);
        return sectionSpec(meant);
    }

    /// Two keys in a row that belong to an absent section, and not both here, have lost their header.
    void checkForgottenHeader(qsizetype index)
    {
        const QList<Entry> &entries = m_section->entries;
        const auto isOutOfPlace = [this](const Entry &entry) {
            return !isKnownKey(entry.key) || m_keys.contains(entry.key.toLower());
        };
        if (m_kind != Kind::Mystery || index + 1 >= entries.size() || index == 0 || !isOutOfPlace(entries[index + 1]))
            return;
        for (const SectionSpec &spec : sectionSpecs(m_kind)) {
            if (!isFreeSection(spec.name) || !fieldSpec(spec.name, entries[index].key)
                || !fieldSpec(spec.name, entries[index + 1].key))
                continue;
            // A key that could also belong here starts a section only as its first.
            if (isKnownKey(entries[index].key) && entries[index].key != spec.fields.first().key)
                continue;
            const Span line = m_file.document.lines()[entries[index].line].span;
            const Splice header{{line.begin, line.begin}, '[' + spec.name + ']' + m_file.document.lineEnd()};
            m_file.report(
                Code::MissingValue, {m_file.path, spec.name, {}, entries[index].line + 1}, line,
                Tr::tr("The header [%1] is missing above this line, so the game does not find the keys from here on.")
                    .arg(spec.name),
                {m_file.offeredFix("put-in-header", Tr::tr("Put in the header"), {{header}})});
            m_file.repairs.append(header);
            m_supplied.insert(spec.name);
            m_spec = &spec;
            m_keys.clear();
            return;
        }
    }

    void checkKey(const Entry &entry)
    {
        if (!isKnownKey(entry.key)) {
            reportUnknownKey(entry);
            return;
        }
        if (!isLowerAscii(entry.key))
            checkCase(entry.key, entry.keySpan, m_file.address(*m_section, entry));
        const Entry *earlier = std::exchange(m_keys[nameKey(entry.key)], &entry);
        if (!earlier || (isBlank(earlier->value) && isBlank(entry.value)))
            return;
        const auto keeping = [this](const Entry &kept, const Entry &dropped) {
            return m_file.offeredFix(QLatin1String(kept.line < dropped.line ? "keep-earlier" : "keep-later"),
                                     Tr::tr("Keep the one on line %1").arg(kept.line + 1),
                                     {{{m_file.lines(dropped.line, dropped.lastLine), {}}}});
        };
        const bool skipped =
            entry.spelling.isEmpty() || (entry.key != entry.key.toLower() && earlier->key == entry.key.toLower());
        const Entry &used = skipped ? *earlier : entry;
        QList<Fix> fixes{keeping(entry, *earlier), keeping(*earlier, entry)};
        if (isBlank(entry.value)) {
            std::ranges::reverse(fixes);
            m_file.findings.excuse(m_file.address(*m_section, entry));
        }
        m_file.report(Code::DuplicateKey, m_file.address(*m_section, entry), entry.keySpan,
                      Tr::tr("%1 is also on line %2. The game uses the one on line %3, and ignores the other.")
                          .arg(excerpt(entry.key), QString::number(earlier->line + 1), QString::number(used.line + 1)),
                      fixes);
    }

    void reportUnknownKey(const Entry &entry)
    {
        const auto isFree = [this](const QString &key) {
            const Entry *holder = m_keys.value(key, m_section->entry(key));
            return isKnownKey(key) && (!holder || (isBlank(holder->value) && holder == m_section->entry(key)));
        };
        QString meant = knownMisspelling(entry.key.toLower());
        const bool safe = !meant.isEmpty();
        if (safe && !isFree(meant)) {
            meant.clear();
        } else if (!safe && !m_file.findings.isFull(Code::UnknownKey, m_file.path)) {
            QStringList known;
            for (const Field &field : m_spec->fields)
                known.append(field.key);
            meant = meantName(entry.key, known, isFree);
        }
        QList<Fix> fixes;
        if (!meant.isEmpty()) {
            TextEdit edit{{{entry.keySpan, meant}}};
            if (const Entry *blank = m_section->entry(meant))
                edit.splices.append({m_file.lines(blank->line, blank->lastLine), {}});
            const QString title = Tr::tr("Change it to %1").arg(meant);
            fixes.append(textFix("change-to " + meant, title, safe, m_file.path, m_file.document, edit));
            m_file.repairs += edit.splices;
            if (!m_section->entry(meant))
                m_keys.insert(meant, &entry);
        }
        m_file.report(Code::UnknownKey, m_file.address(*m_section, entry), entry.keySpan,
                      suggesting(Tr::tr("The game knows no key %1 in [%2], and ignores its value.")
                                     .arg(excerpt(entry.key), m_spec->name),
                                 meant),
                      fixes);
    }

    WrittenFile &m_file;
    Kind m_kind;
    const Section *m_section = nullptr;
    const SectionSpec *m_spec = nullptr;
    QHash<QString, const Entry *> m_keys; ///< Those met so far in this section.
    QSet<QString> m_supplied;             ///< Sections that a repair has added.
};

} // namespace

void checkNames(WrittenFile &file)
{
    NameChecker(file).check();
}

void reportUnknownKind(const WrittenFile &file)
{
    const QString message =
        Tr::tr("The file has no [mystery], [event], [enemy] or [character] section, so the game finds nothing in it.");
    const Section first = file.document.sections().value(0);
    const QString meant = nearestWords(first.name, {"mystery", "event", "enemy", "character"}).value(0);
    if (meant.isEmpty())
        file.findings.add({Code::UnknownKind, {file.path}, message});
    else
        file.report(
            Code::UnknownKind, file.address(&first, first.line), first.nameSpan, suggesting(message, meant),
            {file.offeredFix("change-to " + meant, Tr::tr("Change it to %1").arg(meant), {{{first.nameSpan, meant}}})});
}

} // namespace itomaki::rules
