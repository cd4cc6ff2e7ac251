#pragma once

#include "app/session/session.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"

namespace itomaki {

inline QString nothingWasChanged()
{
    return Tr::tr("Nothing was changed.");
}

/// Project::edit() for a change that may fail. If it does, the author is told why.
template <typename Change>
auto attemptEdit(Session &session, QWidget *parent, const QString &title, const Address &address, Change change)
{
    auto result =
        session.project().edit(title, address, [&change](Snapshot &edited) { return resultOf(change, edited); });
    if (!result && !result.isCancelled())
        showError(parent, nothingWasChanged(), result.message());
    return result;
}

/// attemptEdit() for a change that reads the disk or large media. It is worked out on a copy, as a ModalTask, and may
/// take a Progress after the snapshot.
template <typename Change>
// NOLINTNEXTLINE(performance-unnecessary-value-param): the widget that holds the address may go during the wait.
auto attemptDiskEdit(Session &session, QWidget *parent, const QString &title, Address address, Change change)
{
    const Snapshot before = session.snapshot();
    Snapshot after = before;
    auto result = ModalTask{parent, title, nothingWasChanged()}.read([&](const Progress &progress) {
        if constexpr (std::invocable<Change, Snapshot &>)
            return resultOf(change, after);
        else
            return change(after, progress);
    });
    const auto apply = [&](Snapshot &edited) {
        applyChanges(edited, changesBetween(before, after));
        return result;
    };
    return result ? session.project().edit(title, address, apply) : result;
}

} // namespace itomaki
