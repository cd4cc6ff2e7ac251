#pragma once

#include <QObject>

namespace itomaki {

/// Keeps the UI thread from waiting for a large picture. Once this exists, File::picture() is null on its thread until
/// another has decoded the picture.
class LargePictures : public QObject
{
    Q_OBJECT

public:
    /// The first call makes it, and has to come from the UI thread.
    static LargePictures *instance();
    static bool exists();
    static bool guardsThisThread();
    /// Runs `decode` on another thread, and then emits decoded().
    void start(std::function<void()> decode);

signals:
    void decoded();

private:
    using QObject::QObject;
};

} // namespace itomaki
