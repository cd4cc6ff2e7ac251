#pragma once

#include "core/images/palette.h"
#include "core/screens/scenes.h"
#include "core/sidecar/fieldids.h"

#include <QJsonArray>
#include <QJsonObject>

namespace itomaki {

/// The screens of a page, each with its picture, its words and its buttons. Each picture is in the page only once.
class Views
{
public:
    /// `source` is the item in its own language, which is what comments have to find their way back to.
    Views(const Item &item, Item source, Palette palette, bool withSound);

    /// Its number, which is that of an equal one if there is any. `run` is empty for a screen that is only read.
    int add(const Screen &screen, const QString &storyFile = {}, const Playthrough &run = {});
    const QJsonArray &json() const { return m_views; }

    /// As data URLs, which the views name by their numbers.
    const QList<QByteArray> &media() const { return m_media; }
    int pictureOf(int view) const { return m_views[view]["picture"].toInt(); }

private:
    int keep(const QByteArray &type, const QByteArray &bytes);
    int keep(const QImage &picture);
    QJsonObject framesOver(const QImage &still, const QList<QImage> &frames, int ticks);
    void addMotion(QJsonObject &view, const Screen &screen, ScreenState state, const QImage &still);
    void addCues(QJsonObject &view, const Cues &cues, const QImage &still);
    QJsonArray buttonsOf(const Screen &screen, const Layout &layout, const Playthrough &run) const;
    QJsonArray wordsOf(const Screen &screen, const Layout &layout) const;

    Snapshot m_snapshot;
    Item m_source;
    Palette m_palette;
    bool m_withSound;
    QHash<Screen, QString> m_names;
    QHash<std::pair<Screen, std::pair<QString, QList<int>>>, int> m_numbers;
    QJsonArray m_views;
    QList<QByteArray> m_media;
    QHash<QByteArray, int> m_mediaByDigest;
    QHash<QString, int> m_sounds; ///< By path, since a song is too long to be read again for each screen.
    QString m_lastFile;
};

} // namespace itomaki
