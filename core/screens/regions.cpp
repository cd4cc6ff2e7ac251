#include "core/screens/regions.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/schema/schema.h"
#include "core/schema/usage.h"
#include "core/screens/font.h"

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

    static const QHash<QString, Qt::Alignment> alignments{{"left", Qt::AlignLeft | Qt::AlignVCenter},
                                                          {"top left", Qt::AlignLeft | Qt::AlignTop}};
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
                        values["lines"].toInt(1), values["mark"] != "measured", values["ground"].toString(),
                        alignments.value(values["align"].toString(), Qt::AlignCenter)});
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
        const Regions corrections = userRegions() ? *userRegions() : Regions();
        for (auto [name, corrected] : corrections.toStdMap()) {
            // The user corrects where things are, not how they look.
            corrected.ground = merged[name].ground;
            corrected.alignment = merged[name].alignment;
            merged[name] = corrected;
        }
        return merged;
    }();
    return regions;
}

} // namespace

Region region(const QString &name)
{
    Q_ASSERT(allRegions().contains(name));
    return allRegions().value(name);
}

bool hasGround(const QString &name)
{
    return !allRegions().value(name).ground.isEmpty();
}

bool hasEstimatedRegion(ScreenKind screen)
{
    return std::ranges::any_of(allRegions().keys(), [screen](const QString &name) {
        return screenKindOfBox(name) == screen && region(name).estimated;
    });
}

Region optionRegion(int option, int count)
{
    return region(QString("event.button%1of%2").arg(option + 1).arg(count));
}

Region listLineRegion(int line)
{
    constexpr int height = 14;
    const QRect row = region("list.row").rect;
    return {
        {row.left() + 42, row.top() + 6 + line * height, row.width() - 46, height}, row.width() - 46, false, 1, true};
}

Region eventTextRegion(const Document &event)
{
    const auto number = [&event](const QString &key) { return wholeNumber(event.value("event", key)).value_or(-1); };
    const QRect own = QRect(QPoint(number("x1"), number("y1")), QPoint(number("x2") - 1, number("y2") - 1));
    if (!hasEffect(event, "event", *fieldSpec("event", "x1")) || !own.isValid() || !QRect({}, screenSize).contains(own))
        return region("event.text");
    // The same margins as the standard box has.
    return {own, std::max(1, own.width() - 9), true, (own.height() - 2) / font::lineHeight, true};
}

std::optional<Region> regionOfField(const Snapshot &snapshot, const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    if (!spec || !spec->isText() || spec->box.isEmpty())
        return std::nullopt;
    const Document document = snapshot.document(field.file);
    if (spec->box == "event.button")
        return optionRegion(spec->place.row, std::max(spec->place.row + 1, optionCount(document)));
    if (spec->box == "list.author")
        return listLineRegion(1);
    Region found = spec->box == "event.text" ? eventTextRegion(document) : region(spec->box);
    // That an outcome stands in the event's own box is an estimate.
    found.estimated = found.estimated || spec->place.success.has_value();
    // The button's first line is the game's own.
    found.lines -= spec->box == "step.final";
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
