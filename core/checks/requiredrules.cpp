#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/mod/labels.h"
#include "core/schema/usage.h"

namespace itomaki::rules {
namespace {

void reportSecondPortrait(Findings &findings, const Address &field)
{
    QList<Fix> fixes;
    if (const QString first = findings.meant().value(field.withKey("portrait_a")); !isBlank(first))
        fixes.append(valueFix("use-first-portrait", Tr::tr("Use the first portrait"), false, field,
                              findings.written().value(field), first));
    findings.add(
        {Code::MissingValue, field,
         Tr::tr("There is no second portrait, so the game crashes when the player looks at the second outfit."),
         fixes});
}

void reportBlank(Findings &findings, const Address &field, Need need)
{
    const QString label = addressLabel(findings.meant(), field);
    if (field.key == "portrait_b")
        reportSecondPortrait(findings, field);
    else if (need == Need::Required)
        findings.add({Code::MissingValue, field,
                      Tr::tr("%1 is empty, and the game needs it: the player would meet a blank.").arg(label)});
    else if (need == Need::Expected)
        findings.add({.code = Code::MissingValue,
                      .address = field,
                      .message = (kindOfSection(field.section) == Kind::Character
                                      ? Tr::tr("%1 is empty, and it is not known what the game does without it.")
                                      : Tr::tr("%1 is empty, so what it belongs to is assumed to do nothing."))
                                     .arg(label),
                      .severity = Severity::Warning});
    else
        findings.add(
            {Code::MissingArt, field, Tr::tr("%1 is not set, so the player gets nothing of yours there.").arg(label)});
}

void reportMissingSection(Findings &findings, const QString &file, const SectionSpec &section)
{
    const auto first = std::ranges::find_if(section.fields,
                                            [](const Field &field) { return field.isRequired() && !field.neededWhen; });
    findings.add(
        {Code::MissingValue,
         {file, section.name, first->key},
         Tr::tr("The whole section [%1] is missing, and the game needs it: %2.").arg(section.name, section.label)});
}

} // namespace

void checkRequired(Findings &findings, const QString &file)
{
    const Document document = findings.meant().document(file);
    for (const SectionSpec &section : sectionSpecs(document.kind())) {
        if (!section.optional && !document.section(section.name)) {
            reportMissingSection(findings, file, section);
            continue;
        }
        if (findings.isExcused({file, section.name}))
            continue;
        for (const Field &field : section.fields) {
            const bool hasPrize = !field.prizeKey.isEmpty() && document.has(section.name, field.prizeKey);
            if ((field.need == Need::Optional && !hasPrize) || document.has(section.name, field.key))
                continue;
            const Need need = needOf(document, section, *fieldIn(document, section.name, field.key));
            if (need != Need::Optional)
                reportBlank(findings, {file, section.name, field.key}, need);
        }
    }
}

} // namespace itomaki::rules
