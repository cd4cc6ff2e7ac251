#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/mod/mystery.h"

#include <QRegularExpression>

#include <algorithm>

namespace itomaki::rules {
namespace {

/// The number that a value resembles, such as `two`, `0,5`, `1,000`, `5%` or a word processor's minus sign.
QString resembledNumber(const QString &value, FieldType type)
{
    static const QStringList words{"zero", "one",   "two",   "three", "four", "five",
                                   "six",  "seven", "eight", "nine",  "ten"};
    static const QStringList letters{"a", "b", "c"};
    static const QStringList answers{"no", "yes", "false", "true"};
    QString text = value.normalized(QString::NormalizationForm_KC).toLower().remove(' ').remove('%');
    if (words.contains(text))
        return QString::number(words.indexOf(text));
    if (type == FieldType::EndingIndex && letters.contains(text))
        return QString::number(letters.indexOf(text));
    if (type == FieldType::Flag && answers.contains(text))
        return QString::number(answers.indexOf(text) % 2);
    static const QRegularExpression thousands(R"((?<=\d),(?=\d{3}\b))");
    if (type != FieldType::Decimal)
        text.remove(thousands);
    return text.replace(',', '.').replace(u'−', '-').replace(u'–', '-');
}

class ValueChecker
{
public:
    ValueChecker(Findings &findings, Address address, QString value)
        : m_findings(findings)
        , m_address(std::move(address))
        , m_value(std::move(value))
    {}

    void check(const Field &field) const
    {
        switch (field.type) {
        case FieldType::Number:
        case FieldType::Decimal:
            checkNumber(field.type, field.minimum, field.maximum);
            break;
        case FieldType::Flag:
            checkNumber(field.type, 0, 1);
            break;
        case FieldType::EndingIndex:
            checkNumber(field.type, 0, keys::maxEndings - 1);
            break;
        case FieldType::Choice:
            if (field.key == u"big")
                checkNumber(FieldType::Number, 0, 2);
            else
                checkChoice(field.choices);
            break;
        case FieldType::Music:
            if (!m_value.contains('.') && !m_value.contains('\\') && !m_value.contains('/'))
                checkChoice(field.choices);
            break;
        case FieldType::CardCode:
            checkCardCode();
            break;
        case FieldType::Name:
            checkName(field.names);
            break;
        default:
            break;
        }
    }

private:
    /// Reports the problem, and lets later rules see the value that was meant, if it is known.
    void report(Code code, const QString &message, const QString &meant, bool safe = false,
                std::optional<Severity> severity = std::nullopt) const
    {
        m_findings.add({code, m_address, message,
                        meant.isEmpty() ? QList<Fix>() : QList<Fix>{changeFix(safe, m_address, m_value, meant)},
                        severity});
        if (!meant.isEmpty())
            m_findings.assume(m_address, meant);
    }

    void checkCase(const QString &right, std::optional<Severity> severity = std::nullopt) const
    {
        if (right == m_value)
            return;
        report(Code::WrongCase,
               right == m_value.trimmed()
                   ? Tr::tr("With spaces inside the quotation marks, the game does not recognise %1.").arg(right)
                   : Tr::tr("The game minds letter case: it knows %1, but not %2.").arg(right, excerpt(m_value)),
               right, true, severity);
    }

    void checkNumber(FieldType type, double minimum, double maximum) const
    {
        const auto isNumber = [type](const QString &text) {
            return isBareNumber(text)
                && (type == FieldType::Decimal || wholeNumber(text) || std::abs(text.toDouble()) > noLimit);
        };
        const auto inRange = [=](const QString &text) {
            const std::optional<int> whole = wholeNumber(text);
            const double number = whole ? *whole : text.toDouble();
            return number >= minimum && number <= maximum;
        };
        if (!isNumber(m_value.trimmed())) {
            const QString resembled = resembledNumber(m_value, type);
            const QString meant = isNumber(resembled) && inRange(resembled) ? resembled : QString();
            const QString message = type == FieldType::Decimal
                ? Tr::tr("The game needs a number here, and %1 is not one.")
                : Tr::tr("The game needs a whole number here, and %1 is not one.");
            report(Code::NotANumber, suggesting(message.arg(excerpt(m_value)), meant), meant);
        } else if (!inRange(m_value)) {
            const QString message = type == FieldType::EndingIndex
                ? Tr::tr("The game has no ending %1: it counts endings A to C from %2 to %3.")
                : Tr::tr("The game cannot use %1 here: the number has to be from %2 to %3.");
            report(Code::OutOfRange,
                   message.arg(excerpt(m_value), QString::number(minimum, 'g', 10), QString::number(maximum, 'g', 10)),
                   {});
        }
    }

    void checkChoice(const Choices &list) const
    {
        if (const Choice *choice = findChoice(list, m_value)) {
            checkCase(choice->value);
            return;
        }
        if (const Choice *pack =
                findChoice(list, QString('[' + QString(m_value).remove('[').remove(']').trimmed() + ']'))) {
            report(Code::UnknownValue,
                   Tr::tr("The game knows a perk pack only with its square brackets, as %1.").arg(pack->value),
                   pack->value, true);
            return;
        }
        QStringList known;
        QStringList offered;
        for (const Choice &choice : list) {
            known.append(choice.value);
            if (choice.offered && !choice.value.isEmpty())
                offered.append(choice.value);
        }
        const QString corrected = knownMisspelling(m_value.trimmed().toLower());
        const bool safe = !corrected.isEmpty() && known.contains(corrected);
        QString meant = safe ? corrected : nearestWords(m_value, known).value(0);
        if (meant.isEmpty())
            meant = onlyOneBeginning(m_value.trimmed(), known);
        if (!meant.isEmpty()) {
            report(
                Code::UnknownValue,
                suggesting(Tr::tr("The game does not know %1 here, so it has no effect.").arg(excerpt(m_value)), meant),
                meant, safe);
            return;
        }
        // A word that only begins like a known one, as "charm" does, may be a newer game's own.
        meant = onlyOneBeginning(m_value.trimmed().left(4), known);
        report(Code::UnknownValue,
               suggesting(Tr::tr("Game 1.01 does not know %1 here, though a newer one may. It knows: %2.")
                              .arg(excerpt(m_value), offered.join(", ")),
                          meant),
               meant, false, Severity::Warning);
    }

    static QString onlyOneBeginning(const QString &start, const QStringList &words)
    {
        const auto begins = [&start](const QString &word) { return word.startsWith(start, Qt::CaseInsensitive); };
        return start.size() >= 3 && std::ranges::count_if(words, begins) == 1 ? *std::ranges::find_if(words, begins)
                                                                              : QString();
    }

    QString ownCardName(int card) const
    {
        return Mystery(m_findings.meant(), m_address.file).value(keys::cardSection(card), "name");
    }

    void checkCardCode() const
    {
        const QStringList codes{keys::cardCode(0), keys::cardCode(1)};
        QString meant = nearestWords(m_value, codes).value(0);
        if (meant.compare(m_value.trimmed(), Qt::CaseInsensitive) == 0) {
            checkCase(meant);
            return;
        }
        for (int card = 0; card < keys::maxCards; ++card) {
            if (QStringList{ownCardName(card), keys::cardSection(card), keys::capital(card)}.contains(
                    m_value, Qt::CaseInsensitive))
                meant = codes[card];
        }
        report(Code::UnknownValue,
               suggesting(Tr::tr("The game grants a card only as %1 or %2, so the player gets nothing for %3.")
                              .arg(codes[0], codes[1], excerpt(m_value)),
                          meant),
               meant);
    }

    void checkName(NameList list) const
    {
        QStringList known = acceptedNames(list);
        for (int card = 0; list == NameList::Cards && card < keys::maxCards; ++card)
            known.append(ownCardName(card));
        const GameText &game = m_findings.game();
        if (known.contains(m_value) || game.knows(list, m_value))
            return;
        // The guide marks some items with a footnote, which is no part of their names.
        const QString bare = QString(m_value).remove(" #SP");
        const bool advised = !m_findings.isFull(Code::UnknownName, m_address.file);
        const QString meant = nearestWords(bare, advised ? known + game.candidates(list) : known).value(0);
        if (meant.compare(m_value.trimmed(), Qt::CaseInsensitive) == 0) {
            // That the mystery's own cards count at all is assumed, as is that a line of the game's is a name.
            checkCase(meant, acceptedNames(list).contains(meant) ? Severity::Error : Severity::Warning);
            return;
        }
        const QString message = list == NameList::Items ? Tr::tr("Itomaki knows no item called %1. If the game does "
                                                                 "not either, the player gets one that cannot be used.")
            : list == NameList::Cards
            ? Tr::tr("Itomaki knows no card called %1. If the game does not either, the option stays locked.")
            : Tr::tr("Itomaki knows nothing of this kind called %1. It knows the English names of game 1.2, and those "
                     "of a game that is installed.");
        report(Code::UnknownName, suggesting(message.arg(excerpt(m_value)), meant), meant);
    }

    Findings &m_findings;
    Address m_address;
    QString m_value;
};

/// Other tools write `none` where the game wants nothing.
bool checkNone(Findings &findings, const Address &address, const Field &field, const QString &value)
{
    if (field.type != FieldType::Choice || field.need != Need::Optional
        || !isSameWord(QStringView(value).trimmed(), u"none") || findChoice(field.choices, value))
        return false;
    findings.add({Code::UnknownValue,
                  address,
                  Tr::tr("The game does not know %1 here. An empty value stands for nothing.").arg(excerpt(value)),
                  {valueFix("leave-empty", Tr::tr("Leave it empty"), true, address, value, {})},
                  Severity::Warning});
    findings.assume(address, {});
    return true;
}

} // namespace

void checkValues(Findings &findings, const QString &file)
{
    const Document document = findings.meant().document(file);
    for (const SectionSpec &spec : sectionSpecs(document.kind())) {
        const Section *section = document.section(spec.name);
        if (!section)
            continue;
        for (const Field &field : spec.fields) {
            const Entry *entry = field.isText() ? nullptr : section->entry(field.key);
            if (!entry || isBlank(entry->value))
                continue;
            const Address address{file, spec.name, field.key};
            // Tools fill in values whether the file uses them or not.
            if (checkNone(findings, address, field, entry->value)
                || !hasEffect(findings.meant().document(file), spec.name, field))
                continue;
            const ValueChecker checker(findings, address, entry->value);
            // A prize comes before its value, so its spelling has been corrected by now.
            if (field.type == FieldType::PrizeValue)
                checker.check(fieldIn(findings.meant().document(file), spec.name, field.key).value_or(field));
            else
                checker.check(field);
        }
    }
}

} // namespace itomaki::rules
