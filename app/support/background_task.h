#pragma once

#include "app/support/mailbox.h"

#include <functional>
#include <thread>

namespace sowstone {

/// Runs one piece of work at a time off the GUI thread. No call blocks, and after `cancel` or another `start`
/// the earlier work is never heard from. Declare it after the members that its work uses: its destructor
/// stops the work and waits.
class BackgroundTask {
    Q_DECLARE_TR_FUNCTIONS(BackgroundTask)

public:
    /// Has a function called on the GUI thread, unless the work has been cancelled by then.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token&, const Post&)>;
    /// Is given the cause as a sentence.
    using Failed = std::function<void(const QString&)>;

    /// `work` begins when the earlier work has ended, so the two may share state. If it throws, or cannot
    /// begin, `failed` is posted: whatever shows the work as under way needs one.
    void start(Work work, const Failed& failed = {});
    void cancel();

    /// Logs why work has failed, and returns that as a sentence.
    static QString explain(const std::exception& error);

private:
    static void report(const std::exception& error, const Post& post, const Failed& failed);

    Mailbox m_mailbox;
    std::uint64_t m_request = 0;
    std::jthread m_thread;
};

} // namespace sowstone
