#include "core/shipping/changelist.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/edits/restoring.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/mod/paths.h"
#include "core/packs/members.h"
#include "core/shipping/description.h"

namespace itomaki {
namespace {

enum class News { Added, Removed, Reworded, Rebalanced, Reordered, Art, Sound };

News newsOf(const Snapshot &snapshot, const Address &field)
{
    const std::optional<Field> spec = fieldIn(snapshot.document(field.file), field.section, field.key);
    if (!spec || spec->isText())
        return News::Reworded;
    if (spec->type == FieldType::Picture)
        return News::Art;
    return spec->type == FieldType::Music || spec->type == FieldType::Sound ? News::Sound : News::Rebalanced;
}

QString sentenceOf(News news, int count)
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
        return Tr::tr("New art in %n part(s)", nullptr, count);
    case News::Sound:
        return Tr::tr("New music or sounds");
    }
    return {};
}

/// The titles of the parts that each kind of news is about.
QMap<News, QStringList> newsBetween(const Restorer &restorer)
{
    const Snapshot &then = restorer.then().snapshot();
    const Snapshot &now = restorer.now().snapshot();
    QMap<News, QStringList> titles;
    const auto note = [&titles](News news, const Snapshot &snapshot, const Address &part) {
        titles[news].append(oneLine(readable(partTitle(snapshot, part))));
    };
    for (const PartThen &one : Restorer(restorer.now(), restorer.then()).compare()) {
        if (one.now.isNull())
            note(News::Added, now, one.part);
    }
    Address lastStep;
    for (const PartThen &one : restorer.compare()) {
        if (one.now.isNull())
            note(News::Removed, then, one.part);
        QList<News> kinds;
        for (const Address &field : one.changedFields) {
            if (const News news = newsOf(then, field); !kinds.contains(news))
                note(kinds.emplaceBack(news), now, one.now);
        }
        if (one.now.step() && one.now.file == lastStep.file && one.now.step() < lastStep.step())
            note(News::Reordered, now, one.now);
        lastStep = one.now.step() ? one.now : lastStep;
    }
    return titles;
}

/// The files that the game lists by themselves, and that have another name by now.
QStringList outdatedFileNames(const Item &before, const Restorer &restorer)
{
    if (!restorer.now().isPack())
        return isSameWord(nameOf(before.file()), nameOf(restorer.now().file())) ? QStringList()
                                                                                : QStringList(nameOf(before.file()));
    QStringList names;
    for (const PartThen &one : restorer.compare()) {
        if (!one.now.isNull() && isMember(restorer.then().snapshot(), one.part.file)
            && !restorer.now().snapshot().file(one.part.file))
            names.append(nameOf(one.part.file));
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QString describeChanges(const Item &before, const Item &after, bool withSpoilers)
{
    const Restorer restorer(before, after);
    const Speaking speaking(languageOfText(after));
    const QMap<News, QStringList> all = newsBetween(restorer);
    QStringList lines;
    for (const auto &[news, titles] : all.asKeyValueRange()) {
        const QString line = sentenceOf(news, int(titles.size()));
        const bool namesThem = withSpoilers && news != News::Reordered && news != News::Sound;
        lines.append("- " + (namesThem ? Tr::tr("%1: %2").arg(line, titles.join(", ")) : line));
    }
    for (const QString &name : outdatedFileNames(before, restorer))
        lines.append("- " + Tr::tr("It has a new file name. Delete the old %1, or the game will have both.").arg(name));
    return lines.join('\n');
}

QString withLaterChanges(const QString &edited, const QString &describedThen, const QString &describedNow)
{
    const QStringList then = describedThen.split('\n', Qt::SkipEmptyParts);
    const QStringList now = describedNow.split('\n', Qt::SkipEmptyParts);
    QStringList lines = edited.isEmpty() ? QStringList() : edited.split('\n');
    lines.removeIf([&](const QString &line) { return then.contains(line) && !now.contains(line); });
    std::ranges::copy_if(now, std::back_inserter(lines), [&then](const QString &line) { return !then.contains(line); });
    return lines.join('\n');
}

} // namespace itomaki
