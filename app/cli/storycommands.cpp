#include "app/cli/command.h"

namespace itomaki {

QList<CliCommand> storyCommands()
{
    return {};
}

} // namespace itomaki
