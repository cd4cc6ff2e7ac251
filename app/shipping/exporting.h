#pragma once

#include "app/session/workbench.h"
#include "core/checks/problem.h"

namespace itomaki {

struct Shipment
{
    Item mod;
    QString language; ///< Empty unless it is a translation.
    QString name;     ///< For a zip.
};

/// The open mod in the language that the author chooses. Empty unless it is a mystery that is finished and has no
/// errors, or the author insists by pressing `anyway`.
std::optional<Shipment> prepareShipment(Workbench &bench, const QString &anyway);

/// The errors and warnings that players would meet. Tells the author if the mod cannot be shipped at all.
Result<Problems> checkForShipping(Workbench &bench, const Item &mod);
/// Shows the first of the errors, if there are any, and returns whether to go on.
bool mayIgnoreErrors(Workbench &bench, const Item &mod, const Problems &errors, const QString &anyway);

void exportToFolder(Workbench &bench);
void exportToZip(Workbench &bench);

} // namespace itomaki
