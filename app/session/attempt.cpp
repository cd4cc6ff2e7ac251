#include "app/session/attempt.h"

#include "app/widgets/plaintext.h"
#include "app/work/longwork.h"
#include "core/base/tr.h"

namespace itomaki {

void editAside(Session &session, const QString &title, const Address &place, const Project::Edit &change)
{
    // Copies, since their owner may hear news during the wait.
    session.project().edit(withoutMnemonic(title), Address(place), [&](Snapshot &edited) {
        runAside([&] {
            change(edited);
            // For the views, which are about to ask.
            edited.references();
        });
        session.translator().readAhead(edited);
    });
}

bool attemptEdit(Session &session, QWidget *parent, const QString &title, const Address &place,
                 const std::function<Status(Snapshot &)> &change)
{
    Status status;
    editAside(session, title, place, [&](Snapshot &edited) {
        Snapshot changed = edited;
        status = change(changed);
        if (status)
            edited = changed;
    });
    if (!status)
        showError(parent, Tr::tr("Nothing was changed."), status.message());
    return bool(status);
}

} // namespace itomaki
