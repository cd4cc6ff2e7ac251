#pragma once

#include <QByteArray>
#include <QString>

#include <QStringList>
#include <optional>

namespace itomaki {

/// By the numbers that Windows has for them.
enum class Encoding {
    Utf8 = 65001,
    Utf16LE = 1200,
    Utf16BE = 1201,
    Windows1252 = 1252,
    Windows1250 = 1250,
    Windows1251 = 1251,
    Windows1253 = 1253,
    Windows1254 = 1254,
    ShiftJis = 932,
    Gbk = 936,
    Korean = 949,
    Big5 = 950,
};

/// An encoding that Notepad calls ANSI somewhere.
struct LegacyEncoding
{
    Encoding encoding;
    QString script;      ///< For the author.
    QStringList aliases; ///< What uchardet calls it and its close relatives.
};
const QList<LegacyEncoding> &legacyEncodings();

QString encodingName(Encoding encoding);
bool isUtf16(Encoding encoding);

/// What is not Unicode is left to uchardet.
Encoding guessEncoding(const QByteArray &bytes);

/// Decodes so that encode() returns the same bytes: a byte that means nothing in the encoding
/// becomes the lone surrogate U+DC00 + byte. A BOM stays; UTF-16 leaves out an odd last byte.
QString decode(const QByteArray &bytes, Encoding encoding);

/// For a text file that is only read: in the encoding that it seems to have, and without a BOM.
QString decodeText(const QByteArray &bytes);

/// Empty if the encoding cannot hold one of the characters.
std::optional<QByteArray> encode(QStringView text, Encoding encoding);

/// The text, at the same length, with each undecoded byte shown as Windows-1252 would show it.
QString readable(QString text);

} // namespace itomaki
