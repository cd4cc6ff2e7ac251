#pragma once

#include "core/base/progress.h"

#include <optional>

class QWidget;

namespace itomaki {

/// Runs a command's work on the disk or on large media. The work gets a Progress and runs on another thread, so it
/// takes copies of what it needs. The window goes on painting, input is held back, and work that lasts gets a dialog
/// with progress and Cancel.
struct ModalTask
{
    /// For Save and the like: writers type on after Ctrl+S, and a dialog would swallow their keys.
    static constexpr int whileTyping = 3000;

    QWidget *parent = nullptr;
    QString label;         ///< What the dialog says.
    QString failure;       ///< The headline over an error's message. Without one, the caller tells the author.
    int dialogDelay = 400; ///< In milliseconds. A dialog that came and went any sooner would only flash.

    /// Runs work that changes files, and returns its Result. A cancel that comes too late for the work is ignored.
    template <typename Work>
    auto write(Work work) const
    {
        std::optional<decltype(resultOf(work, std::declval<const Progress &>()))> result;
        wait([&](const Progress &progress) { result.emplace(resultOf(work, progress)); });
        if (!result)
            result.emplace(cancelled());
        if (!*result)
            report(result->error());
        return *std::move(result);
    }

    /// Runs work that changes nothing, and returns its Result. After a cancel it fails, however far it got.
    template <typename Work>
    auto read(Work work) const
    {
        return write([&work](const Progress &progress) {
            auto result = resultOf(work, progress);
            if (isCancelled(progress))
                result = cancelled();
            return result;
        });
    }

    static bool isAnyRunning();
    /// For tests, which have to go the same way on a slow machine.
    static void overrideDialogDelay(int milliseconds);
    /// Lets a task's work put a question to the author.
    static bool askFromWork(const std::function<bool()> &question);

private:
    void wait(const std::function<void(const Progress &)> &work) const;
    void report(const Error &error) const;
};

} // namespace itomaki
