#include "core/shipping/description.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/ito/encoding.h"
#include "core/ito/writing.h"
#include "core/mod/labels.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/standins.h"
#include "core/schema/schema.h"
#include "core/shipping/export.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

/// Empty for a stand-in, which is nobody's.
QString ownText(const Snapshot &snapshot, const QString &file, const QString &key)
{
    const Address field{file, kindSpec(snapshot.document(file).kind()).section, key};
    return isStandIn(snapshot, field) ? QString() : readable(snapshot.value(field)).trimmed();
}

/// Cut short where it would take more than `bytes` in Steam's markup.
QString steamTextWithin(const QString &text, qsizetype bytes)
{
    QString result = asSteamText(text.left(bytes + 1));
    for (qsizetype length = std::min(text.size(), bytes); result.toUtf8().size() > bytes;) {
        length = length * 9 / 10;
        length -= length > 0 && text[length - 1].isHighSurrogate();
        result = asSteamText(text.first(length) + u'…');
    }
    return result;
}

struct PageSection
{
    QString heading;
    QStringList lines;
    bool isList = true;
};

/// Only names, since the titles of their events would give the story away.
PageSection credits(const Item &item)
{
    constexpr int mostPeople = 16;
    QStringList authors;
    QHash<QString, QString> contacts;
    if (const QString own = item.isPack() ? packDetail(item.snapshot(), "author").simplified() : QString();
        !own.isEmpty()) {
        authors.append(own);
        contacts.insert(own.toLower(), {});
    }
    for (const QString &file : item.usedDocuments()) {
        const QString author = oneLine(ownText(item.snapshot(), file, "author"));
        // The mod's own file has its translator in brackets behind the author.
        if (author.isEmpty() || authors.value(0).startsWith(author + " ("))
            continue;
        if (!contacts.contains(author.toLower()))
            authors.append(author);
        if (QString &contact = contacts[author.toLower()]; contact.isEmpty())
            contact = oneLine(ownText(item.snapshot(), file, "contact"));
    }
    QStringList lines;
    for (const QString &author : authors.mid(0, mostPeople)) {
        const QString contact = contacts[author.toLower()];
        lines.append(contact.isEmpty() ? author : author + " (" + contact + ')');
    }
    if (authors.size() > mostPeople)
        lines.append(Tr::tr("…and %n more", nullptr, int(authors.size() - mostPeople)));
    return {Tr::tr("Credits"), lines};
}

/// How many of each kind a pack has.
PageSection contents(const Item &pack)
{
    const QList<Item> items = itemsOf(pack.snapshot());
    QStringList lines;
    for (const KindSpec &kind : kindSpecs()) {
        if (const int count = int(std::ranges::count(items, kind.kind, &Item::kind)))
            lines.append(countLabel(kind.kind, count));
    }
    return {Tr::tr("In this pack"), lines};
}

PageSection howToInstall(const Item &item)
{
    QStringList ways{Tr::tr("From the Workshop: subscribe, then start World of Horror.")};
    for (const QString &kindFolder : kindFoldersOf(item)) {
        const QString folder = u'“' + kindFolder + u'”';
        ways.append(kindFolder == mysteryFolder
                        ? Tr::tr("From a zip: unpack it into the game's folder, so that its %1 folder joins the one "
                                 "that is there. In "
                                 "Steam, Manage > Browse local files opens the game's folder.")
                              .arg(folder)
                        : Tr::tr("From a zip: put its %1 folder into %2, where it joins the one that is there.")
                              .arg(folder, QString(R"(%LOCALAPPDATA%\wohgame)")));
    }
    return {Tr::tr("How to install"), ways};
}

/// All that follows the description.
QList<PageSection> sectionsOf(const Item &item, const std::optional<Milestone> &release)
{
    const auto written = [](const QString &heading, const QString &text) {
        return PageSection{heading, isBlank(text) ? QStringList() : QStringList(text.trimmed()), false};
    };
    QList<PageSection> sections;
    if (release)
        sections = {written(Tr::tr("Content warnings"), release->notes.warnings),
                    written(Tr::tr("New in version %1").arg(release->name), release->notes.changes)};
    if (item.isPack())
        sections.append(contents(item));
    sections += {credits(item), howToInstall(item)};
    sections.removeIf([](const PageSection &section) { return section.lines.isEmpty(); });
    return sections;
}

QString descriptionIn(const Item &item, const std::optional<Milestone> &release)
{
    return release && !isBlank(release->notes.description) ? release->notes.description.trimmed()
                                                           : ownDescription(item);
}

} // namespace

QString languageOfText(const Item &item)
{
    if (const QString &known = item.snapshot().mount().language; !known.isEmpty())
        return known.section('_', 0, 0);
    constexpr int enough = 20'000;
    QString text;
    for (const QString &file : item.usedDocuments()) {
        if (text.size() < enough)
            text += item.snapshot().document(file).text();
    }
    static const QRegularExpression japanese("[\\x{3041}-\\x{30FF}]{2,}");
    static const QRegularExpression spanish(" (el|los|las|pero|hay|muy) ");
    static const QRegularExpression english(" (the|and|you|is|of) ");
    if (text.count(japanese) > text.count(english))
        return "ja";
    if (text.count(spanish) > text.count(english))
        return "es";
    return text.contains(english) ? QString("en") : QString();
}

QString ownDescription(const Item &item)
{
    return item.isPack() ? packDetail(item.snapshot(), "about").trimmed()
                         : shownValue(ownText(item.snapshot(), item.file(), kindSpec(item.kind()).aboutKey));
}

QString playersReadme(const Item &item, const Milestone &release)
{
    const Speaking speaking(languageOfText(item));
    QStringList blocks{oneLine(readable(itemTitle(item))) + ' ' + release.name, descriptionIn(item, release)};
    for (const PageSection &section : sectionsOf(item, release))
        blocks.append(section.heading.toUpper()
                      + (section.isList ? "\n- " + section.lines.join("\n- ") : '\n' + section.lines.first()));
    blocks.removeAll(QString());
    return blocks.join("\n\n");
}

QString pageDescription(const Item &item, const std::optional<Milestone> &release)
{
    const Speaking speaking(languageOfText(item));
    constexpr int titleBytes = 400;
    const QString top = "[h1]" + steamTextWithin(oneLine(readable(itemTitle(item))), titleBytes) + "[/h1]\n";
    QStringList blocks;
    for (PageSection section : sectionsOf(item, release)) {
        // The longest are our own sentences.
        const int bytesEach = !section.isList ? 1200 : section.lines.size() <= 4 ? 500 : 200;
        for (QString &line : section.lines)
            line = steamTextWithin(line, bytesEach);
        blocks.append(
            "[h2]" + section.heading + "[/h2]\n"
            + (section.isList ? "[list]\n[*]" + section.lines.join("\n[*]") + "\n[/list]" : section.lines.first())
            + '\n');
    }
    const QString bottom = blocks.join('\n');
    const QString own = descriptionIn(item, release);
    // Windows may count each line break as two.
    const qsizetype room = descriptionBytes - (top + bottom).toUtf8().size() - 100;
    return top + (own.isEmpty() ? QString() : steamTextWithin(own, room) + '\n') + '\n' + bottom;
}

QString asSteamText(const QString &text)
{
    // Steam also makes a picture of a word between colons.
    static const QRegularExpression markup(R"(\[|:\w+:)");
    static const QRegularExpression ownTag(R"((\[/?)(noparse))", QRegularExpression::CaseInsensitiveOption);
    if (!text.contains(markup))
        return text;
    return "[noparse]" + QString(text).replace(ownTag, R"(\1[/noparse][noparse]\2)") + "[/noparse]";
}

QString plainValue(const Item &item, const QString &key)
{
    if (QString own = item.isPack() ? packDetail(item.snapshot(), key).simplified() : QString(); !own.isEmpty())
        return own;
    for (const QString &file : item.topFiles()) {
        if (QString value = oneLine(ownText(item.snapshot(), file, key)); !value.isEmpty())
            return value;
    }
    return {};
}

} // namespace itomaki
