#include "core/search/proposals.h"

#include "core/base/tr.h"
#include "core/edits/choosing.h"
#include "core/edits/formedits.h"
#include "core/edits/newparts.h"
#include "core/edits/sequence.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/schema/gamenames.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QStringList wordsToMatch(const QString &text)
{
    static const QRegularExpression between(QString::fromUtf16(u"[\\s:：]+"));
    return text.toLower().split(between, Qt::SkipEmptyParts);
}

class Proposer
{
public:
    Proposer(const Snapshot &snapshot, const Address &field, std::optional<int> step, const QString &typed)
        : m_snapshot(snapshot)
        , m_field(field)
        , m_mystery(snapshot, field.file)
        , m_step(step)
        , m_typed(typed.simplified())
    {}

    QList<Proposal> propose()
    {
        if (const std::optional<int> option = m_field.option()) {
            const bool isButton = !m_field.position().success;
            isButton ? addRules(*option) : addResults(*option);
            addParts();
            isButton ? addResults(*option) : addRules(*option);
        } else {
            addParts();
        }
        return m_found + m_named + m_gameNames;
    }

private:
    using Apply = std::function<Result<Address>(Snapshot &)>;

    /// Each typed word begins one of the label's. Japanese has no spaces to go by.
    static bool matches(const QString &label, const QString &typed)
    {
        const QStringList words = wordsToMatch(label);
        return std::ranges::all_of(wordsToMatch(typed), [&words](const QString &start) {
            return std::ranges::any_of(words, [&start](const QString &word) {
                return start.front().unicode() < 0x3000 ? word.startsWith(start) : word.contains(start);
            });
        });
    }

    void add(const QString &label, const Apply &apply)
    {
        if (matches(label, m_typed))
            m_found.append({label, apply});
    }

    /// "event the door" gives a new event called THE DOOR.
    void addNamed(const QString &label, const QString &usual,
                  const std::function<Result<Address>(Snapshot &, const QString &)> &make)
    {
        const QStringList words = m_typed.split(' ', Qt::SkipEmptyParts);
        qsizetype used = 0;
        while (used < words.size() && matches(label, words[used]) && (used == 0 || words[used].size() > 3))
            ++used;
        if (used == 0 && !words.isEmpty())
            return;
        const QString name = used < words.size() ? words.sliced(used).join(' ').toUpper() : usual;
        (used < words.size() ? m_named : m_found)
            .append({Tr::tr("%1: %2").arg(label, name), [make, name](Snapshot &edited) { return make(edited, name); }});
    }

    static Apply setting(const Address &field, const QString &value, const Address &next)
    {
        return [=](Snapshot &edited) -> Result<Address> {
            CardRenames none;
            enterValue(edited, {}, field, value, none);
            return next;
        };
    }

    void addParts()
    {
        const Address field = m_field;
        if (const Sequence pages(field); field.page() && pages.length(m_snapshot) < pages.capacity())
            add(Tr::tr("Add a page"),
                [field](Snapshot &edited) { return insertPage(edited, field, field.position().row + 1); });
        if (field.section == "event" && Event(m_snapshot, field.file).optionCount() < keys::maxOptions)
            add(Tr::tr("Add an option"), [field](Snapshot &edited) { return addOption(edited, field.file); });
        if (!m_mystery.exists())
            return;
        const QString file = m_mystery.file();
        if (Sequence::steps(file).length(m_snapshot) < keys::maxSteps)
            add(Tr::tr("Add a step"), [file, step = m_step](Snapshot &edited) {
                const int row = step ? stepRowAfter(edited, file, *step) : usualStepRow(edited, file);
                insertStep(edited, file, row);
                return Mystery(edited, file).step(row).textAddress;
            });
        if (!m_field.position().success)
            addNamed(Tr::tr("Add an event"), Tr::tr("A STRANGE FIND"),
                     [file, step = m_step](Snapshot &edited, const QString &title) {
                         const Result<QString> event = addEventOnStep(edited, file, title, step);
                         return event ? Result<Address>(Address{*event, "event", "flavor"}) : event.error();
                     });
        for (int ending = 1; ending < keys::maxEndings; ++ending) {
            if (m_mystery.endings().contains(ending))
                continue;
            add(Tr::tr("Add an ending"), [file, ending](Snapshot &edited) {
                addEnding(edited, file, ending);
                return Address{file, keys::endingSection(ending), "end_title"};
            });
            break;
        }
        for (const Choice &place : field.step() ? choices::stepPlaces() : Choices())
            add(Tr::tr("%1: %2").arg(Tr::tr("Place"), place.label),
                setting(m_mystery.step(field.position().row).placeAddress, place.value, field));
    }

    void addRules(int option)
    {
        const keys::Option names = keys::option(option);
        for (const Choice &test : choices::tests()) {
            if (test.offered)
                add(Tr::tr("%1: %2").arg(Tr::tr("Test"), test.label),
                    setting(m_field.withKey(names.test), test.value, m_field));
        }
        const Address lock = m_field.withKey(names.required);
        for (const int card : m_mystery.cards()) {
            const QString name = m_mystery.value(keys::cardSection(card), "name");
            add(Tr::tr("%1: %2").arg(Tr::tr("Needs"), name), setting(lock, name, m_field));
        }
        if (m_snapshot.has(lock))
            add(Tr::tr("%1: %2").arg(Tr::tr("Needs"), Tr::tr("nothing")), setting(lock, {}, m_field));
        addGameNames(Tr::tr("Needs"), NameList::Cards,
                     [&](const QString &name) { return setting(lock, name, m_field); });
    }

    /// There are hundreds, so they come last, and only for three letters or more.
    void addGameNames(const QString &label, NameList list, const std::function<Apply(const QString &)> &applying)
    {
        for (const QString &name : m_typed.size() < 3 ? QStringList() : gameNames(list)) {
            if (const QString text = Tr::tr("%1: %2").arg(label, name); matches(text, m_typed))
                m_gameNames.append({text, applying(name)});
        }
    }

    void addResults(int option)
    {
        const bool success = m_field.position().success.value_or(true);
        const Address field = m_field;
        const auto giving = [=](const QString &code, const QString &value) -> Apply {
            return [=](Snapshot &edited) -> Result<Address> {
                const Result<Address> given = addPrize(edited, field.file, option, success, code, value);
                return given ? Result<Address>(field) : given;
            };
        };
        const Address slot = field.withKey(keys::outcome(option, success).prize);
        for (const PrizeSpec &prize : prizeSpecs()) {
            if (prize.value == PrizeValue::Number) {
                addAmount(prize, success, giving);
            } else if (prize.value == PrizeValue::Nothing) {
                add(prize.label, giving(prize.code, {}));
            } else if (prize.value == PrizeValue::Name) {
                addGameNames(prize.label, prize.names, std::bind_front(giving, prize.code));
            } else if (m_mystery.exists() || prize.leadsOn()) {
                for (const Choice &value : prizeValuesFor(m_snapshot, slot, prize)) {
                    if (prize.value != PrizeValue::Card || m_mystery.cards().contains(value.value == keys::cardCode(1)))
                        add(Tr::tr("%1: %2").arg(prize.label, value.label), giving(prize.code, value.value));
                }
            }
        }
        addNewResults(option, success);
        if (!Event(m_snapshot, field.file).prizes(option, success).isEmpty())
            add(Tr::tr("No result"), [=](Snapshot &edited) {
                for (const Prize &prize : Event(edited, field.file).prizes(option, success))
                    std::ignore = choosePrize(edited, prize.codeAddress, {});
                return field;
            });
    }

    void addAmount(const PrizeSpec &prize, bool success,
                   const std::function<Apply(const QString &, const QString &)> &giving)
    {
        static const QRegularExpression number(QString::fromUtf16(u"([-+−]?)(\\d{1,6})%?"));
        const QRegularExpressionMatch match = number.match(m_typed);
        const bool usuallyCosts =
            !success && prize.quantity != Quantity::Doom && prize.quantity != Quantity::Experience;
        const bool costs = match.captured(1).isEmpty() ? usuallyCosts : match.captured(1) != "+";
        const int amount = (match.hasMatch() ? match.captured(2).toInt() : 1) * (costs ? -1 : 1);
        if (matches(prize.label, QString(m_typed).remove(number)))
            m_found.append(
                {prize.label + QString::asprintf(" %+d", amount), giving(prize.code, QString::number(amount))});
    }

    void addNewResults(int option, bool success)
    {
        const Address field = m_field;
        const auto leading = [=](const QString &code, const QString &section, const QString &key) {
            return [=](Snapshot &edited, const QString &title) -> Result<Address> {
                const Result<Address> link = addPrize(edited, field.file, option, success, code, {});
                return link ? Result<Address>(Address{createLinked(edited, *link, title), section, key}) : link;
            };
        };
        addNamed(Tr::tr("Go on to a new event"), Tr::tr("A STRANGE FIND"), leading("trigger_event", "event", "flavor"));
        addNamed(Tr::tr("Fight a new enemy"), Tr::tr("THE STRANGER"), leading("trigger_enemy", "enemy", "intro"));
        const int card = m_mystery.cards().contains(0);
        if (!m_mystery.exists() || m_mystery.cards().contains(card))
            return;
        addNamed(Tr::tr("Grant a new card"), Tr::tr("CARD %1").arg(keys::capital(card)),
                 [=, file = m_mystery.file()](Snapshot &edited, const QString &name) -> Result<Address> {
                     const Result<Address> given =
                         addPrize(edited, field.file, option, success, "card_add", keys::cardCode(card));
                     if (given)
                         edited.setValue({file, keys::cardSection(card), "name"}, name);
                     return given ? Result<Address>(field) : given;
                 });
    }

    const Snapshot &m_snapshot;
    Address m_field;
    Mystery m_mystery;
    std::optional<int> m_step;
    QString m_typed;
    QList<Proposal> m_found;
    QList<Proposal> m_named;
    QList<Proposal> m_gameNames;
};

} // namespace

QList<Proposal> proposalsAt(const Snapshot &snapshot, const Address &field, std::optional<int> step,
                            const QString &typed)
{
    return Proposer(snapshot, field, step, typed).propose();
}

} // namespace itomaki
