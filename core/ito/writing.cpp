#include "core/ito/writing.h"

#include <QRegularExpression>

#include <algorithm>

namespace itomaki {
namespace {

QString quotedValue(const QString &value)
{
    return '"' + value + '"';
}

QString spellNew(const QString &value, bool bare)
{
    return bare && (value.isEmpty() || isBareNumber(value)) ? value : quotedValue(value);
}

bool survivesBare(const QString &value)
{
    return !value.isEmpty() && value == value.trimmed() && !value.contains('#') && !value.contains(';')
        && !QStringView(u"'“”„\uFEFF").contains(value.front()) && !value.endsWith(QChar::ByteOrderMark);
}

Splice respell(const Entry &entry, const QString &value, bool bare)
{
    // Only a double quote marks the line of an odd key as a key's, and stops an open value above it.
    if (entry.quoting != Quoting::Double && !isPlainKey(entry.key))
        return {entry.spelling, quotedValue(value)};
    if (entry.quoting == Quoting::Double || (entry.quoting == Quoting::Single && !value.contains('\'')))
        return {entry.valueSpan, value};
    if (entry.quoting != Quoting::Bare || entry.value.isEmpty())
        return {entry.spelling, spellNew(value, bare && !value.isEmpty())};
    // Bare text would swallow a comment after it.
    const bool staysBare = isBareNumber(value) || (entry.trailer.isEmpty() && survivesBare(value));
    return {entry.spelling, staysBare ? value : spellNew(value, bare && entry.trailer.isEmpty())};
}

/// The item that comes closest before `name` in the format's order; the last item if the order lacks `name`.
template <typename Item, typename Find>
const Item *predecessor(const QStringList &order, const QString &name, const QList<Item> &items, Find find)
{
    const qsizetype rank = order.indexOf(name.toLower());
    if (rank < 0)
        return items.isEmpty() ? nullptr : &items.last();
    for (qsizetype earlier = rank - 1; earlier >= 0; --earlier) {
        if (const Item *item = find(order[earlier]))
            return item;
    }
    return nullptr;
}

const Entry *anyEntry(const Document &document)
{
    const auto found = std::ranges::find_if(document.sections(), [](const Section &s) { return !s.entries.isEmpty(); });
    return found == document.sections().end() ? nullptr : &found->entries.first();
}

/// A `key="value"` line, indented and spaced like `model`.
QString entryLine(const Document &document, const Entry *model, const QString &key, const QString &spelling)
{
    if (!model)
        return key + '=' + spelling;
    // Other kinds of space would hide the key from the game.
    const auto plain = [&](Span span) {
        return span.in(document.text()).toString().removeIf([](QChar c) { return c != ' ' && c != '\t' && c != '='; });
    };
    return plain({document.lines()[model->line].span.begin, model->keySpan.begin}) + key
        + plain({model->keySpan.end, model->spelling.begin}) + spelling;
}

/// Adds lines below one, in such a way that a file without a final line end stays without.
Splice linesAfter(const Document &document, int index, const QStringList &added)
{
    const Line &line = document.lines()[index];
    const QString end = line.lineEnd().isEmpty() ? document.lineEnd() : line.lineEnd().in(document.text()).toString();
    return {{line.span.end, line.span.end}, end + added.join(end)};
}

bool separatesSections(const Document &document)
{
    return document.sections().size() < 2
        || std::ranges::any_of(
               document.sections(),
               [&](const Section &section) {
                   return section.line > 0 && document.lines()[section.line - 1].kind != LineKind::Entry;
               });
}

Splice addKey(const Document &document, const Section &section, const QString &key, const QString &spelling,
              const Placement &placement)
{
    const Entry *above =
        predecessor(placement.keyOrder, key, section.entries, [&](const QString &name) { return section.entry(name); });
    const QString line = entryLine(document, above ? above : anyEntry(document), key, spelling);
    return linesAfter(document, above ? above->lastLine : section.line, {line});
}

Splice addSection(const Document &document, const QString &name, const QString &line, const Placement &placement)
{
    QStringList added{'[' + name + ']', line};
    const QStringList gap = separatesSections(document) ? QStringList{QString()} : QStringList();
    const Section *above = predecessor(placement.sectionOrder, name, document.sections(),
                                       [&](const QString &earlier) { return document.section(earlier); });
    if (above)
        return linesAfter(document, above->entries.isEmpty() ? above->line : above->entries.last().lastLine,
                          gap + added);

    const QString end = document.lineEnd();
    if (!document.sections().isEmpty()) {
        const int top = document.lines()[document.sections().first().line].span.begin;
        return {{top, top}, (added + gap).join(end) + end};
    }
    if (!document.lines().isEmpty())
        return linesAfter(document, int(document.lines().size()) - 1, added);
    return {{}, added.join(end) + end};
}

Splice lineRemoval(const Document &document, int first, int last)
{
    return {{document.lines()[first].span.begin, document.lines()[last].next}, {}};
}

/// Removing the last line of a file that had no final line end must not leave one behind.
Document withoutLines(const Document &document, const QList<Splice> &removals)
{
    const Document result = document.spliced(removals);
    if (result.lines().isEmpty() || !document.lines().last().lineEnd().isEmpty())
        return result;
    return result.spliced({{result.lines().last().lineEnd(), {}}});
}

} // namespace

QString storedValue(QString text)
{
    text.replace("\r\n", "#").replace('"', '\'');
    for (const QChar lineBreak : QStringView(u"\r\n\v\u2028\u2029"))
        text.replace(lineBreak, '#');
    return text;
}

QString withAccentsJoined(const QString &text)
{
    static const QRegularExpression accented(R"(\P{M}\p{M}+)");
    QString joined;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : accented.globalMatch(text)) {
        joined +=
            text.sliced(done, match.capturedStart() - done) + match.captured().normalized(QString::NormalizationForm_C);
        done = match.capturedEnd();
    }
    return joined + text.sliced(done);
}

QString shownValue(QString value)
{
    return value.replace('#', '\n');
}

bool isValidName(const QString &name)
{
    const auto isReserved = [](QChar c) { return !c.isPrint() || QStringView(u"[]=\"#;").contains(c); };
    return !name.isEmpty() && name == name.trimmed() && std::ranges::none_of(name, isReserved);
}

Document withValue(const Document &document, const QString &section, const QString &key, const QString &value,
                   const Placement &placement)
{
    const QString stored = storedValue(value);
    if (const Entry *entry = document.entry(section, key))
        return entry->value == stored ? document : document.spliced({respell(*entry, stored, placement.bare)});

    const QString spelling = spellNew(stored, placement.bare && !stored.isEmpty());
    if (const Section *found = document.section(section))
        return document.spliced({addKey(document, *found, key, spelling, placement)});
    const QString line = entryLine(document, anyEntry(document), key, spelling);
    return document.spliced({addSection(document, section, line, placement)});
}

Document withoutKey(const Document &document, const QString &section, const QString &key)
{
    const Section *found = document.section(section);
    if (!found)
        return document;
    QList<Splice> removals;
    for (const Entry &entry : found->entries) {
        if (entry.key.compare(key, Qt::CaseInsensitive) == 0)
            removals.append(entry.trailer.isEmpty() ? lineRemoval(document, entry.line, entry.lastLine)
                                                    : Splice{entry.spelling, quotedValue({})});
    }
    return withoutLines(document, removals);
}

Document withoutSection(const Document &document, const QString &section)
{
    QList<Splice> removals;
    for (const Section &candidate : document.sections()) {
        if (candidate.name.compare(section, Qt::CaseInsensitive) != 0)
            continue;
        const bool gapAbove = candidate.line > 0 && document.lines()[candidate.line - 1].kind == LineKind::Blank;
        removals.append(lineRemoval(document, candidate.line - gapAbove, candidate.line));
        for (const Entry &entry : candidate.entries) {
            const QStringView trailer = entry.trailer.in(document.text());
            const bool commented = trailer.startsWith(';') || trailer.startsWith('#');
            removals.append(commented ? Splice{{entry.keySpan.begin, entry.trailer.begin}, {}}
                                      : lineRemoval(document, entry.line, entry.lastLine));
        }
    }
    return withoutLines(document, removals);
}

} // namespace itomaki
