#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/ito/valuescanner.h"

#include <QRegularExpression>

#include <algorithm>

namespace itomaki::rules {
namespace {

/// The guide's template has every optional block blank, except that it closes all the places.
bool isUntouchedBlock(const Section &section)
{
    const SectionSpec *spec = sectionSpec(section.name);
    const auto all = [&section](const QString &value) {
        return std::ranges::all_of(section.entries, [&value](const Entry &entry) {
            return entry.value.trimmed() == value && entry.trailer.isEmpty();
        });
    };
    if (!spec || !spec->optional || section.entries.isEmpty())
        return false;
    return all({})
        || (spec->name == "restricted_locations" && section.lastByKey.size() == spec->fields.size() && all("0"));
}

QList<Splice> blockRemoval(const WrittenFile &file, const Section &section)
{
    QList<Splice> removals{{file.lines(section.line, section.line), {}}};
    for (const Entry &entry : section.entries)
        removals.append({file.lines(entry.line, entry.lastLine), {}});
    return removals;
}

/// Leaves the name alone, which another fix may respell, and keeps the author's own words as a comment.
TextEdit tidying(const WrittenFile &file, const Section &section)
{
    static const QRegularExpression guideWords(R"(\(OPTIONAL\)|& *\[card_b\])",
                                               QRegularExpression::CaseInsensitiveOption);
    const Span line = file.document.lines()[section.line].span;
    const Span left{line.begin, section.nameSpan.begin};
    const Span right{section.nameSpan.end, line.end};
    const QString before = file.text(left).trimmed().toString().section('[', 0, 0);
    const QString after = file.text(right).toString().section(']', 1).trimmed();

    const bool entryFollows = fieldSpec(section.name, after.section('=', 0, 0).trimmed()) && after.contains('=');
    const QString words = QString(entryFollows ? before : before + ' ' + after).remove(guideWords).trimmed();
    QString ending = "]";
    if (!words.isEmpty())
        ending += startsComment(words) ? ' ' + words : " ; " + words;
    if (entryFollows)
        ending += file.document.lineEnd() + after;
    return {{{left, "["}, {right, ending}}, !words.isEmpty()};
}

void checkHeader(WrittenFile &file, const Section &section)
{
    const Span line = file.document.lines()[section.line].span;
    const Address address = file.address(&section, section.line);
    if (isUntouchedBlock(section)) {
        const QList<Splice> removals = blockRemoval(file, section);
        file.report(
            Code::BadHeader, address, line,
            Tr::tr("The game misreads this header, and the block below it is still as the guide's template has it."),
            {file.safeFix("remove-unused-block", Tr::tr("Remove the unused block"), {removals})});
        file.repairs += removals;
        return;
    }
    const TextEdit edit = tidying(file, section);
    file.report(Code::BadHeader, address, line,
                Tr::tr("The game needs [%1] alone on its line, written just so. Otherwise it can miss the section or "
                       "its first key.")
                    .arg(excerpt(section.name)),
                {file.safeFix("tidy-header", Tr::tr("Tidy the header"), edit)});
    file.repairs += edit.splices;
}

Fix keepingOther(const WrittenFile &file, const Section &dropped, const Section &kept)
{
    // Comments and stray lines stay, as they may be about what follows.
    return file.offeredFix(QLatin1String(kept.line < dropped.line ? "keep-earlier" : "keep-later"),
                           Tr::tr("Keep the one on line %1").arg(kept.line + 1), {blockRemoval(file, dropped)});
}

} // namespace

void checkHeaders(WrittenFile &file)
{
    QHash<QString, const Section *> seen;
    for (const Section &section : file.document.sections()) {
        if (!section.tidy)
            checkHeader(file, section);
        if (kindOfSection(section.name) != file.document.kind() || (!section.tidy && isUntouchedBlock(section)))
            continue;
        const Section *earlier = std::exchange(seen[section.name.toLower()], &section);
        if (!earlier)
            continue;
        const Address address = file.address(&section, section.line);
        file.report(Code::DuplicateSection, address, file.document.lines()[section.line].span,
                    Tr::tr("[%1] is also on line %2. The game uses only the last, and nothing from the earlier one.")
                        .arg(address.section)
                        .arg(earlier->line + 1),
                    {keepingOther(file, *earlier, section), keepingOther(file, section, *earlier)});
        file.findings.excuse(address);
    }
}

} // namespace itomaki::rules
