#include "core/ito/codepage.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <iconv.h>
#endif

namespace itomaki {
namespace {

/// No code page makes more UTF-16 units than it was given bytes.
#ifdef Q_OS_WIN
class SystemDecoder
{
public:
    explicit SystemDecoder(int number) : m_number(number) {}

    QString decode(const QByteArray &bytes) const
    {
        std::wstring units(bytes.size(), 0);
        const int count = MultiByteToWideChar(m_number, MB_ERR_INVALID_CHARS, bytes.data(), int(bytes.size()),
                                              units.data(), int(units.size()));
        return QString::fromWCharArray(units.data(), count);
    }

private:
    int m_number;
};
#else
class SystemDecoder
{
public:
    explicit SystemDecoder(int number) : m_converter(iconv_open("UTF-16LE", nameOf(number).constData())) {}
    ~SystemDecoder()
    {
        if (isValid())
            iconv_close(m_converter);
    }
    Q_DISABLE_COPY_MOVE(SystemDecoder)

    QString decode(QByteArray bytes) const
    {
        if (!isValid())
            return {};
        QByteArray units(2 * bytes.size(), '\0');
        char *in = bytes.data();
        char *out = units.data();
        size_t inLeft = bytes.size();
        size_t outLeft = units.size();
        iconv(m_converter, &in, &inLeft, &out, &outLeft);
        // Some code pages hold a letter back, in case an accent follows.
        iconv(m_converter, nullptr, nullptr, &out, &outLeft);
        if (inLeft > 0)
            return {};
        return QStringDecoder(QStringDecoder::Utf16LE).decode(units.chopped(qsizetype(outLeft)));
    }

private:
    static QByteArray nameOf(int number)
    {
        constexpr int isoBase = 28590;
        if (number > isoBase)
            return "ISO-8859-" + QByteArray::number(number - isoBase);
        return QHash<int, QByteArray>{{20866, "KOI8-R"}, {21866, "KOI8-U"}}.value(number,
                                                                                  "CP" + QByteArray::number(number));
    }

    bool isValid() const { return reinterpret_cast<qintptr>(m_converter) != -1; }

    iconv_t m_converter;
};
#endif

} // namespace

QStringList decodeInCodePage(int number, const QByteArrayList &texts)
{
    const SystemDecoder decoder(number);
    QStringList decoded;
    for (const QByteArray &text : texts)
        decoded.append(decoder.decode(text));
    return decoded;
}

CodePage::CodePage(int number)
{
    const SystemDecoder decoder(number);
    const auto add = [&](const QByteArray &bytes) {
        const QString found = decoder.decode(bytes);
        if (found.size() != 1 || found.front().unicode() < 0x80 || m_bytes.contains(found.front()))
            return false;
        m_characters.insert(bytes, found.front());
        m_bytes.insert(found.front(), bytes);
        return true;
    };
    constexpr int shiftJis = 932;
    for (int lead = 0x80; lead <= 0xFF; ++lead) {
        // These two rows repeat characters that Windows always writes with later bytes.
        const bool repeated = lead == 0xED || lead == 0xEE;
        if (add(QByteArray(1, char(lead))) || number != shiftJis || repeated)
            continue;
        for (int trail = 0x40; trail <= 0xFC; ++trail)
            add(QByteArray(1, char(lead)).append(char(trail)));
    }
}

} // namespace itomaki
