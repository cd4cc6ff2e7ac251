#pragma once

#include "core/mod/snapshot.h"

#include <QRandomGenerator>

namespace itomaki::testing {

/// A mod in a few words. Each text is a file: its name, then headers and `key=value` words. A value `@door` is
/// the path of the file `door`. The first file is the main one.
Snapshot storyOf(const QStringList &texts);

/// The main file of a mystery with three endings, whose steps force these events; `-` forces none.
QString mysteryForcing(const QString &events, const QString &more = {});

/// Steps, events and an enemy that use every rule. Without `loops`, an event only triggers later ones.
Snapshot randomStory(QRandomGenerator &random, int steps, int events, bool loops);

/// One step whose event starts a chain. The last event's only option has the keys in `last`.
Snapshot chainStory(int length, const QString &last = {});

} // namespace itomaki::testing
