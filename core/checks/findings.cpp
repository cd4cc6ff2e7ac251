#include "core/checks/findings.h"

#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/harmless.h"
#include "core/mod/gamelayout.h"

#include <algorithm>

namespace itomaki {
namespace {

/// Where a position of the spliced text was before the splices, which are in order.
int positionUnspliced(const QList<Splice> &splices, int position)
{
    int growth = 0;
    for (const Splice &splice : splices) {
        if (position - growth < splice.span.begin + splice.text.size())
            return std::min(position - growth, splice.span.begin);
        growth += int(splice.text.size()) - splice.span.length();
    }
    return position - growth;
}

} // namespace

bool Findings::isOutsideMystery(const QString &file) const
{
    return m_written.kindFolderOf(file) != mysteryFolder
        && (standsAlone({m_written, m_itemFile}) || !m_written.isAtTop(m_itemFile));
}

void Findings::repair(const QString &file, QList<Splice> splices)
{
    if (splices.isEmpty())
        return;
    std::ranges::stable_sort(splices, {}, [](const Splice &splice) { return splice.span.begin; });
    Repair repair;
    for (const Splice &splice : std::as_const(splices)) {
        if (repair.splices.isEmpty() || repair.splices.last().span.end <= splice.span.begin)
            repair.splices.append(splice);
    }
    repair.document = m_written.document(file).spliced(repair.splices);
    m_meant.setDocument(file, repair.document);
    m_repairs.insert(file, repair);
}

void Findings::add(Finding finding)
{
    const CodeSpec &spec = codeSpec(finding.code);
    const Severity severity = finding.severity.value_or(spec.severity);
    Tally &tally = m_tallies[{finding.address.file, int(finding.code)}];
    if (++tally.count > listLimit) {
        if (const Fix fix = finding.fixes.value(0); fix.safe && fix.edit)
            tally.rest += *fix.edit;
        if (tally.summary >= 0) {
            m_problems[tally.summary].severity = std::min(m_problems[tally.summary].severity, severity);
            return;
        }
        tally.summary = m_problems.size();
    }

    Problem problem{spec.name, severity, finding.address, 0, {}, std::move(finding.message), std::move(finding.fixes)};
    problem.route = std::move(finding.route);
    if (finding.span) {
        problem.span = *finding.span;
        problem.line = m_written.document(finding.address.file).lineAt(problem.span.begin) + 1;
    } else if (!finding.address.section.isEmpty()) {
        locate(problem);
    }
    m_problems.append(std::move(problem));
}

bool Findings::isFull(Code code, const QString &file) const
{
    const auto tally = m_tallies.constFind({file, int(code)});
    return tally != m_tallies.constEnd() && tally->count >= listLimit;
}

void Findings::locate(Problem &problem) const
{
    const Document written = m_written.document(problem.address.file);
    const Repair repair = m_repairs.value(problem.address.file, {written, {}});
    const Section *section = repair.document.section(problem.address.section);
    if (!section)
        return;
    const Entry *entry = section->entry(problem.address.key);
    const int line =
        written.lineAt(positionUnspliced(repair.splices, (entry ? entry->keySpan : section->nameSpan).begin));
    problem.line = line + 1;
    problem.span = written.lines()[line].span;

    const Entry *original = written.entry(problem.address.section, problem.address.key);
    if (original && original->line == line) {
        if (!original->spelling.isEmpty())
            problem.span = original->spelling;
    } else if (entry || !written.section(problem.address.section)) {
        // The file has it under another name, so a fix would add a second key beside the misspelt one.
        problem.address.line = problem.line;
        problem.fixes.clear();
    }
}

void Findings::summarise(Problem &problem, const Tally &tally) const
{
    if (tally.count == listLimit + 1)
        return;
    problem.message =
        Tr::tr("From here on, the file has %n more problem(s) of this kind, which are not listed one by one.", nullptr,
               tally.count - listLimit);
    problem.fixes.clear();
    const QString &file = problem.address.file;
    if (!tally.rest.splices.isEmpty() || tally.rest.toCrlf)
        problem.fixes.append(
            textFix("fix-rest", Tr::tr("Fix the rest"), true, file, m_written.document(file), tally.rest));
}

Problems Findings::problems() &&
{
    for (const Tally &tally : std::as_const(m_tallies)) {
        if (tally.summary >= 0)
            summarise(m_problems[tally.summary], tally);
    }
    std::ranges::stable_sort(m_problems, {}, [this](const Problem &problem) {
        return std::tuple(problem.address.file != m_itemFile, problem.address.file, problem.line);
    });
    QHash<QString, QList<Fix *>> safeEdits;
    for (Problem &problem : m_problems) {
        if (!problem.fixes.isEmpty() && problem.fixes.first().safe && problem.fixes.first().edit)
            safeEdits[problem.address.file].append(&problem.fixes.first());
    }
    for (const auto &[file, fixes] : safeEdits.asKeyValueRange())
        keepOnlyHarmlessFixesSafe(m_written.document(file), fixes);
    return std::move(m_problems);
}

} // namespace itomaki
