#pragma once

#include "core/schema/schema.h"

/// The rows of the schema, which is read through schema.h.
namespace itomaki::tables {

QList<SectionSpec> mysterySections();
SectionSpec eventSection();
SectionSpec enemySection();
QList<SectionSpec> characterSections();

} // namespace itomaki::tables
