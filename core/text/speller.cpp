#include "core/text/speller.h"

#include "core/base/limits.h"
#include "core/ito/writing.h"
#include "core/mod/sidecarfiles.h"
#include "core/text/counting.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QList<Span> wordsIn(const QString &text)
{
    const auto inWord = [&text](qsizetype at) {
        return at < text.size() && (text[at].isLetterOrNumber() || text[at].isMark())
            && !isUnspaced(text[at].unicode());
    };
    const auto joins = [&text](qsizetype at) {
        return at < text.size() && QStringView(u"'’\u00AD").contains(text[at]);
    };
    QList<Span> words;
    for (int at = 0; at < text.size(); ++at) {
        const int begin = at;
        while (inWord(at) || (at > begin && joins(at) && inWord(at + 1)))
            ++at;
        if (at > begin)
            words.append({begin, at});
    }
    return words;
}

QString plainSpelling(QString word)
{
    return withAccentsJoined(word.replace(u'’', '\'').remove(QChar::SoftHyphen));
}

} // namespace

Speller::Speller(std::shared_ptr<const Dictionary> dictionary, const Item &item, const GameText &game)
    : m_dictionary(std::move(dictionary))
{
    // The game's town, and the people of our example.
    accept("Shiokawa Chiyo Fumi Ume");
    for (int list = 0; list <= int(NameList::Cards); ++list) {
        if (NameList(list) != NameList::ItemPools)
            accept(gameNames(NameList(list)).join(' '));
    }
    accept(game.offered(NameList::Cards, "eng").join(' '));
    if (const Result<QStringList> own = modWords(item))
        accept(own->join(' '));
    for (const QString &file : item.ownedDocuments()) {
        const Document document = item.snapshot().document(file);
        for (const SectionSpec &section : sectionSpecs(document.kind())) {
            for (const Field &field : section.fields) {
                if (field.role == TextRole::ProperName || field.type == FieldType::Name)
                    accept(document.value(section.name, field.key));
            }
        }
    }
}

void Speller::accept(const QString &text)
{
    for (const Span span : wordsIn(text)) {
        const QString word = plainSpelling(span.in(text).toString()).toLower();
        m_accepted.insert(word.endsWith("'s") ? word.chopped(2) : word);
    }
}

QList<Span> Speller::misspellingsIn(const QString &text) const
{
    if (!m_dictionary)
        return {};
    QList<Span> words = wordsIn(text);
    words.removeIf([&](Span span) {
        // A stammer, as in "wh-what".
        const QStringView rest = QStringView(text).sliced(span.end);
        const bool stammers = rest.startsWith('-') && rest.sliced(1).startsWith(span.in(text), Qt::CaseInsensitive);
        if (span.length() < 2 || span.length() > limits::wordLength || stammers)
            return true;
        // An abbreviation is known with its dot, and the start of a compound with its hyphen.
        const QString word = span.in(text).toString();
        return isRight(word) || ((rest.startsWith('.') || rest.startsWith('-')) && isRight(word + rest.front()));
    });
    return words;
}

QList<Span> Speller::misspellingsIn(const Address &field, const QString &text) const
{
    const Field *spec = fieldSpec(field.section, field.key);
    return spec && spec->role == TextRole::Prose ? misspellingsIn(text) : QList<Span>();
}

QStringList Speller::suggestions(const QString &word) const
{
    constexpr int most = 8;
    if (!m_dictionary)
        return {};
    // Two swapped letters are the likeliest slip, but for "Teh" Hunspell thinks of eight other words first.
    const QString plain = plainSpelling(word);
    QStringList words;
    for (qsizetype at = 1; at < plain.size(); ++at) {
        QString swapped = plain;
        std::swap(swapped[at - 1], swapped[at]);
        if (isRight(swapped))
            words.append(swapped);
    }
    words += m_dictionary->suggestions(plain);
    // The text has its own dot.
    for (QString &suggestion : words)
        suggestion.chop(suggestion.endsWith('.') ? 1 : 0);
    words.removeAll(plain);
    words.removeDuplicates();
    return words.mid(0, most);
}

bool Speller::isRight(QString word) const
{
    word = plainSpelling(word);
    const QString lower = word.toLower();
    return m_accepted.contains(lower.endsWith("'s") ? lower.chopped(2) : lower)
        || std::ranges::any_of(word, [](QChar character) { return character.isDigit(); }) || m_dictionary->knows(word)
        || (word.contains('\'') && !m_dictionary->hasApostrophes()
            && std::ranges::all_of(word.split('\''),
                                   [this](const QString &part) { return part.size() < 2 || isRight(part); }));
}

Result<QStringList> modWords(const Item &item)
{
    const Result<QByteArray> bytes = readSidecarFile(item, wordsFileName);
    if (!bytes)
        return bytes.error();
    static const QRegularExpression lineEnds("[\r\n]+");
    return decodeText(*bytes).split(lineEnds, Qt::SkipEmptyParts);
}

Status addModWords(Snapshot &snapshot, const QString &itemFile, const QStringList &added)
{
    Result<QStringList> words = modWords({snapshot, itemFile});
    if (!words)
        return words.error();
    words->append(added);
    words->removeDuplicates();
    words->sort(Qt::CaseInsensitive);
    return writeSidecarFile(snapshot, itemFile, wordsFileName, words->join('\n').toUtf8() + '\n');
}

QList<Misspelling> findMisspellings(const Speller &speller, const QList<Address> &fields, const TextSource &textOf)
{
    QList<Misspelling> found;
    for (const Address &field : fields) {
        const QString text = textOf(field);
        for (const Span span : speller.misspellingsIn(field, text))
            found.append({field, span, span.in(text).toString()});
    }
    return found;
}

QList<Revision> correctionsOf(const QList<Misspelling> &misspellings, const QString &word, const TextSource &textOf)
{
    QList<Revision> revisions;
    // From the back, so that the spans hold.
    for (auto wrong = misspellings.rbegin(); wrong != misspellings.rend(); ++wrong) {
        if (revisions.isEmpty() || revisions.first().field != wrong->field)
            revisions.prepend({wrong->field, textOf(wrong->field), textOf(wrong->field)});
        QString &text = revisions.first().after;
        if (text.mid(wrong->span.begin, wrong->span.length()) == wrong->word)
            text.replace(wrong->span.begin, wrong->span.length(), storedValue(word));
    }
    revisions.removeIf([](const Revision &revision) { return revision.before == revision.after; });
    return revisions;
}

} // namespace itomaki
