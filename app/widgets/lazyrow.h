#pragma once

#include <QTreeWidgetItem>

namespace itomaki {

/// A row whose texts are worked out when it is first seen, so that a list of thousands costs little.
class LazyRow : public QTreeWidgetItem
{
public:
    struct Texts
    {
        QStringList columns;
        QString toolTip; ///< Of the first column, as plain text.
        bool isItalic = false;

        bool operator==(const Texts &) const = default;
    };

    explicit LazyRow(std::function<Texts()> describe) : m_describe(std::move(describe)) {}

    QVariant data(int column, int role) const override;
    /// Call this when the texts may have changed.
    void refresh();

private:
    const Texts &texts() const;

    std::function<Texts()> m_describe;
    mutable std::optional<Texts> m_texts;
};

} // namespace itomaki
