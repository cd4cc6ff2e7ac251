#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/edits/pictures.h"
#include "core/mod/labels.h"
#include "core/mod/standins.h"

namespace itomaki::rules {

void checkStandIns(Findings &findings, const QString &file)
{
    for (const Address &field : standInsIn(findings.meant(), file)) {
        const QString message = fieldSpec(field.section, field.key)->isText()
            ? Tr::tr("%1 is still a stand-in, which players would read as your story.")
            : Tr::tr("%1 is still the template's picture.");
        const auto keep = [item = findings.itemFile(), field](Snapshot &edited) {
            return keepStandIn(edited, item, field, Snapshot(edited));
        };
        findings.add({Code::StandIn,
                      field,
                      message.arg(addressLabel(findings.meant(), field)),
                      {{"keep", Tr::tr("Keep it as it is"), false, keep}}});
    }
}

} // namespace itomaki::rules
