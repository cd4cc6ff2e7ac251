#pragma once

#include <QString>

namespace itomaki {

constexpr QLatin1String sidecarName(".itomaki");

inline bool isInSidecar(const QString &path)
{
    return QString('/' + path).contains('/' + sidecarName + '/', Qt::CaseInsensitive);
}

} // namespace itomaki
