#include "app/cli/command.h"

namespace itomaki {

QList<CliCommand> shippingCommands()
{
    return {};
}

} // namespace itomaki
