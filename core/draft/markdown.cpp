#include "core/draft/markdown.h"

#include "core/base/tr.h"
#include "core/draft/building.h"
#include "core/draft/labels.h"
#include "core/draft/phrases.h"
#include "core/draft/reading.h"
#include "core/draft/roles.h"
#include "core/edits/sequence.h"
#include "core/ito/encoding.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/mod/relevance.h"
#include "core/mod/storyorder.h"
#include "core/screens/textfit.h"
#include "core/sidecar/steptitles.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QList<Branch> playedBranches(const Item &mystery)
{
    QList<Branch> branches = branchesOf(mystery);
    branches.removeIf([&mystery](const Branch &branch) { return branch.isDraft || branch.file == mystery.file(); });
    return branches;
}

bool tellsTheStory(const Field &field, Kind kind)
{
    using enum FieldType;
    static const QList<FieldType> files{Picture, Music, Sound, EventLink, EnemyLink, Unused};
    static const QStringList aboutArt{"big", "draw_ui", "x1", "y1", "x2", "y2", "wavy_art", "wavy_speed", "artfreq"};
    static const QStringList inherited{"author", "contact", "location"};
    return !files.contains(field.type) && !aboutArt.contains(field.key)
        && (kind == Kind::Mystery || !inherited.contains(field.key));
}

void compareFiles(const Snapshot &one, const QString &file, const Snapshot &other, const QString &otherFile,
                  QList<Address> &differing)
{
    const Document document = one.document(file);
    for (const SectionSpec &section : sectionSpecs(document.kind())) {
        for (const Field &spec : section.fields) {
            const Address address{file, section.name, spec.key};
            const auto valueIn = [&spec](const Snapshot &mod, const Address &field) {
                const QString value = isRelevant(mod, field) && mod.has(field) ? mod.value(field) : spec.fallback;
                return wholeNumber(value) && !spec.isText() ? QString::number(*wholeNumber(value)) : value;
            };
            if (tellsTheStory(*fieldIn(document, section.name, spec.key), document.kind())
                && valueIn(one, address) != valueIn(other, address.inFile(otherFile)))
                differing.append(address);
        }
    }
}

QString escaped(QString line)
{
    static const QRegularExpression marks(R"([\\*_`\[\]<&~|]|^[-+>#=]|(?<=^\d)[.)]|(?<=^\d\d)[.)])");
    for (qsizetype at = 0; (at = line.indexOf(marks, at)) >= 0; at += 2)
        line.insert(at, '\\');
    return line;
}

/// Writes the story as a writer would, in the English words that labels.cpp and phrases.cpp read. What those cannot
/// say is `exact`, and gets a line that sets its key.
class MarkdownWriter
{
public:
    MarkdownWriter(const Item &item, const QSet<Address> &exact)
        : m_item(item)
        , m_mod(item.snapshot())
        , m_mystery(m_mod, item.file())
        , m_branches(playedBranches(item))
        , m_exact(exact)
    {
        for (const Branch &branch : m_branches)
            m_names.insert(branch.file, uniqueName(fileTitle(m_mod, branch.file)));
    }

    QString write()
    {
        add("# " + plainName(itemTitle(m_item)));
        addText(m_mystery.address("mystery", "author"), "Author: ");
        addText(m_mystery.address("mystery", "description"), "Description: ");
        add("## Intro");
        addPages(m_mystery.address("intro"));
        addExactLines(m_mystery.address("mystery"));
        addExactLines(m_mystery.address("restricted_locations"));
        for (const Step &step : m_mystery.steps())
            addStep(step);
        addExactLines(m_mystery.address("progress"));
        for (const Branch &branch : m_branches) {
            if (m_mod.document(branch.file).kind() == Kind::Enemy)
                addEnemy(branch.file);
        }
        for (const int card : m_mystery.cards())
            addCard(card);
        for (const int ending : m_mystery.endings())
            addEnding(ending);
        // Of sections that the mystery lacks.
        for (const SectionSpec &section : sectionSpecs(Kind::Mystery))
            addExactLines(m_mystery.address(section.name));
        return m_blocks.join("\n\n") + '\n';
    }

private:
    static QString plainName(const QString &title)
    {
        static const QRegularExpression marks(QString::fromUtf16(u"[()\\[\\]（）【】,;/:：、]| and |\\. "));
        const QString name = oneLine(readable(title)).replace(marks, " ").simplified();
        return escaped(name.isEmpty() ? QString("UNTITLED") : name);
    }

    QString uniqueName(const QString &title) const
    {
        const auto isTaken = [this](const QString &name) {
            return std::ranges::any_of(m_names,
                                       [&name](const QString &other) { return draftKey(other) == draftKey(name); });
        };
        QString name = plainName(title);
        for (int number = 2; isTaken(name); ++number)
            name = plainName(title) + ' ' + QString::number(number);
        return name;
    }

    void add(const QString &block) { m_blocks.append(block); }

    /// Empty if the text would be taken for more than text.
    QString prose(const Address &field, const QString &indent = {})
    {
        static const QRegularExpression marked(R"(^\s*([-*+>\[]|\(?(\d{1,2}|\w)[.)]\s|//|\(\())");
        const QStringList lines = readable(m_mod.value(field)).split('#');
        const std::optional<TextFit> fit = field.page() || field.key == "flavor" ? textFit(m_mod, field) : std::nullopt;
        if ((fit && fit->extraLines() > 0) || std::ranges::any_of(lines, [](const QString &line) {
                return hasLabel(line.trimmed()) || line.contains(marked) || outcomeLabelIn(line) >= 0;
            }))
            m_exact.insert(field);
        if (m_exact.contains(field))
            return {};
        QString text;
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const bool isBreak = index > 0 && !lines[index].isEmpty() && !lines[index - 1].isEmpty();
            text += (index == 0                   ? QString()
                         : isBreak                ? "  \n" + indent
                         : lines[index].isEmpty() ? QString('\n')
                                                  : '\n' + indent)
                + escaped(lines[index]);
        }
        return text;
    }

    void addText(const Address &field, const QString &label = {})
    {
        if (const QString text = prose(field); !text.isEmpty())
            add(label + text);
    }

    void addPages(const Address &section)
    {
        const Sequence pages(section);
        for (int page = 0; page < pages.length(m_mod); ++page) {
            if (page > 0)
                add("---");
            addText(pages.address(page));
        }
        addExactLines(section);
    }

    void addExactLines(const Address &section)
    {
        QStringList lines;
        for (const Field &field : sectionSpec(section.section)->fields) {
            const Address address = section.withKey(field.key);
            if (m_exact.remove(address))
                lines.append(escaped((section.file == m_item.file() ? section.section + '.' : QString()) + field.key
                                     + " = \"" + storedValue(readable(m_mod.value(address))) + '"')
                                 .replace(QRegularExpression(R"(\\_(?=[^"]*"[^"]*"$))"), "_"));
        }
        if (!lines.isEmpty())
            add(lines.join("  \n"));
    }

    void addStep(const Step &step)
    {
        const QString title = stepTitle(m_item, step.placeAddress);
        const QString place =
            step.isFinal() ? "final location: " + plainName(m_mystery.value("progress", "location")) : step.place;
        add(QString("## Step %1: %2(%3)")
                .arg(QString::number(step.index + 1), title.isEmpty() ? title : plainName(title) + ' ', place));
        addText(step.textAddress);
        const File *event = linkedFile(m_mod, step.eventAddress);
        if (event && m_written.contains(event->path()))
            add("### Event: " + m_names.value(event->path()));
        for (const Branch &branch : m_branches) {
            if (branch.step == step.index && m_mod.document(branch.file).kind() == Kind::Event)
                addEvent(branch.file);
        }
    }

    void addEvent(const QString &file)
    {
        const Event event(m_mod, file);
        m_written.insert(file);
        add("### Event: " + m_names.value(file));
        addText(event.address("flavor"));
        QStringList items;
        for (int option = 0; option < event.optionCount(); ++option) {
            items.append("- **" + buttonOf(event, option) + "**" + inBrackets(rulesOf(event, option)));
            for (const bool success : {true, false}) {
                if (success || event.canFail(option))
                    items.append((success ? "  - Success: " : "  - Failure: ")
                                 + prose(event.address(keys::outcome(option, success).text), "    ")
                                 + inBrackets(prizesOf(event, option, success)));
            }
        }
        add(items.join('\n'));
        addExactLines(event.address());
    }

    static QString buttonOf(const Event &event, int option)
    {
        const QString label = plainName(event.value(keys::option(option).label));
        return hasLabel(label) || isOnlyRules(label) ? "Option " + keys::capital(option) + ": " + label : label;
    }

    static QString inBrackets(const QStringList &phrases)
    {
        return phrases.isEmpty() ? QString() : " (" + phrases.join(", ") + ')';
    }

    static QStringList rulesOf(const Event &event, int option)
    {
        QStringList phrases;
        if (const QString test = event.test(option); event.canFail(option))
            phrases.append(findChoice(choices::stats(), test) ? test + " test" : "costs " + test.right(1) + " funds");
        if (const QString card = event.value(keys::option(option).required); !isBlank(card))
            phrases.append("needs " + plainName(card));
        return phrases;
    }

    QStringList prizesOf(const Event &event, int option, bool success) const
    {
        static const QHash<QString, QString> named{{"item", "item"},        {"itempool", "item pool"},
                                                   {"curse_ex", "curse"},   {"spell_ex", "spell"},
                                                   {"injury_ex", "injury"}, {"ally_ex", "ally"}};
        QStringList phrases;
        for (const Prize &prize : event.prizes(option, success)) {
            const File *linked = prize.spec && prize.spec->leadsOn() ? linkedFile(m_mod, prize.valueAddress) : nullptr;
            if (prize.works() != Works::Yes)
                continue;
            if (linked)
                phrases.append((prize.spec->value == PrizeValue::Enemy ? "fight " : "go to ")
                               + m_names.value(linked->path()));
            else if (prize.ending())
                phrases.append("ending " + keys::capital(*prize.ending()));
            else if (prize.card())
                phrases.append("gain card: " + plainName(m_mystery.value(keys::cardSection(*prize.card()), "name")));
            else if (named.contains(prize.code))
                phrases.append(named[prize.code] + ": " + plainName(prize.value));
            else if (prize.spec->value == PrizeValue::Nothing)
                phrases.append("random " + prize.code);
            else if (const std::optional<int> amount = wholeNumber(prize.value); amount && prize.spec->quantity)
                phrases.append(QString::asprintf("%+d ", *amount) + prize.code);
        }
        return phrases;
    }

    void addEnemy(const QString &file)
    {
        const Address enemy{file, "enemy"};
        const auto number = [&](const QString &key) {
            return QString::number(numberOrDefault(m_mod, enemy.withKey(key)));
        };
        add((number("ending") == "1" ? QString("## Boss: ") : QString("## Enemy: ")) + m_names.value(file));
        addText(enemy.withKey("intro"));
        add(QString("Health: %1, Power: %2, Damage: %3, Experience: %4")
                .arg(number("health"), number("power"), number("damagevalue"), number("exp")));
        addExactLines(enemy);
    }

    void addCard(int card)
    {
        const Address section = m_mystery.address(keys::cardSection(card));
        add("## Card: " + plainName(m_mod.value(section.withKey("name")))
            + (m_mod.value(section.withKey("trigger")) == "start" ? QString(" (from the start)") : QString()));
        addText(section.withKey("flavor"));
        addExactLines(section);
    }

    void addEnding(int ending)
    {
        const Address section = m_mystery.address(keys::endingSection(ending));
        add("## Ending " + keys::capital(ending) + ": " + plainName(m_mod.value(section.withKey("end_title"))));
        addPages(section);
        addText(m_mystery.summary(ending), "Summary: ");
    }

    const Item &m_item;
    const Snapshot &m_mod;
    const Mystery m_mystery;
    const QList<Branch> m_branches;
    QSet<Address> m_exact;
    QHash<QString, QString> m_names;
    QSet<QString> m_written;
    QStringList m_blocks;
};

} // namespace

QList<Address> storyDifferences(const Item &one, const Item &other)
{
    QList<Address> differing;
    compareFiles(one.snapshot(), one.file(), other.snapshot(), other.file(), differing);
    const QList<Branch> own = playedBranches(one);
    const QList<Branch> others = playedBranches(other);
    for (qsizetype index = 0; index < own.size(); ++index) {
        const Branch match = others.value(index);
        if (match.file.isEmpty() || match.step != own[index].step || match.depth != own[index].depth)
            differing.append(Address{own[index].file});
        else
            compareFiles(one.snapshot(), own[index].file, other.snapshot(), match.file, differing);
    }
    if (others.size() > own.size())
        differing.append(Address{one.file()});
    return differing;
}

Result<QString> draftOfMystery(const Item &mystery)
{
    if (mystery.kind() != Kind::Mystery)
        return Error{Tr::tr("Only a mystery can be written as a draft.")};
    // Reading it back shows what the plain words do not bring.
    constexpr int tries = 4;
    QSet<Address> exact;
    QList<Address> differing;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const QString text = MarkdownWriter(mystery, exact).write();
        const Result<Draft> draft = draftFromMarkdown(text);
        if (!draft)
            return draft.error();
        differing = storyDifferences(mystery, buildDraft(*draft, titleOfDraft(*draft)).mystery);
        if (differing.isEmpty())
            return text;
        exact.unite({differing.begin(), differing.end()});
    }
    return Error{Tr::tr("A draft cannot hold %1 as it is. Mend the mod's errors first.")
                     .arg(addressLabel(mystery.snapshot(), differing.first()))};
}

} // namespace itomaki
