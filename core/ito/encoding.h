#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace itomaki {

enum class Encoding { Utf8, Utf16LE, Utf16BE, Windows1252, Windows1251, ShiftJis };

QString encodingName(Encoding encoding);
bool isUtf16(Encoding encoding);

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
