#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/mod/changes.h"
#include "core/screens/flow.h"
#include "core/screens/glyphs.h"
#include "core/screens/japanese.h"
#include "core/screens/outcomelines.h"
#include "core/screens/textfit.h"

#include <QRegularExpression>
#include <algorithm>

namespace itomaki::rules {
namespace {

/// One note for all of a file's texts, since in a Japanese mod it holds for most.
void checkJapaneseBreaks(Findings &findings, const QList<Address> &texts)
{
    QList<Revision> broken;
    for (const Address &field : texts) {
        const QString value = findings.meant().value(field);
        if (const std::optional<TextFit> fit = textFit(findings.meant(), field); fit && fit->breaksJapanese)
            broken.append({field, value, withJapaneseBreaks(value, fit->maxWidth)});
    }
    if (broken.isEmpty())
        return;
    const auto putIn = [broken](Snapshot &snapshot) {
        for (const Revision &revision : broken) {
            if (snapshot.value(revision.field) == revision.before)
                snapshot.setValue(revision.field, revision.after);
        }
        return ok();
    };
    findings.add({Code::TextOverflow,
                  broken.first().field,
                  Tr::tr("%n Japanese text(s) in this file are wider than their boxes. The preview breaks them between "
                         "characters, but it is not known whether the game does so in a mod.",
                         nullptr, int(broken.size())),
                  {{"put-in-line-breaks", Tr::tr("Put in line breaks"), false, putIn}},
                  Severity::Note});
}

void checkPrizeLines(Findings &findings, const Address &field)
{
    const SeriesPosition position = field.position();
    const QString value = findings.meant().value(field);
    if (!position.success || !value.contains('('))
        return;
    for (const Prize &prize : Event(findings.meant(), field.file).prizes(position.row, *position.success)) {
        const QString line = prize.spec ? prizeLine(findings.meant(), prize) : QString();
        const QRegularExpression typed("[# ]*" + QRegularExpression::escape(line),
                                       QRegularExpression::CaseInsensitiveOption);
        if (!line.isEmpty() && value.contains(typed))
            findings.add({Code::PrizeLineTwice,
                          field,
                          Tr::tr("The game adds %1 by itself, so the player would see it twice.").arg(line),
                          {valueFix("take-out " + line, Tr::tr("Take it out"), false, field, value,
                                    QString(value).remove(typed))}});
    }
}

void checkOverflowOf(Findings &findings, const Address &field)
{
    const std::optional<TextFit> fit = textFit(findings.meant(), field);
    // Most of the developer's own events have a longer `about` than the guide allows.
    if (!fit || field.key == "about")
        return;
    if (fit->isCrowded()) {
        findings.add(
            {Code::TextOverflow,
             field,
             Tr::tr("The game probably adds a line to this box for the test and one for the result, which here "
                    "leaves %n line(s) for the text.",
                    nullptr, std::max(0, fit->maxLines - fit->addedLines)),
             {},
             Severity::Note});
    }
    if (!fit->overflows())
        return;
    QStringList sentences;
    if (fit->extraLines() > 0)
        sentences.append(
            Tr::tr("The text is %n line(s) too long for its box, which holds %1. The player sees it spill out.",
                   nullptr, fit->extraLines())
                .arg(fit->maxLines));
    if (fit->extraWidth() > 0)
        sentences.append(
            Tr::tr("A line is %n pixel(s) too wide for its box, and runs over the edge.", nullptr, fit->extraWidth()));
    if (fit->estimated)
        sentences.append(Tr::tr("The size of this box is estimated."));

    QList<Fix> fixes;
    if (Snapshot trial = findings.written(); field.page() && flowText(trial, field))
        fixes.append({"flow", Tr::tr("Move the rest to the next page"), false, [field](Snapshot &snapshot) {
                          flowText(snapshot, field);
                          return ok();
                      }});
    if (field.section == "event" && field.key == "flavor" && fit->extraLines() > 0)
        fixes.append({"split-event", Tr::tr("Split the event in two"), false, [field](Snapshot &snapshot) {
                          const Result<QString> second = splitEvent(snapshot, field.file);
                          return second ? ok() : second.error();
                      }});
    // A name cannot well be shortened, and nobody knows how many lines the fight's log holds.
    const Field &spec = *fieldSpec(field.section, field.key);
    const bool minor = (spec.role != TextRole::Prose && spec.box != "event.title")
        || (spec.box == "fight.log" && fit->extraWidth() == 0);
    findings.add({Code::TextOverflow, field, sentences.join(' '), fixes, minor ? Severity::Note : Severity::Warning});
}

void checkGlyphsOf(Findings &findings, const Address &field)
{
    const QString value = findings.meant().value(field);
    if (std::ranges::all_of(value, [](QChar c) { return c >= ' ' && c <= '~'; }))
        return;
    constexpr int mostNamed = 8;
    QStringList named;
    QSet<char32_t> missing;
    for (const char32_t character : value.toUcs4()) {
        const QString text = spellingOf(character);
        if (character != '#' && !isShownByGame(character) && !missing.contains(character)) {
            missing.insert(character);
            if (named.size() < mostNamed)
                named.append(
                    ((QChar::isPrint(character) ? text : QString()) + QString::asprintf(" (U+%04X)", uint(character)))
                        .trimmed());
        }
    }
    if (missing.isEmpty())
        return;
    QList<Fix> fixes;
    // In place: setting the value would respell its quotes and swallow a comment, which are for the author to judge.
    const auto join = [field](Snapshot &snapshot) {
        const Document document = snapshot.document(field.file);
        if (const Entry *entry = document.entry(field.section, field.key))
            snapshot.setDocument(
                field.file,
                document.spliced(
                    {{entry->spelling, withAccentsJoined(entry->spelling.in(document.text()).toString())}}));
        return ok();
    };
    if (withAccentsJoined(value) != value)
        fixes.append({"join-accents", Tr::tr("Join the accents to their letters"), true, join});
    else if (const QString replaced = withLookAlikes(value); replaced != value)
        fixes.append(valueFix("use-look-alikes", Tr::tr("Use look-alikes"), false, field, value, replaced));
    findings.add({Code::MissingGlyph, field,
                  Tr::tr("The game's font lacks %1, so the player sees a gap there.").arg(named.join(", ")), fixes});
}

QList<Address> textsIn(const Findings &findings, const QString &file)
{
    const Document document = findings.meant().document(file);
    QList<Address> texts;
    for (const SectionSpec &spec : sectionSpecs(document.kind())) {
        for (const Field &field : spec.fields) {
            if (field.isText() && document.has(spec.name, field.key))
                texts.append({file, spec.name, field.key});
        }
    }
    return texts;
}

} // namespace

void checkOverflow(Findings &findings, const QString &file)
{
    const QList<Address> texts = textsIn(findings, file);
    checkJapaneseBreaks(findings, texts);
    for (const Address &field : texts) {
        checkOverflowOf(findings, field);
        checkPrizeLines(findings, field);
    }
}

void checkGlyphs(Findings &findings, const QString &file)
{
    for (const Address &field : textsIn(findings, file))
        checkGlyphsOf(findings, field);
}

} // namespace itomaki::rules
