#include "core/checks/codes.h"

#include "core/base/tr.h"
#include "core/checks/findings.h"

#include <array>

namespace itomaki {

const QList<CodeSpec> &codeSpecs()
{
    using enum Severity;
    static const QString syntax = Tr::tr("Syntax");
    static const QString values = Tr::tr("Values");
    static const QString files = Tr::tr("Files");
    static const QString story = Tr::tr("Story");
    static const QString text = Tr::tr("Text");
    static const QList<CodeSpec> specs{
        {Code::Encoding, "encoding", syntax, Error,
         Tr::tr("The file is in UTF-16, or in an old code page and holds text outside ASCII."),
         Tr::tr("Convert to UTF-8: safe from UTF-16; otherwise you choose the code page.")},
        {Code::UnclosedQuote, "unclosed-quote", syntax, Error, Tr::tr("A value has no closing quotation mark."),
         Tr::tr("Close it: safe unless the text seems to go on below, where the lines can be joined instead.")},
        {Code::QuoteInValue, "quote-in-value", syntax, Error,
         Tr::tr("A value has a quotation mark inside, at which the game stops. A warning where words merely follow a "
                "closed value."),
         Tr::tr("Make the inner ones apostrophes: safe if they pair up, and no comment or second key may follow the "
                "first.")},
        {Code::CurlyQuotes, "curly-quotes", syntax, Error,
         Tr::tr("A value stands in a word processor's curly quotation marks."),
         Tr::tr("Straighten them: safe unless they may be a part of the text, as in dialogue.")},
        {Code::MultilineValue, "multiline-value", syntax, Error, Tr::tr("A value goes on in the next line."),
         Tr::tr("Join the lines with `#`: safe unless one may be a comment.")},
        {Code::StrayLine, "stray-line", syntax, Error,
         Tr::tr("A line without `=`, or an invisible character, spoils a key or header. A title above the first header "
                "is harmless."),
         Tr::tr("Make it a comment, put in a forgotten `=`, or remove the character: safe unless it may be more of the "
                "text above, or a value.")},
        {Code::BadHeader, "bad-header", syntax, Error,
         Tr::tr("A header has words around it, spaces inside, or no closing bracket."),
         Tr::tr("Tidy it, or remove a block that is still as the guide's template has it (safe).")},
        {Code::CommentEatsLine, "comment-eats-line", syntax, Warning,
         Tr::tr("A comment stands right above a line, in a file without Windows line ends."),
         Tr::tr("Convert to CRLF (safe).")},
        {Code::UnquotedValue, "unquoted-value", syntax, Warning,
         Tr::tr("Text stands without quotation marks. An error if `#`, `;` or a leading `'` cuts it."),
         Tr::tr("Quote it: safe unless a comment may follow.")},
        {Code::QuotedNumber, "quoted-number", syntax, Warning,
         Tr::tr("A card's amount or a place's flag stands in quotation marks."), Tr::tr("Unquote it (safe).")},
        {Code::WrongCase, "wrong-case", syntax, Error,
         Tr::tr("A section, key or value differs from the game's spelling in letter case."),
         Tr::tr("Respell it (safe).")},
        {Code::DuplicateKey, "duplicate-key", syntax, Warning, Tr::tr("A section has a key twice."),
         Tr::tr("Keep either.")},
        {Code::DuplicateSection, "duplicate-section", syntax, Error, Tr::tr("A file has a section twice."),
         Tr::tr("Keep either.")},
        {Code::UnknownKey, "unknown-key", syntax, Warning, Tr::tr("The format has no such key. It is kept as it is."),
         Tr::tr("Nearest spelling; safe for the known misspellings of other tools.")},
        {Code::UnknownSection, "unknown-section", syntax, Warning,
         Tr::tr("The format has no such section. It is kept as it is."), Tr::tr("Nearest spelling.")},
        {Code::MissingArt,
         "missing-art",
         syntax,
         Note,
         Tr::tr("A mystery lacks its icon, intro art, background or ending art, a card its text or art, or an enemy "
                "its intro, experience or art."),
         {}},
        {Code::UnknownKind, "unknown-kind", syntax, Error, Tr::tr("The file has no section of a mod at all."),
         Tr::tr("Nearest spelling.")},
        {Code::MissingValue, "missing-value", values, Error,
         Tr::tr("A required key or section is absent or blank. A warning for a card's effect without an amount, and "
                "for a character's stats and sprites."),
         Tr::tr("Put in a forgotten header. Use a character's first portrait for the second.")},
        {Code::UnknownValue, "unknown-value", values, Error,
         Tr::tr("A place, test, prize, effect, type or trigger is not in its list. A warning if it is near none of "
                "them, since a newer game may know it."),
         Tr::tr("Nearest spelling; safe for the known misspellings of other tools, and for a perk pack without its "
                "brackets.")},
        {Code::UnknownName, "unknown-name", values, Warning,
         Tr::tr("Neither our lists, of game 1.2 in English, nor the installed game's language files have an item, "
                "spell, ally or other card of that name."),
         Tr::tr("Nearest spelling.")},
        {Code::NotANumber, "not-a-number", values, Error, Tr::tr("A number is needed, and the value is not one."),
         Tr::tr("Use the number that it resembles.")},
        {Code::OutOfRange, "out-of-range", values, Error, Tr::tr("A number is too small or too large."), {}},
        {Code::MissingFile, "missing-file", files, Error, Tr::tr("There is nothing at that path."),
         Tr::tr("Point to a file of that name elsewhere in the mod.")},
        {Code::UnreadableFile,
         "unreadable-file",
         files,
         Error,
         Tr::tr("A file is there but cannot be read, or is past the size limit."),
         {}},
        {Code::PathPrefix, "path-prefix", files, Error,
         Tr::tr(
             "A path starts from the wrong folder. A warning inside events and enemies, where the rule is disputed."),
         Tr::tr("Rewrite it: safe where the rule is not disputed.")},
        {Code::PathCase, "path-case", files, Note, Tr::tr("The file is found only by ignoring letter case."),
         Tr::tr("Respell the path (safe).")},
        {Code::PathOutside, "path-outside", files, Error, Tr::tr("A path is absolute, or leaves the mod."),
         Tr::tr("Copy the file in, or point to the mod's own copy.")},
        {Code::PathEscape, "path-escape", files, Warning,
         Tr::tr("The path of an event or enemy, or one inside it, holds `\\n` or `\\r`."), Tr::tr("Rename the file.")},
        {Code::WindowsName, "windows-name", files, Warning,
         Tr::tr("A file or folder has a name that Windows does not allow, such as `aux.png`, `what?.png` or `art.`."),
         Tr::tr("Rename the file.")},
        {Code::WrongFileKind, "wrong-file-kind", files, Error,
         Tr::tr("An enemy stands where an event belongs, and so on."), Tr::tr("Change the prize to match.")},
        {Code::ImageFormat, "image-format", files, Error,
         Tr::tr("A picture is not a PNG, whatever its name, or is damaged."), Tr::tr("Convert it.")},
        {Code::ImageSize, "image-size", files, Error,
         Tr::tr("A picture has the wrong size. A warning for a status layer, whose size is assumed. One past the limit "
                "is judged by its header alone."),
         Tr::tr("Fit it.")},
        {Code::ImagePalette, "image-palette", files, Warning, Tr::tr("A picture has pixels outside the four colours."),
         Tr::tr("Snap or dither it.")},
        {Code::UiNoWindow,
         "ui-no-window",
         files,
         Warning,
         Tr::tr("The custom interface has no green, and so hides the background."),
         {}},
        {Code::KeyColour, "key-colour", files, Warning,
         Tr::tr("A character's picture lacks the key colour, #40FF40, along its left, top or right edge, or a chibi "
                "along its bottom. The game may then make the figure see-through."),
         Tr::tr("Put the key colour around the figure.")},
        {Code::AudioFormat,
         "audio-format",
         files,
         Warning,
         Tr::tr("Music is not Ogg Vorbis, or a sound is not WAV, whatever its name."),
         {}},
        {Code::UnusedFile,
         "unused-file",
         files,
         Note,
         Tr::tr("A file is in the mod's folder, but nothing refers to it."),
         {}},
        {Code::WrongFolder, "wrong-folder", files, Warning,
         Tr::tr("A file of a pack lies in a folder where the game does not look for its kind."), Tr::tr("Move it.")},

        {Code::StepGap, "step-gap", story, Warning, Tr::tr("A step is empty, and a later one is written."),
         Tr::tr("Close the gap.")},
        {Code::PageGap, "page-gap", story, Warning, Tr::tr("A page is empty, and a later one is written."),
         Tr::tr("Close the gap.")},
        {Code::StepRestricted, "step-restricted", story, Error, Tr::tr("A step's place is closed."),
         Tr::tr("Open it.")},
        {Code::UnreachableStep,
         "unreachable-step",
         story,
         Warning,
         Tr::tr("A step comes after the final one, or every route has ended before it."),
         {}},
        {Code::UndefinedEnding, "undefined-ending", story, Error,
         Tr::tr("An ending is set by a prize, but not written."), Tr::tr("Add it.")},
        {Code::UndefinedCard, "undefined-card", story, Error, Tr::tr("A card is granted, but not written."),
         Tr::tr("Add it.")},
        {Code::UnreachableEnding,
         "unreachable-ending",
         story,
         Warning,
         Tr::tr("An ending is written, but no route gets there."),
         {}},
        {Code::UnobtainableCard, "unobtainable-card", story, Warning,
         Tr::tr("A card is written, but no route grants it."), Tr::tr("Give it from the start.")},
        {Code::EndlessLoop, "endless-loop", story, Error, Tr::tr("Events chain in a circle with no way out."), {}},
        {Code::OptionCount, "option-count", story, Warning, Tr::tr("`options` differs from the options written."),
         Tr::tr("Set it.")},
        {Code::AllOptionsLocked,
         "all-options-locked",
         story,
         Warning,
         Tr::tr("Every option of an event needs a card."),
         {}},
        {Code::TextBox, "text-box", story, Warning,
         Tr::tr("An event places its own text box, but an edge is missing or lies beyond the opposite one."),
         Tr::tr("Use the standard text box.")},
        {Code::PrizeSlot, "prize-slot", story, Warning,
         Tr::tr("`ending_trigger` is a main prize, or a prize that works only as the main one is an extra."),
         Tr::tr("Move it: safe where the slot is free and the rule is not disputed.")},
        {Code::ChainSlot,
         "chain-slot",
         story,
         Note,
         Tr::tr("An event or fight is triggered elsewhere than by the success of option A."),
         {}},
        {Code::FleeableBoss, "fleeable-boss", story, Warning, Tr::tr("An enemy that ends the mystery can be fled."),
         Tr::tr("Forbid fleeing.")},
        {Code::HarmfulItem,
         "harmful-item",
         story,
         Warning,
         Tr::tr("A prize is an item that crashes the game or does not work when a mod gives it."),
         {}},
        {Code::NeverAppears,
         "never-appears",
         story,
         Warning,
         Tr::tr("A stand-alone event has no location that works, or an enemy stands outside the eight places."),
         {}},
        {Code::NeedsMystery,
         "needs-mystery",
         story,
         Warning,
         Tr::tr("A stand-alone event or enemy ends the mystery, sets its ending or grants its card."),
         {}},
        {Code::PersonalEvent, "personal-event", story, Warning,
         Tr::tr("A character's event does not have the location `linked`."), Tr::tr("Set it.")},
        {Code::SummaryMissing,
         "summary-missing",
         story,
         Warning,
         Tr::tr("An ending that can be reached has no summary."),
         {}},
        {Code::TextOverflow, "text-overflow", text, Warning,
         Tr::tr("A text has too many lines for its box, or a line is too wide. A note for a name, for Japanese that "
                "the game may not wrap, and for an outcome that leaves no line for its test and prize."),
         Tr::tr("Move the rest to the next page, where there are pages. Split an event in two. Put line breaks into "
                "Japanese.")},
        {Code::MissingGlyph, "missing-glyph", text, Warning,
         Tr::tr("The game's font lacks a character, such as the en dash or an emoji."),
         Tr::tr("Use a look-alike: safe where it only joins an accent to its letter.")},
        {Code::StandIn,
         "stand-in",
         text,
         Note,
         Tr::tr("Text or art from a template, or from a command that adds something, has not been replaced yet."),
         {}},
        {Code::Spelling,
         "spelling",
         text,
         Note,
         Tr::tr("With `check --spelling`: a word is not in the dictionary, and is none of the game's names or the "
                "mod's own words."),
         {}},
    };
    return specs;
}

const CodeSpec &codeSpec(Code code)
{
    return codeSpecs()[int(code)];
}

QString severityName(Severity severity)
{
    constexpr std::array names{"error", "warning", "note"};
    return QLatin1String(names[size_t(severity)]);
}

QString problemCodesMarkdown()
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
            page += "\n## " + group + "\n\n| Code | Severity | When | Fix |\n|---|---|---|---|\n";
        page += QString("| `%1` | %2 | %3 | %4 |\n").arg(spec.name, severityName(spec.severity), spec.when, spec.fix);
    }
    return page;
}

} // namespace itomaki
