#pragma once

#include <QByteArray>
#include <QHash>
#include <QStringList>

namespace itomaki {

/// Windows' number for the encoding with such a name as `windows-1250`, `ISO8859-2` or `GBK`; 0 for Unicode, and for a
/// name that we do not know.
int codePageNamed(const QString &name);
QString codePageName(int number);

/// Each of the texts as a Windows code page reads it; empty where it is not valid there.
QStringList decodeInCodePage(int number, const QByteArrayList &texts);

/// A Windows code page as a one-to-one table, so that decoding and encoding undo each other.
/// The table comes from the system because Qt knows these code pages only where it has ICU.
class CodePage
{
public:
    explicit CodePage(int number);

    /// The character for one or two bytes; null if there is none.
    QChar character(const QByteArray &bytes) const { return m_characters.value(bytes); }
    /// The bytes for a character outside ASCII; empty if the code page lacks it.
    QByteArray bytes(QChar character) const { return m_bytes.value(character); }

private:
    QHash<QByteArray, QChar> m_characters;
    QHash<QChar, QByteArray> m_bytes;
};

} // namespace itomaki
