#include "core/ito/codepage.h"

#include <QRegularExpression>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <iconv.h>
#endif

namespace itomaki {
namespace {

constexpr int isoCodePages = 28590; ///< Windows numbers ISO-8859-N from here.

/// The usual name of each comes first.
const QList<std::pair<int, QStringList>> &otherNames()
{
    static const QList<std::pair<int, QStringList>> names{
        {932, {"Shift_JIS", "SJIS"}}, {936, {"GBK", "GB2312"}}, {949, {"EUC-KR", "UHC"}}, {950, {"Big5"}},
        {20866, {"KOI8-R"}},          {21866, {"KOI8-U"}},      {20932, {"EUC-JP"}},      {54936, {"GB18030"}}};
    return names;
}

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
        // Windows' own code pages hold more than the standards whose names they go by.
        constexpr int firstStandard = 20000;
        return number < firstStandard ? "CP" + QByteArray::number(number) : codePageName(number).toLatin1();
    }

    bool isValid() const { return reinterpret_cast<qintptr>(m_converter) != -1; }

    iconv_t m_converter;
};
#endif

} // namespace

int codePageNamed(const QString &name)
{
    static const QRegularExpression numbered(
        R"(^(?:(?:windows|(?:microsoft-)?cp)?-?(874|93[26]|949|950|125[0-8])|iso-?8859-([1-9]|1[35]))$)",
        QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = numbered.match(name); match.hasMatch())
        return match.hasCaptured(1) ? match.captured(1).toInt() : isoCodePages + match.captured(2).toInt();
    for (const auto &[number, names] : otherNames()) {
        if (names.contains(name, Qt::CaseInsensitive))
            return number;
    }
    return 0;
}

QString codePageName(int number)
{
    for (const auto &[named, names] : otherNames()) {
        if (named == number)
            return names.first();
    }
    return number > isoCodePages ? "ISO-8859-" + QString::number(number - isoCodePages)
                                 : "Windows-" + QString::number(number);
}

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
    constexpr int big5 = 950;
    const bool hasPairs = number >= shiftJis && number <= big5;
    for (int lead = 0x80; lead <= 0xFF; ++lead) {
        // These two rows repeat characters that Windows always writes with later bytes.
        const bool repeated = number == shiftJis && (lead == 0xED || lead == 0xEE);
        if (add(QByteArray(1, char(lead))) || !hasPairs || repeated)
            continue;
        for (int trail = 0x40; trail <= 0xFE; ++trail)
            add(QByteArray(1, char(lead)).append(char(trail)));
    }
}

} // namespace itomaki
