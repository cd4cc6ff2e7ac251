#include "core/screens/regions.h"

#include "core/base/tr.h"
#include "core/mod/event.h"
#include "core/schema/schema.h"
#include "core/schema/usage.h"
#include "core/screens/font.h"

namespace itomaki {

QList<Region> regionsOn(const Snapshot &snapshot, const Screen &screen)
{
    QList<Region> found;
    if (screen.kind == ScreenKind::Event || screen.kind == ScreenKind::Outcome
        || screen.kind == ScreenKind::Encounter) {
        const Document event = snapshot.document(screen.file);
        found = {eventArtRegion(snapshot, screen.file), eventTextRegion(event), region("event.title")};
        const int buttons = screen.kind == ScreenKind::Event ? optionCount(event) : 0;
        for (int option = 0; option < buttons; ++option)
            found.append(optionRegion(option, buttons));
        if (screen.kind != ScreenKind::Event)
            found.append(region("outcome.button"));
    } else {
        for (const QString &name : regionNames()) {
            if (screenKindOfBox(name) == screen.kind)
                found.append(region(name));
        }
    }
    std::ranges::sort(found, {}, [](const Region &box) {
        const QSize size = box.name.isEmpty() ? box.rect.size() : shippedRegion(box.name).rect.size();
        return std::pair(-size.width() * size.height(), box.name);
    });
    return found;
}

QString regionLabel(const QString &name)
{
    static const QHash<QString, QString> labels{
        {"art", Tr::tr("Art")},
        {"artA", Tr::tr("Portrait %1").arg('A')},
        {"artB", Tr::tr("Portrait %1").arg('B')},
        {"author", Tr::tr("Author")},
        {"back", artSpec(ArtSlot::Back).label},
        {"chibi", artSpec(ArtSlot::Chibi).label},
        {"house", artSpec(ArtSlot::House).label},
        {"icon", Tr::tr("Icon")},
        {"layers", Tr::tr("Status layers")},
        {"nameA", Tr::tr("Outfit %1").arg('A')},
        {"nameB", Tr::tr("Outfit %1").arg('B')},
        {"perks", Tr::tr("Perks")},
        {"stats", Tr::tr("Stats")},
        {"tag", Tr::tr("Tag")},
        {"background", Tr::tr("Background")},
        {"bigArt", Tr::tr("Art")},
        {"button", Tr::tr("Button")},
        {"buttons", Tr::tr("Buttons")},
        {"damage", Tr::tr("Damage")},
        {"description", Tr::tr("Description")},
        {"final", Tr::tr("Final location")},
        {"frame", Tr::tr("Card")},
        {"health", Tr::tr("Health")},
        {"log", Tr::tr("Log")},
        {"name", Tr::tr("Name")},
        {"next", Tr::tr("Next page")},
        {"places", Tr::tr("Places")},
        {"power", Tr::tr("Power")},
        {"rewards", Tr::tr("Rewards")},
        {"row", Tr::tr("List entry")},
        {"subtitle", Tr::tr("Subtitle")},
        {"text", Tr::tr("Text")},
        {"title", Tr::tr("Title")},
    };
    const QString part = name.section('.', 1);
    if (const QString option = "event.button"; name.startsWith(option))
        return Tr::tr("Option %1").arg(keys::capital(name.at(option.size()).digitValue() - 1));
    return labels.value(part);
}

Region eventArtRegion(const Snapshot &snapshot, const QString &file)
{
    return numberOrDefault(snapshot, {file, "event", "big"}) > 0 ? region("event.bigArt") : region("event.art");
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
    if (!hasOwnTextBox(event))
        return region("event.text");
    const auto number = [&event](const QString &key) { return wholeNumber(event.value("event", key)).value_or(-1); };
    const QRect own = QRect(QPoint(number("x1"), number("y1")), QPoint(number("x2") - 1, number("y2") - 1));
    if (!own.isValid() || !QRect({}, screenSize).contains(own))
        return region("event.text");
    // The same margins as the standard box has.
    return {own, std::max(1, own.width() - 9), true, (own.height() - 2) / font::lineHeight, true};
}

std::optional<Region> regionOfField(const Snapshot &snapshot, const Address &field)
{
    const Field *spec = fieldSpec(field.section, field.key);
    // The game shows it elsewhere, with room for about 20 letters.
    if (field.section == "event" && field.key == "about")
        return Region{.width = 135};
    if (!spec || !spec->isText() || spec->box.isEmpty())
        return std::nullopt;
    const Document document = snapshot.document(field.file);
    if (spec->box == u"event.button")
        return optionRegion(spec->position.row, std::max(spec->position.row + 1, optionCount(document)));
    if (spec->box == u"list.name" || spec->box == u"list.author")
        return listLineRegion(spec->box == u"list.name" ? 0 : 1);
    Region found = spec->box == u"event.text" ? eventTextRegion(document) : region(spec->box);
    // That an outcome stands in the event's own box is an estimate.
    found.estimated = found.estimated || spec->position.success.has_value();
    // The button's first line is the game's own.
    found.lines -= spec->box == u"step.final";
    return found;
}

} // namespace itomaki
