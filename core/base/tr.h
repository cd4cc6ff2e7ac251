#pragma once

#include <QCoreApplication>

namespace itomaki {

/// Gives free functions a translation context: `Tr::tr("...")`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Itomaki)
};

} // namespace itomaki
