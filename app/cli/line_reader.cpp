#include "app/cli/line_reader.h"

#include "app/cli/console.h"

#include <mutex>
#include <thread>

namespace sowstone::cli {

/// A read cannot be interrupted, so its thread may outlive the reader.
struct LineReader::Mailbox {
    std::mutex mutex;
    QObject* receiver = nullptr;
};

LineReader::LineReader() : m_mailbox(std::make_shared<Mailbox>())
{
    m_mailbox->receiver = &m_receiver;
}

LineReader::~LineReader()
{
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->receiver = nullptr;
}

void LineReader::read(Listener listener)
{
    m_listener = std::move(listener);
    if (std::exchange(m_reading, true)) {
        return;
    }
    std::thread([this, mailbox = m_mailbox] {
        const auto deliver = [this, line = readTrimmedLine()] {
            m_reading = false;
            if (const Listener waiting = std::exchange(m_listener, nullptr)) {
                waiting(line);
            }
        };
        const std::scoped_lock lock(mailbox->mutex);
        if (mailbox->receiver != nullptr) {
            QMetaObject::invokeMethod(mailbox->receiver, deliver, Qt::QueuedConnection);
        }
    }).detach();
}

} // namespace sowstone::cli
