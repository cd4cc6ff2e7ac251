#include "core/ito/encoding.h"

#include "core/base/tr.h"
#include "core/ito/codepage.h"

#include <QStringDecoder>
#include <QtEndian>

#include <QMap>
#include <QMutex>
#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <memory>
#include <uchardet.h>

namespace itomaki {
namespace {

constexpr char16_t firstEscape = 0xDC00;

QChar escapeByte(char byte)
{
    return QChar(firstEscape + uchar(byte));
}

bool isEscapeAt(QStringView text, qsizetype at)
{
    return (text[at].unicode() & 0xFF80) == firstEscape + 0x80 && (at == 0 || !text[at - 1].isHighSurrogate());
}

const CodePage &codePage(Encoding encoding)
{
    static QMutex mutex;
    static std::map<Encoding, CodePage> pages;
    const QMutexLocker locker(&mutex);
    return pages.try_emplace(encoding, int(encoding)).first->second;
}

QString decodeValidUtf8(QByteArrayView bytes)
{
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom).decode(bytes);
}

QString decodeUtf8(const QByteArray &bytes)
{
    if (bytes.isValidUtf8())
        return decodeValidUtf8(bytes);
    QString text;
    for (qsizetype at = 0; at < bytes.size();) {
        const qsizetype length = std::clamp<qsizetype>(std::countl_one(uchar(bytes[at])), 1, bytes.size() - at);
        const QByteArrayView sequence(bytes.constData() + at, length);
        const bool valid = sequence.isValidUtf8();
        text += valid ? decodeValidUtf8(sequence) : QString(escapeByte(bytes[at]));
        at += valid ? length : 1;
    }
    return text;
}

QByteArray encodeUtf8(QStringView text)
{
    QByteArray bytes;
    qsizetype done = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isEscapeAt(text, at)) {
            bytes += text.sliced(done, at - done).toUtf8().append(char(text[at].cell()));
            done = at + 1;
        }
    }
    return bytes + text.sliced(done).toUtf8();
}

QString decodeCodePage(const QByteArray &bytes, const CodePage &page)
{
    QString text;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        if (uchar(bytes[at]) < 0x80) {
            text += QLatin1Char(bytes[at]);
        } else if (const QChar single = page.character(bytes.mid(at, 1)); !single.isNull()) {
            text += single;
        } else if (const QChar pair = page.character(bytes.mid(at, 2)); !pair.isNull()) {
            text += pair;
            ++at;
        } else {
            text += escapeByte(bytes[at]);
        }
    }
    return text;
}

std::optional<QByteArray> encodeCodePage(QStringView text, const CodePage &page)
{
    QByteArray bytes;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].unicode() < 0x80 || isEscapeAt(text, at))
            bytes += char(text[at].cell());
        else if (const QByteArray held = page.bytes(text[at]); !held.isEmpty())
            bytes += held;
        else
            return std::nullopt;
    }
    return bytes;
}

std::optional<Encoding> guessUtf16(const QByteArray &bytes)
{
    if (bytes.startsWith("\xFF\xFE"))
        return Encoding::Utf16LE;
    if (bytes.startsWith("\xFE\xFF"))
        return Encoding::Utf16BE;
    // Without a BOM, the ASCII of the headers and keys leaves a zero in every other byte.
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = bytes.indexOf('\0'); at >= 0; at = bytes.indexOf('\0', at + 1))
        ++zeros[at % 2];
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more * 10 <= bytes.size() || fewer * 4 > more)
        return std::nullopt;
    return zeros[1] > zeros[0] ? Encoding::Utf16LE : Encoding::Utf16BE;
}

/// How many characters outside ASCII decoded well, and how many bytes did not.
std::pair<qsizetype, qsizetype> tally(QStringView text)
{
    qsizetype good = 0;
    qsizetype bad = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].unicode() >= 0x80)
            ++(isEscapeAt(text, at) ? bad : good);
    }
    return {good, bad};
}

Encoding guessLegacyEncoding(const QByteArray &bytes)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    const QString name = QString::fromLatin1(uchardet_get_charset(detector.get()));
    const auto found = std::ranges::find_if(
        legacyEncodings(), [&name](const LegacyEncoding &legacy) { return legacy.aliases.contains(name); });
    return found == legacyEncodings().end() ? Encoding::Windows1252 : found->encoding;
}

} // namespace

const QList<LegacyEncoding> &legacyEncodings()
{
    static const QList<LegacyEncoding> encodings{
        {Encoding::Windows1252, Tr::tr("Western European"), {"WINDOWS-1252"}},
        {Encoding::Windows1250, Tr::tr("Central European"), {"WINDOWS-1250", "ISO-8859-2", "ISO-8859-16"}},
        {Encoding::Windows1251, Tr::tr("Cyrillic"), {"WINDOWS-1251", "MAC-CYRILLIC"}},
        {Encoding::Windows1253, Tr::tr("Greek"), {"WINDOWS-1253", "ISO-8859-7"}},
        {Encoding::Windows1254, Tr::tr("Turkish"), {"ISO-8859-9"}},
        {Encoding::ShiftJis, Tr::tr("Japanese"), {"SHIFT_JIS"}},
        {Encoding::Gbk, Tr::tr("Simplified Chinese"), {"GB18030"}},
        {Encoding::Big5, Tr::tr("Traditional Chinese"), {"BIG5"}},
        {Encoding::Korean, Tr::tr("Korean"), {"UHC", "EUC-KR"}}};
    return encodings;
}

QString encodingName(Encoding encoding)
{
    static const QMap<Encoding, QString> names{{Encoding::Utf8, "UTF-8"},
                                               {Encoding::Utf16LE, "UTF-16 LE"},
                                               {Encoding::Utf16BE, "UTF-16 BE"},
                                               {Encoding::ShiftJis, "Shift-JIS"}};
    return names.value(encoding, codePageName(int(encoding)));
}

bool isUtf16(Encoding encoding)
{
    return encoding == Encoding::Utf16LE || encoding == Encoding::Utf16BE;
}

Encoding guessEncoding(const QByteArray &bytes)
{
    if (bytes.startsWith("\xEF\xBB\xBF"))
        return Encoding::Utf8;
    if (const auto utf16 = guessUtf16(bytes))
        return *utf16;
    if (bytes.isValidUtf8())
        return Encoding::Utf8;
    if (const auto [good, bad] = tally(decodeUtf8(bytes)); good >= bad)
        return Encoding::Utf8;
    return guessLegacyEncoding(bytes);
}

QString decode(const QByteArray &bytes, Encoding encoding)
{
    if (encoding == Encoding::Utf8)
        return decodeUtf8(bytes);
    if (!isUtf16(encoding))
        return decodeCodePage(bytes, codePage(encoding));
    QString text(bytes.size() / 2, Qt::Uninitialized);
    if (encoding == Encoding::Utf16LE)
        qFromLittleEndian<quint16>(bytes.constData(), text.size(), text.data());
    else
        qFromBigEndian<quint16>(bytes.constData(), text.size(), text.data());
    return text;
}

std::optional<QByteArray> encode(QStringView text, Encoding encoding)
{
    if (encoding == Encoding::Utf8)
        return encodeUtf8(text);
    if (!isUtf16(encoding))
        return encodeCodePage(text, codePage(encoding));
    QByteArray bytes(text.size() * 2, Qt::Uninitialized);
    if (text.isEmpty())
        return bytes;
    if (encoding == Encoding::Utf16LE)
        qToLittleEndian<quint16>(text.data(), text.size(), bytes.data());
    else
        qToBigEndian<quint16>(text.data(), text.size(), bytes.data());
    return bytes;
}

QString decodeText(const QByteArray &bytes)
{
    const QString text = readable(decode(bytes, guessEncoding(bytes)));
    return text.startsWith(QChar::ByteOrderMark) ? text.sliced(1) : text;
}

QString readable(QString text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isEscapeAt(text, at)) {
            const QChar shown = codePage(Encoding::Windows1252).character(QByteArray(1, char(text.at(at).cell())));
            text[at] = shown.isNull() ? QChar(QChar::ReplacementCharacter) : shown;
        }
    }
    return text;
}

} // namespace itomaki
