#include "app/support/background_task.h"

#include <spdlog/spdlog.h>

namespace sowstone {

void BackgroundTask::start(Work work, const Failed& failed)
{
    cancel();
    const Post post = [this, request = m_request](std::function<void()> call) {
        m_mailbox.post([this, request, call = std::move(call)] {
            if (request == m_request) {
                call();
            }
        });
    };
    // The new thread waits for the old one, so that the window never has to.
    auto run = [work = std::move(work), post, failed,
                previous = std::move(m_thread)](const std::stop_token& stop) mutable {
        previous = {};
        try {
            if (!stop.stop_requested()) {
                work(stop, post);
            }
        } catch (const std::exception& error) {
            report(error, post, failed);
        }
    };
    try {
        m_thread = std::jthread(std::move(run));
    } catch (const std::system_error& error) {
        report(error, post, failed);
    }
}

void BackgroundTask::cancel()
{
    ++m_request;
    m_thread.request_stop();
}

QString BackgroundTask::explain(const std::exception& error)
{
    spdlog::error("Background work failed: {}", error.what());
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? tr("There is not enough memory.")
                                                                  : tr("Something went wrong in Sowstone.");
}

void BackgroundTask::report(const std::exception& error, const Post& post, const Failed& failed)
{
    if (const QString sentence = explain(error); failed) {
        post([failed, sentence] { failed(sentence); });
    }
}

} // namespace sowstone
