#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

void addStepAt(Session &session, QWidget *parent, int row);
void removeStepAt(Session &session, int row);
void askForBossFight(Session &session, QWidget *parent);
void askForEndingChoice(Session &session, QWidget *parent);

} // namespace itomaki
