#pragma once

#include "app/work/background.h"
#include "core/screens/layout.h"

namespace itomaki {

/// Lets a view show a mod's pictures without waiting for a large one, which is left out until it has been decoded.
class PictureLoader
{
public:
    /// `loaded` is called when a picture that was left out can be shown.
    explicit PictureLoader(const std::function<void()> &loaded);

    /// Null for no file, and until a large picture is decoded.
    QImage picture(const File *file);
    Layout withoutSlowPictures(Layout layout);

private:
    bool isReady(const File &file);

    QList<File> m_wanted;
    Background<bool> m_decoder;
};

} // namespace itomaki
