#pragma once

#include "app/session/workbench.h"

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

void exportToFolder(Workbench &bench);
void exportToZip(Workbench &bench);

} // namespace itomaki
