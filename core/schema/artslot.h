#pragma once

#include <QList>
#include <QSize>
#include <QString>

namespace itomaki {

/// A place where the game shows a picture.
enum class ArtSlot { Icon, Intro, Background, Ui, Card, Ending, Event, EventBig, Enemy };

struct ArtSpec
{
    ArtSlot slot;
    QString name; ///< As on the command line.
    QString label;
    QSize size;
    bool allowsTransparency = false;
    bool hasWindow = false; ///< Green pixels let the background through.
};

const QList<ArtSpec> &artSpecs();
const ArtSpec &artSpec(ArtSlot slot);

} // namespace itomaki
