#include "core/screens/regions.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/project/labels.h"
#include "core/schema/schema.h"
#include "core/screens/font.h"
#include "core/screens/screen.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace itomaki {
namespace {

using Regions = QMap<QString, Region>;

Result<Regions> readRegions(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::mebibyte);
    if (!bytes)
        return bytes.error();
    const auto failure = [&path](const QString &cause) {
        return Error{Tr::tr("The layouts in %1 are ignored: %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    QJsonParseError error;
    const QJsonObject entries = QJsonDocument::fromJson(*bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return failure(error.errorString());

    Regions regions;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const QJsonObject values = entry->toObject();
        const QJsonArray numbers = values["rect"].toArray();
        const auto number = [&numbers](int at) { return std::clamp(numbers[at].toInt(), 0, screenSize.width()); };
        if (numbers.size() != 4)
            return failure(Tr::tr("%1 needs a rect of four numbers.").arg(entry.key()));
        const QRect rect(number(0), number(1), number(2), number(3));
        regions.insert(entry.key(),
                       {rect, values["wrap"].toInt(values["width"].toInt(rect.width())), values.contains("wrap"),
                        values["lines"].toInt(1), values["mark"] != "measured"});
    }
    return regions;
}

const Result<Regions> &userRegions()
{
    static const Result<Regions> regions =
        QFile::exists(userLayoutsPath()) ? readRegions(userLayoutsPath()) : Regions();
    return regions;
}

const Regions &allRegions()
{
    static const Regions regions = [] {
        Regions merged = *readRegions(":/data/layouts.json");
        if (userRegions())
            merged.insert(*userRegions());
        return merged;
    }();
    return regions;
}

std::optional<Region> regionOfEventField(const Snapshot &snapshot, const Address &field)
{
    if (field.key == "name")
        return region("event.title");
    if (field.key == "flavor")
        return eventTextRegion(snapshot.document(field.file));
    const Field *spec = fieldSpec(field.section, field.key);
    const std::optional<int> option = spec && spec->type == FieldType::Text ? optionOfKey(field.key) : std::nullopt;
    if (!option)
        return std::nullopt;
    if (outcomeOfKey(field.key)) {
        Region box = eventTextRegion(snapshot.document(field.file));
        box.estimated = true;
        return box;
    }
    return optionRegion(*option, std::max(*option + 1, Event(snapshot, field.file).optionCount()));
}

} // namespace

Region region(const QString &name)
{
    Q_ASSERT(allRegions().contains(name));
    return allRegions().value(name);
}

bool hasEstimatedRegion(const QString &prefix)
{
    for (auto entry = allRegions().lowerBound(prefix); entry != allRegions().end() && entry.key().startsWith(prefix);
         ++entry) {
        if (entry->estimated)
            return true;
    }
    return false;
}

Region optionRegion(int option, int count)
{
    return region(QString("event.button%1of%2").arg(option + 1).arg(count));
}

Region eventTextRegion(const Document &event)
{
    const auto number = [&event](const QString &key) { return wholeNumber(event.value("event", key)).value_or(-1); };
    const QRect own = QRect(QPoint(number("x1"), number("y1")), QPoint(number("x2") - 1, number("y2") - 1));
    if (number("big") != 2 || number("draw_ui") != 0 || !own.isValid() || !QRect({}, screenSize).contains(own))
        return region("event.text");
    // The same margins as the standard box has.
    return {own, std::max(1, own.width() - 9), true, (own.height() - 2) / font::lineHeight, true};
}

std::optional<Region> regionOfField(const Snapshot &snapshot, const Address &field)
{
    if (field.section == "event")
        return regionOfEventField(snapshot, field);
    static const QHash<std::pair<QString, QString>, QString> names = [] {
        QHash<std::pair<QString, QString>, QString> table{
            {{"mystery", "name"}, "intro.name"},         {{"progress", "location"}, "step.final"},
            {{"big_ending", "end_txt"}, "summary.text"}, {{"enemy", "name"}, "fight.name"},
            {{"enemy", "subtitle"}, "fight.subtitle"},   {{"enemy", "intro"}, "enemyIntro.text"},
            {{"enemy", "hit01"}, "fight.log"},           {{"enemy", "hit02"}, "fight.log"},
            {{"enemy", "hit03"}, "fight.log"},
        };
        for (int card = 0; card < keys::maxCards; ++card) {
            table.insert({keys::cardSection(card), "name"}, "card.name");
            table.insert({keys::cardSection(card), "tags"}, "card.name");
            table.insert({keys::cardSection(card), "flavor"}, "card.text");
        }
        for (int step = 0; step < keys::maxSteps; ++step)
            table.insert({"progress", keys::step(step).text}, "step.text");
        for (int page = 0; page < keys::maxPages; ++page)
            table.insert({"intro", keys::introPage(page)}, "intro.text");
        for (int ending = 0; ending < keys::maxEndings; ++ending) {
            table.insert({"big_ending", keys::summary(ending)}, "summary.text");
            table.insert({keys::endingSection(ending), "end_title"}, "ending.title");
            for (int page = 0; page < keys::maxPages; ++page)
                table.insert({keys::endingSection(ending), keys::endingPage(page)}, "ending.text");
        }
        return table;
    }();
    const QString name = names.value({field.section, field.key});
    if (name.isEmpty())
        return std::nullopt;
    Region found = region(name);
    // The button's first line is the game's own.
    found.lines -= name == "step.final";
    return found;
}

QString userLayoutsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/layouts.json";
}

QString userLayoutsError()
{
    return userRegions().message();
}

} // namespace itomaki
