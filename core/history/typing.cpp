#include "core/history/typing.h"

#include "core/ito/editortext.h"

namespace itomaki {
namespace {

struct Keystroke
{
    Span starts; ///< The first and the last place where it can have begun.
    QStringView removed;
    QStringView added;
};

Keystroke keystrokeBetween(QStringView before, QStringView after)
{
    const int head = int(std::ranges::mismatch(before, after).in1 - before.begin());
    const int tail =
        int(std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
    const int shorter = int(std::min(before.size(), after.size()));
    const int first = std::min(head, shorter - tail);
    return {{first, head}, before.sliced(first).chopped(tail), after.sliced(first).chopped(tail)};
}

bool isOneKey(QStringView text)
{
    return text.size() <= 1 || text == u"\r\n"
        || (text.size() == 2 && text.back().isSurrogate() && text.front().isSurrogate());
}

bool overlap(Span one, Span other)
{
    return one.begin <= other.end && other.begin <= one.end;
}

} // namespace

bool TypingRun::continuesWith(const Address &address, const QString &before, const QString &after)
{
    const Keystroke key = keystrokeBetween(before, after);

    const bool deletes = !key.removed.isEmpty();
    const bool single = isOneKey(key.removed) && isOneKey(key.added) && deletes == key.added.isEmpty();
    const bool continues = address == m_address && !m_pause.hasExpired() && single && (m_deleting || !deletes)
        && overlap(m_carets, {key.starts.begin, key.starts.end + int(key.removed.size())});

    m_address = isOneKey(key.added) ? address : Address();
    m_carets = {key.starts.begin + int(key.added.size()), key.starts.end + int(key.added.size())};
    m_deleting = single && deletes;
    return continues;
}

int caretAfter(const QString &before, const QString &after)
{
    const Splice change = narrowed({{0, int(before.size())}, after}, before);
    return change.span.begin + int(change.text.size());
}

} // namespace itomaki
