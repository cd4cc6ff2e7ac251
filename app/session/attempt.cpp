#include "app/session/attempt.h"

#include "app/widgets/plaintext.h"
#include "app/work/longwork.h"
#include "core/base/tr.h"

namespace itomaki {

bool attemptEdit(Session &session, QWidget *parent, const QString &title, const Address &place,
                 const std::function<Status(Snapshot &)> &change)
{
    Snapshot changed = session.snapshot();
    const Status status = computeAside([&] {
        Status made = change(changed);
        // For the views, which are about to ask.
        changed.references();
        return made;
    });
    if (!status) {
        showError(parent, Tr::tr("Nothing was changed."), status.message());
        return false;
    }
    session.project().edit(withoutMnemonic(title), place, [&changed](Snapshot &snapshot) { snapshot = changed; });
    return true;
}

} // namespace itomaki
