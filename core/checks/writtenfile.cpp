#include "core/checks/writtenfile.h"

#include "core/checks/fixes.h"

namespace itomaki {

Address WrittenFile::address(const Section *section, int line) const
{
    return {path, section ? section->name.toLower() : QString(), {}, line + 1};
}

Address WrittenFile::address(const Section &section, const Entry &entry) const
{
    const bool shownInForm = document.entry(section.name, entry.key) == &entry;
    return {path, section.name.toLower(), entry.key.toLower(), shownInForm ? 0 : entry.line + 1};
}

Fix WrittenFile::safeFix(const QString &id, const QString &title, const TextEdit &edit) const
{
    return textFix(id, title, true, path, document, edit);
}

Fix WrittenFile::offeredFix(const QString &id, const QString &title, const TextEdit &edit) const
{
    return textFix(id, title, false, path, document, edit);
}

void WrittenFile::report(Code code, const Address &address, Span span, const QString &message, const QList<Fix> &fixes,
                         std::optional<Severity> severity) const
{
    if (const auto after = openValues.upperBound(span.begin);
        after != openValues.begin() && span.begin < *std::prev(after))
        return;
    findings.add({code, address, message, fixes, severity, span});
}

} // namespace itomaki
