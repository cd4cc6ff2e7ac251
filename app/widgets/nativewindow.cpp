#include "app/widgets/nativewindow.h"

#include <QGuiApplication>
#include <QWidget>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <dwmapi.h>
#endif

namespace itomaki {

#ifdef Q_OS_WIN

namespace {

HWND handleOf(const QWidget &widget)
{
    return QGuiApplication::platformName() == "windows" ? reinterpret_cast<HWND>(widget.effectiveWinId()) : nullptr;
}

} // namespace

void matchTitleBar(QWidget &window)
{
    constexpr DWORD immersiveDarkMode = 20;
    const BOOL isDark = window.palette().window().color().lightness() < 128;
    if (const HWND handle = handleOf(window))
        DwmSetWindowAttribute(handle, immersiveDarkMode, &isDark, sizeof(isDark));
}

void setPressAndHold(QWidget &widget, bool enabled)
{
    constexpr quintptr noPressAndHold = 1;
    if (const HWND handle = handleOf(widget))
        SetPropW(handle, L"MicrosoftTabletPenServiceProperty", reinterpret_cast<HANDLE>(enabled ? 0 : noPressAndHold));
}

#else

void matchTitleBar(QWidget & /*window*/) {}

void setPressAndHold(QWidget & /*widget*/, bool /*enabled*/) {}

#endif

} // namespace itomaki
