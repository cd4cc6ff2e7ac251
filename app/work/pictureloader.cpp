#include "app/work/pictureloader.h"

namespace itomaki {

PictureLoader::PictureLoader(const std::function<void()> &loaded)
    : m_decoder([this, loaded](bool) {
        m_wanted.clear();
        loaded();
    })
{}

QImage PictureLoader::picture(const File *file)
{
    return file && isReady(*file) ? file->picture() : QImage();
}

Layout PictureLoader::withoutSlowPictures(Layout layout)
{
    for (Box &box : layout) {
        if (box.picture && !isReady(*box.picture))
            box.picture.reset();
    }
    return layout;
}

bool PictureLoader::isReady(const File &file)
{
    if (!file.isSlowToShow())
        return true;
    if (std::ranges::count(m_wanted, file.contentId(), &File::contentId) == 0) {
        m_wanted.append(file);
        m_decoder.request([wanted = m_wanted](const Progress &progress) {
            for (auto next = wanted.begin(); next != wanted.end() && !isCancelled(progress); ++next)
                next->picture();
            return true;
        });
    }
    return false;
}

} // namespace itomaki
