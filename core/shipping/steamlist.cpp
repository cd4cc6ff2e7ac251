#include "core/shipping/steamlist.h"

#include <algorithm>
#include <optional>

namespace itomaki {
namespace {

struct VdfToken
{
    enum Type { End, Open, Close, Word } type = End;
    QString text;
};

/// Splits Valve's KeyValues text into braces and words, quoted or bare.
class VdfScanner
{
public:
    explicit VdfScanner(QStringView text) : m_rest(text) {}

    VdfToken next()
    {
        skipSpaceAndComments();
        if (m_rest.isEmpty())
            return {};
        const QChar first = take();
        if (first == '{' || first == '}')
            return {first == '{' ? VdfToken::Open : VdfToken::Close};
        return first == '"' ? quotedWord() : bareWord(first);
    }

private:
    QChar take()
    {
        const QChar first = m_rest.front();
        m_rest = m_rest.sliced(1);
        return first;
    }

    void skipSpaceAndComments()
    {
        for (bool comment = false; !m_rest.isEmpty(); take()) {
            comment = m_rest.front() != '\n' && (comment || m_rest.startsWith(u"//"));
            if (!comment && !m_rest.front().isSpace())
                return;
        }
    }

    VdfToken quotedWord()
    {
        QString text;
        while (!m_rest.isEmpty()) {
            const QChar c = take();
            if (c == '"')
                return {VdfToken::Word, text};
            // Any other backslash stays, since people who edit the file by hand do not double them.
            const bool escape = c == '\\' && (m_rest.startsWith('\\') || m_rest.startsWith('"'));
            text += escape ? take() : c;
        }
        return {};
    }

    VdfToken bareWord(QChar first)
    {
        QString text(first);
        while (!m_rest.isEmpty() && !m_rest.front().isSpace() && !QStringView(u"{}\"").contains(m_rest.front()))
            text += take();
        return {VdfToken::Word, text};
    }

    QStringView m_rest;
};

bool namesLibrary(const QString &key, qsizetype depth)
{
    if (depth == 1)
        return !key.isEmpty() && std::ranges::all_of(key, [](QChar c) { return c.isDigit(); });
    return depth == 2 && key.compare(QLatin1String("path"), Qt::CaseInsensitive) == 0;
}

QStringList pathsUnder(const QByteArray &bytes, bool (*isWanted)(const QString &key, qsizetype depth))
{
    const QString text = QString::fromUtf8(bytes);
    VdfScanner scanner(text);
    QStringList folders;
    std::optional<QString> key;
    // A count instead of recursion, so that no nesting can overflow the stack.
    qsizetype depth = 0;
    for (VdfToken token = scanner.next(); token.type != VdfToken::End; token = scanner.next()) {
        if (token.type == VdfToken::Word && !key) {
            key = token.text;
            continue;
        }
        if (token.type != VdfToken::Word)
            depth += token.type == VdfToken::Open ? 1 : -1;
        else if (isWanted(*key, depth) && !token.text.isEmpty() && !token.text.contains(QChar::Null))
            folders.append(token.text.replace('\\', '/'));
        key.reset();
    }
    return folders;
}

} // namespace

QStringList parseSteamList(const QByteArray &bytes)
{
    return pathsUnder(bytes, namesLibrary);
}

QString parseInstallFolder(const QByteArray &manifest)
{
    const auto namesFolder = [](const QString &key, qsizetype depth) {
        return depth == 1 && key.toLower() == "installdir";
    };
    return pathsUnder(manifest, namesFolder).value(0);
}

} // namespace itomaki
