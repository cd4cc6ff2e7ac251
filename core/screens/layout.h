#pragma once

#include "core/schema/artslot.h"
#include "core/screens/font.h"
#include "core/screens/screen.h"

#include <QRect>

namespace itomaki {

enum class BoxKind {
    Backdrop, ///< A dithered ground.
    Chequers, ///< A ground on which both black and white show, behind what is see-through.
    Black,
    Frame,   ///< A line around the rectangle, which stays clear.
    Marker,  ///< The same, bold and in the accent.
    Panel,   ///< White, outlined.
    TextBox, ///< Black, with a double border.
    Roundel, ///< White, outlined, and without corners.
    Button,
    DisabledButton,
    Picture,
    Emblem, ///< One of our own small pictures.
    Text,
    Effect, ///< Over all of the screen. `emblem` names it.
};

struct Box
{
    BoxKind kind = BoxKind::Black;
    QRect rect;
    Address address;    ///< The field drawn here, if any.
    int button = -1;    ///< Which of the screen's buttons this is, from 0.
    QString choice;     ///< The value that the field would have if this were picked.
    bool ghost = false; ///< Drawn faintly, as not the author's own.

    QStringList lines;
    int linesAbove = 0; ///< How many of the first and last lines the game adds to the field's own.
    int linesBelow = 0;
    bool editable = false; ///< The other lines are the field's value.
    QPoint scroll;         ///< Moves text that overflows the screen into view.
    Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop;
    font::Face face = font::Face::Text;
    bool onWhite = false;
    int maxLines = 0; ///< With maxWidth, the room that the lines have; 0 where overflow is no fault.
    int maxWidth = 0;

    std::optional<File> picture;
    QString emblem; ///< Also stands in for a picture that is missing.
    bool rounded = false;
    bool window = false;            ///< Green lets what is below show through.
    std::optional<ArtSlot> keyedAs; ///< For a character's picture, which the game makes see-through.
    int wavePeriod = 0;             ///< In ticks; 0 for art that stands still.
    int startTick = 0;

    /// The top left of one of the lines, which is that wide.
    QPoint lineOrigin(int index, int width) const;
};

/// Boxes from back to front.
using Layout = QList<Box>;

/// What a screen depends on beyond the files.
struct ScreenState
{
    QList<int> lockedOptions;
    /// Labels for the fight's buttons; an empty one is left out, and keeps its number.
    QStringList fightButtons;
    int tick = 0; ///< Sixty a second; moves an enemy's frames and wavy art.

    /// For the author rather than the player: stand-ins are ghosts, and empty fields have their boxes.
    bool editing = false;
    Address typingIn; ///< Its text lies on top of all else, moved by `scroll`.
    QPoint scroll;
    QStringList layers; ///< The keys of the status layers that lie over a character's portraits.

    bool operator==(const ScreenState &) const = default;
};

/// On an intro page that others follow, the button that takes the mystery without reading on.
constexpr int skipIntroButton = 1;

/// An event's buttons are numbered like its options. On every other screen but the fight, the first goes on.
Layout layOut(const Snapshot &snapshot, const Screen &screen, const ScreenState &state = {});

/// The variant of its screen on which a field can be edited: an option's locked button, or the outfits with a status
/// layer.
ScreenState editingState(const Address &field);
/// Where the field is typed on a screen; null if it is not.
const Box *editableBox(const Layout &layout, const Address &field);

/// Whether ScreenState::tick changes the picture.
bool isAnimated(const Snapshot &snapshot, const Screen &screen);
/// After how many ticks it then repeats.
int motionPeriod(const Snapshot &snapshot, const Screen &screen);
/// Whether any of the screen's layout is estimated rather than measured from the game.
bool isEstimated(const Snapshot &snapshot, const Screen &screen);

/// The words of each box that has any, for those who cannot see the screen.
QStringList textsOn(const Layout &layout);
/// The enabled button at a point, or -1.
int buttonAt(const Layout &layout, QPoint point);

} // namespace itomaki
