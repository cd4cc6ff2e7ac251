#include "tests/core/docs/pages.h"

#include "core/checks/codes.h"
#include "core/checks/findings.h"
#include "core/mod/labels.h"
#include "core/schema/schema.h"

namespace itomaki::testing {
namespace {

QString codeList(const Choices &choices)
{
    QStringList values;
    for (const Choice &choice : choices) {
        if (choice.offered && !choice.value.isEmpty())
            values.append('`' + choice.value + '`');
    }
    return values.join(", ");
}

QString holds(const Field &field)
{
    const QSize size = artSpec(field.slot).size;
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Decimal:
        return (field.type == FieldType::Number ? QString("Whole number") : QString("Number"))
            + (field.minimum > -noLimit ? QString(" from %1").arg(field.minimum) : QString())
            + (field.maximum < noLimit ? QString(" to %1").arg(field.maximum) : QString());
    case FieldType::Flag:
        return "`0` or `1`";
    case FieldType::Choice:
        return codeList(field.choices);
    case FieldType::Name:
        return "One of the game's names";
    case FieldType::Picture:
        return QString("PNG, %1x%2").arg(size.width()).arg(size.height())
            + (field.slot == ArtSlot::Event ? QString("; big, 506x220") : QString());
    case FieldType::Music:
        return "Ogg Vorbis file, or " + codeList(field.choices);
    case FieldType::Sound:
        return "WAV file";
    case FieldType::EventLink:
        return "Event file";
    case FieldType::PrizeValue:
        return "Depends on `" + field.prizeKey + '`';
    case FieldType::Unused:
        return "Nothing";
    default:
        return "Text";
    }
}

QString sectionTable(const SectionSpec &section)
{
    QString table = "| Key | In the form | Holds | Meaning |\n|---|---|---|---|\n";
    for (const Field &field : section.fields) {
        if (field.position.row > 0
            && (field.position.series == Series::Steps || field.position.series == Series::Options))
            continue;
        const QString key = '`' + field.key + '`';
        const QStringList cells{
            field.isRequired() ? "**" + key + "**" : key, field.label,
            holds(field) + (field.fallback.isEmpty() ? QString() : "; default `" + field.fallback + '`'),
            field.help + (field.certainty == Certainty::Assumed ? QString(" (Assumed.)") : QString())};
        table += "| " + cells.join(" | ") + " |\n";
    }
    return table;
}

QString keysPage()
{
    QString page =
        "# Keys\n\n"
        "Every key of [the format](format.md), in the order in which Itomaki writes them. `./dev docs` makes this\n"
        "page from the editor's own table. A key in bold is required wherever its section, step or option is in use.\n";
    const QHash<QString, QString> notes{
        {"card_a", "`[card_b]` is the same."},
        {"progress",
         "The keys of step `one` repeat for `two`, `thr`, `fou`, `fiv`, `six`, `sev`, `eig`, `nin` and `ten`. "
         "`location` is required where a step is at `ending`."},
        {"ending_a", "`[ending_b]` and `[ending_c]` are the same, and optional."},
        {"event", "The keys of option `a` repeat for `b` and `c`. `failurea` is required where the test can fail."},
    };
    for (const Kind kind : {Kind::Mystery, Kind::Event, Kind::Enemy, Kind::Character}) {
        for (const SectionSpec &section : sectionSpecs(kind)) {
            if (section.name.endsWith("_b") || section.name.endsWith("_c"))
                continue;
            page += "\n## [" + section.name + (section.optional ? QString("] (optional)\n\n") : QString("]\n\n"));
            page += (notes.contains(section.name) ? notes[section.name] + "\n\n" : QString()) + sectionTable(section);
        }
    }
    return page;
}

QString problemsPage()
{
    QString page = QString(R"(# Problems

<!-- Generated from the table in core/checks/codes.cpp. -->

The game reads a broken file in silence. Itomaki checks a mod and all that it links to as you type, and with
`itomaki-cli check`. No rule has been tried in the game itself; a message says so where its rule is disputed, assumed or
estimated.

| Severity | Means |
|---|---|
| error | The game loses or breaks something. Errors block an export unless you insist |
| warning | Probably wrong, or resting on a disputed, assumed or estimated fact |
| note | Advice |

A **safe** fix takes no word out of the game, changes no text that the game already reads whole, and rests on no
disputed rule. "Fix all" and `itomaki-cli fix` apply it unasked. Each is first tried against the game's own reading of
the file, and one that would uncover an older value, for instance, is not safe there. The others are offered one by one
in the editor. A fix for a picture keeps the original in the sidecar.

A misspelt word is reported once, and the rest is judged as if it were spelt right. Past %1 problems of one code in one
file, the others are counted in a single entry, whose safe fix covers them all.
)")
                       .arg(Findings::listLimit);
    QString group;
    for (const CodeSpec &spec : codeSpecs()) {
        if (std::exchange(group, spec.group) != spec.group)
            page += "\n## " + group + '\n';
        page += QString("\n**%1** (%2): %3").arg(spec.name, severityName(spec.severity), spec.when);
        page += spec.fix.isEmpty() ? QString("\n") : " *Fix:* " + spec.fix + '\n';
    }
    return page;
}

} // namespace

QMap<QString, QString> generatedPages()
{
    return {{"keys.md", keysPage()}, {"problems.md", problemsPage()}};
}

} // namespace itomaki::testing
