#pragma once

#include "core/checks/problem.h"
#include "core/mod/item.h"
#include "core/sidecar/translation.h"

#include <QObject>
#include <QSet>

namespace itomaki {

class Workbench;

/// Try It in the Game: installs the mod as it is and starts the game. An author does that many times in a sitting, so
/// it remembers what they have answered and been told for as long as the mod is open.
class GameTrial : public QObject
{
    Q_OBJECT

public:
    explicit GameTrial(Workbench &bench);

    void run();

private:
    bool acceptsErrors(const Translation &translation);

    Workbench &m_bench;
    QSet<std::pair<QString, Address>> m_acceptedErrors;
    QSet<QString> m_told;
};

} // namespace itomaki
