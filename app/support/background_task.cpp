#include "app/support/background_task.h"

#include <spdlog/spdlog.h>

namespace sowstone {

void BackgroundTask::start(Work work)
{
    cancel();
    Post post = [this, request = m_request](std::function<void()> call) {
        QMetaObject::invokeMethod(&m_receiver, [this, request, call = std::move(call)] {
            if (request == m_request) {
                call();
            }
        });
    };
    // The new thread waits for the old one, so that the window never has to.
    m_thread = std::jthread([work = std::move(work), post = std::move(post),
                             previous = std::move(m_thread)](const std::stop_token& stop) mutable {
        previous = {};
        try {
            if (!stop.stop_requested()) {
                work(stop, post);
            }
        } catch (const std::exception& error) {
            spdlog::error("Background work failed: {}", error.what());
        }
    });
}

void BackgroundTask::cancel()
{
    ++m_request;
    m_thread.request_stop();
}

} // namespace sowstone
