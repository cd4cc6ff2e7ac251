#pragma once

#include "core/mod/item.h"

/// Options, steps, events and enemies, taken out of a mod with all that they refer to.
namespace itomaki {

class Copier;

enum class PieceKind { None, Option, Step, File };

/// The smallest thing around an address that can be copied: an option by its button, a step by its place, or a file.
/// Null if there is none.
Address pieceAt(const Snapshot &snapshot, const Address &address);
PieceKind pieceKind(const Address &piece);
/// "Option B", "Step 3", or a file's title.
QString pieceLabel(const Snapshot &snapshot, const Address &piece);
/// Fails for an event's only option and for the item itself.
Status removePiece(Snapshot &snapshot, const QString &itemFile, const Address &piece, const Snapshot &saved);

/// Whether a copy in the same mod leads to the events that its original leads to, or to copies of them.
enum class Followers { Shared, Copied };

class Clip
{
public:
    Clip(const Item &item, Address piece);
    /// Fails for anything that bytes() has not written, and for a later release's.
    static Result<Clip> fromBytes(const QByteArray &bytes);
    Result<QByteArray> bytes() const;

    /// Its words, for other programs.
    QString text() const;

    /// Puts a copy behind the option or step at `address`. An event or enemy is linked from the step or outcome there
    /// if that has room. In a pack, it otherwise joins the mystery there, or the random events. Returns the copy.
    Result<Address> paste(Snapshot &snapshot, const QString &itemFile, const Address &address,
                          Followers followers = Followers::Shared) const;

private:
    Clip() = default;

    Result<Address> pasteRow(Snapshot &snapshot, const QString &itemFile, const Address &address, Copier &copier) const;
    bool playsEventSound() const;
    QList<Address> fields() const;
    QStringList files() const;

    Item m_source;
    Address m_piece;
};

} // namespace itomaki
