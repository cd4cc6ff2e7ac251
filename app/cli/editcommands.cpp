#include "app/cli/command.h"

namespace itomaki {

QList<CliCommand> editCommands()
{
    return {};
}

} // namespace itomaki
