#pragma once

#include <functional>

class QThreadPool;

namespace itomaki {

/// For decoding and encoding pictures. Not the global pool, in which Qt paints large areas and waits for a free thread.
QThreadPool *picturePool();
/// In that pool, for a process so short that the first milliseconds count.
void startAtOnce(std::function<void()> work);

} // namespace itomaki
