#pragma once

#include "core/checks/problem.h"

namespace itomaki {

enum class Code {
    Encoding,
    UnclosedQuote,
    QuoteInValue,
    CurlyQuotes,
    MultilineValue,
    StrayLine,
    BadHeader,
    CommentEatsLine,
    UnquotedValue,
    QuotedNumber,
    WrongCase,
    DuplicateKey,
    DuplicateSection,
    UnknownKey,
    UnknownSection,
    MissingArt,
    UnknownKind,
    MissingValue,
    UnknownValue,
    UnknownName,
    NotANumber,
    OutOfRange,
    MissingFile,
    UnreadableFile,
    PathPrefix,
    PathCase,
    PathOutside,
    PathEscape,
    WindowsName,
    WrongFileKind,
    ImageFormat,
    ImageSize,
    ImagePalette,
    BigArtFrame,
    UiNoWindow,
    KeyColour,
    AudioFormat,
    UnusedFile,
    WrongFolder,
    StepGap,
    PageGap,
    StepRestricted,
    UnreachableStep,
    UndefinedEnding,
    UndefinedCard,
    UnreachableEnding,
    UnobtainableCard,
    EndingByDefault,
    EndingOverridden,
    LockBeforeKey,
    EndlessLoop,
    OptionCount,
    AllOptionsLocked,
    TextBox,
    PrizeSlot,
    ChainSlot,
    FleeableBoss,
    HarmfulItem,
    NeverAppears,
    NeedsMystery,
    PersonalEvent,
    SummaryMissing,
    TextOverflow,
    PrizeLineTwice,
    MissingGlyph,
    StandIn,
    Spelling,
    Sidecar,
};

struct CodeSpec
{
    Code code;
    QString name; ///< As in Problem::code.
    QString group;
    Severity severity; ///< The usual one; `when` names the exceptions.
    QString when;      ///< Markdown, like `fix`.
    QString fix;
};

/// In the order of Code.
const QList<CodeSpec> &codeSpecs();
const CodeSpec &codeSpec(Code code);

/// `error`, `warning` or `note`, which scripts rely on and so is never translated.
QString severityName(Severity severity);

} // namespace itomaki
