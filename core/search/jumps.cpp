#include "core/search/jumps.h"

#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/mod/relevance.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/steptitles.h"

namespace itomaki {

namespace {

enum Distance { Whole, Start, WordStarts, Initials, InWords };

/// In lower case and without accents or punctuation.
QStringList plainWords(const QString &text)
{
    QString plain;
    for (const QChar character : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (character.category() != QChar::Mark_NonSpacing)
            plain += character.isLetterOrNumber() || character.isSurrogate() ? character : ' ';
    }
    return plain.split(' ', Qt::SkipEmptyParts);
}

bool beginWords(QStringView letters, const QStringList &words)
{
    for (const QString &word : words)
        letters = letters.sliced(std::ranges::mismatch(letters, word).in1 - letters.begin());
    return letters.isEmpty();
}

class JumpList
{
public:
    JumpList(const Item &item, QString typed) : m_item(item), m_snapshot(item.snapshot()), m_typed(std::move(typed)) {}

    void offer(Jump jump, int leastDistance = Whole)
    {
        if (const std::optional<int> distance = distanceTo(m_typed, jump.title)) {
            jump.distance = std::max(*distance, leastDistance);
            m_jumps.append(jump);
        }
    }

    void addFile(const QString &file)
    {
        const Kind kind = m_snapshot.file(file)->isIto() ? m_snapshot.document(file).kind() : Kind::Unknown;
        addPart(partOf(m_snapshot, {file}));
        for (const SectionSpec &section : sectionSpecs(kind)) {
            for (const Field &field : section.fields)
                addField({file, section.name, field.key}, field);
        }
    }

    void addPhrase(const Address &subject, const QString &text)
    {
        const int at = int(text.indexOf(m_typed, 0, Qt::CaseInsensitive));
        if (at >= 0 && !m_typed.isEmpty())
            m_jumps.append({Jump::Kind::Phrase,
                            excerptAround(text, at),
                            addressLabel(m_snapshot, subject),
                            subject,
                            Span{at, at + int(m_typed.size())},
                            {},
                            WordStarts});
    }

    QList<Jump> best()
    {
        std::ranges::stable_sort(m_jumps, {}, [](const Jump &jump) { return std::pair(jump.distance, jump.kind); });
        return m_jumps.mid(0, mostJumps);
    }

private:
    void addPart(const Address &part)
    {
        // A picture is often named after the part that shows it, which is the likelier aim.
        if (!m_parts.contains(part))
            offer({.title = authorsTitle(m_item, part), .address = part},
                  m_snapshot.file(part.file)->isIto() ? Whole : InWords);
        m_parts.insert(part);
    }

    void addField(const Address &address, const Field &field)
    {
        const bool numbered = field.position.series == Series::Steps || field.position.series == Series::Pages;
        if (!isRelevant(m_snapshot, address)
            || (numbered && field.position.row > 0
                && !isRowWritten(m_snapshot.document(address.file), address.section, field.position.row)))
            return;
        addPart(partOf(m_snapshot, address));
        if (m_typed.isEmpty())
            return;
        const QString label = addressLabel(m_snapshot, address);
        const QString value =
            field.role == TextRole::Identifier ? QString() : m_snapshot.value(address).replace('#', ' ');
        offer({Jump::Kind::Field, label, value.left(excerptLength).simplified(), address});
        addPhrase(address, value);
    }

    const Item &m_item;
    const Snapshot &m_snapshot;
    QString m_typed;
    QSet<Address> m_parts;
    QList<Jump> m_jumps;
};

} // namespace

std::optional<int> distanceTo(const QString &typed, const QString &title)
{
    const QStringList wanted = plainWords(typed);
    const QStringList words = plainWords(title);
    if (wanted.isEmpty())
        return isBlank(typed) ? std::optional<int>(Whole) : std::nullopt;
    if (wanted == words)
        return Whole;
    const QString joined = ' ' + words.join(' ');
    if (joined.startsWith(' ' + wanted.join(' ')))
        return Start;
    if (std::ranges::all_of(wanted, [&](const QString &word) { return joined.contains(' ' + word); }))
        return WordStarts;
    if (wanted.size() == 1 && beginWords(wanted.first(), words))
        return Initials;
    if (std::ranges::all_of(wanted, [&](const QString &word) { return joined.contains(word); }))
        return InWords;
    return std::nullopt;
}

QList<Jump> findJumps(const Item &item, const QStringList &files, const QList<Jump> &commands, const QString &typed,
                      const Progress &progress)
{
    JumpList list(item, typed.trimmed());
    QStringList all = files + item.ownedFiles();
    all.removeDuplicates();
    for (const QString &file : std::as_const(all)) {
        if (item.snapshot().file(file) && !isInSidecar(file) && !isCancelled(progress))
            list.addFile(file);
    }
    if (const Result<QList<Note>> notes = notesOf(item)) {
        for (const Note &note : *notes)
            list.addPhrase(note.address, note.text);
    }
    for (const Jump &command : commands)
        list.offer(command);
    return list.best();
}

} // namespace itomaki
