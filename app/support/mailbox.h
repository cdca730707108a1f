#pragma once

#include <QCoreApplication>

#include <deque>
#include <functional>
#include <mutex>

namespace sowstone {

/// Takes calls from any thread, and makes them in order from the event loop of its own.
///
/// A queued `QMetaObject::invokeMethod` may destroy what a call holds on the sender's thread, and its lock is
/// hidden from ThreadSanitizer.
class Mailbox : public QObject {
public:
    void post(std::function<void()> call)
    {
        const std::scoped_lock lock(m_mutex);
        m_calls.push_back(std::move(call));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }

private:
    void customEvent(QEvent* /*event*/) override
    {
        std::unique_lock lock(m_mutex);
        const std::function<void()> call = std::move(m_calls.front());
        m_calls.pop_front();
        lock.unlock();
        call();
    }

    std::mutex m_mutex;
    std::deque<std::function<void()>> m_calls;
};

} // namespace sowstone
