#include "core/schema/gametext.h"

#include <algorithm>

namespace itomaki {
namespace {

/// Pools and characters are named by codes, which no language changes.
bool isTranslated(NameList list)
{
    return list != NameList::ItemPools && list != NameList::Characters;
}

QStringList filesWith(NameList list)
{
    if (list == NameList::Cards)
        return {"woh_small", "woh_spell", "woh_perk"};
    if (list == NameList::Items || list == NameList::Allies)
        return {"woh_small"};
    return {list == NameList::Spells ? QString("woh_spell") : QString("woh_perk")};
}

/// The game's names are short and in capitals, and its descriptions are neither.
bool looksLikeName(const QString &line)
{
    constexpr int longest = 40;
    const auto isProse = [](QChar c) {
        return (c.isLower() && c != u'ß') || QStringView(u"#:%+[<。、！？，").contains(c);
    };
    return !line.isEmpty() && line.size() <= longest && line.front().isLetterOrNumber()
        && std::ranges::any_of(line, [](QChar c) { return c.isLetter(); }) && std::ranges::none_of(line, isProse);
}

QStringList sortedOnce(QStringList names)
{
    names.removeAll(QString());
    names.removeDuplicates();
    names.sort();
    return names;
}

} // namespace

GameText::GameText(LanguageFiles files) : m_files(std::move(files))
{
    for (const LanguageLines &language : std::as_const(m_files.languages)) {
        for (const QStringList &lines : language) {
            for (const QString &line : lines)
                m_lines.insert(line);
        }
    }
    m_lines.remove({});
    std::ranges::copy_if(std::as_const(m_lines), std::back_inserter(m_candidates), looksLikeName);
    m_candidates.sort();
}

GameText GameText::read(const QString &gameFolder, const Progress &progress)
{
    return gameFolder.isEmpty() ? GameText() : GameText(readLanguageFiles(gameFolder, progress));
}

bool GameText::knows(NameList list, const QString &name) const
{
    return isTranslated(list) && m_lines.contains(name);
}

QStringList GameText::offered(NameList list, const QString &language) const
{
    if (!isTranslated(list) || !m_files.languages.contains(language))
        return gameNames(list);
    const LanguageLines english = m_files.languages.value("eng");
    const LanguageLines spoken = m_files.languages.value(language);
    const QSet<QString> ours(gameNames(list).begin(), gameNames(list).end());
    const QSet<QString> cards(acceptedNames(NameList::Cards).begin(), acceptedNames(NameList::Cards).end());

    QStringList names = language == "eng" ? gameNames(list) : QStringList();
    if (list == NameList::Cards)
        names.append(anyLightSource);
    for (auto file = spoken.begin(); file != spoken.end(); ++file) {
        const QStringList originals = english.value(file.key());
        const bool holdsList = filesWith(list).contains(file.key());
        for (qsizetype line = 0; line < file->size(); ++line) {
            // Our lists tell what a line is by its English. One that they lack goes by its file and its looks.
            const QString original = originals.value(line);
            if (ours.contains(original) || (holdsList && !cards.contains(original) && looksLikeName(file->at(line))))
                names.append(file->at(line));
        }
    }
    return sortedOnce(names);
}

QString GameText::respelt(NameList list, const QString &name, const QString &language) const
{
    if (!isTranslated(list) || name == anyLightSource)
        return name;
    const LanguageLines wanted = m_files.languages.value(language);
    const auto counterparts = [&](const LanguageLines &spoken, const QStringList &files) {
        QStringList found;
        for (const QString &file : files) {
            const QStringList lines = spoken.value(file);
            for (qsizetype line = lines.indexOf(name); line >= 0; line = lines.indexOf(name, line + 1))
                found.append(wanted.value(file).value(line));
        }
        return sortedOnce(found);
    };
    // One word may name an item and a spell, or different things in two languages. So the likeliest place comes first.
    for (const QString &code : QStringList{"eng", language} + languages()) {
        const LanguageLines spoken = m_files.languages.value(code);
        for (const QStringList &files : {filesWith(list), spoken.keys()}) {
            if (const QStringList found = counterparts(spoken, files); !found.isEmpty())
                return found.size() == 1 ? found.first() : QString();
        }
    }
    return {};
}

QStringList GameText::candidates(NameList list) const
{
    return isTranslated(list) ? m_candidates : QStringList();
}

const Choices &gameLanguages()
{
    using namespace Qt::StringLiterals;
    static const Choices list{{"eng", "English"},     {"fra", u"Français"_s}, {"ger", "Deutsch"},
                              {"pol", "Polski"},      {"jap", u"日本語"_s},   {"kor", u"한국어"_s},
                              {"chs", u"简体中文"_s}, {"cht", u"繁體中文"_s}};
    return list;
}

} // namespace itomaki
