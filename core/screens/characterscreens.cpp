#include "core/base/tr.h"
#include "core/mod/character.h"
#include "core/mod/labels.h"
#include "core/screens/composer.h"
#include "core/screens/font.h"

namespace itomaki {
namespace {

/// One of `columns` by `rows` equal parts of a rectangle, with a gap to the next.
QRect cellOf(const QRect &whole, int index, int columns, int rows)
{
    constexpr int gap = 3;
    const QSize step((whole.width() + gap) / columns, (whole.height() + gap) / rows);
    return {whole.topLeft() + QPoint(index % columns * step.width(), index / columns * step.height()),
            step - QSize(gap, gap)};
}

void composeSprite(Composer &c, const QString &key, const QString &box)
{
    const QRect rect = region(box).rect;
    c.add(BoxKind::Chequers, rect);
    c.picture({c.screen.file, "character", key}, rect).keyedAs = fieldSpec("character", key)->slot;
    c.add(BoxKind::Frame, rect);
}

void composeStats(Composer &c)
{
    const QRect whole = region("selection.stats").rect;
    int index = 0;
    for (const Field &stat : sectionSpec("character")->fields) {
        if (stat.group != Group::Stats)
            continue;
        const Address field{c.screen.file, "character", stat.key};
        const QRect cell = cellOf(whole, index++, 3, 3);
        const QRect digits(cell.right() - 17, cell.top(), 18, cell.height());
        const QRect name = cell.adjusted(0, 0, -digits.width(), 0);
        c.label(BoxKind::Panel, {name, name.width() - 4}, font::elided(stat.label, name.width() - 4), field,
                middleLeft);
        c.editable(c.label(BoxKind::Panel, {digits, digits.width()}, c.snapshot.value(field), field));
    }
    const QRect total = cellOf(whole, 2, 1, 3);
    if (c.state.editing)
        c.label(BoxKind::Black, {total, total.width()}, statTotalLabel(statTotal(c.snapshot, c.screen.file)));
}

void composeSelection(Composer &c)
{
    // The character's icon stands among those of the others.
    const QRect icon = region("selection.icon").rect;
    for (QRect other = icon.translated(icon.width() + 8, 0); other.right() < screenSize.width() - 8;
         other.translate(icon.width() + 8, 0))
        c.label(BoxKind::DisabledButton, {other, other.width()}, "?");
    composeSprite(c, "sprite_house", "selection.art");
    composeStats(c);
    for (int index = 0; index < 2; ++index) {
        const Address pack{c.screen.file, "character", QString("perkpack_") + keys::letter(index)};
        const QRect cell = cellOf(region("selection.perks").rect, index, 2, 1);
        const QString perks = choiceLabel(choices::perkPacks(), c.snapshot.value(pack));
        if (c.shows(pack))
            c.label(BoxKind::Panel, {cell, cell.width() - 4, true},
                    isBlank(perks) ? "+ " + fieldSpec(pack.section, pack.key)->label : perks, pack);
    }
}

/// For the author alone: a switch for each layer, beside its name.
void composeLayerSwitch(Composer &c, const Field &layer, const QRect &cell)
{
    const Address field{c.screen.file, "status", layer.key};
    if (!c.snapshot.has(field)) {
        c.label(BoxKind::DisabledButton, {cell, cell.width() - 4, true}, "+ " + layer.label, field);
        return;
    }
    const QRect tick(cell.topLeft(), QSize(18, cell.height()));
    const QRect name = cell.adjusted(tick.width() + 1, 0, 0, 0);
    c.label(BoxKind::Panel, {name, name.width() - 2, true}, layer.label, field);
    c.label(BoxKind::Panel, {tick, tick.width()}, c.state.layers.contains(layer.key) ? QString("X") : QString());
    c.add(BoxKind::Text, tick, field).choice = layer.key;
}

void composeOutfits(Composer &c)
{
    const QList<Field> &layers = sectionSpec("status")->fields;
    for (int outfit = 0; outfit < 2; ++outfit) {
        const QString box = "outfits.art" + keys::capital(outfit);
        composeSprite(c, QString("portrait_") + keys::letter(outfit), box);
        for (const Field &layer : layers) {
            const File *file = linkedFile(c.snapshot, {c.screen.file, "status", layer.key});
            if (!file || !file->pictureHeader().size.isValid() || !c.state.layers.contains(layer.key))
                continue;
            Box &over = c.add(BoxKind::Picture, region(box).rect);
            over.picture = *file;
            over.keyedAs = layer.slot;
        }
    }
    for (int index = 0; c.state.editing && index < layers.size(); ++index)
        composeLayerSwitch(c, layers[index], cellOf(region("outfits.layers").rect, index, 5, 2));
}

} // namespace

void composeCharacterScreen(Composer &c)
{
    if (c.screen.kind == ScreenKind::Selection) {
        composeSelection(c);
    } else if (c.screen.kind == ScreenKind::Outfits) {
        composeOutfits(c);
    } else {
        composeSprite(c, "sprite_back", "sprites.back");
        composeSprite(c, "sprite_house", "sprites.house");
        if (c.shows({c.screen.file, "character", "sprite_chibi"}))
            composeSprite(c, "sprite_chibi", "sprites.chibi");
    }
}

} // namespace itomaki
