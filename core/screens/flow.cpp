#include "core/screens/flow.h"

#include "core/base/tr.h"
#include "core/edits/copying.h"
#include "core/edits/links.h"
#include "core/edits/sequence.h"
#include "core/mod/event.h"
#include "core/schema/keys.h"
#include "core/screens/textfit.h"
#include "core/sidecar/following.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QString withoutOuterBreaks(QString text)
{
    static const QRegularExpression outer("^[\\s#]+|[\\s#]+$");
    return text.remove(outer);
}

enum class BreakAt { Paragraph, Sentence, Word };

/// The longest start of `text` that fits and ends at such a break, or failing that a lesser one; 0 if none does. It
/// stops at the end that is nearest to `enough`.
qsizetype longestFitting(const QString &text, const Region &box, qsizetype enough, BreakAt preferred)
{
    static const QRegularExpression paragraphEnds("#+");
    static const QRegularExpression sentenceEnds(
        QString::fromUtf16(u"[.!?…]+['’”»)\\]>]*(?=\\s|#|$)|[。！？]+[」』]*|#|$"));
    static const QRegularExpression wordEnds(QString::fromUtf16(u"\\S(?=\\s|$)|、"));
    qsizetype best = 0;
    for (const QRegularExpression *breaks : QList{&paragraphEnds, &sentenceEnds, &wordEnds}.mid(int(preferred))) {
        for (const QRegularExpressionMatch &match : breaks->globalMatch(text)) {
            const qsizetype end = match.capturedEnd();
            const bool overshoots = (best > 0 && end - enough > enough - best) || (end == text.size() && enough < end);
            if (overshoots || fitText(withoutOuterBreaks(text.first(end)), box).extraLines() > 0)
                break;
            best = end;
        }
        if (best > 0)
            break;
    }
    return best;
}

/// Takes one of `shares` equal parts off the text, or as much as fits.
QString takeStart(QString &text, const Region &box, int shares = 1, BreakAt preferred = BreakAt::Sentence)
{
    const qsizetype length = longestFitting(text, box, text.size() / shares, preferred);
    QString start = withoutOuterBreaks(text.first(length));
    text = withoutOuterBreaks(text.sliced(length));
    return start;
}

/// Empty if the text is too short for three.
QStringList thirdsOf(const QString &text, const Region &box)
{
    QStringList thirds;
    for (const BreakAt preferred : {BreakAt::Paragraph, BreakAt::Sentence}) {
        QString rest = withoutOuterBreaks(text);
        thirds = {takeStart(rest, box, 3, preferred), takeStart(rest, box, 2, preferred), rest};
        if (thirds.contains(QString()))
            thirds.clear();
        else if (fitText(rest, box).extraLines() == 0)
            break;
    }
    return thirds;
}

/// Stops once there are more than `most` pages.
QStringList paginate(QString text, const Region &box, int most)
{
    QStringList pages;
    for (text = withoutOuterBreaks(text); !text.isEmpty() && pages.size() <= most;)
        pages.append(takeStart(text, box));
    return pages;
}

/// `texts` are those of the pages from `first` on. A page whose text is not among them has been cut anew.
Moves movesOfFlow(const Snapshot &before, const Address &first, const QStringList &texts)
{
    const Sequence pages(first);
    const int start = first.position().row;
    Moves moves;
    for (int row = start; row < pages.capacity(); ++row) {
        const Address page = pages.address(row);
        if (const qsizetype now = texts.lastIndexOf(before.value(page)); now >= 0)
            moves.add(page, pages.address(start + int(now)));
        else
            moves.doubt(page);
    }
    return moves;
}

/// The options go to the second event. The text is in three pieces, of which the first keeps its translation.
Status followSplit(Snapshot &snapshot, const Snapshot &before, const QString &event, const QString &second)
{
    const Address section{event, "event"};
    Moves moves;
    moves.doubt(section.withKey("flavor"));
    for (const QStringList &option : seriesKeys(section.section)) {
        for (const QString &key : option)
            moves.add(section.withKey(key), section.withKey(key).inFile(second));
    }
    followMoves(snapshot, before, moves);
    Moves copies;
    for (const Field &field : sectionSpec(section.section)->fields) {
        if (field.position.series == Series::None && field.key != "flavor")
            copies.add(section.withKey(field.key), {second, section.section, field.key});
    }
    const QString owner = ownerOf(snapshot, event).file();
    return carryAlong(snapshot, owner, {snapshot, owner}, copies);
}

} // namespace

QString takePage(QString &text, const Region &box)
{
    QString page = fitText(text, box).extraLines() > 0 ? takeStart(text, box) : QString();
    // All of it, if it fits or has no place to break.
    return page.isEmpty() ? std::exchange(text, {}) : page;
}

bool flowText(Snapshot &snapshot, const Address &page)
{
    const Sequence pages(page);
    const std::optional<int> first = page.page();
    const std::optional<Region> box = regionOfField(snapshot, page);
    if (!first || !box || fitText(snapshot.value(page), *box).extraLines() == 0)
        return false;

    const Snapshot before = snapshot;
    QStringList later;
    for (int row = *first + 1; row < pages.capacity(); ++row) {
        if (pages.isUsed(snapshot, row))
            later.append(snapshot.value(pages.address(row)));
    }
    // The later pages stay whole and move back. Only where they then lack room are they flowed too.
    const int room = pages.capacity() - *first;
    QStringList texts = paginate(snapshot.value(page), *box, room) + later;
    if (texts.size() > room)
        texts = paginate((QStringList{snapshot.value(page)} + later).join("##"), *box, room);
    if (texts.size() > room)
        return false;

    for (int row = *first; row < pages.capacity(); ++row) {
        if (row - *first < texts.size())
            snapshot.setValue(pages.address(row), texts[row - *first]);
        else if (pages.isUsed(snapshot, row))
            snapshot.removeKey(pages.address(row));
    }
    followMoves(snapshot, before, movesOfFlow(before, page, texts));
    return true;
}

Result<QString> splitEvent(Snapshot &snapshot, const QString &event)
{
    const Event first(snapshot, event);
    const QStringList thirds = thirdsOf(first.value("flavor"), eventTextRegion(snapshot.document(event)));
    if (thirds.isEmpty())
        return Error{Tr::tr("This event's text is too short to be split.")};

    const Snapshot before = snapshot;
    Copier copier(snapshot, event, snapshot, true);
    if (const Status copied = copier.copy({event}); !copied)
        return copied.error();
    const QString second = copier.pathOf(event);
    snapshot.setValue(first.address("flavor").inFile(second), thirds[2]);
    if (const Status followed = followSplit(snapshot, before, event, second); !followed)
        return followed.error();

    for (int option = keys::maxOptions - 1; option >= 0; --option)
        Sequence::options(event).remove(snapshot, option);
    const keys::Outcome outcome = keys::outcome(0, true);
    const KeyValues values{{"flavor", thirds[0]},
                           {"options", "1"},
                           {keys::option(0).label, Tr::tr("go on")},
                           {keys::option(0).test, "story"},
                           {outcome.text, thirds[1]}};
    for (const auto &[key, value] : values)
        snapshot.setValue(first.address(key), value);
    if (first.endsMystery())
        snapshot.setValue(first.address("ending"), "0");
    if (const Status linked = linkPart(snapshot, first.address(outcome.prize), {second}); !linked)
        return linked.error();
    return second;
}

} // namespace itomaki
