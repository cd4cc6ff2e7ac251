#include "core/ito/codepage.h"

#include <QScopeGuard>
#include <QtEndian>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <iconv.h>
#endif

namespace itomaki {

CodePage::CodePage(int number)
{
#ifdef Q_OS_WIN
    const auto convert = [number](const QByteArray &bytes) {
        wchar_t unit = 0;
        const int count = MultiByteToWideChar(number, MB_ERR_INVALID_CHARS, bytes.data(), int(bytes.size()), &unit, 1);
        return count == 1 ? QChar(unit) : QChar();
    };
#else
    iconv_t converter = iconv_open("UTF-16LE", ("CP" + QByteArray::number(number)).constData());
    if (reinterpret_cast<qintptr>(converter) == -1)
        return;
    const auto closer = qScopeGuard([converter] { iconv_close(converter); });
    const auto convert = [converter](QByteArray bytes) {
        quint16 unit = 0;
        char *in = bytes.data();
        char *out = reinterpret_cast<char *>(&unit);
        size_t inLeft = bytes.size();
        size_t outLeft = sizeof unit;
        iconv(converter, &in, &inLeft, &out, &outLeft);
        return inLeft == 0 ? QChar(qFromLittleEndian(unit)) : QChar();
    };
#endif

    const auto add = [&](const QByteArray &bytes) {
        const QChar found = convert(bytes);
        if (found.unicode() < 0x80 || m_bytes.contains(found))
            return false;
        m_characters.insert(bytes, found);
        m_bytes.insert(found, bytes);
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
