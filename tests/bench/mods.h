#pragma once

#include <QString>

/// Writes one of the mods that the benchmark measures. What `size` counts depends on the shape:
///
/// - `chained`: events, in a chain for each of ten steps
/// - `dense`: events whose outcomes all lead to others, at random
/// - `pack`: random events, beside one item of each other kind
/// - `mistakes`: kilobytes of wrong lines in one event
/// - `media`: megapixels of a 16-bit picture that lies where art belongs, beside a 24 MB sound
/// - `crowded`: unrelated files around a mystery whose references are broken
bool writeMod(const QString &shape, const QString &folder, int size);
