#pragma once

#include "app/session/session.h"
#include "app/work/background.h"

#include <QAbstractListModel>
#include <QCache>
#include <QImage>

namespace itomaki {

/// The session's screens in story order. Thumbnails are painted in the background, and only for rows that are asked
/// for.
class StoryboardModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The decoration is the thumbnail, as an image.
    enum Role { SeverityRole = Qt::UserRole, ToDoRole, StartsPartRole, FoldedRole, UnfoldedRole, OutcomeIconRole };

    explicit StoryboardModel(Session &session, QObject *parent = nullptr);

    Screen screen(int row) const { return m_screens.value(row); }
    int rowOf(const Screen &screen) const { return int(m_screens.indexOf(screen)); }

    /// Only one event has rows for its outcomes. Any other stands for all of its screens.
    void unfold(const QString &event);
    /// In display pixels.
    void setThumbnailSize(QSize size);
    /// Takes the thumbnail of the screen that is being edited from its picture, so that it keeps up with each key.
    void setPicture(const Screen &screen, const QImage &picture);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Thumbnail
    {
        Screen screen;
        QImage image;
        int edition = 0;
    };

    struct Marks
    {
        std::optional<Severity> worst;
        int toDos = 0;

        bool operator==(const Marks &) const = default;
    };

    void reload();
    void outdate(int pause);
    void markProblems();
    QImage thumbnail(const Screen &screen) const;
    void paintWanted();
    void store(const Thumbnail &thumbnail);

    Session &m_session;
    QList<Screen> m_screens;
    QHash<QString, QList<Screen>> m_outcomes; ///< By event.
    QString m_unfolded;
    QHash<Screen, Marks> m_marks;
    QSize m_size;
    int m_edition = 0; ///< Counts the changes. An older thumbnail is shown until its successor is there.
    int m_announced = 0;
    QCache<Screen, Thumbnail> m_thumbnails;
    mutable QList<Screen> m_wanted;
    mutable QTimer m_pause;
    Background<Thumbnail> m_painter;
};

} // namespace itomaki
