#pragma once

#include "core/base/setting.h"
#include "core/sidecar/translation.h"

#include <optional>

class QWidget;

namespace itomaki {

inline const Setting<bool> besideSetting{"translating/beside", true};

struct Credit
{
    QString translator;
    bool standsBeside = true;
};

/// Asks whom a translation credits, and whether it gets file names of its own. Nothing if the author cancels.
std::optional<Credit> askForCredit(QWidget *parent, const Item &item, const Translation &translation);

} // namespace itomaki
