#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/project/labels.h"
#include "core/project/mystery.h"

#include <algorithm>

namespace itomaki::rules {
namespace {

class RequiredChecker
{
public:
    RequiredChecker(Findings &findings, const QString &file)
        : m_findings(findings)
        , m_file(file)
        , m_document(findings.meant().document(file))
    {}

    void check() const
    {
        if (m_document.kind() == Kind::Mystery)
            checkMystery();
        else if (m_document.kind() == Kind::Event)
            checkEventKeys();
        else if (m_document.kind() == Kind::Enemy)
            checkEnemyKeys();
    }

private:
    bool lacks(const Address &field) const
    {
        return !m_document.has(field.section, field.key) && !m_findings.isExcused(field);
    }
    QString label(const Address &field) const { return addressLabel(m_findings.meant(), field); }

    void require(const QString &section, const QString &key) const
    {
        if (const Address field{m_file, section, key}; lacks(field))
            m_findings.add(
                {Code::MissingValue, field,
                 Tr::tr("%1 is empty, and the game needs it: the player would meet a blank.").arg(label(field))});
    }

    void advise(const QString &section, const QString &key) const
    {
        if (const Address field{m_file, section, key}; lacks(field))
            m_findings.add({Code::MissingArt, field,
                            Tr::tr("%1 is not set, so the player gets nothing of yours there.").arg(label(field))});
    }

    void checkMystery() const
    {
        static const QStringList advised{"mystery/art", "intro/art", "progress/background"};
        for (const SectionSpec &spec : sectionSpecs(Kind::Mystery)) {
            if (spec.optional && !isInUse(m_document, spec.name))
                continue;
            if (!m_document.section(spec.name)) {
                const QString key = std::ranges::find_if(spec.fields, &Field::required)->key;
                m_findings.add({Code::MissingValue,
                                {m_file, spec.name, key},
                                Tr::tr("The whole section [%1] is missing, and the game needs it: %2.")
                                    .arg(spec.name, spec.label)});
                continue;
            }
            for (const Field &field : spec.fields) {
                if (field.required && (spec.name != "progress" || field.key == keys::step(0).place))
                    require(spec.name, field.key);
                else if (field.key == "end_img"
                         || (field.type == FieldType::Picture && advised.contains(spec.name + '/' + field.key)))
                    advise(spec.name, field.key);
            }
        }
        checkSteps();
        for (int card = 0; card < keys::maxCards; ++card)
            checkEffects(keys::cardSection(card));
    }

    void checkSteps() const
    {
        const QList<Step> steps = Mystery(m_findings.meant()).steps();
        for (const Step &step : steps) {
            if (step.index > 0)
                require("progress", step.placeAddress.key);
        }
        if (std::ranges::any_of(steps, &Step::isFinal))
            require("progress", "location");
    }

    void checkEffects(const QString &card) const
    {
        for (const QString &letter : QStringList{"a", "b"}) {
            if (const Address amount{m_file, card, letter + "_value"};
                m_document.has(card, letter + "_effect") && lacks(amount))
                m_findings.add({Code::MissingValue,
                                amount,
                                Tr::tr("This effect has no amount, so it is assumed to do nothing."),
                                {},
                                Severity::Warning});
        }
    }

    void requirePrizeValue(const QString &section, const QString &key) const
    {
        if (!m_document.has(section, key) && fieldIn(m_document, section, key).value_or(Field()).required)
            require(section, key);
    }

    void checkEventKeys() const
    {
        const Event event(m_findings.meant(), m_file);
        for (const QString &key : QStringList{"name", "flavor", "options"})
            require("event", key);
        for (int option = 0; option < event.optionCount(); ++option) {
            // An option that is counted but not written at all is a matter of the count, unless it is the first.
            if (event.isWritten(option))
                checkOption(event, option);
            else if (option == 0)
                require("event", keys::option(option).label);
        }
    }

    void checkOption(const Event &event, int option) const
    {
        require("event", keys::option(option).label);
        require("event", keys::option(option).test);
        for (const bool success : {true, false}) {
            if (!success && !event.canFail(option))
                continue;
            require("event", keys::outcome(option, success).text);
            for (const Prize &prize : event.prizes(option, success))
                requirePrizeValue("event", prize.valueAddress.key);
        }
    }

    void checkEnemyKeys() const
    {
        require("enemy", "name");
        require("enemy", "type");
        requirePrizeValue("enemy", "prize_name");
        advise("enemy", "intro");
        advise("enemy", "exp");
        advise("enemy", m_document.has("enemy", "art01") ? QString("art02") : QString("art01"));
    }

    Findings &m_findings;
    QString m_file;
    Document m_document;
};

} // namespace

void checkRequired(Findings &findings, const QString &file)
{
    RequiredChecker(findings, file).check();
}

} // namespace itomaki::rules
