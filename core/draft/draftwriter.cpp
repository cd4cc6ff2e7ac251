#include "core/draft/draftwriter.h"

#include "core/base/tr.h"
#include "core/edits/sequence.h"
#include "core/mod/labels.h"
#include "core/screens/flow.h"
#include "core/screens/font.h"
#include "core/screens/glyphs.h"
#include "core/screens/regions.h"
#include "core/sidecar/notes.h"

#include <QRegularExpression>

namespace itomaki {

QString DraftWriter::valueOf(const QString &words)
{
    // The game would take the sign for a line break.
    static const QRegularExpression number("#(?=\\d)");
    return withLookAlikes(storedValue(withAccentsJoined(words).replace(number, "No. ").replace('#', ' '))).trimmed();
}

QString DraftWriter::valueOf(const PlanText &text)
{
    QString value;
    for (const PlanLine &line : text) {
        if (!value.isEmpty() && !line.words.isEmpty())
            value += line.before == Passage::Break::None ? u" " : line.before == Passage::Break::Line ? u"#" : u"##";
        value += valueOf(line.words);
    }
    return value;
}

void DraftWriter::put(const Address &field, const PlanText &text)
{
    if (const QString value = valueOf(text); !value.isEmpty())
        m_mod.setValue(field, field.takesLines() ? value : oneLine(value));
    for (const PlanLine &line : text)
        landing(line.passage).address = field;
}

void DraftWriter::putButton(const Address &field, const PlanText &text)
{
    put(field, text);
    // The game does not wrap a button.
    if (const std::optional<Region> box = regionOfField(m_mod, field); box && m_mod.has(field))
        m_mod.setValue(field, font::wrap(m_mod.value(field), box->width).join('#').replace(" #", "#"));
}

void DraftWriter::putPages(const Address &section, const PlanText &text)
{
    const Sequence rows(section);
    QList<PlanText> sheets;
    for (const PlanLine &line : text) {
        if (sheets.isEmpty() || line.before == Passage::Break::Page)
            sheets.emplaceBack();
        sheets.last().append(line);
    }
    const Region box = regionOfField(m_mod, rows.address(0)).value_or(Region());
    int row = 0;
    for (const PlanText &sheet : std::as_const(sheets)) {
        const int first = row;
        QString rest = valueOf(sheet);
        for (; !rest.isEmpty() && row < rows.capacity(); ++row)
            m_mod.setValue(rows.address(row), takePage(rest, box));
        for (const PlanLine &line : sheet) {
            constexpr int telling = 24;
            int page = first;
            while (page < row && !m_mod.value(rows.address(page)).contains(valueOf(line.words).left(telling)))
                ++page;
            landing(line.passage).address = page < row ? rows.address(page)
                : rest.isEmpty()                       ? rows.address(first)
                                                       : noteOn(m_mod, section);
        }
        if (!rest.isEmpty())
            keep(section, shownValue(rest), Tr::tr("The four pages are full."));
    }
}

void DraftWriter::land(const QList<int> &passages, const Address &address)
{
    for (const int passage : passages) {
        if (landing(passage).address.isNull())
            landing(passage).address = address;
    }
}

void DraftWriter::keep(const Address &part, const QString &words, const QString &reason)
{
    constexpr int beginning = 60;
    const QString start =
        words.simplified().size() > beginning ? words.simplified().left(beginning) + u'…' : words.simplified();
    const QString why = reason.isEmpty() ? Tr::tr("This is no part of the story.") : reason;
    m_leftOver.append((why + ' ' + (words.isEmpty() ? QString() : Tr::tr("Kept as a note: %1").arg(start))).trimmed());
    const Address address = noteOn(m_mod, part);
    const QString text = (reason + '\n' + words).trimmed();
    const auto note = std::ranges::find(m_notes, address, &std::pair<Address, QString>::first);
    if (note == m_notes.end())
        m_notes.append({address, text});
    else
        note->second += "\n\n" + text;
}

void DraftWriter::keepPassages(const Address &part, const QList<int> &passages, const QString &reason)
{
    QStringList lines;
    for (const int passage : passages) {
        lines.append(m_draft[passage].text);
        landing(passage).address = noteOn(m_mod, part);
    }
    if (!lines.isEmpty())
        keep(part, lines.join('\n'), reason);
}

void DraftWriter::finish(const QString &itemFile, BuiltDraft &built)
{
    // A draft is far smaller than the sidecar's limit, and the sidecar is new.
    for (const auto &[address, text] : std::as_const(m_notes))
        std::ignore = setNote(m_mod, itemFile, address, text);
    built.mystery = {m_mod, itemFile};
    built.landings = m_landings;
    built.leftOver = m_leftOver;
}

} // namespace itomaki
