#include "core/edits/clip.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edits/copying.h"
#include "core/edits/formedits.h"
#include "core/edits/links.h"
#include "core/edits/moving.h"
#include "core/edits/sequence.h"
#include "core/ito/writing.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/naming.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/schema/keys.h"
#include "core/sidecar/following.h"

#include <QDataStream>
#include <QIODevice>

namespace itomaki {
namespace {

constexpr qint32 clipVersion = 1;

Error clipTooLarge()
{
    return {Tr::tr("With its art and sounds, this is larger than the clipboard's limit of %1 MiB.")
                .arg(limits::clipboardBytes / limits::mebibyte)};
}

/// Makes an empty row for an option, and returns its address.
Result<Address> makeRoomForOption(Snapshot &snapshot, const Address &address)
{
    if (snapshot.document(address.file).kind() != Kind::Event)
        return Error{Tr::tr("An option belongs in an event. Go to one first.")};
    const Event event(snapshot, address.file);
    const Sequence options = Sequence::options(address.file);
    const int count = event.optionCount();
    if (count == keys::maxOptions)
        return Error{Tr::tr("An event can have three options at most.")};
    if (options.length(snapshot) == keys::maxOptions)
        return Error{Tr::tr("This event's hidden option C is in the way. Remove it first.")};
    const int row = std::min(address.option().value_or(count) + 1, count);
    options.insert(snapshot, row);
    snapshot.setValue(event.address("options"), QString::number(count + 1));
    return options.address(row).withKey(keys::option(row).label);
}

Result<Address> makeRoomForStep(Snapshot &snapshot, const QString &itemFile, const Address &address, bool asFinal)
{
    const Sequence steps = Sequence::steps(itemFile);
    if (snapshot.document(itemFile).kind() != Kind::Mystery)
        return Error{Tr::tr("A step belongs in a mystery.")};
    if (steps.length(snapshot) == keys::maxSteps)
        return Error{Tr::tr("A mystery can have ten steps at most.")};
    const std::optional<int> step = asFinal ? std::nullopt : address.step();
    return insertStep(snapshot, itemFile,
                      step ? stepRowAfter(snapshot, itemFile, *step) : usualStepRow(snapshot, itemFile));
}

bool hasRoomForLink(const Snapshot &snapshot, const Address &address, Kind kind)
{
    const Address socket = socketOf(address);
    return !socket.isNull() && !snapshot.has(socket) && leadsToKind(socket, kind);
}

Result<Address> linkCopy(Snapshot &snapshot, const QString &itemFile, const Address &address, const QString &file)
{
    const Address socket = socketOf(address);
    if (!socket.isNull() && !displacedBy(snapshot, socket, {file}) && linkPart(snapshot, socket, {file}))
        return Address{file};
    if (snapshot.document(itemFile).kind() != Kind::Mystery)
        return Error{
            Tr::tr("Only a mystery can keep what nothing leads to. Paste it on an outcome that has no result.")};
    return Address{file};
}

} // namespace

Address pieceAt(const Snapshot &snapshot, const Address &address)
{
    const File *file = snapshot.file(address.file);
    const Kind kind = file && file->isIto() ? file->document().kind() : Kind::Unknown;
    if (const std::optional<int> option = address.option(); option && kind == Kind::Event)
        return address.withKey(keys::option(*option).label);
    if (const std::optional<int> step = address.step(); step && kind == Kind::Mystery)
        return address.withKey(keys::step(*step).place);
    return kind == Kind::Event || kind == Kind::Enemy ? Address{file->path()} : Address();
}

PieceKind pieceKind(const Address &piece)
{
    if (piece.section.isEmpty())
        return piece.isNull() ? PieceKind::None : PieceKind::File;
    return piece.step() ? PieceKind::Step : PieceKind::Option;
}

QString pieceLabel(const Snapshot &snapshot, const Address &piece)
{
    if (pieceKind(piece) == PieceKind::File)
        return fileTitle(snapshot, piece.file);
    const int row = piece.position().row;
    return piece.step() ? Tr::tr("Step %1").arg(row + 1) : Tr::tr("Option %1").arg(keys::capital(row));
}

Status removePiece(Snapshot &snapshot, const QString &itemFile, const Address &piece, const Snapshot &saved)
{
    if (pieceKind(piece) == PieceKind::Step) {
        Sequence::steps(piece.file).remove(snapshot, piece.position().row);
    } else if (pieceKind(piece) == PieceKind::Option) {
        if (piece.position().row == 0 && Event(snapshot, piece.file).optionCount() <= 1)
            return Error{Tr::tr("An event needs at least one option.")};
        removeOption(snapshot, piece.file, piece.position().row);
    } else {
        if (piece.file == itemFile)
            return Error{Tr::tr("This is the file that you have opened, so it has to stay.")};
        if (Status free = checkFreeToGo(snapshot, {piece.file}, saved); !free)
            return free;
        deleteFile(snapshot, piece.file);
    }
    return ok();
}

Clip::Clip(const Item &item, Address piece) : m_source(item), m_piece(std::move(piece)) {}

Result<Clip> Clip::fromBytes(const QByteArray &bytes)
{
    if (bytes.size() > limits::clipboardBytes)
        return clipTooLarge();
    const Error unreadable{Tr::tr("What is on the clipboard is damaged, or comes from a later Itomaki.")};
    QDataStream in(bytes);
    in.setVersion(QDataStream::Qt_6_4);
    qint32 version = 0;
    Mount mount;
    QString itemFile;
    Clip clip;
    in >> version >> mount.root >> mount.kindFolder >> itemFile >> clip.m_piece.file >> clip.m_piece.section
        >> clip.m_piece.key;
    mount.isPack = itemFile == packFile;
    Snapshot snapshot(mount);
    while (version == clipVersion && in.status() == QDataStream::Ok && !in.atEnd()) {
        QString path;
        bool isIto = false;
        QByteArray content;
        in >> path >> isIto >> content;
        if (!isWindowsPath(path) || path.startsWith('/') || snapshot.files().size() > limits::filesInMod)
            return unreadable;
        snapshot.put(isIto ? File::fromDocument(path, Document::fromBytes(content)) : File::fromBytes(path, content));
    }
    if (in.status() != QDataStream::Ok || clip.m_piece.isNull() || pieceAt(snapshot, clip.m_piece) != clip.m_piece)
        return unreadable;
    clip.m_source = {snapshot, itemFile};
    return clip;
}

Result<QByteArray> Clip::bytes() const
{
    const Snapshot &snapshot = m_source.snapshot();
    QStringList paths = files() << m_piece.file << m_source.file();
    paths.removeDuplicates();
    paths.removeAll(packFile);
    Snapshot taken(snapshot.mount());
    Moves copies;
    for (const QString &path : std::as_const(paths)) {
        taken.put(*snapshot.file(path));
        copies.add({path}, {path});
    }
    if (const Status carried = carryAlong(taken, m_source.file(), m_source, copies); !carried)
        return carried.error();

    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_4);
    out << clipVersion << snapshot.root() << snapshot.mount().kindFolder << m_source.file() << m_piece.file
        << m_piece.section << m_piece.key;
    for (const File &file : taken.files()) {
        const Result<QByteArray> content = file.bytes();
        if (!content)
            return content.error();
        if (bytes.size() + content->size() > limits::clipboardBytes)
            return clipTooLarge();
        out << file.path() << file.isIto() << *content;
    }
    return bytes;
}

QString Clip::text() const
{
    QStringList texts;
    for (const Address &field : fields()) {
        if (fieldSpec(field.section, field.key)->isInScript() && m_source.snapshot().has(field))
            texts.append(shownValue(readable(m_source.snapshot().value(field))));
    }
    return texts.join("\n\n");
}

Result<Address> Clip::paste(Snapshot &snapshot, const QString &itemFile, const Address &address,
                            Followers followers) const
{
    const Snapshot &source = m_source.snapshot();
    const bool isSameMod = source.root() == snapshot.root() && m_source.file() == itemFile;
    const bool isFile = pieceKind(m_piece) == PieceKind::File;
    QStringList copied = files();
    if (isSameMod) {
        copied.removeIf([&](const QString &path) {
            const bool isWanted =
                (isFile && path == m_piece.file) || (followers == Followers::Copied && source.file(path)->isIto());
            return snapshot.file(path) && !isWanted;
        });
    }
    const Item story = storyAt({snapshot, itemFile}, address.file);
    // In a pack, what is neither linked nor a mystery's joins the random events.
    const bool joinsPool = isFile && snapshot.isPack() && story.kind() != Kind::Mystery
        && !hasRoomForLink(snapshot, address, source.document(m_piece.file).kind());
    const QString holder =
        joinsPool ? freeItemPath(snapshot, source.document(m_piece.file).kind(), stemOf(m_piece.file)) : story.file();
    if (holder == packFile)
        return Error{Tr::tr("Go to the event or the mystery that it belongs in first.")};
    Copier copier(snapshot, holder, source, isSameMod);
    if (const Status done = joinsPool ? copier.copyAsHolder(copied) : copier.copy(copied); !done)
        return done.error();

    Result<Address> copy = Address{holder};
    if (!joinsPool)
        copy = isFile ? linkCopy(snapshot, holder, address, copier.pathOf(m_piece.file))
                      : pasteRow(snapshot, holder, address, copier);
    if (!copy)
        return copy;
    Moves copies(copier.copies());
    if (!isFile) {
        const QStringList keys = seriesKeys(copy->section)[copy->position().row];
        for (qsizetype column = 0; const Address &field : fields())
            copies.add(field, copy->withKey(keys[column++]));
    }
    if (const Status carried = carryAlong(snapshot, itemFile, m_source, copies); !carried)
        return carried.error();
    QStringList documents;
    for (const QString &path : std::as_const(copied)) {
        if (source.file(path)->isIto())
            documents.append(copier.pathOf(path));
    }
    numberTitles(snapshot, documents);
    return copy;
}

Result<Address> Clip::pasteRow(Snapshot &snapshot, const QString &itemFile, const Address &address,
                               Copier &copier) const
{
    const bool wasFinal =
        m_piece.step() && Mystery(m_source.snapshot(), m_piece.file).step(m_piece.position().row).isFinal();
    const bool staysFinal = wasFinal && std::ranges::none_of(Mystery(snapshot, itemFile).steps(), &Step::isFinal);
    Result<Address> row = m_piece.step() ? makeRoomForStep(snapshot, itemFile, address, staysFinal)
                                         : makeRoomForOption(snapshot, address);
    if (!row)
        return row;
    const QList<Address> from = fields();
    const QStringList to = seriesKeys(row->section)[row->position().row];
    for (qsizetype column = 0; column < to.size(); ++column) {
        // A mystery has one final location, so a second keeps the open place that its row has got.
        if (from[column] != m_piece || wasFinal == staysFinal)
            copier.copyValue(from[column], row->withKey(to[column]));
    }
    if (staysFinal && !snapshot.has(row->withKey("location")))
        copier.copyValue(m_piece.withKey("location"), row->withKey("location"));
    if (const Address sound = row->withKey("load_sound"); playsEventSound() && !snapshot.has(sound))
        copier.copyValue(m_piece.withKey(sound.key), sound);
    return row;
}

bool Clip::playsEventSound() const
{
    const std::optional<int> option = m_piece.option();
    const auto plays = [&](bool success) {
        return m_source.snapshot().value(m_piece.withKey(keys::outcome(*option, success).effect)) == "sound";
    };
    return option && (plays(true) || plays(false));
}

QList<Address> Clip::fields() const
{
    QList<Address> list;
    if (pieceKind(m_piece) != PieceKind::File) {
        for (const QString &key : seriesKeys(m_piece.section)[m_piece.position().row])
            list.append(m_piece.withKey(key));
        return list;
    }
    for (const SectionSpec &section : sectionSpecs(m_source.snapshot().document(m_piece.file).kind())) {
        for (const Field &field : section.fields)
            list.append({m_piece.file, section.name, field.key});
    }
    return list;
}

QStringList Clip::files() const
{
    const ReferenceIndex &references = referencesOf(m_source.snapshot());
    if (pieceKind(m_piece) == PieceKind::File)
        return references.filesFrom(m_piece.file);
    const QList<Address> own = fields();
    QStringList paths;
    for (const Reference &reference : references.in(m_piece.file)) {
        const bool belongs =
            own.contains(reference.address) || (reference.type == FieldType::Sound && playsEventSound());
        if (belongs && !reference.target.file.isEmpty())
            paths += references.filesFrom(reference.target.file);
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace itomaki
