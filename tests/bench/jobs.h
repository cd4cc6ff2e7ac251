#pragma once

#include <QStringList>

/// The jobs of bench_editor. Each takes the arguments behind its name, and returns whether it could be done.

/// SHAPE DIR SIZE: writes one of the mods that are measured. What the size counts depends on the shape:
///
/// - `chained`: events, in a chain for each of ten steps
/// - `dense`: events whose outcomes all lead to others, at random
/// - `pack`: random events, beside one item of each other kind
/// - `media`: megapixels of a 16-bit picture that lies where art belongs, beside a 24 MB sound
bool writeMod(const QStringList &arguments);

/// MOD EVENT screen|script|translation: types into the event's text, and prints the 99th percentile in milliseconds.
bool measureTyping(const QStringList &arguments);

/// MOD: paints on its first mystery's custom interface, which is 512x288, and prints the same percentile for presses
/// and moves, and for releases.
bool measurePainting(const QStringList &arguments);

/// MOD EVENT PATTERN [FILE...]: takes those of the window's commands, pages and controls whose names match, and prints
/// a line of JSON for each. Dialogs open the files. The mod is changed, so give it a copy.
bool sweepWindow(const QStringList &arguments);
