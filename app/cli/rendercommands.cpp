#include "app/cli/command.h"

namespace itomaki {

QList<CliCommand> renderCommands()
{
    return {};
}

} // namespace itomaki
