#include "core/edits/cardrenames.h"

#include "core/schema/keys.h"

namespace itomaki {
namespace {

/// Whether an option that needs a card of this name can mean no other. The card no longer has the name.
bool isTelling(const Document &mystery, const QString &name)
{
    for (int card = 0; card < keys::maxCards; ++card) {
        if (mystery.value(keys::cardSection(card), "name") == name)
            return false;
    }
    return !isBlank(name) && !acceptedNames(NameList::Cards).contains(name);
}

} // namespace

QList<Address> locksNeeding(const Item &mystery, const QString &name)
{
    if (isBlank(name))
        return {};
    QList<Address> locks;
    for (const File &file : mystery.snapshot().files()) {
        for (int option = 0; file.isIto() && option < keys::maxOptions; ++option) {
            const Address lock{file.path(), "event", keys::option(option).required};
            if (file.document().value(lock.section, lock.key) == name
                && ownerOf(mystery.snapshot(), lock.file).file() == mystery.file())
                locks.append(lock);
        }
    }
    return locks;
}

void CardRenames::follow(Snapshot &snapshot, const Address &nameField, const QString &oldName)
{
    const QString name = snapshot.value(nameField);
    if (name == oldName)
        return;
    Rename &rename = m_renames[nameField];
    if (std::exchange(m_typingIn, nameField) != nameField && isTelling(snapshot.document(nameField.file), oldName))
        rename = {locksNeeding({snapshot, nameField.file}, oldName), {oldName}};

    rename.locks.removeIf([&](const Address &lock) { return !rename.names.contains(snapshot.value(lock)); });
    if (!isBlank(name) && !rename.names.contains(name))
        rename.names.append(name);
    // A blank would unlock them.
    for (const Address &lock : std::as_const(rename.locks))
        snapshot.setValue(lock, isBlank(name) ? rename.names.first() : name);
}

} // namespace itomaki
