#include "core/shipping/changelist.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/mod/references.h"
#include "core/screens/screen.h"
#include "core/shipping/description.h"
#include "core/sidecar/comparison.h"
#include "core/sidecar/fieldids.h"
#include "core/sound/codecs.h"

namespace itomaki {
namespace {

enum class News { Added, Removed, Reworded, Rebalanced, Reordered, Art, Sound };

class ChangeList
{
public:
    ChangeList(const Item &before, const Item &after) : m_before(before), m_after(after)
    {
        const QList<Difference> differences = differencesBetween(before, after);
        // A part has come or gone with its main text, and its other fields are then no news.
        for (const Difference &difference : differences) {
            const Address field = fieldOf(difference);
            const Snapshot &snapshot = itemOf(difference).snapshot();
            const bool comesOrGoes =
                difference.what == Difference::What::Added || difference.what == Difference::What::Removed;
            if (comesOrGoes && !field.isNull() && field == mainFieldOf(snapshot, partOf(snapshot, field))
                && isWhole(difference, differences))
                note(difference.what == Difference::What::Added ? News::Added : News::Removed, snapshot, field);
        }
        for (const Difference &difference : differences)
            sort(difference);
    }

    QStringList lines(bool withSpoilers) const
    {
        QStringList lines;
        for (const auto &[news, titles] : m_titles.asKeyValueRange()) {
            const QString line = sentenceOf(news, int(titles.size()));
            lines.append(
                "- " + (withSpoilers && news < News::Reordered ? Tr::tr("%1: %2").arg(line, titles.join(", ")) : line));
        }
        return lines;
    }

private:
    const Item &itemOf(const Difference &difference) const
    {
        return difference.what == Difference::What::Removed ? m_before : m_after;
    }

    /// Null for a picture or a sound.
    Address fieldOf(const Difference &difference) const
    {
        const Address field = FieldIds(itemOf(difference)).addressOf(difference.id);
        return itemOf(difference).snapshot().has(field) ? field : Address();
    }

    /// Whether a rewritten text has merely not been recognised.
    static bool isWhole(const Difference &difference, const QList<Difference> &all)
    {
        const auto opposite =
            difference.what == Difference::What::Added ? Difference::What::Removed : Difference::What::Added;
        return !all.contains(Difference{opposite, difference.id});
    }

    void note(News news, const Snapshot &snapshot, const Address &field)
    {
        const QString title = oneLine(readable(partTitle(snapshot, partOf(snapshot, field))));
        const bool isTold =
            m_titles.value(News::Added).contains(title) || m_titles.value(News::Removed).contains(title);
        if (!isTold && !m_titles.value(news).contains(title))
            m_titles[news].append(title);
    }

    void sort(const Difference &difference)
    {
        const Address field = fieldOf(difference);
        const Snapshot &snapshot = itemOf(difference).snapshot();
        if (field.isNull()) {
            if (difference.what == Difference::What::Added || difference.what == Difference::What::Changed)
                m_titles[isSoundFile(difference.id) ? News::Sound : News::Art].append(difference.id);
            return;
        }
        const std::optional<Field> spec = fieldIn(snapshot.document(field.file), field.section, field.key);
        if (difference.what == Difference::What::Moved) {
            // A renamed file is nothing to a player, and nor is a row that has only made room.
            if (field.step() && !m_titles.contains(News::Added) && !m_titles.contains(News::Removed)
                && difference.id.section(':', -1) != difference.formerId.section(':', -1))
                note(News::Reordered, snapshot, field);
        } else if (spec && spec->isText()) {
            note(News::Reworded, snapshot, field);
        } else if (spec && !linkedFile(snapshot, field)) {
            note(spec->type == FieldType::Music ? News::Sound : News::Rebalanced, snapshot, field);
        }
    }

    static QString sentenceOf(News news, int count)
    {
        switch (news) {
        case News::Added:
            return Tr::tr("%n new part(s) of the story", nullptr, count);
        case News::Removed:
            return Tr::tr("%n part(s) taken out", nullptr, count);
        case News::Reworded:
            return Tr::tr("Revised text in %n part(s)", nullptr, count);
        case News::Rebalanced:
            return Tr::tr("Changed rules in %n part(s)", nullptr, count);
        case News::Reordered:
            return Tr::tr("The steps come in a new order");
        case News::Art:
            return Tr::tr("%n new or changed picture(s)", nullptr, count);
        case News::Sound:
            return Tr::tr("New music or sounds");
        }
        return {};
    }

    const Item &m_before;
    const Item &m_after;
    QMap<News, QStringList> m_titles;
};

} // namespace

QString describeChanges(const Item &before, const Item &after, bool withSpoilers)
{
    const ChangeList list(before, after);
    const Speaking speaking(languageOfText(after));
    return list.lines(withSpoilers).join('\n');
}

} // namespace itomaki
