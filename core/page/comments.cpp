#include "core/page/comments.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/parts.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/matching.h"
#include "core/sidecar/notes.h"
#include "core/text/script.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace itomaki {
namespace {

constexpr QLatin1String commentsMark(R"("itomaki-comments")");

/// Enough to know a text by, and little enough for a chat's message.
constexpr int quoteLength = 80;

QString quoteOf(const Snapshot &snapshot, const Address &field)
{
    return readable(oneLine(snapshot.value(field)).simplified().left(quoteLength).trimmed());
}

QString placeOfStep(const Snapshot &snapshot, const Address &field)
{
    return field.step() ? Mystery(snapshot, field.file).step(*field.step()).place : QString();
}

QString titleOfFile(const Snapshot &snapshot, const Address &field)
{
    return readable(fileTitle(snapshot, field.file).simplified().left(quoteLength));
}

/// Null if the mod has neither the text nor its place any more.
Address fieldMeant(const Item &item, const QList<Address> &script, const ReadersComment &comment)
{
    enum Clue { None, CommonText, SameField, SamePlace, AlikeText, SameText };
    const Address byId = FieldIds(item).addressOf(comment.id);
    const auto likeness = [&](const Address &field) {
        const QString now = quoteOf(item.snapshot(), field);
        const bool hasTitle = titleOfFile(item.snapshot(), field) == comment.fileTitle;
        const bool hasKey = comment.id.section(':', -1) == field.section + '/' + field.key;
        const auto by = [&](Clue clue) { return std::tuple(clue, hasTitle, field == byId, hasKey); };
        if (!comment.quote.isEmpty() && now == comment.quote)
            return by(isDistinctive(now) || hasTitle || field == byId ? SameText : CommonText);
        if (isDistinctive(now) && areAlike(now, comment.quote))
            return by(AlikeText);
        // A step that has been rewritten may have been moved too.
        if (!comment.place.isEmpty())
            return by(placeOfStep(item.snapshot(), field) == comment.place ? SamePlace : None);
        return by(field == byId || (hasTitle && hasKey) ? SameField : None);
    };
    const auto best = std::ranges::max_element(script, {}, likeness);
    return best != script.end() && std::get<Clue>(likeness(*best)) != None ? *best : Address();
}

} // namespace

QJsonObject anchorOf(const Item &item, const Screen &screen)
{
    const Address field = mainFieldOf(item.snapshot(), screen);
    QJsonObject anchor{{"id", FieldIds(item).idOf(field)},
                       {"quote", quoteOf(item.snapshot(), field)},
                       {"of", titleOfFile(item.snapshot(), field)}};
    if (field.step())
        anchor.insert("place", placeOfStep(item.snapshot(), field));
    return anchor;
}

bool ReadersComments::areAbout(const Item &item) const
{
    return title == readable(itemTitle(item)) || std::ranges::any_of(scriptOf(item), [&](const Address &field) {
               const QString quote = quoteOf(item.snapshot(), field);
               return isDistinctive(quote) && std::ranges::count(comments, quote, &ReadersComment::quote) > 0;
           });
}

bool isCommentsFile(const QString &path)
{
    return path.endsWith(".json", Qt::CaseInsensitive);
}

bool holdsComments(const QString &text)
{
    return text.contains(commentsMark);
}

Result<ReadersComments> readComments(const QString &text)
{
    static const QRegularExpression opening(R"(\{[\s\x{A0}]*")");
    const qsizetype start = text.indexOf(opening);
    if (start < 0 || !holdsComments(text))
        return Error{Tr::tr("These are no comments from a playable page.")};
    if (text.size() > limits::commentsBytes)
        return Error{
            Tr::tr("The comments are larger than the limit of %1 MiB.").arg(limits::commentsBytes / limits::mebibyte)};
    if (text.count(commentsMark) > 1)
        return Error{Tr::tr("These are the comments of several readers. Take them in one at a time.")};
    const QJsonObject json =
        QJsonDocument::fromJson(text.mid(start, text.lastIndexOf('}') + 1 - start).replace(QChar::Nbsp, ' ').toUtf8())
            .object();
    if (!json["comments"].isArray())
        return Error{
            Tr::tr("The comments are cut off, or were changed on their way. Ask the reader for them as a file.")};
    if (json["itomaki-comments"].toInt() > 1)
        return Error{Tr::tr("The comments come from the page of a later Itomaki.")};

    ReadersComments read{json["reader"].toString().simplified().left(limits::translatorName), json["title"].toString()};
    for (const QJsonValue comment : json["comments"].toArray()) {
        read.comments.append({comment["id"].toString(), comment["quote"].toString().simplified().left(quoteLength),
                              comment["text"].toString().trimmed(), comment["place"].toString(),
                              comment["of"].toString()});
        if (read.comments.size() > limits::comments || read.comments.last().text.size() > limits::commentCharacters)
            return Error{Tr::tr("A reader can leave %1 comments, of %2 characters each.")
                             .arg(limits::comments)
                             .arg(limits::commentCharacters)};
    }
    return read;
}

Result<QList<Address>> addComments(Snapshot &snapshot, const QString &itemFile, const ReadersComments &comments)
{
    const Item item(snapshot, itemFile);
    const Result<QList<Note>> notes = notesOf(item);
    if (!notes)
        return notes.error();
    QString known;
    for (const Note &note : *notes)
        known += note.text + '\n';

    const QList<Address> script = scriptOf(item);
    QList<Address> grown;
    for (const ReadersComment &comment : comments.comments) {
        // It names neither the part nor a word in our language, so it is known again wherever it has moved.
        constexpr int telling = 40;
        const QString quote =
            readable(comment.quote.size() > telling ? comment.quote.left(telling) + u'…' : comment.quote);
        const QString line = QString::fromUtf16(u"%1 (“%2”): %3").arg(comments.reader, quote, comment.text).trimmed();
        if (comment.text.isEmpty() || known.contains(line + '\n'))
            continue;
        known += line + '\n';
        const Address field = fieldMeant(item, script, comment);
        const Address note = noteOn(snapshot, field.isNull() ? Address{itemFile} : field);
        if (const Status kept =
                setNote(snapshot, itemFile, note, (noteText({snapshot, itemFile}, note) + "\n\n" + line).trimmed());
            !kept)
            return kept.error();
        grown.append(note);
    }
    return grown;
}

} // namespace itomaki
