#pragma once

#include "core/screens/layout.h"
#include "core/shipping/library.h"

/// What the window finds out bit by bit, in one call.
namespace itomaki::testing {

/// The topmost field at a point; null if there is none.
inline Address fieldAt(const Layout &layout, QPoint point)
{
    const auto found = std::find_if(layout.rbegin(), layout.rend(), [point](const Box &box) {
        return !box.address.isNull() && box.rect.contains(point);
    });
    return found == layout.rend() ? Address() : found->address;
}

inline Library readLibrary(const GameFolders &places)
{
    Library library;
    scanLibrary(places, [&library](const LibraryEntry &entry) { library.add(entry); });
    return library;
}

} // namespace itomaki::testing
