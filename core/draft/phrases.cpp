#include "core/draft/phrases.h"

#include "core/schema/gamenames.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

using Words = QList<std::pair<QString, QStringView>>;

QRegularExpression wholePhrase(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

QRegularExpression wholePhrase(QStringView pattern)
{
    return wholePhrase(pattern.toString());
}

/// Finds the code of whichever row's pattern a whole word matches.
class Glossary
{
public:
    explicit Glossary(const Words &words)
    {
        for (const auto &[code, pattern] : words)
            m_rows.append({code, wholePhrase(pattern)});
    }

    QString codeOf(const QString &word) const
    {
        const auto row = std::ranges::find_if(m_rows, [&word](const auto &one) { return word.contains(one.second); });
        return row == m_rows.end() ? QString() : row->first;
    }

private:
    QList<std::pair<QString, QRegularExpression>> m_rows;
};

QString statNamed(const QString &word)
{
    static const Glossary stats({{"strength", u"str(?:ength)?|fuerza|筋力"},
                                 {"dexterity", u"dex(?:terity)?|agility|destreza|器用さ?|敏捷"},
                                 {"perception", u"per(?:ception|cepción)?|知覚"},
                                 {"knowledge", u"knw|kno|knowledge|conocimiento|知識"},
                                 {"charisma", u"cha|c(?:h)?arisma|charm|魅力|カリスマ"},
                                 {"luck", u"lck|luck|suerte|運|幸運"}});
    return stats.codeOf(word);
}

QString amountNamed(const QString &word)
{
    static const Glossary gauges({{"stamina", u"sta(?:mina)?|hp|health|aguante|スタミナ|体力"},
                                  {"reason", u"rea(?:son)?|san(?:ity)?|razón|理性"},
                                  {"doom", u"doom|perdición|破滅"},
                                  {"experience", u"e?xp|experience|experiencia|経験値"},
                                  {"funds", u"funds?|money|fondos?|資金"}});
    const QString gauge = gauges.codeOf(word);
    return gauge.isEmpty() ? statNamed(word) : gauge;
}

std::optional<DraftRule> buttonRule(const QString &phrase)
{
    static const auto test = wholePhrase(
        u"(?:(?:test|roll|check|prueba|tirada)(?: of| for| de|:)?\\s*)?(\\w+?)(?:\\s*(?:test|check|roll|判定))?");
    static const auto price = wholePhrase(u"(?:costs?|pay|cuesta):? ([12]) (?:in )?(?:funds?|fondos?)");
    static const auto lock = wholePhrase(u"(?:requires?|needs?|only with|(?:only )?if you have|locked without|requiere|"
                                         u"necesita|必要)[:：\\s]+(?:card:? )?(.+)|(.+?)(?: required| needed|が必要)");
    if (const QString stat = statNamed(test.match(phrase).captured(1)); !stat.isEmpty())
        return DraftRule{"test", stat};
    if (const QRegularExpressionMatch match = price.match(phrase); match.hasMatch())
        return DraftRule{"test", "funds" + match.captured(1)};
    if (const QRegularExpressionMatch match = lock.match(phrase); match.hasMatch())
        return DraftRule{"needs", (match.captured(1) + match.captured(2)).toUpper()};
    return std::nullopt;
}

std::optional<DraftRule> amountRule(const QString &phrase)
{
    static const auto signFirst = wholePhrase(u"(?<sign>[-+−–]|(?:you )?(?:lose|gain|take|get|pierdes|ganas)s? "
                                              u")\\s*\\+?(?<amount>\\d{1,6})\\s*%?\\s*(?<what>\\w+)");
    static const auto signLast = wholePhrase(u"(?<what>\\w+):?\\s*(?<sign>[-+−–])\\s*(?<amount>\\d{1,6})\\s*%?");
    QRegularExpressionMatch match = signFirst.match(phrase);
    if (!match.hasMatch())
        match = signLast.match(phrase);
    const QString code = amountNamed(match.captured("what"));
    if (code.isEmpty())
        return std::nullopt;
    static const QRegularExpression loss(QString::fromUtf16(u"[-−–]|lose|pierdes"),
                                         QRegularExpression::CaseInsensitiveOption);
    return DraftRule{
        code, QString::number(match.captured("amount").toInt() * (match.captured("sign").contains(loss) ? -1 : 1))};
}

std::optional<DraftRule> giftRule(const QString &phrase, const DraftNames &names)
{
    static const Glossary kinds({{"card_add", u"card|carta|カード"},
                                 {"item", u"item|objeto|アイテム"},
                                 {"itempool", u"item pool"},
                                 {"curse_ex", u"curse"},
                                 {"spell_ex", u"spell"},
                                 {"injury_ex", u"injury"},
                                 {"ally_ex", u"ally"}});
    static const auto random = wholePhrase(u"(?:(?:gain|get) )?(?:an? )?random (curse|spell|injury|ally)");
    static const auto gift =
        wholePhrase(u"(?<verb>(?:you )?(?:gain|get|win|receive|take|obtain|grant|find|obtienes)s?:? |\\+ ?)?"
                    u"(?:the |an? )?(?:(?<kind>\\w+(?: pool)?)[:：] ?|(?<bare>card|item) )?"
                    u"(?<name>.+?)(?<card> card)?");
    if (const QRegularExpressionMatch match = random.match(phrase); match.hasMatch())
        return DraftRule{match.captured(1).toLower()};
    const QRegularExpressionMatch match = gift.match(phrase);
    const QString name = match.captured("name").toUpper();
    const bool gives = match.hasCaptured("verb");
    const QString kind = kinds.codeOf(match.captured("kind") + (gives ? match.captured("bare") : QString()));
    if (names.cards.contains(draftKey(name)) && (gives || kind == "item"))
        return DraftRule{"card_add", name};
    if (!kind.isEmpty())
        return DraftRule{kind, name};
    // "You take the knife" is prose, unless the knife is a card of the story's.
    if (gives && !phrase.startsWith("you", Qt::CaseInsensitive)) {
        if (match.hasCaptured("card"))
            return DraftRule{"card_add", name};
        if (gameNames(NameList::Items).contains(name))
            return DraftRule{"item", name};
    }
    return std::nullopt;
}

std::optional<DraftRule> linkRule(const QString &phrase, const DraftNames &names)
{
    static const auto link = wholePhrase(u"(?<verb>→|-+>|=>|go(?:es)? (?:on )?to|leads? to|continue (?:at|to|with)|see|"
                                         u"next|(?:start a )?fight|sets?|unlocks?)?:?\\s*(?:event: )?(?<name>.+)");
    const QRegularExpressionMatch match = link.match(phrase);
    const QString name = draftKey(match.captured("name"));
    const QString label = name.section(':', 0, 0);
    const bool leads = match.hasCaptured("verb");
    if (names.endings.contains(label) && (leads || label.contains("END")))
        return DraftRule{"ending_trigger", QString::number(names.endings[label])};
    if (leads && names.enemies.contains(name)
        && (!names.events.contains(name) || phrase.contains("fight", Qt::CaseInsensitive)))
        return DraftRule{"trigger_enemy", names.enemies[name]};
    if (leads && names.events.contains(name))
        return DraftRule{"trigger_event", name};
    // "-> fight the boss"
    return leads ? linkRule(match.captured("name"), names) : std::nullopt;
}

std::optional<DraftRule> ruleOf(const QString &written, const DraftNames &names, bool isButton)
{
    constexpr int longest = 100;
    static const QRegularExpression ends(QString::fromUtf16(u"^\\s+|[\\s.!。]+$"));
    const QString phrase = QString(written).remove(ends);
    if (phrase.isEmpty() || phrase.size() > longest)
        return std::nullopt;
    std::optional<DraftRule> rule = isButton ? buttonRule(phrase) : std::nullopt;
    rule = rule ? rule : amountRule(phrase);
    rule = rule ? rule : linkRule(phrase, names);
    rule = rule ? rule : giftRule(phrase, names);
    if (rule)
        rule->phrase = phrase;
    return rule;
}

/// Empty unless each of the pieces is a rule.
QList<DraftRule> rulesInBrackets(const QString &inside, const DraftNames &names, bool isButton)
{
    static const QRegularExpression between(QString::fromUtf16(u"[,;/、]| and |\\. "));
    QList<DraftRule> rules;
    for (const QString &piece : inside.split(between, Qt::SkipEmptyParts)) {
        const std::optional<DraftRule> rule = ruleOf(piece, names, isButton);
        if (!rule) {
            const std::optional<DraftRule> whole = ruleOf(inside, names, isButton);
            return whole ? QList{*whole} : QList<DraftRule>();
        }
        rules.append(*rule);
    }
    return rules;
}

std::optional<DraftRule> takeLastRule(QString &line, const DraftNames &names, bool isButton)
{
    static const QRegularExpression starts(
        QString::fromUtf16(u"^|[.!?…,;][\"'”’]?\\s+|[。」]|\\s(?=[-+−–→=])|\\sand\\s|\\s[-–—]\\s"));
    static const QRegularExpression joint(QString::fromUtf16(u"(?:[\\s,;–—-]|\\sand)+$"));
    QList<qsizetype> candidates;
    for (const QRegularExpressionMatch &match : starts.globalMatch(line))
        candidates.prepend(match.capturedEnd());
    for (const qsizetype start : candidates.mid(0, 4)) {
        // A button that reads "Take the key" is no rule.
        std::optional<DraftRule> rule =
            start == 0 && isButton ? std::nullopt : ruleOf(line.sliced(start), names, isButton);
        if (rule) {
            line = line.first(start).remove(joint);
            return rule;
        }
    }
    return std::nullopt;
}

} // namespace

QString draftKey(const QString &name)
{
    static const QRegularExpression extras(QString::fromUtf16(u"^[\"'“‘«「]*(?:(?:THE|AN?) )?|[\"'”’»」.]+$"));
    return name.simplified().toUpper().remove(extras);
}

QList<DraftRule> takeRules(QString &line, const DraftNames &names, bool isButton)
{
    static const QRegularExpression brackets(
        QString::fromUtf16(u"\\s*[(\\[（【]([^()\\[\\]（）【】]{1,200})[)\\]）】]"));
    QList<DraftRule> rules;
    QString rest;
    qsizetype taken = 0;
    for (const QRegularExpressionMatch &match : brackets.globalMatch(line)) {
        const QList<DraftRule> inside = rulesInBrackets(match.captured(1), names, isButton);
        if (inside.isEmpty())
            continue;
        rules += inside;
        rest += line.sliced(taken, match.capturedStart() - taken);
        taken = match.capturedEnd();
    }
    line = (rest + line.sliced(taken)).trimmed();

    constexpr int most = 8;
    const qsizetype first = rules.size();
    QString prose = line;
    bool isTold = false;
    while (const std::optional<DraftRule> rule =
               rules.size() < most ? takeLastRule(prose, names, isButton) : std::nullopt) {
        rules.insert(first, *rule);
        // "You take the key." is a part of the story too.
        isTold = isTold || (rule->code == "card_add" && rule->phrase.startsWith("you", Qt::CaseInsensitive));
        line = isTold ? line : prose;
    }
    return rules;
}

KeyValues enemyFigures(const QString &line)
{
    static const Glossary figures({{"health", u"hp|health|life|vida|体力"},
                                   {"power", u"power|pow|poder|パワー"},
                                   {"damagevalue", u"damage|dmg|attack|deals|daño|ダメージ"},
                                   {"exp", u"e?xp|experience|experiencia|経験値"}});
    static const auto figure = wholePhrase(u"(?<what>\\D+?)[:：=]?\\s*(?<number>-?\\d{1,6})\\s*(?:to )?(?<to>\\D*)|"
                                           u"(?<number2>\\d{1,6}) (?<to2>\\w+ )?(?<what2>\\w+)");
    static const auto named = wholePhrase(u"(weakness|weak to|type|subtitle):? (.+)");
    static const QRegularExpression between(QString::fromUtf16(u"[,;|/、]|\\.(?:\\s|$)"));
    static const QHash<QString, QString> targets{{"stamina", "STA"}, {"reason", "REA"}, {"doom", "DOOM"}};
    KeyValues values;
    for (const QString &piece : line.split(between, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = figure.match(piece.trimmed());
        const QString key = figures.codeOf(match.captured("what") + match.captured("what2"));
        const QString to = (match.captured("to") + match.captured("to2")).trimmed();
        const QString target = to.contains(" and ") ? QString("ALL") : targets.value(amountNamed(to));
        if (!key.isEmpty() && (to.isEmpty() || (key == "damagevalue" && !target.isEmpty()))) {
            values.append({key, match.captured("number") + match.captured("number2")});
            if (!to.isEmpty())
                values.append({"damagetype", target});
            continue;
        }
        const QRegularExpressionMatch word = named.match(piece.trimmed());
        const QString what = word.captured(1).toLower().replace("weak to", "weakness");
        const Choice *choice =
            findChoice(what == "type" ? choices::enemyTypes() : choices::weaknesses(), word.captured(2));
        if (what != "subtitle" && !choice)
            return {};
        values.append({what, what == "subtitle" ? word.captured(2).toUpper() : choice->value});
    }
    return values;
}

QString placeNamedIn(const QString &text)
{
    static const Glossary places({{"downtown", u"downtown|centro|繁華街"},
                                  {"apartment", u"apartments?|apartamentos?|アパート"},
                                  {"hospital", u"hospital|clinic|morgue|病院"},
                                  {"school", u"school|classroom|escuela|学校"},
                                  {"seaside", u"seaside|beach|harbou?r|pier|lighthouse|shore|costa|playa|海辺"},
                                  {"forest", u"forest|woods|bosque|森"},
                                  {"mansion", u"mansi[oó]n|manor|屋敷"},
                                  {"village", u"village|aldea|pueblo|村"}});
    static const QRegularExpression word("\\w+", QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (QString place = places.codeOf(match.captured()); !place.isEmpty())
            return place;
    }
    return {};
}

} // namespace itomaki
