#include "app/session/attempt.h"

#include "app/widgets/plaintext.h"
#include "core/base/tr.h"

namespace itomaki {

bool attemptEdit(Session &session, QWidget *parent, const QString &title, const Address &place,
                 const std::function<Status(Snapshot &)> &change)
{
    Snapshot changed = session.snapshot();
    if (const Status status = change(changed); !status) {
        showError(parent, Tr::tr("Nothing was changed."), status.message());
        return false;
    }
    session.project().edit(withoutMnemonic(title), place, [&changed](Snapshot &snapshot) { snapshot = changed; });
    return true;
}

} // namespace itomaki
