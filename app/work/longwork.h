#pragma once

#include "app/widgets/plaintext.h"
#include "core/base/progress.h"

#include <optional>

namespace itomaki {

/// Work that changes files has to clear up after a cancel. Work that owns all it touches can be left to itself.
enum class OnCancel { Wait, Leave };

/// Runs `work` in the background and waits for it, behind a progress dialog if it takes long.
/// False if the author cancelled.
bool runBehindDialog(QWidget *parent, const QString &label, const std::function<void(const Progress &)> &work,
                     OnCancel onCancel = OnCancel::Wait);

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
        const bool wanted = runBehindDialog(parent, label, [&](const Progress &progress) { result = work(progress); });
        if (!result && wanted)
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
