#pragma once

#include "core/base/result.h"
#include "core/screens/font.h"

#include <QJsonObject>
#include <QRect>

namespace itomaki {

constexpr QSize screenSize(512, 288);

/// One part of a screen.
struct Region
{
    QRect rect;
    int width = 0; ///< The room for a line of text.
    bool wraps = false;
    int lines = 1;
    bool estimated = true;
    QString name; ///< Empty for one that is worked out, and so cannot be corrected.
    /// A region with a ground is drawn for its field without further code: `panel`, `box`, `bare` or `picture`.
    QString ground;
    Qt::Alignment alignment = Qt::AlignCenter;

    font::Face face = font::Face::Text;

    bool operator==(const Region &) const = default;
};

/// The entries of a `layouts.json`, ours or an author's. What this version has no use for is kept as it is.
class LayoutFile
{
public:
    static Result<LayoutFile> read(const QString &path);
    /// One entry to a line.
    QByteArray toJson() const;

    QStringList names() const { return m_entries.keys(); }
    bool contains(const QString &name) const { return m_entries.contains(name); }
    Region region(const QString &name) const;

    void set(const Region &region);
    void remove(const QString &name) { m_entries.remove(name); }
    /// The other's entries replace those of the same name.
    void add(const LayoutFile &other);

    bool operator==(const LayoutFile &other) const { return m_entries == other.m_entries; }

private:
    QJsonObject m_entries;
};

} // namespace itomaki
