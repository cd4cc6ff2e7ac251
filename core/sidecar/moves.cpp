#include "core/sidecar/moves.h"

namespace itomaki {

Moves::Moves(const QHash<QString, QString> &files)
{
    for (const auto &[from, to] : files.asKeyValueRange())
        add({from}, {to});
}

std::optional<Address> Moves::find(const Address &from) const
{
    if (const auto field = m_moves.constFind({from.file, from.section, from.key}); field != m_moves.constEnd())
        return *field;
    if (const auto section = m_moves.constFind(from.withKey({})); section != m_moves.constEnd())
        return section->isNull() ? Address() : section->withKey(from.key);
    if (const auto file = m_moves.constFind({from.file}); file != m_moves.constEnd())
        return file->isNull() ? Address() : Address{file->file, from.section, from.key};
    return std::nullopt;
}

} // namespace itomaki
