#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/edits/choosing.h"
#include "core/edits/formedits.h"
#include "core/edits/links.h"
#include "core/edits/sequence.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/story/plot.h"

namespace itomaki::rules {
namespace {

QList<Fix> fixesForDefault(const Snapshot &snapshot, const Mystery &mystery, const Address &slot)
{
    QList<Fix> fixes;
    QList<int> others = mystery.endings();
    others.removeAll(0);
    for (const int ending : others + QList{0}) {
        const auto set = [slot, ending](Snapshot &edited) -> Status {
            // By way of the main slot, so that what stands in the extra one makes room.
            const Result<Address> chosen =
                choosePrize(edited, socketOf(slot), "ending_trigger", QString::number(ending));
            return chosen ? ok() : chosen.error();
        };
        if (Snapshot trial = snapshot; slot.option() && set(trial))
            fixes.append({QString("set-ending-") + keys::letter(ending),
                          Tr::tr("Set %1 here").arg(endingTitle(mystery, ending)), false, set});
    }
    for (const int ending : std::as_const(others))
        fixes.append({QString("default-") + keys::letter(ending),
                      Tr::tr("Make %1 the default").arg(endingTitle(mystery, ending)), false,
                      [file = mystery.file(), ending](Snapshot &edited) {
                          swapEndings(edited, file, 0, ending);
                          return ok();
                      }});
    return fixes;
}

QList<Fix> fixesForLock(const Mystery &mystery, const PlotFault &fault)
{
    QList<Fix> fixes;
    if (fault.keyStep > fault.lockStep && !mystery.step(*fault.keyStep).isFinal())
        fixes.append({"move-step",
                      Tr::tr("Move step %1 before step %2").arg(*fault.keyStep + 1).arg(*fault.lockStep + 1), false,
                      [file = mystery.file(), from = *fault.keyStep, to = *fault.lockStep](Snapshot &edited) {
                          Sequence::steps(file).move(edited, from, to);
                          return ok();
                      }});
    const Address trigger = mystery.address(keys::cardSection(fault.card), "trigger");
    fixes.append({"give-from-start", Tr::tr("Give it from the start"), false, [trigger](Snapshot &edited) {
                      edited.setValue(trigger, "start");
                      return ok();
                  }});
    return fixes;
}

Fix removalOfEnding(const Address &slot)
{
    const SeriesPosition position = slot.position();
    const Address value = slot.withKey(keys::outcome(position.row, position.success.value_or(true)).extraValue);
    return {"take-out", Tr::tr("Take it out"), false, [value](Snapshot &edited) {
                removeLink(edited, value);
                return ok();
            }};
}

} // namespace

void checkPlot(Findings &findings, const Story &story, const StateGraph &graph)
{
    const Snapshot &snapshot = findings.meant();
    const Mystery mystery(snapshot, story.file);
    for (const PlotFault &fault : findPlotFaults(story, graph)) {
        Finding finding{
            .code = Code::EndingByDefault, .address = fault.address, .message = fault.message, .route = fault.route};
        if (fault.kind == PlotFault::Kind::EndingByDefault) {
            finding.fixes = fixesForDefault(snapshot, mystery, fault.address);
        } else if (fault.kind == PlotFault::Kind::EndingOverridden) {
            finding.code = Code::EndingOverridden;
            finding.fixes = {removalOfEnding(fault.address)};
        } else {
            finding.code = Code::LockBeforeKey;
            finding.fixes = fixesForLock(mystery, fault);
        }
        findings.add(finding);
    }
}

} // namespace itomaki::rules
