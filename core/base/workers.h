#pragma once

class QThreadPool;

namespace itomaki {

/// For decoding and encoding pictures. Not the global pool, in which Qt paints large areas and waits for a free thread.
QThreadPool *picturePool();

} // namespace itomaki
