#pragma once

#include "core/base/limits.h"
#include "core/images/picture.h"
#include "core/ito/document.h"

namespace itomaki {

/// One file of a mod as a value. Its content is read and decoded at most once, when first asked for,
/// and is shared by all copies on all threads.
class File
{
public:
    static File onDisk(const QString &path, const QString &diskPath);
    static File fromBytes(const QString &path, const QByteArray &bytes);
    static File fromDocument(const QString &path, const Document &document);
    /// The PNG of a QImage::Format_ARGB32 picture. Its bytes are made when first asked for, which showing it never
    /// does:
    /// that takes longer than a frame, and a stroke makes a file at every move.
    static File fromPicture(const QString &path, const QImage &picture);

    /// Relative to the mod's folder, with `/`.
    const QString &path() const { return m_path; }
    /// By its name, or because it was opened or edited as one.
    bool isIto() const;
    [[nodiscard]] File movedTo(const QString &path) const;

    /// The same kind of file, with whatever is on disk by the time it is read.
    [[nodiscard]] File readAnew(const QString &path, const QString &diskPath) const;

    /// The limit is for a file that has to be read from disk.
    Result<QByteArray> bytes(qint64 limit = limits::assetBytes) const;
    /// Empty if the file cannot be read as one, for the reason that documentError() gives.
    const Document &document() const;
    QString documentError() const;
    /// The MD5 of a small file, in hex, by which our own art is known again. Empty for one of over 64 KiB.
    const QString &fingerprint() const;
    /// Only the format and the size, which takes no decoding.
    const PictureInfo &pictureHeader() const;
    const PictureInfo &pictureInfo() const;
    /// For display: null if the file is no picture, and scaled down if it is far larger than the screen.
    QImage picture() const;
    /// Whether picture() would first have to decode a large one.
    bool isSlowToShow() const;
    /// Frees what picture() has decoded, until it is next asked for.
    void forgetPicture() const;
    /// About how much memory it takes to keep the content, without that picture.
    qint64 weight() const;

    /// Whether a document or picture is empty only because the disk failed. That lasts, since a File never changes.
    bool failedToRead() const;
    /// Whether the bytes are in memory, and so are still there once the disk has changed.
    bool isPinned() const;
    /// Keeps the bytes in memory from now on, so that undo still has them once the disk has changed.
    Status pin() const;

    /// Whether the two are copies of one content; cheaper than hasSameBytes(), and enough for caches.
    bool sharesContent(const File &other) const { return m_content == other.m_content; }
    const void *contentId() const { return m_content.get(); }
    /// An id for a cache that outlives the mod, and must not keep its bytes.
    std::weak_ptr<const void> weakContentId() const { return m_content; }
    bool hasSameBytes(const File &other) const;

private:
    struct Content;
    explicit File(QString path);
    bool isVisiblyUnlike(const File &other) const;

    QString m_path;
    bool m_isText = false;
    std::shared_ptr<Content> m_content;
};

} // namespace itomaki
