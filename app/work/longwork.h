#pragma once

#include "app/widgets/plaintext.h"
#include "core/base/progress.h"

#include <optional>

/// Work that a command needs before it can go on. It runs on another thread while the window goes on painting. Input is
/// held back until it is done, and the mod does not change, so the work may read the project and the storyboard. Timers
/// and other results still arrive, so a slot of the session's signals must not wait, and all else has to be copied.
namespace itomaki {

/// Whether a command is waiting for such work.
bool isAwaitingWork();

/// For an edit that no key or button starts, such as a drop's. It runs from the event loop, once nothing is awaited.
void whenNotAwaiting(QObject *context, const std::function<void()> &run);

/// For work that takes a moment at most, such as one walk through the mod.
void runAside(const std::function<void()> &work);

/// The same for work that has a value.
template <typename Work>
auto computeAside(Work work)
{
    std::optional<std::invoke_result_t<Work>> value;
    runAside([&] { value.emplace(work()); });
    return std::move(value).value(); // NOLINT(bugprone-unchecked-optional-access)
}

/// How long work runs before it is shown. Tests change it, so that they go the same way on a slow machine.
void setQuietTime(int milliseconds);

/// Work that changes files has to clear up after a cancel. Work that owns all it touches can be left to itself.
enum class OnCancel { Wait, Leave };

/// For work that may take long, and then gets a progress dialog. False if the author cancelled.
bool runBehindDialog(QWidget *parent, const QString &label, const std::function<void(const Progress &)> &work,
                     OnCancel onCancel = OnCancel::Wait);

/// The same for work that has a value and owns all that it reads. Empty if the author cancelled, which takes no wait.
template <typename Work>
auto computeBehindDialog(QWidget *parent, const QString &label, Work work)
{
    using Value = std::optional<std::invoke_result_t<Work, const Progress &>>;
    const auto value = std::make_shared<Value>();
    const auto keep = [value, work = std::move(work)](const Progress &progress) { value->emplace(work(progress)); };
    return runBehindDialog(parent, label, keep, OnCancel::Leave) ? std::move(*value) : Value();
}

/// Between two parts of work that only the UI thread can do.
void letWindowPaint();

/// Lets work that is waited for put a question to the author.
bool askFromWork(const std::function<bool()> &question);

/// Long work as the author sees it: what it is called while it runs, and if it fails.
struct LongWork
{
    QWidget *parent = nullptr;
    QString label;
    QString failure;

    /// The value of the Result that `work` returns. Empty if it was cancelled or failed, as the author then knows.
    template <typename Work>
    auto run(Work work) const
    {
        std::invoke_result_t<Work, const Progress &> result;
        runBehindDialog(parent, label, [&](const Progress &progress) { result = work(progress); });
        if (!result && !result.error().isCancel)
            showError(parent, failure, result.message());
        return result ? std::optional(std::move(*result)) : std::nullopt;
    }

    /// The same for work that only leads up to more, and so counts as cancelled even if it got to its end.
    template <typename Work>
    auto prepare(Work work) const
    {
        return run([&work](const Progress &progress) {
            auto result = work(progress);
            if (const Status going = reportProgress(progress, 1, 1); !going)
                result = going.error();
            return result;
        });
    }
};

} // namespace itomaki
