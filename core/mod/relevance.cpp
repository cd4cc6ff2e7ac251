#include "core/mod/relevance.h"

#include "core/schema/usage.h"

namespace itomaki {

bool isRelevant(const Snapshot &snapshot, const Address &field)
{
    const Document document = snapshot.document(field.file);
    const std::optional<Field> spec = fieldIn(document, field.section, field.key);
    if (!spec)
        return true;
    if (const auto option = field.option();
        option >= optionCount(document) && !isRowWritten(document, field.section, *option))
        return false;
    return hasEffect(document, field.section, *spec) && (spec->type != FieldType::Unused || snapshot.has(field));
}

} // namespace itomaki
