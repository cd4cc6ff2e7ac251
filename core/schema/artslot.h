#pragma once

#include <QList>
#include <QSize>
#include <QString>

namespace itomaki {

/// A place where the game shows a picture.
enum class ArtSlot {
    Icon,
    Intro,
    Background,
    Ui,
    Card,
    Ending,
    Event,
    EventBig,
    Enemy,
    CharacterIcon,
    Portrait,
    Layer,
    Back,
    House,
    Chibi
};

/// The edges along which a character's picture needs the key colour, which the game makes see-through.
enum class KeyedEdges { None, AllButBottom, All };

struct ArtSpec
{
    ArtSlot slot;
    QString name; ///< As on the command line.
    QString label;
    QSize size;
    bool allowsTransparency = false;
    bool hasWindow = false; ///< Green pixels let the background through.
    KeyedEdges keyedEdges = KeyedEdges::None;

    constexpr bool isKeyed() const { return keyedEdges != KeyedEdges::None; }
    constexpr bool hasGreen() const { return hasWindow || isKeyed(); }
};

const QList<ArtSpec> &artSpecs();
const ArtSpec &artSpec(ArtSlot slot);

} // namespace itomaki
