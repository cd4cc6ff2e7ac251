#include "core/sound/audioformat.h"

#include <QList>
#include <QtEndian>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

namespace itomaki {
namespace {

constexpr int oggHeaderSize = 27;
constexpr int fullSegment = 255;

/// The first three packets, which in Vorbis are its headers; fewer if the file breaks off.
QList<QByteArray> oggHeaders(const QByteArray &bytes)
{
    QList<QByteArray> packets;
    QByteArray packet;
    for (qsizetype page = 0; page + oggHeaderSize <= bytes.size() && bytes.mid(page, 4) == "OggS";) {
        const int segments = uchar(bytes[page + oggHeaderSize - 1]);
        const QByteArray lengths = bytes.mid(page + oggHeaderSize, segments);
        page += oggHeaderSize + segments;
        for (const uchar length : lengths) {
            if (page + length > bytes.size())
                return packets;
            packet += QByteArrayView(bytes).sliced(page, length);
            page += length;
            if (length < fullSegment)
                packets.append(std::exchange(packet, {}));
            if (packets.size() == 3)
                return packets;
        }
    }
    return packets;
}

/// A page that holds one packet, without the checksum, which stb_vorbis does not look at.
QByteArray oggPage(const QByteArray &packet, bool first)
{
    QByteArray page =
        QByteArray("OggS").append('\0').append(char(first ? 2 : 0)).leftJustified(oggHeaderSize - 1, '\0');
    const qsizetype full = packet.size() / fullSegment;
    return page.append(char(full + 1)).append(full, char(fullSegment)).append(char(packet.size() % fullSegment))
        + packet;
}

bool isVorbis(const QByteArray &bytes)
{
    const QList<QByteArray> headers = oggHeaders(bytes);
    if (headers.size() < 3 || headers[0].size() != 30 || !headers[1].startsWith("\x03vorbis")
        || headers[2].size() >= fullSegment * fullSegment)
        return false;
    // stb_vorbis trusts the lengths in the comments, so it gets empty ones, and a fixed amount of memory.
    const QByteArray comments = QByteArray("\x03vorbis").append(8, '\0').append('\x01');
    const QByteArray stream = oggPage(headers[0], true) + oggPage(comments, false) + oggPage(headers[2], false);
    QByteArray memory(2 << 20, '\0');
    const stb_vorbis_alloc arena{memory.data(), int(memory.size())};
    int error = 0;
    stb_vorbis *decoder =
        stb_vorbis_open_memory(reinterpret_cast<const uchar *>(stream.constData()), int(stream.size()), &error, &arena);
    stb_vorbis_close(decoder);
    return decoder != nullptr;
}

bool isPlayed(int channels)
{
    return channels == 1 || channels == 2 || channels == 6;
}

AudioFormat oggFormat(const QByteArray &bytes)
{
    const bool isOpus = oggHeaders(bytes).value(0).startsWith("OpusHead");
    if (!isOpus && !isVorbis(bytes))
        return AudioFormat::OtherOgg;
    qsizetype last = 0;
    for (qsizetype page = 0; bytes.mid(page, 4) == "OggS";) {
        last = page;
        const int segments = page + oggHeaderSize <= bytes.size() ? uchar(bytes[page + oggHeaderSize - 1]) : 0;
        for (const uchar length : bytes.mid(page + oggHeaderSize, segments))
            page += length;
        page += oggHeaderSize + segments;
        if (page > bytes.size())
            return AudioFormat::CutOff;
    }
    constexpr int endsStream = 4;
    if ((bytes[last + 5] & endsStream) == 0)
        return AudioFormat::CutOff;
    if (const auto samples = qFromLittleEndian<qint64>(bytes.constData() + last + 6); samples == 0)
        return AudioFormat::Empty;
    if (isOpus)
        return AudioFormat::OtherOgg;
    return isPlayed(uchar(oggHeaders(bytes).constFirst().at(11))) ? AudioFormat::OggVorbis : AudioFormat::OddChannels;
}

/// From the content of a `fmt ` chunk.
bool isPlainPcm(const QByteArray &format)
{
    constexpr quint16 pcm = 1;
    constexpr quint16 extensible = 0xFFFE;
    const auto word = [&format](int at) { return qFromLittleEndian<quint16>(format.constData() + at); };
    const auto rate = qFromLittleEndian<quint32>(format.constData() + 4);
    const quint16 coding = word(0) == extensible && format.size() >= 26 ? word(24) : word(0);
    return coding == pcm && (word(14) == 8 || word(14) == 16) && rate >= 8000 && rate <= 48'000;
}

AudioFormat wavFormat(const QByteArray &bytes)
{
    QByteArray format;
    for (qint64 chunk = 12; chunk + 8 <= bytes.size();) {
        const QByteArray name = bytes.mid(chunk, 4);
        const qint64 size = qFromLittleEndian<quint32>(bytes.constData() + chunk + 4);
        if (name == "fmt ")
            format = bytes.mid(chunk + 8, size);
        if (name == "data" && format.size() >= 16) {
            // A program that could not go back to write the length leaves the largest.
            if (size >= 0x7FFF0000 && chunk + 8 + size > bytes.size())
                return AudioFormat::OtherWav;
            if (chunk + 8 + size > bytes.size())
                return AudioFormat::CutOff;
            if (size == 0)
                return AudioFormat::Empty;
            if (!isPlayed(qFromLittleEndian<quint16>(format.constData() + 2)))
                return AudioFormat::OddChannels;
            return isPlainPcm(format) ? AudioFormat::Wav : AudioFormat::OtherWav;
        }
        chunk += 8 + size + size % 2;
    }
    return AudioFormat::Unknown;
}

/// The first bytes after an ID3 tag, whose header has its size in four times seven bits.
QByteArray behindTag(const QByteArray &bytes)
{
    constexpr int headerSize = 10;
    if (!bytes.startsWith("ID3") || bytes.size() < headerSize)
        return {};
    qsizetype size = 0;
    for (const char byte : bytes.sliced(6, 4))
        size = size << 7 | (byte & 0x7F);
    const bool hasFooter = (bytes[5] & 0x10) != 0;
    return bytes.mid(size + (hasFooter ? 2 * headerSize : headerSize), 4);
}

} // namespace

AudioFormat audioFormat(const QByteArray &bytes)
{
    if (const QByteArray start = behindTag(bytes); start == "OggS" || start == "RIFF")
        return AudioFormat::BehindTag;
    if (bytes.startsWith("OggS"))
        return oggFormat(bytes);
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WAVE")
        return wavFormat(bytes);
    const bool frame = bytes.size() > 1 && uchar(bytes[0]) == 0xFF && (uchar(bytes[1]) & 0xE6) == 0xE2;
    return frame || bytes.startsWith("ID3") ? AudioFormat::Mp3 : AudioFormat::Unknown;
}

} // namespace itomaki
