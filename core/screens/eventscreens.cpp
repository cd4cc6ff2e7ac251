#include "core/base/tr.h"
#include "core/mod/mystery.h"
#include "core/schema/schema.h"
#include "core/screens/composer.h"
#include "core/screens/eventframes.h"
#include "core/screens/font.h"
#include "core/screens/outcomelines.h"

namespace itomaki {
namespace {

/// Our own, in the places where the game covers an event's art with its icons and its badge.
void composeEventIcons(Composer &c)
{
    const QList<std::pair<QString, QRect>> icons{
        {"health", {11, 36, 19, 19}}, {"power", {11, 59, 19, 19}}, {"damage", {322, 4, 25, 24}}};
    for (const auto &[name, rect] : icons) {
        c.add(BoxKind::Panel, rect);
        c.emblem(name, rect);
    }
}

void composeFrames(Composer &c, const Document &event)
{
    for (const Box &box : eventFrames(event))
        c.add(box.kind, box.rect).emblem = box.emblem;
}

/// The eye to the left of an enemy's name.
void composeBadge(Composer &c, const QRect &bar)
{
    const QRect badge(bar.left() - bar.height() - 4, bar.top(), bar.height(), bar.height());
    c.add(BoxKind::Panel, badge);
    c.emblem("eye", badge);
}

void composeEncounter(Composer &c)
{
    const Step step = Mystery(c.snapshot, c.screen.file).step(c.screen.index);
    c.emblem("stock-event", region("event.art").rect);
    c.add(BoxKind::Frame, region("event.art").rect);
    composeFrames(c, {});
    composeEventIcons(c);
    c.label(BoxKind::Text, region("event.title"), Tr::tr("RANDOM ENCOUNTER"), step.eventAddress, middleLeft).onWhite =
        true;
    c.label(BoxKind::Text, region("event.text"),
            Tr::tr("%1##Here the game picks one of its own events or enemies.")
                .arg(choiceLabel(choices::stepPlaces(), step.place).toUpper()),
            step.eventAddress);
    c.button(region("outcome.button"), Tr::tr("CONTINUE"));
}

void composeOptions(Composer &c, const Event &event)
{
    const int count = event.optionCount();
    for (int option = 0; option < count; ++option) {
        const Region box = optionRegion(option, count);
        const keys::Option names = keys::option(option);
        if (c.state.lockedOptions.contains(option)) {
            if (c.state.editing ? event.value(names.locked).isEmpty() : isBlank(event.value(names.locked)))
                c.editable(
                    c.label(BoxKind::DisabledButton, box, event.value(names.required), event.address(names.locked)));
            else
                c.text(BoxKind::DisabledButton, box, event.address(names.locked));
            continue;
        }
        c.add(BoxKind::Button, box.rect, event.address(names.label)).button = option;
        c.text(BoxKind::Text, box, event.address(names.label)).onWhite = true;
    }
}

void addOutcomeLines(const Composer &c, Box &text)
{
    const OutcomeLines added = outcomeLines(c.snapshot, c.screen.file, c.screen.index, c.screen.success);
    if (!added.test.isEmpty()) {
        text.lines.prepend(font::elided(added.test, text.maxWidth));
        text.linesAbove = 1;
    }
    if (!added.prizes.isEmpty()) {
        text.lines.append(font::elided(added.prizes, text.maxWidth));
        text.linesBelow = 1;
    }
}

/// The number stands between `before` and `after`.
void composeStat(Composer &c, const QString &name, const Address &field, const QString &before = {},
                 const QString &after = {})
{
    const QRect rect = region("fight." + name).rect;
    c.add(BoxKind::Panel, rect, field);
    const QString typed = c.state.editing ? c.snapshot.value(field) : QString();
    const QString number = typed.isEmpty() ? QString::number(numberOrDefault(c.snapshot, field)) : typed;
    QRect rest = rect.adjusted(1, 0, 0, 0);
    const auto write = [&](const QString &words, const Address &owner) -> Box & {
        Box &text = c.label(BoxKind::Text, {rest, rest.width()}, words, owner, middleLeft);
        text.onWhite = true;
        rest.setLeft(rest.left() + font::width(words));
        return text;
    };
    write(before, {});
    c.editable(write(number, field));
    write(after, {});
    if (constexpr int side = 15; rest.width() >= side)
        c.emblem(name, {rect.right() - side + 1, rect.top(), side, rect.height()});
}

/// The game has it below the panel. Each line is centred, together with the time that it begins with.
void composeLog(Composer &c, const Address &enemy)
{
    constexpr int pitch = 11;
    const Region log = region("fight.log");
    c.add(BoxKind::Black, log.rect);
    for (int row = 0; row < 4; ++row) {
        const QString time = QString("[23:06:1%1]: ").arg(row);
        const int timeWidth = font::width(time);
        Region line = log;
        line.rect = {log.rect.left() + timeWidth, log.rect.top() + row * pitch, log.rect.width() - timeWidth,
                     font::lineHeight};
        const Address hit = enemy.withKey(QString("hit0%1").arg(row));
        if (row > 0 && !c.shows(hit))
            continue;
        const Box &text =
            row == 0 ? c.label(BoxKind::Text, line, Tr::tr("The fight begins.")) : c.text(BoxKind::Text, line, hit);
        const QRect before(text.lineOrigin(0, font::width(text.lines.value(0))) - QPoint(timeWidth, 0),
                           QSize(timeWidth, font::lineHeight));
        c.label(BoxKind::Text, {before, timeWidth}, time, {}, middleLeft);
    }
}

QString damageTypeOf(const Snapshot &snapshot, const Address &enemy)
{
    const Address field = enemy.withKey("damagetype");
    return snapshot.has(field) ? snapshot.value(field).trimmed() : fieldSpec(field.section, field.key)->fallback;
}

void composeFightButtons(Composer &c, const Address &enemy, const QRect &row)
{
    const QStringList &labels = c.state.fightButtons;
    const int count = int(labels.size() - labels.count(QString()));
    if (count == 0) {
        const QString damage = damageTypeOf(c.snapshot, enemy);
        QStringList facts{choiceLabel(choices::enemyTypes(), c.snapshot.value(enemy.withKey("type"))),
                          Tr::tr("Damage to: %1").arg(choiceLabel(choices::damageTypes(), damage))};
        if (const QString weakness = c.snapshot.value(enemy.withKey("weakness")); !isBlank(weakness))
            facts.append(Tr::tr("Weakness: %1").arg(choiceLabel(choices::weaknesses(), weakness)));
        facts.removeAll(QString());
        c.label(BoxKind::Panel, {row, row.width()}, facts.join('#'), enemy.withKey("type"));
        return;
    }
    QRect rect(row.topLeft(), QSize((row.width() + 2) / count - 2, row.height()));
    for (int number = 0; number < labels.size(); ++number) {
        if (labels[number].isEmpty())
            continue;
        c.button({rect, rect.width() - 8, true}, labels[number], number);
        rect.translate(rect.width() + 2, 0);
    }
}

} // namespace

void composeEventScreen(Composer &c)
{
    if (c.screen.kind == ScreenKind::Encounter) {
        composeEncounter(c);
        return;
    }
    const Event event(c.snapshot, c.screen.file);
    const QRect art = eventArtRegion(c.snapshot, c.screen.file).rect;
    Box &picture = c.picture(event.address("image"), art,
                             isBlank(event.value("image")) ? QString("stock-event") : QString("no-picture"));
    picture.ghost |= c.state.editing && isBlank(event.value("image"));
    if (numberOrDefault(c.snapshot, event.address("wavy_art")) == 1)
        picture.wavePeriod = motionPeriod(c.snapshot, c.screen);
    c.add(BoxKind::Frame, art);
    if (gameDrawsFrames(c.snapshot, c.screen.file))
        composeFrames(c, c.snapshot.document(c.screen.file));
    composeEventIcons(c);
    c.text(BoxKind::Text, region("event.title"), event.address("name"), middleLeft).onWhite = true;
    Box &text =
        c.text(BoxKind::Text, eventTextRegion(c.snapshot.document(c.screen.file)), mainFieldOf(c.snapshot, c.screen));
    if (c.screen.kind == ScreenKind::Event) {
        composeOptions(c, event);
    } else {
        addOutcomeLines(c, text);
        c.button(region("outcome.button"), Tr::tr("CONTINUE"));
    }
}

void composeEnemyScreen(Composer &c)
{
    const Address enemy{c.screen.file, "enemy"};
    if (c.screen.kind == ScreenKind::EnemyIntro) {
        c.add(BoxKind::Black, {{}, screenSize});
        c.button(region("enemyIntro.button"), Tr::tr("CONTINUE"));
        return;
    }
    const bool second =
        c.state.tick / (motionPeriod(c.snapshot, c.screen) / 2) % 2 == 1 && c.snapshot.has(enemy.withKey("art02"));
    c.picture(enemy.withKey(second ? QString("art02") : QString("art01")), region("fight.art").rect);
    c.add(BoxKind::Frame, region("fight.art").rect);

    composeBadge(c, region("fight.name").rect);
    if (const Address subtitle = enemy.withKey("subtitle"); c.shows(subtitle)) {
        // The bar is only as long as its text, to hide little of the art.
        const Region bar = region("fight.subtitle");
        const int length = std::min(bar.rect.width(), font::width(c.snapshot.value(subtitle)) + 6);
        c.add(BoxKind::Black, {bar.rect.topLeft(), QSize(length, bar.rect.height())}, subtitle);
        c.text(BoxKind::Text, bar, subtitle, middleLeft);
    }
    composeStat(c, "health", enemy.withKey("health"));
    composeStat(c, "damage", enemy.withKey("damagevalue"), "-", damageTypeOf(c.snapshot, enemy).left(4).toUpper());
    composeStat(c, "power", enemy.withKey("power"));

    QRect buttons = region("fight.buttons").rect;
    if (const Address author = enemy.withKey("author"); c.shows(author))
        c.editable(
             c.label(BoxKind::TextBox, region("fight.author"), Tr::tr("by") + '#' + c.snapshot.value(author), author))
            .linesAbove = 1;
    else
        buttons.setLeft(std::min(buttons.left(), region("fight.author").rect.left() - 1));
    composeLog(c, enemy);
    composeFightButtons(c, enemy, buttons);
}

} // namespace itomaki
