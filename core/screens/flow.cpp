#include "core/screens/flow.h"

#include "core/project/sequence.h"
#include "core/screens/textfit.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

QString withoutOuterBreaks(QString text)
{
    static const QRegularExpression outer("^[\\s#]+|[\\s#]+$");
    return text.remove(outer);
}

/// The length of the longest start of `text` that ends at one of `breaks` and fits; 0 if none does.
qsizetype longestFitting(const QString &text, const QRegularExpression &breaks, const Region &box)
{
    qsizetype best = 0;
    for (const QRegularExpressionMatch &match : breaks.globalMatch(text)) {
        if (fitText(withoutOuterBreaks(text.first(match.capturedEnd())), box).extraLines() > 0)
            break;
        best = match.capturedEnd();
    }
    return best;
}

/// Stops once there are more than `most` pages.
QStringList paginate(QString text, const Region &box, int most)
{
    static const QRegularExpression sentenceEnds(
        QString::fromUtf16(u"[.!?…]+['’”»)\\]>]*(?=\\s|#|$)|[。！？]+[」』]*|#|$"));
    static const QRegularExpression wordEnds(QString::fromUtf16(u"\\S(?=\\s|$)|、"));
    QStringList pages;
    for (text = withoutOuterBreaks(text); !text.isEmpty() && pages.size() <= most;) {
        qsizetype length = longestFitting(text, sentenceEnds, box);
        if (length == 0)
            length = longestFitting(text, wordEnds, box);
        pages.append(withoutOuterBreaks(text.first(length)));
        text = withoutOuterBreaks(text.sliced(length));
    }
    return pages;
}

} // namespace

bool flowText(Snapshot &snapshot, const Address &page)
{
    const Sequence pages(page);
    const std::optional<int> first = page.page();
    const std::optional<Region> box = regionOfField(snapshot, page);
    if (!first || !box || fitText(snapshot.value(page), *box).extraLines() == 0)
        return false;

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
    return true;
}

} // namespace itomaki
