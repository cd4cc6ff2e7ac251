#include "app/cli/command.h"

namespace itomaki {

QList<CliCommand> artCommands()
{
    return {};
}

} // namespace itomaki
