#pragma once

#include <QDataStream>
#include <QIODevice>

#include <optional>

namespace itomaki::testing {

struct RawEntry
{
    QByteArray name;
    QByteArray content;
    quint32 unixMode = 0;
    std::optional<quint32> claimedSize;
    quint16 flags = 0;
    quint16 method = 8;
    quint16 windowsAttributes = 0;
};

inline quint32 crc32Of(const QByteArray &bytes)
{
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= uchar(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
    }
    return ~crc;
}

/// A zip written field by field, so that it can hold what no zip library would agree to write.
inline QByteArray rawZip(const QList<RawEntry> &entries)
{
    QByteArray body;
    QByteArray list;
    QDataStream toBody(&body, QIODevice::WriteOnly);
    QDataStream toList(&list, QIODevice::WriteOnly);
    toBody.setByteOrder(QDataStream::LittleEndian);
    toList.setByteOrder(QDataStream::LittleEndian);
    const auto put = [](QDataStream &out, const QByteArray &bytes) {
        out.writeRawData(bytes.data(), int(bytes.size()));
    };
    for (const RawEntry &entry : entries) {
        // zlib's stream, less the length, header and checksum around it, is what a zip holds.
        const bool deflated = !entry.content.isEmpty();
        const QByteArray packed = deflated ? qCompress(entry.content).sliced(6).chopped(4) : QByteArray();
        const auto putHeader = [&](QDataStream &out) {
            out << quint16(20) << entry.flags << quint16(deflated ? entry.method : 0) << quint32(0x00210000)
                << crc32Of(entry.content) << quint32(packed.size()) << entry.claimedSize.value_or(entry.content.size())
                << quint16(entry.name.size()) << quint16(0);
        };
        putHeader(toList << quint32(0x02014B50) << quint16(0x0314));
        put(toList << quint16(0) << quint32(0) << quint32(entry.unixMode << 16 | entry.windowsAttributes)
                   << quint32(body.size()),
            entry.name);
        putHeader(toBody << quint32(0x04034B50));
        put(toBody, entry.name + packed);
    }
    const auto listSize = quint32(list.size());
    toList << quint32(0x06054B50) << quint32(0) << quint16(entries.size()) << quint16(entries.size()) << listSize
           << quint32(body.size()) << quint16(0);
    return body + list;
}

} // namespace itomaki::testing
