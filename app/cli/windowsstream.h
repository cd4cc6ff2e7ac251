#pragma once

#include <QFile>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>

namespace itomaki {

/// Standard output or error on Windows. Pipes and files get the same bytes as on other systems.
/// A console would read those in its own code page, so it is given characters instead.
class WindowsStream : public QFile
{
public:
    WindowsStream(FILE *stream, DWORD standardHandle) : m_handle(GetStdHandle(standardHandle))
    {
        _setmode(_fileno(stream), _O_BINARY);
        open(stream, WriteOnly | Unbuffered);
    }

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        if (DWORD mode = 0; !GetConsoleMode(m_handle, &mode))
            return QFile::writeData(data, size);
        // QTextStream never ends a write in the middle of a character.
        const QString text = QString::fromUtf8(data, size);
        DWORD written = 0;
        return WriteConsoleW(m_handle, text.utf16(), DWORD(text.size()), &written, nullptr) ? size : -1;
    }

private:
    HANDLE m_handle;
};

} // namespace itomaki
