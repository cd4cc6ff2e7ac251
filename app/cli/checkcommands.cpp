#include "app/cli/command.h"

namespace itomaki {

QList<CliCommand> checkCommands()
{
    return {};
}

} // namespace itomaki
