#include "core/page/page.h"

#include "core/base/application.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/ito/writing.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/page/movetable.h"
#include "core/page/views.h"
#include "core/shipping/description.h"
#include "core/sound/codecs.h"
#include "core/text/counting.h"
#include "core/text/script.h"

#include <QJsonDocument>

namespace itomaki {
namespace {

QByteArray element(const QString &name, const QString &text, const QString &attributes = {})
{
    return QString('<' + name + attributes + '>' + readable(text).toHtmlEscaped() + "</" + name + ">\n").toUtf8();
}

QByteArray pageResource(const QString &name)
{
    return *readFile(":/page/" + name, limits::mebibyte);
}

/// What the script says by itself.
QJsonObject pageWords()
{
    return {{"back", Tr::tr("Back")},
            {"again", Tr::tr("Start Again")},
            {"sound", Tr::tr("Sound")},
            {"motion", Tr::tr("Motion")},
            {"story", Tr::tr("What to play")},
            {"figures", Tr::tr("Your character")},
            {"cards", Tr::tr("Cards")},
            {"endings", Tr::tr("Endings found: %1 of %2")},
            {"passed", Tr::tr("You roll %1 against %2 %3: passed.")},
            {"failed", Tr::tr("You roll %1 against %2 %3: failed.")},
            {"poor", Tr::tr("You cannot pay that.")},
            {"won", Tr::tr("You win in round %1.")},
            {"fallen", Tr::tr("In the game, this would be your end. Here you may read on.")},
            {"over", Tr::tr("That is the end of it.")},
            {"comment", Tr::tr("Comment on this screen")},
            {"earlier", Tr::tr("Your comment on a screen that has changed since: %1")},
            {"count", Tr::tr("Your comments: %1")},
            {"reader", Tr::tr("Your name")},
            {"save", Tr::tr("Save Them as a File")},
            {"copy", Tr::tr("Copy Them for a Chat")},
            {"copied", Tr::tr("Paste this into a message to the author.")},
            {"advice", Tr::tr("Your comments stay in this browser until you send them to the author.")},
            {"unkept", Tr::tr("This browser does not keep your comments. Save them before you leave the page.")},
            {"full", Tr::tr("There is no room for more comments.")}};
}

class PageWriter
{
public:
    PageWriter(const Item &item, const PageOptions &options, const Progress &progress)
        : m_item(item)
        , m_options(options)
        , m_progress(progress)
        , m_views(item, options.source.value_or(item), options.palette, options.withSound)
    {}

    Result<QByteArray> write()
    {
        const Result<QJsonObject> game = m_options.plays ? tableOfGame() : QJsonObject();
        const Result<QByteArray> reading = game ? allToRead() : game.error();
        if (!reading)
            return reading;
        QByteArray page = head() + "<header>\n" + element("h1", itemTitle(m_item)) + byline() + "</header>\n";
        if (!m_options.plays)
            return page + *reading + "</body>\n</html>\n";

        page += "<main></main>\n<noscript>"
            + element("p", Tr::tr("Playing needs JavaScript. You can still read it all below."))
            + "</noscript>\n<details id=\"all\">\n"
            + element("summary", Tr::tr("Read it all. Beware: this spoils every ending.")) + *reading + "</details>\n";
        for (int index = 0; index < m_views.media().size(); ++index) {
            const QByteArray &url = m_views.media()[index];
            if (!m_written.contains(index))
                page +=
                    (url.startsWith("data:audio") ? QByteArray("<audio preload=\"none\"") : QByteArray("<img alt=\"\""))
                    + " hidden id=\"m" + QByteArray::number(index) + "\" src=\"" + url
                    + (url.startsWith("data:audio") ? QByteArray("\"></audio>\n") : QByteArray("\">\n"));
        }
        QJsonObject table = *game;
        table.insert("views", m_views.json());
        // Nothing in it can then end the element.
        return page + R"(<script type="application/json" id="table">)"
            + QJsonDocument(table).toJson(QJsonDocument::Compact).replace('<', "\\u003c") + "</script>\n<script>\n"
            + pageResource("page.js") + "</script>\n</body>\n</html>\n";
    }

private:
    QByteArray head() const
    {
        return "<!DOCTYPE html>\n<html lang=\"" + languageOfText(m_item).toHtmlEscaped().toUtf8() + R"(">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
)" + element("title", itemTitle(m_item))
            + "<style>\n" + pageResource("page.css") + "</style>\n</head>\n<body>\n";
    }

    QByteArray byline() const
    {
        const QString author = plainValue(m_item, "author");
        return author.isEmpty() ? QByteArray() : element("p", Tr::tr("by %1").arg(author));
    }

    Result<QJsonObject> tableOfGame()
    {
        MoveTable table([this](const Story &story, const Playthrough &run) {
            return m_views.add(screenOf(run.scene), story.file, run);
        });
        QList<Item> items = m_item.isPack() ? itemsOf(m_item.snapshot()) : QList{m_item};
        std::ranges::stable_partition(items, [](const Item &one) { return one.kind() == Kind::Mystery; });
        QJsonArray starts;
        for (qsizetype done = 0; const Item &one : std::as_const(items)) {
            const Story story = compileStory(one);
            if (const Status going = reportProgress(phaseOf(m_progress, 0, 2), done++, items.size()); !going)
                return going.error();
            if (!story.isMystery && story.opening.to == StoryLink::To::Nothing)
                continue;
            const Result<MoveTable::Start> start = table.add(story, m_progress);
            if (!start)
                return start.error();
            QJsonArray sheet;
            for (int index = 0; index < quantityCount; ++index)
                sheet.append(start->run.sheet[Quantity(index)]);
            starts.append(QJsonObject{{"title", readable(itemTitle(one))},
                                      {"moment", start->moment},
                                      {"sheet", sheet},
                                      {"cards", QJsonArray::fromStringList(start->run.cards)},
                                      {"endings", start->endings.size()}});
        }
        const Item source = m_options.source.value_or(m_item);
        return QJsonObject{{"title", readable(itemTitle(source))},
                           {"stem", source.stem()},
                           {"starts", starts},
                           {"moments", table.moments()},
                           {"figures", figures()},
                           {"dieSides", dieSides},
                           {"words", pageWords()},
                           {"limits",
                            QJsonObject{{"comments", limits::comments},
                                        {"characters", limits::commentCharacters},
                                        {"name", limits::translatorName}}}};
    }

    static QJsonArray figures()
    {
        QJsonArray all;
        for (int index = 0; index <= int(Quantity::Funds); ++index) {
            const auto quantity = Quantity(index);
            QJsonObject figure{
                {"code", quantityCode(quantity)}, {"label", quantityLabel(quantity)}, {"isStat", index < statCount}};
            if (isFatal(quantity, 0))
                figure.insert("fatalBelow", 1);
            else if (isFatal(quantity, fatalDoom))
                figure.insert("fatalAbove", fatalDoom - 1);
            all.append(figure);
        }
        return all;
    }

    Result<QByteArray> allToRead()
    {
        const Snapshot &snapshot = m_item.snapshot();
        const QList<Screen> screens = playedScreens(Storyboard(m_item));
        QByteArray html = element("p", countText(snapshot, scriptOf(m_item)).label());
        QSet<Address> printed;
        Address part;
        for (qsizetype done = 0; const Screen &screen : screens) {
            if (const Status going = reportProgress(phaseOf(m_progress, 1, 2), done++, screens.size()); !going)
                return going.error();
            if (const Address own = partOf(snapshot, mainFieldOf(snapshot, screen)); std::exchange(part, own) != own)
                html += element("h2", partTitle(snapshot, part));
            const int view = m_views.add(screen);
            html += "<section data-view=\"" + QByteArray::number(view) + "\">\n" + pictureOf(view, screen) + "<dl>\n";
            for (const Address &field : scriptOf(snapshot, {screen})) {
                if (snapshot.has(field) && !printed.contains(field))
                    html += textOf(field);
                printed.insert(field);
            }
            html += "</dl>\n</section>\n";
        }
        return html;
    }

    QByteArray pictureOf(int view, const Screen &screen)
    {
        const int picture = m_views.pictureOf(view);
        const QByteArray id =
            m_written.contains(picture) ? QByteArray() : " id=\"m" + QByteArray::number(picture) + '"';
        m_written.insert(picture);
        return "<img" + id + R"( width="512" height="288" alt=")"
            + screenTitle(m_item.snapshot(), screen).toHtmlEscaped().toUtf8() + "\" src=\"" + m_views.media()[picture]
            + "\">\n";
    }

    QByteArray textOf(const Address &field) const
    {
        QStringList label{scriptLabel(field), scriptRemark(m_item.snapshot(), field)};
        label.removeAll(QString());
        return element("dt", label.join(u" · ")) + element("dd", shownValue(m_item.snapshot().value(field)));
    }

    const Item &m_item;
    const PageOptions &m_options;
    const Progress &m_progress;
    Views m_views;
    QSet<int> m_written; ///< The pictures that the part to read has.
};

} // namespace

qint64 soundBytesOf(const Item &item)
{
    qint64 bytes = 0;
    for (const QString &path : item.usedFiles()) {
        if (const Result<QByteArray> sound = isSoundFile(path) ? item.snapshot().file(path)->bytes() : QByteArray())
            bytes += sound->size();
    }
    // As Base64.
    return bytes * 4 / 3;
}

Result<QByteArray> pageOfMod(const Item &item, const PageOptions &options, const Progress &progress)
{
    const Speaking speaking(languageOfText(item));
    return PageWriter(item, options, progress).write();
}

} // namespace itomaki
