#include "core/draft/labels.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
constexpr QStringView successWords =
    u"(?:on |if )?(?:a )?(?:success(?:ful)?|pass(?:ed)?|win)|if (?:you|they) (?:pass|succeed|win)|éxito|成功";
constexpr QStringView failureWords =
    u"(?:on |if )?(?:a )?(?:fail(?:ure|ed)?|lose|miss)|if (?:you|they) (?:fail|lose)|otherwise|fracaso|fallo|失敗";

struct Vocabulary
{
    DraftRole role;
    QRegularExpression pattern;
};

const QList<Vocabulary> &vocabularies()
{
    static const QList<Vocabulary> all = [] {
        using enum DraftRole;
        const QList<std::pair<DraftRole, QStringView>> words{
            {Success, successWords},
            {Failure, failureWords},
            {Intro, u"intro(?:duction)?|prologue|opening|introducción|prólogo|導入|プロローグ"},
            {Step, u"step|investigation|scene|chapter|day|stage|paso|escena|capítulo|ステップ|調査|場面"},
            {Event, u"event|encounter|evento|イベント"},
            {Card, u"(?:status )?card|(?:key )?item|carta|カード"},
            {Enemy, u"(?:final )?boss(?: fight)?|enem(?:y|ie)|monster|jefe|enemigo|ボス|敵"},
            {Ending,
             u"(?:(?:good|bad|true|secret|normal|neutral|best|worst) )?end(?:ing)?|epilogue|final|エンディング|結末"},
            {Option, u"option|choice|opción|opcione|選択肢"},
            {Summary, u"summary|recap|resumen|まとめ"},
            {Title, u"title|título|タイトル"},
            {Blurb, u"description|blurb|tagline|synopsis|pitch|logline|descripción|あらすじ"},
            {Author, u"author|autor|作者"},
            {Note, u"note|to ?do|idea|nota|メモ"}};
        const QString around = QString::fromUtf16(
            u"^((?:the "
            u")?(?:%1))(e?s)?(?![a-zà-ÿ]{2})(?:\\s*#?(\\d{1,2}|(?<![a-z])[a-f]|one|two|three|four|five|six|seven|eight|"
            u"nine|"
            u"ten|(?<![a-z])[ivx]{1,4})(?![a-z0-9'’]))?\\s*(?:([:：.,)]|[-–—]+>?\\s|[—→])\\s*)?(.*)$");
        QList<Vocabulary> list;
        for (const auto &[role, alternatives] : words)
            list.append({role, QRegularExpression(around.arg(alternatives), anyCase)});
        return list;
    }();
    return all;
}

std::optional<int> numberOfLabel(const QString &written)
{
    static const QList<QStringList> series{QString("a b c d e f").split(' '),
                                           QString("one two three four five six seven eight nine ten").split(' '),
                                           QString("i ii iii iv v vi vii viii ix x xi xii").split(' ')};
    for (const QStringList &names : series) {
        if (const qsizetype index = names.indexOf(written.toLower()); index >= 0)
            return int(index);
    }
    return written.toInt() > 0 ? std::optional(written.toInt() - 1) : std::nullopt;
}

} // namespace

std::optional<DraftLabel> labelOfPassage(const QString &text, bool isHeading)
{
    for (const Vocabulary &vocabulary : vocabularies()) {
        const QRegularExpressionMatch match = vocabulary.pattern.match(text);
        if (!match.hasMatch())
            continue;
        const DraftLabel label{vocabulary.role, match.captured(1), match.hasCaptured(2),
                               numberOfLabel(match.captured(3)), match.captured(5)};
        const QString mark = match.captured(4);
        // Prose begins with these words too: "Step into the light", "Day, then night", "The end."
        const bool isCondition = label.words.startsWith("if ", Qt::CaseInsensitive);
        const bool isSetOff = mark == "," ? isCondition : mark == "." ? label.number.has_value() : !mark.isEmpty();
        const bool standsAlone =
            mark.isEmpty() && (label.rest.isEmpty() || (label.rest.startsWith('(') && label.rest.endsWith(')')));
        if (isSetOff || standsAlone || (isHeading && label.number))
            return label;
    }
    return std::nullopt;
}

qsizetype outcomeLabelIn(const QString &text)
{
    static const QRegularExpression label(
        QString::fromUtf16(u"(?<=[.!?…)\\]\"'”’;|/。–—-]|\\d|exp|stamina|reason|doom|funds)\\s+((?:%1|%2)\\s*[:：]|"
                           u"if (?:you|they) (?:pass|succeed|fail),)")
            .arg(successWords, failureWords),
        anyCase);
    return label.match(text).capturedStart(1);
}

std::optional<std::pair<QString, QString>> exactLine(const QString &text)
{
    static const QRegularExpression line(R"re(^([a-z0-9_.]+) = "([^"]*)"$)re");
    const QRegularExpressionMatch match = line.match(text);
    return match.hasMatch() ? std::optional(std::pair(match.captured(1), match.captured(2))) : std::nullopt;
}

} // namespace itomaki
